// The faults that an app could have, from its baseline's records and what the proxy saw, and a seeded draw of them.
import { createHash } from 'node:crypto';
import { fieldsOf, parseJson } from './json-fields.mjs';

/** A shorter value is too often a part of some other text. */
const MIN_PARTIAL_LENGTH = 3;

const distinct = (faults) => [...new Map(faults.map((fault) => [fault.label, fault])).values()];

export function hadEffect({ problem, destination, requests, added, removed, others = [], isPassive }) {
  const changedView = !isPassive && (added !== undefined || removed !== undefined);
  return !problem && !!(destination || requests || changedView || others.some((effect) => effect !== 'document'));
}

export const clicksOf = ({ visits }) =>
  visits.flatMap(({ steps }) => steps).filter(({ action }) => action?.type === 'click');

function controlFaults(records) {
  return clicksOf(records)
    .filter((step) => step.action.locator && hadEffect(step))
    .map(({ action: { control, locator } }) => ({
      label: `deafen ${control.role} "${control.name}"${locator.role ? '' : ` (${locator.testId ?? locator.css ?? 'by text'})`}`,
      key: control.key,
      locator,
    }));
}

const words = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;

/** Gives a function from a value to the texts of the records that show it. */
function textFinder({ items }) {
  const lines = items.map(({ text }) => [text, words(text)]);
  return (value) => {
    const sought = words(value);
    if (!sought.trim()) return [];
    const mayBePart = value.length >= MIN_PARTIAL_LENGTH;
    return lines.flatMap(([text, line]) => (text === value || (mayBePart && line.includes(sought)) ? text : []));
  };
}

function fieldFaults(records, answers) {
  const textsWith = textFinder(records);
  return [...answers].flatMap(([endpoint, bodies]) => {
    const values = new Map();
    for (const { field, value } of [...bodies].flatMap((body) => [...fieldsOf(parseJson(body))]))
      values.set(field, (values.get(field) ?? new Set()).add(String(value)));
    return [...values].flatMap(([field, each]) => {
      const texts = new Set([...each].flatMap(textsWith));
      return texts.size ? { label: `drop ${field} from ${endpoint}`, endpoint, field, texts } : [];
    });
  });
}

/** Each step that showed a dropped field's values still does, so the page has them from elsewhere. */
export function isFieldUnused({ texts }, base, now) {
  const shownBy = ({ items, lists }, step) => (lists[step?.added] ?? []).map((index) => items[index].text);
  return base.visits.every(({ id, steps }) => {
    const repeats = now.visits.find(({ follows }) => follows === id)?.steps ?? [];
    return steps.every((step, index) => {
      const shown = shownBy(now, index ? repeats.find(({ follows }) => follows === index) : repeats[0]);
      return shownBy(base, step).every((text) => !texts.has(text) || shown.includes(text));
    });
  });
}

function sheetFaults(sheets) {
  return [...sheets]
    .filter(([, css]) => css.replace(/\/\*.*?\*\//gs, '').includes('{'))
    .map(([sheet]) => ({ label: `empty ${sheet}`, sheet }));
}

/** The possible faults, by kind. */
export function possibleFaults(records, { answers, sheets }) {
  return {
    'Deaf control': distinct(controlFaults(records)),
    'Dropped field': fieldFaults(records, answers),
    'Empty style sheet': sheetFaults(sheets),
  };
}

/** The kinds take turns until each runs out. The order within one depends on the seed, and not on the crawl's. */
export function shuffleFaults(possible, seed) {
  const rankOf = ({ label }) => createHash('sha256').update(`${seed} ${label}`).digest().readUInt32BE();
  return Object.entries(possible)
    .flatMap(([kind, faults]) =>
      faults.toSorted((a, b) => rankOf(a) - rankOf(b)).map((fault, turn) => ({ ...fault, kind, turn })),
    )
    .sort((a, b) => a.turn - b.turn);
}
