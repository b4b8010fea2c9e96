import { KIND_NAMES, whyItMatters } from '../model/finding-kinds.ts';
import { SEVERITY_CHOICES, type SeverityConfig } from '../model/severity.ts';
import { didYouMean, isRecord, quote } from './parse-value.ts';
import type { Kind } from './setting.ts';

/** The environment gives it as `kind=choice` pairs, with commas between. */
function pairsOf(value: unknown): [string, unknown][] | undefined {
  if (isRecord(value)) return Object.entries(value);
  if (typeof value !== 'string' || !value.includes('=')) return undefined;
  return value.split(',').map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
}

function entriesOf(value: unknown): [string, unknown][] | undefined {
  const tidy = (text: string): string => text.trim().toLowerCase();
  return pairsOf(value)?.map(([kind, choice]) => [tidy(kind), typeof choice === 'string' ? tidy(choice) : choice]);
}

function problemIn(value: unknown): string | undefined {
  const entries = entriesOf(value);
  if (!entries) return `${quote(value)} is no object`;
  for (const [kind, choice] of entries) {
    if (!whyItMatters(kind))
      return `${quote(kind)} is no kind of finding. ${didYouMean(kind, KIND_NAMES)}`.replace(/[.?]$/, '');
    if (!SEVERITY_CHOICES.some((each) => each === choice)) return `${quote(kind)} is set to ${quote(choice)}`;
    if (entries.some(([other, its]) => other === kind && its !== choice)) return `${quote(kind)} is set twice`;
  }
  return undefined;
}

export const severityConfig: Kind<SeverityConfig> = {
  expected:
    'an object that gives kinds of finding, such as "console-error" or "a11y-*", the value "fail", "warn" or "off"',
  jsonSchema: { type: 'object', additionalProperties: { enum: SEVERITY_CHOICES } },
  parse: (value) => (problemIn(value) ? undefined : (Object.fromEntries(entriesOf(value) ?? []) as SeverityConfig)),
  explain: problemIn,
};
