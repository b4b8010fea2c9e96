import { clip } from '../model/clip.ts';
import type { Finding, Place, Severity, SourceLocation } from '../model/finding.ts';
import { whyItMatters } from '../model/finding-kinds.ts';
import { operationAt } from '../model/operation-address.ts';
import type { FleetUse, Result, Target } from '../model/result.ts';
import { describeAddress, describeControl, describeStep, type Step } from '../model/step.ts';
import { ignoredChangesOf, sidesBeyondMessage } from './changes.ts';
import { type FindingGroup, groupOf } from './counts.ts';
import { type CountName, profileOf } from './target-kinds.ts';
import { vocabularyFor } from './vocabulary.ts';

const MAX_OPERATIONS = 5;
const LONGEST_OPERATION = 160;

export const SEVERITY_NOUNS: Record<Severity, string> = { fail: 'fail', warn: 'warning', info: 'note' };

/** The titles of what is not new, in the order that reports list it. */
export const GROUP_TITLES: Record<Exclude<FindingGroup, 'new'>, string> = {
  accepted: 'Accepted',
  fixed: 'Fixed',
  known: 'Known',
  'newly-reached': 'Newly reached',
  ignored: 'Ignored',
  gone: 'Gone',
  'not-rechecked': 'Not rechecked',
};

export const OLD_GROUPS = Object.keys(GROUP_TITLES) as (keyof typeof GROUP_TITLES)[];

export const SUGGESTED_FLAGS =
  'Comber held back requests while pages loaded. If they only read, these options let them through:';

/** Groups thousands. `toLocaleString` would cost a short run the loading of locale data. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatDuration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Such as "2 fails, 1 warning"; empty when there are none. Notes never bear on a verdict. */
export function describeProblems(totals: Record<'fail' | 'warn', number>, adjective = ''): string {
  return (['fail', 'warn'] as const)
    .filter((severity) => totals[severity])
    .map((severity) => count(totals[severity], `${adjective} ${SEVERITY_NOUNS[severity]}`.trim()))
    .join(', ');
}

export function describeWork(totals: Record<CountName, number>, kind: Target['kind']): string {
  const { vocabulary, counts } = profileOf(kind);
  const nouns = { pages: vocabulary.page, states: 'state', actions: 'action' };
  return counts.map((name) => count(totals[name], nouns[name])).join(', ');
}

/** What the Lambda workers cost, or why the crawl ran locally. */
export function describeFleet(
  { extra }: Pick<Result, 'extra'>,
  quote = (text: string): string => text,
): string | undefined {
  if (!extra.fleet) return undefined;
  const { function: name, invocations, gbSeconds, costUsd, note } = extra.fleet as FleetUse;
  const cost = costUsd < 0.01 ? 'under $0.01' : `about $${costUsd.toFixed(2)}`;
  const use = `${count(invocations, 'invocation')}, ${formatNumber(Math.round(gbSeconds))} GB-seconds, ${cost}`;
  return `${quote(clip(name))}: ${invocations ? use : 'not used'}${note ? `. ${quote(clip(note))}` : ''}`;
}

/** Names a finding's target, where a result has several. */
export function ofTarget({ target }: Pick<Finding, 'target'>): string {
  return target === undefined ? '' : ` [${target}]`;
}

export function describePlace({ address, control }: Place): string {
  return control ? `${describeControl(control)} on ${address}` : describeAddress(address);
}

/** The steps worth telling. An operation's only step is to call it, and one that only the spec shows was not called. */
export function stepsOf({ steps }: Pick<Finding, 'steps'>): Step[] {
  return operationAt(steps[0].url) ? [] : steps;
}

/** What stands for the steps of an API's finding or change. Empty where the message names the only operation. */
function operationsBeyondMessage({ message, places }: Pick<Finding, 'message' | 'places'>): string[] {
  const names = new Set(places.flatMap(({ address }) => (operationAt(address) ? describeAddress(address) : [])));
  const [method] = [...names][0]?.split(' ') ?? [];
  return names.size === 1 && message.includes(`${method} `) ? [] : [...names];
}

/** Such as "At GET /a, GET /b and 4 other operations", or no line. */
export function describeOperations(
  item: Pick<Finding, 'message' | 'places'>,
  quote = (text: string): string => text,
): string[] {
  const names = operationsBeyondMessage(item);
  const shown = names.slice(0, MAX_OPERATIONS).map((name) => quote(clip(name, LONGEST_OPERATION)));
  const rest = names.length - shown.length;
  return names.length ? [`At ${shown.join(', ')}${rest ? ` and ${count(rest, 'other operation')}` : ''}`] : [];
}

export function describeConfirmation(finding: Finding): string | undefined {
  return finding.confirmation && vocabularyFor(finding).confirmations[finding.confirmation];
}

/** Why a finding matters, if its kind is known. */
export function explain(finding: Finding): string | undefined {
  return vocabularyFor(finding).kinds.get(finding.kind) ?? whyItMatters(finding.kind);
}

/** The spec of each API, after its target's name in a merge of several. */
export function describeSpecs({ target, targets = [] }: Result, quote = (text: string): string => text): string[] {
  const rows = targets.length > 1 ? targets : [{ name: undefined, target }];
  return rows.flatMap(({ name, target: { spec } }) =>
    spec ? `${quote(clip(spec))}${name ? ` for ${quote(clip(name))}` : ''}` : [],
  );
}

export function describeSource({ path, line }: SourceLocation): string {
  return `${path}:${line}`;
}

export function describeIgnore({ reason, expires }: NonNullable<Finding['ignored']>): string {
  return expires ? `${reason} (until ${expires})` : reason;
}

/** Why a finding does not count; nothing for a new one. */
export function describeGroup(finding: Finding): string | undefined {
  const { status, ignored } = finding;
  if (ignored) return `${groupOf(finding) === 'accepted' ? '' : 'Ignored: '}${describeIgnore(ignored)}`;
  return status === 'new' ? undefined : `${GROUP_TITLES[status]}. ${vocabularyFor(finding).statuses[status]}`;
}

export function shortCommit(commit: string): string {
  return /^[\da-f]{40,}$/i.test(commit) ? commit.slice(0, 7) : commit;
}

/** What the run was compared with, where a comparison was asked for. */
export function describeBaseline({ baseline }: Result): string | undefined {
  if (!baseline) return undefined;
  const { kind, commit, address, startedAt, note } = baseline;
  if (kind === 'missing') return `none, so every finding counts as new${note ? `. ${note}` : ''}`;
  const what = kind === 'deploy' ? 'the base deploy' : `a run${startedAt ? ` of ${startedAt.slice(0, 10)}` : ''}`;
  return `${what}${address ? ` on ${address}` : ''}${commit ? ` at ${shortCommit(commit)}` : ''}`;
}

/** A sentence, or none. Only the HTML report lists them. */
export function describeIgnoredChanges(result: Result): string[] {
  const { length } = ignoredChangesOf(result);
  return length ? [`${count(length, 'change')} ${length === 1 ? 'is' : 'are'} ignored.`] : [];
}

/** A line each for before and after, where they add to the message. */
export function describeSides(finding: Finding): string[] {
  return sidesBeyondMessage(finding).map(({ label, lines }) => `${label}: ${clip(lines.join('; '))}`);
}

/** A finding's message and the way to it, for formats that hold plain lines. They are still the app's text. */
export function findingDetails(finding: Finding): string[] {
  const { message, target, source, replay } = finding;
  return [
    clip(message),
    ...describeSides(finding),
    ...(target ? [`Target: ${target}`] : []),
    ...(source ? [`In ${describeSource(source)}`] : []),
    ...describeOperations(finding),
    ...stepsOf(finding).map((step, index) => `${index + 1}. ${clip(describeStep(step))}`),
    ...(replay ? [`Replay: ${replay}`] : []),
  ];
}
