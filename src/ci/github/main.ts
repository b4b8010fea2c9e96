import * as core from '@actions/core';
import { toFailure } from '../../model/errors.ts';
import { Log } from './log.ts';

const log = new Log();
/** The run's exit code, once known. A later failure to publish does not change it. */
let verdict: number | undefined;

async function main(): Promise<number> {
  // @actions/github parses the event and the proxy's URL as it loads. A static import that threw would exit with 1.
  const { runAction } = await import('./run-action.ts');
  return runAction(log, (exitCode) => {
    verdict = exitCode;
  });
}

function exitCodeForError(error: unknown): number {
  if (verdict !== undefined) {
    log.warn(`The result was not published in full: ${toFailure(error).message}`);
    return verdict;
  }
  core.error(log.clean(toFailure(error).message));
  core.setOutput('exit-code', 2);
  return 2;
}

/** A stalled upload or name lookup would keep the process waiting. */
function exit(code: number): void {
  process.stdout.write('', () => process.exit(code));
}

// Node's own exit code for these is 1, which would read as a verdict.
process.on('uncaughtException', (error) => exit(exitCodeForError(error)));

exit(await main().catch(exitCodeForError));
