// The comparison of an API with its baseline: a pure function of two sets of records.
import { CHANGE_KINDS } from '../../model/change.ts';
import type { Contract } from '../../model/contract.ts';
import { groupBy } from '../../model/group-by.ts';
import { keyOfOperation, type OperationName } from '../../model/operation-address.ts';
import { succeeded } from '../../model/operation-records.ts';
import type { Records, VisitRecord } from '../../model/records.ts';
import { otherConditionsOf } from '../behaviour/conditions.ts';
import { type AnswerDifference, type AnswerPair, type Answers, callOf } from './answer-pair.ts';
import type { ApiDifference } from './api-difference.ts';
import { checkCalls } from './check-calls.ts';
import { checkFaults, checkNewOperation } from './check-faults.ts';
import { checkFields } from './check-fields.ts';
import { compareOpenApi, LOGIN_NEEDED, NO_LOGIN_NEEDED } from './compare-openapi.ts';
import { dataOfAll, likenessOf } from './same-data.ts';

export interface VisitPair {
  base: VisitRecord;
  visit: VisitRecord;
  differences: AnswerDifference[];
}

export function isApiRegression({ kind, raises }: Pick<ApiDifference, 'kind' | 'raises'>): boolean {
  return !!raises || !CHANGE_KINDS.some((each) => each === kind);
}

export function answersOf({ steps: [step] }: VisitRecord): Answers | undefined {
  return step?.operation && { ...step.operation, signals: step.signals ?? [] };
}

export async function compareContracts(before?: Contract, after?: Contract): Promise<ApiDifference[]> {
  if (before?.kind === 'openapi' && after?.kind === 'openapi') return compareOpenApi(before, after);
  if (before?.kind !== 'graphql' || after?.kind !== 'graphql' || before.sdl === after.sdl) return [];
  return (await import('./compare-graphql.ts')).compareGraphql(before.sdl, after.sdl, after.path);
}

export class ApiComparison {
  /** The baseline's ids of the operations that it called, and of those that were compared. */
  readonly recorded: string[];
  readonly compared: string[];
  readonly pairs: VisitPair[];
  /** What the specs show, less what the answers settle. */
  readonly ofSpecs: ApiDifference[];
  /** The warnings of new operations that gate. */
  readonly ofNewOperations: (AnswerDifference & { visit: VisitRecord })[];
  private readonly shared: Omit<AnswerPair, 'base' | 'now' | 'told'>;
  private readonly told: Map<string, ApiDifference[]>;

  constructor(base: Records, preview: Records, ofSpecs: readonly ApiDifference[], isLive: boolean) {
    const called = (records: Records): VisitRecord[] =>
      records.visits.filter((visit) => answersOf(visit)?.calls.length);
    const keyOf = (visit: VisitRecord): string => answersOf(visit)?.key ?? '';
    const unitOf = ({ steps }: VisitRecord): string => steps[0]?.unit ?? '';
    const [olds, nows] = [called(base), called(preview)];
    const [byUnit, byKey] = [unitOf, keyOf].map((idOf) => new Map(olds.map((visit) => [idOf(visit), visit])));
    const others = otherConditionsOf(base.conditions, preview.conditions);
    const paired = (others.has('isSignedIn') || others.has('role') ? [] : nows).flatMap((visit) => {
      const old = byUnit?.get(unitOf(visit)) ?? byKey?.get(keyOf(visit));
      return old ? { base: old, visit } : [];
    });
    const hasWritten = base.conditions.allowsWrites || preview.conditions.allowsWrites;
    const { isSignedIn, role } = preview.conditions;
    this.told = groupBy(ofSpecs, ({ operations }) => operations.map(keyOfOperation));
    this.shared = {
      data: hasWritten
        ? 'unknown'
        : dataOfAll(paired.map((pair) => likenessOf(answersOf(pair.base)?.fields, answersOf(pair.visit)?.fields))),
      known: new Set(base.visits.flatMap(({ steps }) => steps[0]?.signals?.map(({ signature }) => signature) ?? [])),
      source: preview.contract?.kind ?? 'har',
      hasWritten,
      mayBeOtherAccount: isLive && isSignedIn && !(role && role === base.conditions.role),
    };
    this.pairs = paired.map((pair) => ({ ...pair, differences: this.compare(pair.base, pair.visit) }));
    const offered = new Set(
      preview.contract?.kind === 'openapi'
        ? preview.contract.operations.map(keyOfOperation)
        : preview.visits.map(keyOf),
    );
    const isGone = (visit: VisitRecord): boolean =>
      !offered.has(keyOf(visit)) && (this.told.has(keyOf(visit)) || !preview.contract);
    this.recorded = olds.map(unitOf);
    this.compared = [...paired.map((pair) => pair.base), ...olds.filter(isGone)].map(unitOf);
    const added = new Set(ofSpecs.filter(({ kind }) => kind === 'spec-addition').map(({ cause }) => cause));
    this.ofNewOperations = nows
      .filter((visit) => added.has(keyOf(visit)))
      .flatMap((visit) =>
        checkNewOperation(answersOf(visit) as Answers, this.shared.known).map((each) => ({ ...each, visit })),
      );
    const byOperation = new Map(this.pairs.map((pair) => [keyOf(pair.visit), pair]));
    this.ofSpecs = ofSpecs.flatMap((each) =>
      settledByAnswers(each, byOperation.get(keyOfOperation(each.operations[0] as OperationName)), isSignedIn),
    );
  }

  compare(baseVisit: VisitRecord, visit: VisitRecord): AnswerDifference[] {
    const [base, now] = [answersOf(baseVisit), answersOf(visit)];
    if (!base || !now) return [];
    const pair = { ...this.shared, base, now, told: this.told.get(now.key) ?? [] };
    const raised = checkFaults(pair);
    const isTold = ({ call, kind }: AnswerDifference): boolean =>
      kind === 'request-refused' && raised.some((each) => each.call === call);
    const found = [...checkCalls(pair).filter((each) => !isTold(each)), ...checkFields(pair)];
    // A capture's own check has warned of the same thing.
    const drift = now.signals.find(({ kind, signature }) => kind === 'contract-drift' && !pair.known.has(signature));
    const joined = found.map((each) =>
      drift && isApiRegression(each) && !each.call ? { ...each, raises: drift.signature } : each,
    );
    return [...raised, ...joined];
  }
}

/** A spec may be corrected to say what the server has always done. Where a request without credentials shows that, it decides. */
function settledByAnswers(
  difference: ApiDifference,
  pair: VisitPair | undefined,
  isSignedIn: boolean,
): ApiDifference | [] {
  const { kind, what } = difference;
  if (!pair || !(what === NO_LOGIN_NEEDED || what === LOGIN_NEEDED)) return difference;
  const [old, now] = [pair.base, pair.visit].map((visit) => {
    const answers = answersOf(visit) as Answers;
    return isSignedIn ? answers.calls.find(({ caller }) => caller === 'anonymous') : callOf(answers, '');
  });
  if (!old || !now) return difference;
  if (succeeded(old) === succeeded(now)) return { ...difference, kind: 'changed-spec' };
  return pair.differences.some((each) => each.kind === kind) ? [] : difference;
}
