// Whether a write took effect, judged by reading its record before and after.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, OperationSignal } from './call.ts';
import { scalarsOf } from './find-records.ts';
import { isPrivateName } from './private-values.ts';
import { signalFor } from './replies.ts';
import { isProse, markIn } from './unique-values.ts';

/** A read may lag behind a write, as with a replica or a search index. */
const PAUSES_MS = [200, 800];

/** Gives the problems that are still there after the pauses. */
export async function whenSettled<Problem>(look: () => Promise<Problem[]>): Promise<Problem[]> {
  let problems = await look();
  for (const ms of PAUSES_MS) {
    if (!problems.length) break;
    await sleep(ms);
    problems = await look();
  }
  return problems;
}

function isAlike(a: unknown, b: unknown): boolean {
  const [first = '', second = ''] = [a, b].map((value) => String(value).toLowerCase());
  return (
    first.replace(/\W/g, '') === second.replace(/\W/g, '') ||
    Number(first) === Number(second) ||
    (/^\d{4}-/.test(first) && first.slice(0, 10) === second.slice(0, 10))
  );
}

/**
 * The fields that were sent with a new value and read as they did without it. A server may tidy a value, so any other
 * reading counts as applied. `declared` are the fields of a read, which a server may leave out while they are empty.
 */
export function ignoredFields(
  sent: unknown,
  before: unknown,
  after: unknown,
  declared: ReadonlySet<string> = new Set(),
): string[] {
  const [old, now] = [scalarsOf(before), scalarsOf(after)];
  return [...scalarsOf(sent)].flatMap(([name, value]) => {
    if (!now.has(name)) return declared.has(name) && markIn(String(value)) && !isPrivateName(name) ? name : [];
    const held = now.get(name);
    const isMasked = isPrivateName(name) && typeof value === 'string';
    // A field that holds a word of the server's may take only a few, though its spec does not list them.
    const isUnlisted = markIn(String(value)) && held && !markIn(String(held)) && !isProse(name);
    return held === old.get(name) && !isAlike(value, held) && !isMasked && !isUnlisted ? name : [];
  });
}

/** One warning, or none without `rules`. They name the parts of the problem, each of which the baseline may have had too. */
export function warningsWithRules(
  name: string,
  call: Call,
  kind: string,
  problem: string,
  rules: [call: string, rule: string][],
): OperationSignal[] {
  const faults = rules.map(([label, rule]) => ({ call: label, rule }));
  return faults.length ? [{ ...signalFor(name, call, kind, 'warn', problem), needsRecords: true, faults }] : [];
}
