import { existsSync } from 'node:fs';
import { refuse } from '../model/errors.ts';
import { SEVERITIES } from '../model/finding.ts';
import { RECORDS_VERSION } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import { isRecord } from './parse-value.ts';
import { indexOfInvalidStep, isTargetUrl, readRunFile } from './run-file.ts';
import { damageInRecords, isChangedCode, isEntry } from './stored-shapes.ts';

function isFinding(finding: unknown): boolean {
  if (!isRecord(finding) || !SEVERITIES.some((severity) => severity === finding.severity)) return false;
  const { places, steps } = finding;
  const hasTexts = ['signature', 'kind', 'message'].every((name) => typeof finding[name] === 'string');
  const hasPlaces =
    Array.isArray(places) &&
    places.every((place) => typeof place?.unit === 'string' && typeof place.address === 'string');
  return hasTexts && hasPlaces && indexOfInvalidStep(steps) < 0;
}

/** A stored result, or nothing if there is no such file yet. */
export async function readBaseline(path: string): Promise<Result | undefined> {
  if (!existsSync(path)) return undefined;
  const result = await readResult(path, 'baseline', 'Delete it, or store a new one.');
  if (!result.part) return result;
  return refuse(
    `The baseline ${JSON.stringify(path)} is only a ${result.part.shard ? 'shard' : 'part'} of a run. Name the result.json that "comber merge" wrote.`,
  );
}

export async function readResult(path: string, what: string, fix: string): Promise<Result> {
  const result = await readRunFile(path, what, 'result.json', ['findings', 'exhaustivenessLedger']);
  const damaged = (where: string): never =>
    refuse(`The ${what} ${JSON.stringify(path)} is damaged at ${where}. ${fix}`);
  const { target, targets, exitCode } = result;
  // A merge that found nothing to join has no URL.
  if (!isRecord(target) || !(isTargetUrl(target.address) || (targets && exitCode === 2))) damaged('target.address');
  if (targets && !(Array.isArray(targets) && targets.every((row) => typeof row?.name === 'string' && row.target)))
    damaged('targets');
  for (const [list, isValid] of Object.entries({ findings: isFinding, exhaustivenessLedger: isEntry })) {
    const index = (result[list] as unknown[]).findIndex((item) => !isValid(item));
    if (index >= 0) damaged(`${list}[${index}]`);
  }
  const { records = [], changes = [] } = result;
  if (!Array.isArray(changes)) damaged('changes');
  if (!isChangedCode(result.changedCode)) damaged('changedCode');
  for (const [index, each] of Array.isArray(records) ? records.entries() : damaged('records')) {
    if (each?.version > RECORDS_VERSION) {
      refuse(
        `The ${what} ${JSON.stringify(path)} has records of version ${Number(each.version)}, which is newer than this Comber's ${RECORDS_VERSION}. Upgrade Comber.`,
      );
    }
    const damage = each?.version === RECORDS_VERSION ? damageInRecords(each) : '.version';
    if (damage !== undefined) damaged(`records[${index}]${damage}`);
  }
  return { ...result, changes } as unknown as Result;
}
