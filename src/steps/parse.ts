import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { chordsIn, keyNamed } from '../browser/keys.ts';
import { refuse } from '../model/errors.ts';
import type { FileStep, StepFile, StepType } from '../model/step-file.ts';
import { readJsonFile } from '../settings/json-file.ts';
import { didYouMean, isRecord, quote } from '../settings/parse-value.ts';
import { MAX_STEPS, SHARED_FIELDS, STEP_FIELDS, timeout } from './format.ts';
import { fromRecorded } from './from-crawl-steps.ts';

const MAX_BYTES = 5 * 1024 * 1024;
const TYPES = Object.keys(STEP_FIELDS);
/** Recorder writes these, and they change nothing here. */
const IGNORED = ['type', 'deviceType', 'isLandscape', 'parameters', 'control', 'stay', 'recorded', 'locator', 'file'];

type Refuse = (problem: string) => never;

/** How errors name a step. Its value is never shown. */
export function stepLabel(file: string, index: number, type?: unknown): string {
  return `Step ${index + 1}${TYPES.includes(type as string) ? ` (${type})` : ''} of ${JSON.stringify(file)}`;
}

/** DevTools keeps a custom step when it imports a file, so ours may be written as one. */
function unwrapCustomStep({ recorded: _, ...step }: Record<string, unknown>): Record<string, unknown> {
  const { type, name, parameters = {}, ...shared } = step;
  const isOurs = type === 'customStep' && name !== type && TYPES.includes(name as string) && isRecord(parameters);
  return isOurs ? { ...shared, ...parameters, type: name, recorded: undefined } : fromRecorded(step);
}

function parseStep(given: unknown, folder: string, refuse: Refuse): FileStep {
  if (!isRecord(given)) return refuse('is not an object.');
  const step = unwrapCustomStep(given);
  if (!TYPES.includes(step.type as string))
    refuse(`has the unknown type ${quote(step.type)}. ${didYouMean(String(step.type), TYPES)}`);
  const fields = { ...SHARED_FIELDS, ...STEP_FIELDS[step.type as StepType] };
  // A later Recorder may add fields, but a misspelt assertion must not pass for one.
  for (const name of Object.keys(step).filter((each) => !(each in fields) && !IGNORED.includes(each))) {
    const advice = didYouMean(name, Object.keys(fields));
    if (name.length > 3 && advice.startsWith('Did')) refuse(`has the unknown field ${quote(name)}. ${advice}`);
  }
  const values = Object.entries(fields).flatMap(([name, { parse, expected, optional }]) => {
    if (step[name] === undefined && optional) return [];
    return [[name, parse(step[name]) ?? refuse(`needs "${name}" to be ${expected}.`)]];
  });
  const parsed: FileStep = { type: step.type, ...Object.fromEntries(values), recorded: step.recorded };
  if ('key' in parsed && !(parsed.type === 'press' ? chordsIn(parsed.key).flat() : [parsed.key]).every(keyNamed))
    refuse('has an unknown key. Expected one character, or a name such as Enter or ArrowDown.');
  if (parsed.type === 'customStep') parsed.parameters = step.parameters;
  if (!('files' in parsed) || !parsed.files) return parsed;
  const files = parsed.files.map((file) => resolve(folder, file));
  const absent = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  return absent ? refuse(`uploads ${JSON.stringify(absent)}, which is not a file.`) : { ...parsed, files };
}

/** Refuses a bad file whole. Takes a recording, a finding, or a bare list of steps. Uploads start from `folder`. */
export function parseStepFile(content: unknown, name: string, folder = '.'): StepFile {
  const flow = isRecord(content) ? content : { steps: content };
  const { steps } = flow;
  const file = `The step file ${JSON.stringify(name)}`;
  if (!Array.isArray(steps) || !steps.length)
    return refuse(`${file} has no "steps". Export a recording from Chrome DevTools Recorder as JSON.`);
  if (steps.length > MAX_STEPS) refuse(`${file} has more than the limit of ${MAX_STEPS} steps.`);
  if (flow.timeout !== undefined && !timeout.parse(flow.timeout))
    refuse(`${file} needs "timeout" to be ${timeout.expected}.`);
  return {
    name,
    timeout: flow.timeout as number | undefined,
    steps: steps.map((step, index) =>
      parseStep(step, folder, (problem) => refuse(`${stepLabel(name, index, step?.type)} ${problem}`)),
    ),
  };
}

export function readStepContent(path: string): Promise<unknown> {
  return readJsonFile(path, 'step file', MAX_BYTES);
}

export async function readStepFile(path: string): Promise<StepFile> {
  return parseStepFile(await readStepContent(path), path, dirname(path));
}
