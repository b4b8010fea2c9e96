import { dirname, resolve } from 'node:path';
import { parseStepFile, readStepContent } from './parse.ts';
import { secretsOf } from './secrets.ts';

/** All that another process needs to take some steps. */
export interface StepParcel {
  /** The content of a step file. */
  steps: unknown;
  /** What errors call it. */
  name: string;
  /** Where its relative paths start. */
  folder: string;
  /** The values of the variables that it names, and of no others. */
  secrets: Record<string, string>;
}

/** Takes a step file's path or its content, and refuses a bad one whole. */
export async function packSteps(given: unknown, env: NodeJS.ProcessEnv): Promise<StepParcel> {
  const isPath = typeof given === 'string';
  const steps = isPath ? await readStepContent(given) : given;
  const [name, folder] = isPath ? [given, dirname(resolve(given))] : ['steps', process.cwd()];
  return { steps, name, folder, secrets: secretsOf(parseStepFile(steps, name, folder), env) };
}
