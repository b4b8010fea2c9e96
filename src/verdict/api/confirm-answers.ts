// A difference in an answer counts only if the same requests show it again, and a live base still does not.
import { groupBy } from '../../model/group-by.ts';
import { stableHash } from '../../model/hash.ts';
import type { VisitRecord } from '../../model/records.ts';
import { type Reader, scriptOf } from '../../model/script.ts';
import { type AnswerDifference, callOf } from './answer-pair.ts';
import { type ApiComparison, answersOf, isApiRegression, type VisitPair } from './compare-api.ts';

const MAX_OPERATIONS = 500;
/** All other data is one change, so a few operations prove it. */
const MAX_OF_DATA = 5;

export interface ConfirmedAnswer extends AnswerDifference {
  visit: VisitRecord;
  command?: string;
}

const idOf = ({ kind, cause }: AnswerDifference): string => `${kind} ${cause}`;

/** Raised warnings are passed on as they are, since they are replayed as any finding is. */
export async function confirmAnswers(
  comparison: ApiComparison,
  readers: { preview: Reader; base?: Reader },
): Promise<{ confirmed: ConfirmedAnswer[]; unconfirmed: number }> {
  const needReading = ({ differences }: VisitPair): AnswerDifference[] => differences.filter(({ raises }) => !raises);
  const rankOf = (pair: VisitPair): number =>
    needReading(pair).some(isApiRegression) ? 0 : needReading(pair).some(({ kind }) => kind !== 'changed-data') ? 1 : 2;
  const ranked = groupBy(
    comparison.pairs.filter((pair) => needReading(pair).length),
    (pair) => [rankOf(pair)],
  );
  const telling = [...(ranked.get(0) ?? []), ...(ranked.get(1) ?? [])];
  let unconfirmed = Math.max(telling.length - MAX_OPERATIONS, 0);
  let open = [...telling.slice(0, MAX_OPERATIONS), ...(ranked.get(2) ?? []).slice(0, MAX_OF_DATA)].map((pair) => ({
    ...pair,
    differences: needReading(pair) as (AnswerDifference & { command?: string })[],
  }));

  async function reread(read: Reader, side: 'base' | 'visit', among = open): Promise<void> {
    const readings = await read(among.map((pair) => ({ visit: scriptOf(pair[side], 0), realClock: true })));
    for (const [index, pair] of among.entries()) {
      const reading = readings[index]?.visit;
      const answers = reading && answersOf(reading);
      if (!answers?.calls.length) unconfirmed += pair.differences.length;
      const again = reading
        ? side === 'base'
          ? comparison.compare(reading, pair.visit)
          : comparison.compare(pair.base, reading)
        : [];
      const shown = new Set(again.map(idOf));
      pair.differences = pair.differences
        .filter((each) => shown.has(idOf(each)))
        .map((each) => ({ ...each, command: each.command ?? (answers && callOf(answers, each.call ?? '')?.command) }));
    }
    open = open.filter(({ differences }) => differences.length);
  }
  await reread(readers.preview, 'visit');
  // A time is the likeliest to differ by chance.
  const slower = open.filter(({ differences }) => differences.some(({ kind }) => kind === 'slower-operation'));
  await reread(readers.preview, 'visit', slower);
  if (readers.base) await reread(readers.base, 'base');

  const found = open.flatMap(({ visit, differences }) => differences.map((each) => ({ ...each, visit })));
  // Accepting that one operation lets a caller in must not accept the next.
  const named = [...groupBy(found, (each) => [idOf(each)]).values()].flatMap((group) => {
    const operations = stableHash(
      group
        .map(({ visit }) => answersOf(visit)?.key)
        .sort()
        .join(),
    );
    return group.map((each) =>
      each.kind === 'broken-auth' ? { ...each, cause: `${each.cause} ${operations}` } : each,
    );
  });
  const raised = comparison.pairs.flatMap(({ visit, differences }) =>
    differences.flatMap((each) => (each.raises ? { ...each, visit } : [])),
  );
  return { confirmed: [...named, ...raised, ...comparison.ofNewOperations], unconfirmed };
}
