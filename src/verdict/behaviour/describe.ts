// Puts records in a reviewer's words.
import { type Item, isWrite, type OtherEffect, type RequestRecord, type StepRecord } from '../../model/records.ts';
import { describeControl } from '../../model/step.ts';
import type { Normaliser } from './normaliser.ts';

const MAX_QUOTE = 90;
const MAX_LINES = 8;

export type Tense = 'past' | 'present';

const OTHER_EFFECTS: Record<OtherEffect, [past: string, present: string]> = {
  reload: ['reloaded the page', 'reloads the page'],
  dialog: ['opened a browser dialog', 'opens a browser dialog'],
  download: ['started a download', 'starts a download'],
  clipboard: ['copied text', 'copies text'],
  storage: ['stored a value', 'stores a value'],
  scroll: ['scrolled', 'scrolls'],
  document: ['changed the page', 'changes the page'],
};

/** A long text is cut around `from`, so that the part which differs stays in it. */
export function shorten(text: string, from = 0): string {
  const start = text.length > MAX_QUOTE && from > MAX_QUOTE / 2 ? text.lastIndexOf(' ', from - 20) + 1 : 0;
  const end = start + MAX_QUOTE;
  return `${start ? '…' : ''}${text.slice(start, end).replace(/[\ud800-\udbff]$/, '')}${end < text.length ? '…' : ''}`;
}

export function describeItem({ role, text }: Item): string {
  return role ? describeControl({ role, name: shorten(text) }) : `"${shorten(text)}"`;
}

export function describeRequest({ method, path }: RequestRecord, normaliser: Normaliser): string {
  return `${method} ${normaliser.path(path)}`;
}

/** Such as `a, b and 3 more`. */
export function listed(names: readonly string[], most = 2): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - most;
  return rest > 0
    ? `${distinct.slice(0, most).join(', ')} and ${rest} more`
    : [distinct.slice(0, -1).join(', '), distinct.at(-1)].filter(Boolean).join(' and ');
}

export function firstLines(lines: readonly string[]): string[] {
  const distinct = [...new Set(lines)];
  const rest = distinct.length - MAX_LINES;
  return rest > 1 ? [...distinct.slice(0, MAX_LINES), `and ${rest} more`] : distinct;
}

/** What a step did, most telling first. */
export function describeEffects(step: StepRecord, tense: Tense, normaliser: Normaliser): string[] {
  const { destination, requests = [], added = [], removed = [], others = [] } = step;
  const say = (past: string, present: string, what: readonly string[]): string[] =>
    what.length ? [`${tense === 'past' ? past : present} ${listed(what)}`] : [];
  const [before, after] = [removed, added].map((items) => new Set(items.map((each) => normaliser.identityOf(each))));
  const isToggled = (item: Item): boolean => [before, after].every((set) => set?.has(normaliser.identityOf(item)));
  const names = (items: readonly Item[]): string[] =>
    items
      .filter((item) => !isToggled(item))
      .map((item) => (item.state ? `${describeItem(item)} (${item.state})` : describeItem(item)));
  const requested = (test: (request: RequestRecord) => boolean): string[] =>
    requests.filter(test).map((request) => describeRequest(request, normaliser));
  const effects = [
    ...say('led to', 'leads to', destination ? [normaliser.path(destination)] : []),
    ...say('sent', 'sends', requested(isWrite)),
    ...say('showed', 'shows', names(added)),
    ...say('hid', 'hides', names(removed)),
    ...say(
      'left',
      'leaves',
      added.filter(isToggled).map((item) => {
        const former = removed.find((each) => normaliser.identityOf(each) === normaliser.identityOf(item));
        return `${describeItem(item)} ${item.state ?? `not ${former?.state}`}`;
      }),
    ),
    ...say(
      'requested',
      'requests',
      requested((request) => !isWrite(request)),
    ),
  ];
  const rest = others.filter((effect) => effect !== 'document' || (!effects.length && others.length === 1));
  return [...effects, ...rest.map((effect) => OTHER_EFFECTS[effect][tense === 'past' ? 0 : 1])];
}
