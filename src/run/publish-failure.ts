import { ComberError, toFailure } from '../model/errors.ts';
import { readOutputSettings } from '../settings/output-settings.ts';
import type { SettingsInput } from '../settings/schema.ts';
import { type Outcome, Outputs } from './outputs.ts';
import type { RunOptions } from './run-context.ts';

/** An error passes several callers on its way out, and is published by the first. */
const published = new WeakMap<object, Outcome>();

export async function publishFailure(thrown: unknown, outputs: Outputs): Promise<Outcome> {
  const known = published.get(Object(thrown));
  if (known) return known;
  const outcome = await outputs.writeFailure(toFailure(thrown));
  outputs.close(outcome.result);
  await outputs.deliver(outcome);
  published.set(Object(thrown), outcome);
  return outcome;
}

/** Writes and delivers "no verdict" for a run that threw, wherever `input` and its config say. */
export async function publishFailureOf(
  thrown: unknown,
  input: SettingsInput,
  options: RunOptions,
  folders?: readonly string[],
): Promise<Outcome> {
  return publishFailure(thrown, new Outputs(await readOutputSettings(input), options, folders));
}

/** For a command line that could not be read. Its paths may be mistaken too, so only earlier files are replaced. */
export async function withdrawVerdict(error: ComberError, input: SettingsInput, folders?: string[]): Promise<void> {
  const outputs = new Outputs(await readOutputSettings(input), {}, folders);
  outputs.close(await outputs.replaceEarlier(toFailure(error)));
}

/** The library throws for bad input and for its own bugs. Any other failure is a result. */
export function isResult(thrown: unknown): boolean {
  return thrown instanceof ComberError && thrown.code !== 'bad-input';
}
