import type { Behaviour, Difference } from '../model/difference.ts';
import type { SourceLocation } from '../model/finding.ts';
import {
  addressOfOperation,
  describeOperation,
  keyOfOperation,
  type OperationName,
  operationAt,
  unitOfOperation,
} from '../model/operation-address.ts';
import type { Conditions } from '../model/records.ts';
import type { Reader } from '../model/script.ts';
import { routeTo } from '../model/step.ts';
import type { AnswerDifference } from '../verdict/api/answer-pair.ts';
import { ApiComparison, compareContracts, isApiRegression } from '../verdict/api/compare-api.ts';
import { confirmAnswers } from '../verdict/api/confirm-answers.ts';
import { confirmRaised } from '../verdict/behaviour/apply-behaviour.ts';
import { noteOnConditions, otherConditionsOf } from '../verdict/behaviour/conditions.ts';
import type { BaselineRecords } from './baseline-records.ts';
import type { Preview } from './preview.ts';

/** A break in a schema that every operation shares would otherwise fill the result. */
const MAX_PLACES = 200;

function readsFirst(a: OperationName, b: OperationName): number {
  return Number(b.method === 'GET') - Number(a.method === 'GET');
}

function notesOn(base: Conditions, now: Conditions): (string | undefined)[] {
  const others = otherConditionsOf(base, now);
  if (!others.has('isSignedIn')) return [noteOnConditions({ ...base, allowedRequests: undefined }, now)];
  const who = base.isSignedIn ? 'the baseline' : 'this run';
  return [`Only ${who} had credentials, so answers were not compared. A base deploy takes COMBER_BASELINE_API_TOKEN.`];
}

/** Compares the specs and the answers, and confirms what differs in the answers. */
export async function compareApi(baseline: BaselineRecords, preview: Preview, readBase?: Reader): Promise<Behaviour> {
  const { records } = preview;
  const root = preview.address.replace(/\/$/, '');
  const isLive = !!baseline.findings;
  const ofSpecs = await compareContracts(baseline.records.contract, records.contract);
  const comparison = new ApiComparison(baseline.records, records, ofSpecs, isLive);
  const { confirmed, unconfirmed } = await confirmAnswers(comparison, {
    preview: preview.read,
    base: isLive ? readBase : undefined,
  });

  function differenceAt(
    operation: OperationName,
    found: AnswerDifference & { command?: string },
    source?: SourceLocation,
  ): Difference {
    const { kind, cause, what, before, after, raises, command } = found;
    const address = addressOfOperation(root, operation);
    return {
      kind,
      cause,
      summary: what,
      before: before ? [before] : raises ? ['it was not so'] : [],
      after: after && !raises ? [after] : [],
      raises,
      expected: isApiRegression(found) && !raises ? { type: 'operation' } : undefined,
      page: describeOperation(operation),
      place: { unit: unitOfOperation(root, address), address },
      steps: routeTo(address),
      source,
      command,
    };
  }
  const inAnswers = confirmed.map(({ visit, ...found }) => {
    const operation = operationAt(visit.address) as OperationName;
    const path = visit.address.slice(root.length, visit.address.lastIndexOf('#'));
    return { ...found, operations: [{ ...operation, path }] };
  });
  const all = [...comparison.ofSpecs, ...inAnswers];
  const sources = await preview.api?.locate(
    all.map(({ part, operations: [first] }) => ({ ...part, operation: keyOfOperation(first as OperationName) })),
  );
  const differences = all.flatMap((found, index) =>
    found.operations
      .toSorted(readsFirst)
      .slice(0, MAX_PLACES)
      .map((each) => differenceAt(each, found, sources?.[index])),
  );
  const { recorded, compared } = comparison;
  const note =
    [baseline.note, ...notesOn(baseline.records.conditions, records.conditions)].filter(Boolean).join(' ') || undefined;
  return confirmRaised({ differences, recorded, compared, unconfirmed, note }, preview.findings, preview.replay);
}
