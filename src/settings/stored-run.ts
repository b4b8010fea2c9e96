// Tests the parts of a run record or a result that the history reads.
import { SEVERITIES, STATUSES } from '../model/finding.ts';
import { REASONS } from '../model/ledger.ts';
import { FORMAT_VERSION } from '../model/result.ts';
import { isRecord } from './parse-value.ts';
import { isEntry, isNumber, isPlace, isText, listOf, oneOf, optional, shaped, type Test } from './stored-shapes.ts';

const isFinding = shaped({
  signature: isText,
  kind: isText,
  message: isText,
  severity: oneOf(SEVERITIES),
  status: oneOf(STATUSES),
  aliases: optional(listOf(isText)),
  places: listOf(isPlace),
  ignored: optional(shaped({ reason: isText })),
});
const arePaths: Test = (paths) =>
  isRecord(paths) &&
  Object.entries(paths).every(([reason, list]) => Object.hasOwn(REASONS, reason) && listOf(isText)(list));

const OF_TARGET: Record<string, Test> = {
  target: shaped({ kind: isText, address: isText }),
  durationMs: isNumber,
  exitCode: oneOf([0, 1, 2]),
  coverage: shaped({ percent: isNumber }),
  error: optional(shaped({ message: isText })),
};
const FIELDS = Object.entries<Test>({
  ...OF_TARGET,
  runId: isText,
  startedAt: (value) => /^\d{4}-\d\d-\d\dT/.test(String(value)) && Number.isFinite(Date.parse(value as string)),
  commit: optional(isText),
  branch: optional(isText),
  pullRequest: optional(Number.isInteger),
  targets: optional(listOf(shaped({ ...OF_TARGET, name: isText }))),
  findings: listOf(isFinding),
  baselineOnly: listOf(isFinding),
  pages: optional(listOf(shaped({ paths: arePaths }))),
  exhaustivenessLedger: optional(listOf(isEntry)),
});

/** Ends a sentence about a value that cannot be used as a run. Nothing if it can. */
export function problemOfRun(value: unknown): string | undefined {
  if (isRecord(value) && Number(value.formatVersion) > FORMAT_VERSION)
    return `has format ${Number(value.formatVersion)}, which needs a newer Comber`;
  if (!isRecord(value) || value.formatVersion !== FORMAT_VERSION) return 'is no run record or result';
  const [damaged] = FIELDS.find(([name, test]) => !test(value[name])) ?? [];
  return damaged && `is damaged at ${damaged}`;
}
