// The ways to use a text field: typing, Enter, and for a search both again with a word that finds something.
import type { Control } from '../../model/control.ts';
import { stableHash } from '../../model/hash.ts';
import { nameOf, safetyLabelsOf, wordsOf } from './control-names.ts';
import { valueFor } from './field-values.ts';

const SUBMITS = 'button:not([type=button],[type=reset]),input:is([type=submit],[type=image])';

/** What is typed into one field. It is chosen once, as typing changes the page. */
export interface FieldValues {
  value?: string;
  word?: string;
}

function submitButtonOf({ form }: HTMLInputElement): Element | undefined {
  return form
    ? [...form.elements, ...form.querySelectorAll('[type=image]')].find((each) => each.matches(SUBMITS))
    : undefined;
}

function labelsOf(button: Element): string[] {
  const isControl = (): boolean => false;
  const naming = nameOf(button, wordsOf(button, isControl));
  return safetyLabelsOf(button, naming, isControl);
}

function isSearchField(input: HTMLInputElement, name: string): boolean {
  return (
    input.matches('[type=search],[role=searchbox],[enterkeyhint=search],:is(search,[role=search]) input') ||
    /search|filter|query|find/i.test(`${name} ${input.name}`) ||
    /^\W*(?:search|filter|find)\b/i.test(input.placeholder ?? '')
  );
}

function enterIn(typed: Control, labels: string[]): Control {
  return {
    ...typed,
    key: stableHash(`${typed.key} enter`),
    action: 'submit',
    labels,
    value: undefined,
    field: undefined,
  };
}

export function textFieldControls(
  element: Element,
  input: HTMLInputElement,
  control: Control,
  values: FieldValues,
  searchWord?: string,
): Control[] {
  const isSearch = isSearchField(input, control.name);
  values.value ??= valueFor(input, control.name);
  const isFilled = (input.value ?? element.textContent) && input.validity?.valid !== false;
  const typed: Control = {
    ...control,
    action: 'change',
    value: values.value,
    field: isFilled && (!values.word || input.value !== values.word) ? 'filled' : 'empty',
    purpose: control.form && !isSearch ? undefined : 'filters',
  };
  if (element.localName !== 'input' || !/^(text|search|number|email|url|tel)$/.test(input.type)) return [typed];

  // Nothing says what Enter does in any other field, so it counts as an unnamed control.
  const labels = isSearch || input.form?.method === 'get' ? control.labels : [];
  // Enter presses a form's submit button, which is a control of its own and must pass the names rule itself.
  const button = submitButtonOf(input);
  if (!button) typed.form ??= control.key;
  const controls = button ? [typed] : [typed, enterIn(typed, labels)];
  if (isSearch && /^(?:text|search)$/.test(input.type)) values.word ??= searchWord;
  if (!values.word) return controls;

  const key = stableHash(`${control.key} found`);
  const field = input.value === values.word ? 'filled' : 'empty';
  const finding: Control = { ...typed, key, form: key, value: values.word, field };
  return [...controls, finding, enterIn(finding, [...labels, ...(button ? labelsOf(button) : [])])];
}
