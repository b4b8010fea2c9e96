import { valueForField } from '../../model/field-values.ts';
import { matchesOf } from '../../model/pattern-sample.ts';
import { dispatchInputEvents } from './dom.ts';

type Field = HTMLInputElement;

/** For rules that no value can be generated from, such as lookaheads and Unicode classes. */
const FALLBACK_VALUES = [
  'Comber',
  'COMBER',
  'Comber42x',
  'Comber-test-42!',
  '12345678',
  'a@b.test',
  'a@b.co',
  'https://a.test',
];

/** A made-up value that the field's own rules accept. */
export function valueFor(field: Field, name: string): string {
  const { type } = field;
  if (type === 'range') return field.value === (field.max || '100') ? field.min || '0' : field.max || '100';
  const usual = valueForField(type, `${name} ${field.name} ${field.autocomplete} ${field.inputMode}`);
  if (field.localName !== 'input') return fitLength(usual, field);

  // A detached copy lets the browser validate each candidate without the page seeing it.
  const probe = document.createElement('input');
  for (const rule of ['type', 'pattern', 'min', 'max', 'step']) {
    if (field.hasAttribute(rule)) probe.setAttribute(rule, field.getAttribute(rule) as string);
  }
  const fallbacks = FALLBACK_VALUES.map((each) => fitLength(each, field));
  const accepted = (candidate: string): boolean => {
    probe.value = candidate;
    const hasLength =
      candidate.length >= field.minLength && (field.maxLength < 0 || candidate.length <= field.maxLength);
    return !!probe.value && probe.validity.valid && hasLength;
  };
  const candidates = [
    fitLength(usual, field),
    field.min,
    field.max,
    field.step,
    ...matchesOf(field.pattern),
    ...fallbacks,
    field.placeholder,
  ];
  return candidates.find(accepted) ?? usual;
}

function fitLength(value: string, { minLength, maxLength }: Field): string {
  const padded = value.padStart(Math.min(minLength || 0, 2000), /^\d+$/.test(value) ? '1' : 'a');
  return maxLength > 0 ? padded.slice(-maxLength) : padded;
}

/** Sets a select, a slider or a date by script, as real input cannot reach their pickers. */
export function setValue(field: HTMLInputElement | HTMLSelectElement, value: string): boolean {
  field.focus({ preventScroll: true });
  if (field.localName === 'select') {
    const option = [...(field as HTMLSelectElement).options].find(({ label }) => label === value);
    if (!option) return false;
    option.selected = true;
  } else {
    // React puts a setter of its own on the element, and ignores an event for a value that it has seen set.
    Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  }
  dispatchInputEvents(field);
  return true;
}
