// Text and controls that one deploy shows and the other never does.
import type { StepDifference } from '../../model/difference.ts';
import type { Item } from '../../model/records.ts';
import { foldVolatile } from '../../model/route-template.ts';
import { describeItem, shorten } from './describe.ts';
import { type Edit, isPartOf, likeness, pairItems } from './pair-items.ts';
import type { StepPair } from './step-pair.ts';

const RAW_VALUE = /\b(?:NaN|undefined)\b|\[object \w+\]|Invalid Date|\{\{ ?[\w.]+ ?\}\}|[$%]\{[\w.]+\}/;
const STACK_TRACE = /\bat [\w.<>$ ]{1,80} \(\S+:\d+:\d+\)|Traceback \(most recent call last\)/;
const DOTTED_NAME = /^[a-z][\w-]*(?:[.:][a-z][\w-]*){2,}$|^[a-z]{3,}[.:][a-z]+(?:[A-Z_][a-z]+)+$/i;
/** Host and file names have dots too. */
const HOST_OR_FILE =
  /^www\.|\.(?:[a-z]{2}|com|org|net|dev|app|gov|edu|info|test|json|html|css|pdf|txt|png|jpe?g|ya?ml|zip|csv|xml)$/i;

/** With the base's text beside it, less is needed to tell a placeholder than on a page alone. */
function isPlaceholder(before: string, after: string): boolean {
  if (STACK_TRACE.test(after)) return !STACK_TRACE.test(before);
  if (RAW_VALUE.test(after)) {
    const rest = after.split(RAW_VALUE).join(' ');
    return !RAW_VALUE.test(before) && /\p{L}/u.test(rest) && isPartOf(before, rest) && likeness(before, rest) > 0.3;
  }
  return DOTTED_NAME.test(after) && !HOST_OR_FILE.test(after) && !/\w[.:]\w/.test(before);
}

/** A value that stands alone is the page's own check's to find. */
export function checkPlaceholders(edits: readonly Edit[]): StepDifference | undefined {
  const { before, after } =
    edits.find((edit) => edit.before && edit.after && isPlaceholder(edit.before.text, edit.after.text)) ?? {};
  if (!before || !after) return undefined;
  return {
    kind: 'placeholder-text',
    // The keys of one catalogue are one fault.
    cause: DOTTED_NAME.test(after.text) ? after.text.replace(/[.:].*/, '') : foldVolatile(after.text),
    summary: `showed ${describeItem(before)}, now shows ${describeItem(after)}`,
    before: [describeItem(before)],
    after: [describeItem(after)],
    expected: after.role
      ? { type: 'control', role: after.role, name: after.text, isShown: false }
      : { type: 'text', text: after.text, isShown: false },
  };
}

function reworded(before: string, after: string): string {
  let from = 0;
  while (from < before.length && before[from] === after[from]) from++;
  return `"${shorten(before, from)}" now reads "${shorten(after, from)}"`;
}

function kindAndSummary({ before, after }: Edit, { normaliser }: StepPair): [kind: string, summary: string] {
  const pathOf = ({ path }: Item): string => (path ? normaliser.path(path) : '');
  const withPath = (item: Item): string => describeItem(item) + (item.path ? ` to ${pathOf(item)}` : '');
  if (!after) return [before?.role ? 'control-removed' : 'changed-text', `${withPath(before as Item)} is gone`];
  if (!before) return [after.role ? 'control-added' : 'changed-text', `${withPath(after)} is new`];
  if (!before.role)
    return ['changed-text', reworded(normaliser.relative(before.text), normaliser.relative(after.text))];
  if (before.role !== after.role) return ['control-renamed', `${describeItem(before)} is now ${withPath(after)}`];
  if (pathOf(before) !== pathOf(after))
    return [
      'changed-link',
      `${describeItem(after)} led to ${pathOf(before) || 'no page'}, now leads to ${pathOf(after) || 'none'}`,
    ];
  if (before.text !== after.text) return ['control-renamed', `${before.role} ${reworded(before.text, after.text)}`];
  const isDisabled = after.state?.includes('disabled');
  return [
    isDisabled ? 'control-disabled' : 'changed-text',
    `${describeItem(after)} is now ${after.state ?? `not ${before.state}`}`,
  ];
}

export function changeOf(edit: Edit, pair: StepPair): StepDifference {
  const [kind, summary] = kindAndSummary(edit, pair);
  const lines = (item?: Item): string[] =>
    item
      ? [
          [item.role ? describeItem(item) : item.text, item.path && `to ${pair.normaliser.path(item.path)}`, item.state]
            .filter(Boolean)
            .join(' '),
        ]
      : [];
  // With both sides in the cause, a text that differs on each reading takes the base's text out with it.
  const cause = [edit.before, edit.after].map((item) => item && pair.normaliser.keyOf(item)).join();
  const [first = '#', second = '#'] = [edit.before, edit.after].map((item) => item && foldVolatile(item.text));
  return {
    kind,
    cause,
    summary,
    isNumeric: kind === 'changed-text' && first === second && first.includes('#'),
    before: lines(edit.before),
    after: lines(edit.after),
  };
}

/** The items that came on one deploy at this step, and that the other has at no time. */
export function unsharedItems({ divergence, family, seen, normaliser }: StepPair): { gone: Item[]; come: Item[] } {
  const gone = divergence.missing.filter((item) => !seen.now.has(family, item));
  const come = divergence.extra.filter((item) => !seen.base.has(family, item));
  // A label or a tooltip repeats its control's name.
  const distinct = (items: Item[]): Item[] => {
    const names = new Set(items.filter(({ role }) => role).map(({ text }) => text));
    return items.filter(({ role, text }) => role || !names.has(text));
  };
  // Text that has become a control, or the reverse, is told as the control.
  const [before, after] = [gone, come].map(
    (items) => new Set(items.filter(({ role }) => role).map(({ text }) => normaliser.text(text))),
  );
  return {
    gone: distinct(gone).filter(({ role, text }) => role || !after?.has(normaliser.text(text))),
    come: distinct(come).filter(({ role, text }) => role || !before?.has(normaliser.text(text))),
  };
}

/** Controls that both deploys show after this step, in another state. `onlyDisabled`: other states are a step's effect. */
export function stateEdits({ divergence, normaliser }: StepPair, onlyDisabled: boolean): Edit[] {
  const { missing, extra, dropped } = divergence;
  const before = new Map([...missing, ...dropped].map((item) => [normaliser.identityOf(item), item]));
  return extra.flatMap((after) => {
    const former = before.get(normaliser.identityOf(after));
    return former && (!onlyDisabled || after.state?.includes('disabled')) ? pairItems([former], [after]) : [];
  });
}
