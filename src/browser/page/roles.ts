import { isReachable } from './dom.ts';

const WIDGETS = new Set([
  'button',
  'link',
  'tab',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
  'option',
  'checkbox',
  'radio',
  'switch',
  'treeitem',
  'combobox',
  'slider',
]);

const INPUT_ROLES: Record<string, string | undefined> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  file: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
};

/** The role of an element that its markup makes a control. */
export function declaredRole(element: Element): string | undefined {
  const role = element.getAttribute('role');
  if (role && WIDGETS.has(role)) return role;
  switch (element.localName) {
    case 'a':
    case 'area':
      return element.hasAttribute('href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'select':
      return 'combobox';
    case 'textarea':
      return 'textbox';
    case 'input':
      return INPUT_ROLES[(element as HTMLInputElement).type] ?? 'textbox';
    case 'label': {
      const input = (element as HTMLLabelElement).control;
      return input?.matches('[type=checkbox],[type=radio],[type=file]') && !isReachable(input)
        ? declaredRole(input)
        : undefined;
    }
    default:
      return element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable
        ? 'textbox'
        : undefined;
  }
}

/** A label's input, or else the element itself. */
export function inputOf(element: Element): HTMLInputElement {
  return ((element.localName === 'label' && (element as HTMLLabelElement).control) || element) as HTMLInputElement;
}

export function takesText(element: Element): boolean {
  if (element.matches('[readonly]')) return false;
  if (element.localName === 'input')
    return !/^(button|submit|reset|image|file|checkbox|radio)$/.test((element as HTMLInputElement).type);
  return (
    element.localName === 'textarea' ||
    (element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable)
  );
}

/** These open a picker of the browser's own, which input cannot reach. */
export function takesValue(element: Element): boolean {
  return element.matches(
    'select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])',
  );
}
