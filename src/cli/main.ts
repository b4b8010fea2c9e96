#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ComberError, toFailure } from '../model/errors.ts';
import { plainText } from '../report/plain-text.ts';
import { UsageError } from '../settings/usage-errors.ts';
import { createProgram } from './program.ts';

// Ignore EPIPE, as with `| head`, so that the run still writes its files.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

async function exitWithError(error: unknown): Promise<void> {
  process.exitCode = 2;
  const { Redactor } = await import('../safety/redact.ts');
  const { message } = toFailure(error);
  const text = error instanceof ComberError ? message : `internal error: ${(error as Error)?.stack ?? message}`;
  // A request that is still open would keep the process waiting.
  process.stderr.write(`comber: ${plainText(new Redactor([]).text(text))}\n`, () =>
    process.stdout.write('', () => process.exit(2)),
  );
}

// Node's own exit code for these is 1, which would read as a verdict.
process.on('uncaughtException', (error) => exitWithError(error).catch(() => process.exit(2)));

try {
  await createProgram(process.argv).parseAsync();
} catch (error) {
  if (error instanceof UsageError)
    await (await import('./replace-stale-verdict.ts')).replaceStaleVerdict(error).catch(() => {});
  // Commander has printed the help or the version.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else await exitWithError(error);
}
