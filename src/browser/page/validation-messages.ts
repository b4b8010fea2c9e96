// Reads a form's validation messages and its fields' constraints.
import type { FormReading } from '../../model/picker.ts';
import type { Entry } from './describe-controls.ts';
import { closest, isShown, isWithin, parentOf, tidy } from './dom.ts';
import { inputOf } from './roles.ts';

const MARKED = '[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]';
const VALIDATION_WORDS =
  /\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\b/i;
const RULES = ['type', 'name', 'placeholder', 'pattern', 'min', 'max', 'minlength', 'maxlength', 'title'];
const SECRET = '[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]';
const MAX_MESSAGES = 30;
/** A box with more text than this is the page, not the form's surroundings. */
const LONGEST_BOX = 10_000;
const LONGEST_TEXT = 300;

export function readForm(entries: ReadonlyMap<string, Entry>, key: string): FormReading {
  const form = entries.get(key)?.control.form;
  const formControls = [...entries.values()].filter(({ control }) => form && control.form === form);
  const complaints: string[] = [];
  const rules: FormReading['rules'] = {};
  for (const { found, control } of formControls.filter((other) => other.control.action === 'change')) {
    const field = inputOf(found.element);
    if (field.value && field.validationMessage) complaints.push(`${control.name}: ${field.validationMessage}`);
    else if (field.getAttribute('aria-invalid') === 'true') complaints.push(`${control.name} is marked as invalid`);
    if (field.matches(SECRET)) continue;
    const given = RULES.filter((rule) => field.getAttribute(rule));
    rules[control.key] = given.map((rule) => `${rule} ${tidy(field.getAttribute(rule), LONGEST_TEXT)}`).join(', ');
  }
  const [first] = formControls;
  const box =
    first && closest(first.found.element, (outer) => formControls.every(({ found }) => isWithin(found.element, outer)));
  if (box) complaints.push(...textsAround(inputOf(first.found.element).form ?? box));
  return { complaints: [...new Set(complaints)].slice(0, MAX_MESSAGES), rules };
}

/** The message often stands just outside the form, or in a toast. */
function textsAround(box: Element): string[] {
  const outer = parentOf(box);
  const isSmall = outer && (outer.textContent ?? '').length < LONGEST_BOX;
  const texts: string[] = [];
  for (const root of [isSmall ? outer : box, ...box.ownerDocument.querySelectorAll('[role=alert]')]) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: holder } = walker.currentNode as Text;
      if (!holder || !data.trim() || holder.closest('script,style,textarea,button,option,[contenteditable]')) continue;
      const marked = holder.closest(MARKED);
      const isMarked = marked && !marked.querySelector('input,textarea');
      if ((isMarked || VALIDATION_WORDS.test(data)) && isShown(holder))
        texts.push(tidy(holder.textContent, LONGEST_TEXT));
    }
  }
  return texts.filter(Boolean);
}
