import { KIND_NAMES, whyItMatters } from '../model/finding-kinds.ts';
import { SEVERITY_CHOICES, type SeverityConfig } from '../model/severity.ts';
import { didYouMean, isRecord, quote } from './parse-value.ts';
import type { Kind } from './setting.ts';

function entriesOf(config: object): [string, unknown][] {
  const tidy = (text: string): string => text.trim().toLowerCase();
  return Object.entries(config).map(([kind, choice]) => [
    tidy(kind),
    typeof choice === 'string' ? tidy(choice) : choice,
  ]);
}

function problemIn(value: unknown): string | undefined {
  if (!isRecord(value)) return `${quote(value)} is no object`;
  const entries = entriesOf(value);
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
  parse: (value) => (problemIn(value) ? undefined : (Object.fromEntries(entriesOf(value as object)) as SeverityConfig)),
  explain: problemIn,
};
