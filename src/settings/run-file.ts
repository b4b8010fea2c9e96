// What the files that a run writes, and a later run reads, have in common.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appAt } from '../model/app-url.ts';
import { ComberError } from '../model/errors.ts';
import { FORMAT_VERSION } from '../model/result.ts';
import { CONTROL_ACTIONS } from '../model/step.ts';
import { readJsonFile } from './json-file.ts';
import { isRecord } from './parse-value.ts';

const MAX_VIA_DEPTH = 500;
const MAX_BYTES = 200 * 1024 * 1024;

export const isTargetUrl = (value: unknown): boolean =>
  typeof value === 'string' && (/^https?:\/\/[^/]/i.test(value) || !!appAt(value)) && URL.canParse(value);

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Accepts a run's folder in place of the file in it. */
export function fileOfRun(path: string, name: string): string {
  return isFolder(path) ? join(path, name) : path;
}

export function isAction(step: unknown): boolean {
  if (!isRecord(step)) return false;
  if (step.type === 'back' || step.type === 'dismiss') return true;
  const { type, control, value = '' } = step;
  const isControl = isRecord(control) && ['key', 'role', 'name'].every((field) => typeof control[field] === 'string');
  return CONTROL_ACTIONS.some((action) => action === type) && isControl && typeof value === 'string';
}

/** The index of the first invalid step, or -1. */
export function indexOfInvalidStep(steps: unknown, depth = 0): number {
  if (!Array.isArray(steps) || steps[0]?.type !== 'navigate' || !isTargetUrl(steps[0].url)) return 0;
  if (steps[0].via !== undefined && (depth > MAX_VIA_DEPTH || indexOfInvalidStep(steps[0].via, depth + 1) >= 0))
    return 0;
  return steps.findIndex((step, index) => index > 0 && !isAction(step));
}

/** `lists` names the array members that identify this kind of file. */
export async function readRunFile(
  path: string,
  what: string,
  fileName: string,
  lists: string[],
): Promise<Record<string, unknown>> {
  const content = await readJsonFile(path, what, MAX_BYTES);
  const refuse = (problem: string): never => {
    throw new ComberError('bad-input', `The ${what} ${JSON.stringify(path)} ${problem}`);
  };
  if (isRecord(content) && Number(content.formatVersion) > FORMAT_VERSION) {
    refuse(
      `has format ${Number(content.formatVersion)}, which is newer than this Comber's ${FORMAT_VERSION}. Upgrade Comber.`,
    );
  }
  if (
    isRecord(content) &&
    content.formatVersion === FORMAT_VERSION &&
    lists.every((list) => Array.isArray(content[list]))
  )
    return content;
  return refuse(`is not a ${fileName.replace('.json', '')}. Name the ${fileName} that a run wrote.`);
}
