// The fails that were accepted on a pull or merge request, and what that makes of a result.
import type { Finding } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { isNewProblem } from '../../report/counts.ts';

/** Who accepted each fail, by its fingerprint. */
export type Acceptances = ReadonlyMap<string, string>;

/** What the people on a pull or merge request have decided. */
export interface Ticks {
  accepted: Acceptances;
  /** Those whose tick does not count. */
  refused: string[];
  /** The part of `accepted` that came from replies. These have no box, as unticking could not revoke them. */
  byReply?: Acceptances;
}

export const NO_TICKS: Ticks = { accepted: new Map(), refused: [] };

function isNewFail(finding: Finding): boolean {
  return finding.severity === 'fail' && isNewProblem(finding);
}

/** A config's ignore rule may give any reason, so the result lists which findings were accepted. */
function appliedTo({ extra }: Result): Acceptances {
  return new Map(Object.entries(extra.accepted ?? {}));
}

function withoutAcceptances(result: Result): Finding[] {
  const applied = appliedTo(result);
  return result.findings.map((each) => (applied.has(fingerprintOf(each)) ? { ...each, ignored: undefined } : each));
}

/** The new fails that no ignore rule covers, accepted or not. */
export function acceptableFails(result: Result): Finding[] {
  return withoutAcceptances(result).filter(isNewFail);
}

/** The result with exactly these fails accepted, and its gate decided again. One with no verdict stays as it is. */
export function withAcceptances(result: Result, accepted: Acceptances): Result {
  if (!hasOtherAcceptances(result, accepted)) return result;
  const applied: Record<string, string> = {};
  const findings = withoutAcceptances(result).map((finding) => {
    const name = isNewFail(finding) && accepted.get(fingerprintOf(finding));
    if (!name) return finding;
    applied[fingerprintOf(finding)] = name;
    return { ...finding, ignored: { reason: `Accepted by ${name}` } };
  });
  const gate = (strict: boolean, name?: string): 0 | 1 =>
    strict && findings.some((each) => isNewFail(each) && (each.target ?? name) === name) ? 1 : 0;
  const targets = result.targets?.map((row) => ({ ...row, exitCode: gate(row.strict ?? result.strict, row.name) }));
  return {
    ...result,
    findings,
    targets,
    exitCode: targets ? (targets.some(({ exitCode }) => exitCode) ? 1 : 0) : gate(result.strict),
    extra: { ...result.extra, accepted: Object.keys(applied).length ? applied : undefined },
  };
}

/** Whether a fail has been accepted or revoked since the result was judged. */
export function hasOtherAcceptances(stored: Result, accepted: Acceptances): boolean {
  const applied = appliedTo(stored);
  return (
    stored.exitCode !== 2 &&
    acceptableFails(stored)
      .map(fingerprintOf)
      .some((id) => applied.get(id) !== accepted.get(id))
  );
}
