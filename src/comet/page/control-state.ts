// What an outline says of a control after its name: its value, and marks such as `[checked]`.
import { isShown, tidy } from '../../browser/page/dom.ts';
import { inputOf } from '../../browser/page/roles.ts';
import { editorText, isCodeEditor } from '../../steps/page/code-editors.ts';
import { composedText } from '../../steps/page/composed-text.ts';

export const FIELDS = 'input,textarea,select';
const MAX_OPTIONS = 25;
const CHOSEN_CLASS = /(?<!\b(?:not|un))(?:^|[\s_-])(?:selected|checked|current)(?:$|\s)/i;
/** On an option, this class only says that the pointer is on it. */
const ACTIVE_CLASS = /(?:^|\s)(?:is-)?active(?:$|\s)/;
const TICK = ':is(svg,i):is([class*=check i],[data-icon*=check i],[data-testid^=check i])';

/** Many menus show their choice only by a class or a tick. */
function looksChosen(element: Element, role: string): boolean {
  if (!/^(?:menuitem|option|tab|treeitem|link|clickable)/.test(role)) return false;
  if (element.matches('[aria-selected],[aria-checked],[aria-current]')) return false;
  const classes = element.getAttribute('class') ?? '';
  if (CHOSEN_CLASS.test(classes) || element.matches('[data-state=checked]')) return true;
  if (!/^(?:menuitem|option)/.test(role)) return ACTIVE_CLASS.test(classes);
  return [...element.querySelectorAll(TICK)].some((tick) => isShown(tick) && getComputedStyle(tick).opacity !== '0');
}

export function stateOf(element: Element, role: string, name: string, links: boolean): string {
  const field = inputOf(element);
  const is = (name: string): boolean => element.getAttribute(`aria-${name}`) === 'true';
  const takesValue = field.matches(FIELDS) && !/^(?:button|checkbox|radio)$/.test(role);
  const options = [...((field as unknown as HTMLSelectElement).options ?? [])];
  const shown = options.length
    ? options.flatMap(({ selected, label }) => (selected ? label : [])).join()
    : takesValue && field.value;
  const drawn = isCodeEditor(element) && editorText(element);
  const choice = role === 'combobox' && !field.matches(FIELDS) && tidy(composedText(element));
  const typed = (element as HTMLElement).isContentEditable ? element.textContent : shown;
  const value = drawn || (choice !== name && choice) || typed;
  const others = options.slice(0, MAX_OPTIONS).map(({ label }) => tidy(label, 40));
  return [
    value &&
      ` = ${field.type === 'password' ? '(filled)' : JSON.stringify(drawn ? drawn.slice(0, 2000) : tidy(value, 200))}`,
    others.length && ` [${others.join('|')}${options.length > MAX_OPTIONS ? '|…' : ''}]`,
    (field.checked || is('checked') || is('pressed')) && ' [checked]',
    (is('selected') || looksChosen(element, role)) && ' [selected]',
    element.matches('[aria-current]:not([aria-current=false],[aria-current=""])') && ' [current]',
    (is('expanded') || element.matches('details[open]>summary')) && ' [expanded]',
    (field.matches(':disabled') || is('disabled')) && ' [disabled]',
    links && element.matches('a[href]') && ` <${(element as HTMLAnchorElement).href.slice(0, 500)}>`,
  ]
    .filter(Boolean)
    .join('');
}
