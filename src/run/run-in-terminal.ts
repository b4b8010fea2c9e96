import { ComberError } from '../model/errors.ts';
import { createProgress } from '../report/progress.ts';
import { renderTerminal } from '../report/terminal.ts';
import * as library from './commands.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs with progress on stderr and the result on stdout. A signal ends the run with whole files. */
export async function runInTerminal(
  start: (api: typeof library, options: library.RunOptions) => Promise<library.Run>,
): Promise<void> {
  const interruption = new AbortController();
  // npm passes on the Ctrl-C that the terminal has sent already, so a second signal means nothing more.
  for (const signal of SIGNALS) process.on(signal, () => interruption.abort());
  const progress = createProgress(process.stderr);
  const { result, out } = await start(library, { signal: interruption.signal, listen: progress.listen }).finally(
    progress.stop,
  );
  // An empty summary would only hide the error.
  if (result.unfinished && result.error) throw new ComberError(result.error.code, result.error.message);
  process.exitCode = result.exitCode;
  const text = renderTerminal(result, { colour: process.stdout.hasColors?.() ?? false, outDir: out });
  // A name lookup cannot be cancelled, and would keep the process waiting.
  process.stdout.write(text, () => process.exit());
}
