// One cause is one entry, with its places.
import { CHANGE_KINDS, type Change, type ChangeKind } from '../../model/change.ts';
import { type Difference, isRegression } from '../../model/difference.ts';
import type { Finding, Place } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';
import { stableHash } from '../../model/hash.ts';
import { operationAt } from '../../model/operation-address.ts';
import { describeControl } from '../../model/step.ts';
import { idOf } from './compare-records.ts';
import { firstLines, listed } from './describe.ts';

const MAX_SUMMARIES = 3;

type Group = [Difference, ...Difference[]];

function groupsBy(differences: readonly Difference[], keyOf: (difference: Difference) => string): Group[] {
  return [...groupBy(differences, (each) => [keyOf(each)]).values()] as Group[];
}

function subjectsOf(group: readonly Difference[]): string[] {
  return group.flatMap(({ isOfControl, place }) => {
    if (!isOfControl) return [];
    return place.control ? describeControl(place.control) : 'Escape';
  });
}

function entryOf(group: Group, signature: string): Omit<Change, 'kind'> {
  const [first] = group;
  const causes = groupsBy(group, idOf).map(([each]) => each);
  const isOne = first.kind === 'changed-data' || isRegression(first);
  const summaries = [...new Set((isOne ? [first] : causes).map(({ summary }) => summary))];
  const rest = summaries.length - MAX_SUMMARIES;
  const what = summaries.slice(0, MAX_SUMMARIES).join('; ') + (rest > 0 ? `; and ${rest} more` : '');
  const pages = [...new Set(group.map(({ page }) => page))];
  const noun = operationAt(first.place.address) ? 'operations' : 'pages';
  const where = pages.length > 2 ? `${first.page} and ${pages.length - 1} more ${noun}` : pages.join(' and ');
  const subject = listed(first.isOfControl ? subjectsOf(group) : [], first.kind === 'covered-control' ? 4 : 2);
  const { control } = first.place;
  const after = subject || !control || control.role === 'window' ? '' : `, after ${describeControl(control)}`;
  const width =
    first.kind !== 'changed-layout' && first.steps.some(({ type }) => type === 'resize') ? ' at phone width' : '';
  const told = first.kind === 'covered-control' ? group : isOne ? [first] : causes;
  return {
    signature,
    message: `${subject ? `${subject} on` : 'On'} ${where}${width}${pages.length > 1 ? '' : after}: ${what}`,
    steps: first.steps,
    ...(first.source && { source: first.source }),
    places: [...new Map<string, Place>(group.map(({ place }) => [place.unit, place])).values()],
    before: firstLines(told.flatMap(({ before }) => before)),
    after: firstLines(told.flatMap((each) => (each.kind === 'spec-addition' ? each.summary : each.after))),
  };
}

/** The regressions that no check finds without the baseline. Controls that have lost the same effect are one. */
export function regressionsOf(differences: readonly Difference[]): Finding[] {
  const causes = groupsBy(
    differences.filter(({ expected }) => expected),
    idOf,
  );
  const isUnnamed = ([{ place }]: Group): number => Number(!place.control?.name);
  const ordered = causes.sort((a, b) => isUnnamed(a) - isUnnamed(b) || (idOf(a[0]) < idOf(b[0]) ? -1 : 1));
  const joined = groupBy(ordered, ([{ kind, page, summary, cause, expected }]) => [
    JSON.stringify([kind, page, summary, expected?.type === 'any-effect' && cause]),
  ]);
  return [...joined.values()]
    .map((groups) => groups.flat() as Group)
    .map((group) => ({
      ...entryOf(group, stableHash(idOf(group[0]))),
      kind: group[0].kind,
      expected: group[0].expected,
      severity: 'fail',
      status: 'new',
      // A spec is not replayed.
      confirmation: group[0].expected?.type === 'operation' && !group[0].command ? undefined : 'confirmed',
      source: group[0].source ?? null,
      replay: group[0].command ?? '',
    }));
}

/** Most telling first. Differences of one kind that show at the same places are one change. */
export function changesOf(differences: readonly Difference[]): Change[] {
  const causes = groupsBy(
    differences.filter((each) => !isRegression(each)),
    idOf,
  );
  const groups = groupBy(causes, (group) => {
    const { kind } = group[0];
    return [
      kind === 'changed-data' || kind === 'spec-addition'
        ? kind
        : `${kind} ${[...new Set(group.map(({ place }) => place.unit))].sort()}`,
    ];
  });
  const changes = [...groups.values()].map((joined): Change => {
    const kind = joined[0]?.[0].kind as ChangeKind;
    const ids = kind === 'changed-data' ? [kind] : joined.map(([first]) => idOf(first)).sort();
    return { kind, ...entryOf(joined.flat() as Group, stableHash(ids.join())) };
  });
  const rankOf = ({ kind }: Change): number => CHANGE_KINDS.indexOf(kind);
  return changes.sort(
    (a, b) => rankOf(a) - rankOf(b) || b.places.length - a.places.length || (a.message < b.message ? -1 : 1),
  );
}
