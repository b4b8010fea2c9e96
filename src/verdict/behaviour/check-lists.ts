// Rows hold records, which two deploys need not share.
import type { StepDifference } from '../../model/difference.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Item } from '../../model/records.ts';
import { foldVolatile } from '../../model/route-template.ts';
import { counterpartOf } from './check-requests.ts';
import { describeItem, describeRequest, firstLines, shorten } from './describe.ts';
import { isVolatile } from './normaliser.ts';
import { type Edit, isPartOf, likeness, pairItems } from './pair-items.ts';
import type { StepPair } from './step-pair.ts';
import { listOf } from './view-diff.ts';

/** More edits than these in the rows of one view are other records. */
const MAX_ROW_EDITS = 3;

export const isInRow = ({ list }: Item): boolean => list !== undefined;

export function checkEmptyList(pair: StepPair): StepDifference | undefined {
  const { base, divergence, view, family, label, normaliser, hasOtherData } = pair;
  const lists = groupBy(divergence.missing.filter(isInRow), (item) => [listOf(item) as string]);
  const rows = [...lists].flatMap(([list, items]) => (items.length > 1 && !view.hasRowsIn(list) ? items : []));
  // Where as much came as went, the records have only other markup. A few lines say that there are none.
  if (!rows.length || divergence.extra.length > Math.max(1, rows.length / 2)) return undefined;
  // A control that is gone from each row leaves the rest of the rows.
  const isWhole = rows.some(({ role }) => !role) || !base.added?.some((item) => isInRow(item) && !view.differsIn(item));
  if (!isWhole) return undefined;
  const heading = rows.find(({ list }) => list)?.list;
  const name = heading ? `the list under "${heading}"` : 'a list';
  const texts = {
    before: firstLines(rows.map(describeItem)),
    after: divergence.extra.map(describeItem),
    isOfControl: !!label,
  };
  const answers = base.requests?.filter(({ hasRecords }) => hasRecords) ?? [];
  const first =
    rows.find(({ role, text }) => !role && text.length < 200 && !isVolatile(text)) ?? rows.find(({ role }) => role);
  if (!answers[0] || !first || hasOtherData || !answers.every((each) => counterpartOf(each, pair)?.hasRecords))
    return { kind: 'empty-list', cause: `${family} ${heading}`, summary: `${name} is now empty`, ...texts };
  return {
    kind: 'data-not-shown',
    cause: `${family} ${heading}`,
    summary: `${name} is now empty, although ${describeRequest(answers[0], normaliser)} still gives records`,
    ...texts,
    expected: first.role
      ? { type: 'control', role: first.role, name: first.text, isShown: true }
      : { type: 'text', text: first.text, isShown: true },
  };
}

function isRewording({ before, after }: Edit): boolean {
  if (!before || !after) return false;
  if (before.text === after.text) return true;
  return foldVolatile(before.text) !== foldVolatile(after.text) && likeness(before.text, after.text) >= 0.5;
}

/** Each row has lost a word, or a line at the same place. A record that is gone takes neighbouring lines with it. */
function isColumnLost(edits: readonly Edit[], shown: readonly Item[]): boolean {
  if (edits.length < 2) return false;
  if (edits.every(({ before, after }) => before && after && isPartOf(before.text, after.text))) return true;
  const lost = new Set(edits.map(({ before, after }) => !after && before));
  const places = shown.flatMap((item, index) => (lost.has(item) ? index : []));
  const [gap = 0, ...gaps] = places.slice(1).map((place, index) => place - (places[index] as number));
  return !lost.has(false) && gap > 1 && gaps.length > 0 && gaps.every((each) => each === gap);
}

/** Tells the rows' edits that are the app's doing, such as a control that every row has lost, from other records. */
export function sortRowEdits(
  gone: readonly Item[],
  come: readonly Item[],
  { base }: StepPair,
): { edits: Edit[]; data: Edit[] } {
  const repeated = (items: readonly Item[]): Item[] =>
    [...groupBy(items, (item) => (item.role ? [`${item.role} ${item.text}`] : [])).values()]
      .filter((copies) => copies.length > 1)
      .flat();
  const [lost, won] = [new Set(repeated(gone)), new Set(repeated(come))];
  const rest = pairItems(
    gone.filter((item) => !lost.has(item)),
    come.filter((item) => !won.has(item)),
  );
  const edits = pairItems([...lost], [...won]);
  const isSame = (rest.length <= MAX_ROW_EDITS && rest.every(isRewording)) || isColumnLost(rest, base.added ?? []);
  // With other records, a control that repeats may be one record's own.
  return isSame ? { edits: [...edits, ...rest], data: [] } : { edits: [], data: [...edits, ...rest] };
}

export function changedData(edits: readonly Edit[], { normaliser }: StepPair): StepDifference {
  const [before = [], after = []] = (['before', 'after'] as const).map((side) =>
    edits.flatMap((edit) => edit[side] ?? []),
  );
  const [first, second] = [before[0], after[0]].map((item) => item && `"${shorten(item.text)}"`);
  const example =
    first && second ? `such as ${second} in place of ${first}` : first ? `without ${first}` : `with ${second}`;
  return {
    kind: 'changed-data',
    cause: [...before, ...after]
      .map((item) => normaliser.keyOf(item))
      .sort()
      .join(),
    summary: `the data differs, ${example}`,
    before: firstLines(before.map(describeItem)),
    after: firstLines(after.map(describeItem)),
  };
}
