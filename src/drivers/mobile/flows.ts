// The user's own Maestro flows, as checks.
import { basename, resolve } from 'node:path';
import { ComberError } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import type { Maestro } from './maestro.ts';

/** Maestro reports every failure in one field, so only the first words show that the flow itself is invalid. */
const BROKEN_FLOW =
  /^(?:Invalid|Unknown Property|Incorrect|Parsing Failed|Failed to parse|(?:Config|Commands) (?:Section|Field|Parse)|Missing Command Options|Media File Not Found|Environment variable has no value)/i;
const LOST_DEVICE = /^Device (?:server died|(?:.+ )?(?:is|became) (?:unreachable|unauthorized))/;

export async function runFlow(maestro: Maestro, file: string, signal: AbortSignal): Promise<Signal[]> {
  const output = await maestro.call('run', { files: [resolve(file)] }, signal);
  return signal.aborted ? [] : checkFlowOutput(file, output);
}

/** Throws if the flow itself is invalid or the device was lost, as neither says anything about the app. */
export function checkFlowOutput(file: string, { ok, text }: { ok: boolean; text: string }): Signal[] {
  if (ok) return [];
  // Only a flow that was started is answered in JSON.
  const error: string | undefined = text.startsWith('{') ? JSON.parse(text).results?.[0]?.error : undefined;
  if (error && LOST_DEVICE.test(error))
    throw new ComberError('no-device', `Maestro lost the device in the flow ${file}: ${error}. Check its connection.`);
  if (!error || BROKEN_FLOW.test(error.replace(/^\W+/, '')))
    throw new ComberError(
      'bad-input',
      `The flow ${file} could not be run: ${error ?? text}. Try it with "maestro test".`,
    );
  const message = `${basename(file)}: ${error.split('\n')[0]}`;
  return [{ kind: 'assertion-fail', severity: 'warn', message, identity: message }];
}
