import { clip } from '../model/clip.ts';
import type { Progress, RunListener } from '../model/events.ts';
import type { Target } from '../model/result.ts';
import { plainText } from './plain-text.ts';
import { describeProblems, describeWork, formatDuration, formatNumber } from './wording.ts';

const LIVE_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const ERASE_LINE = '\r\x1b[K';

/** Shows a run as it goes: one live line on a terminal, an occasional plain line anywhere else. */
export function createProgress(
  stream: NodeJS.WriteStream,
  env: NodeJS.ProcessEnv = process.env,
): { listen: RunListener; stop(): void } {
  const live = stream.isTTY && !env.CI && env.TERM !== 'dumb';
  const startedAt = Date.now();
  let latest: Progress | undefined;
  let kind: Target['kind'] = 'web';
  let ticks = 0;

  const say = (text: string): void => {
    stream.write(`${live ? ERASE_LINE : ''}${plainText(text)}\n`);
  };

  const show = (): void => {
    if (!latest) return;
    const status = describeProgress(latest, kind, Date.now() - startedAt);
    if (!live) {
      say(status);
      return;
    }
    // A line that wraps cannot be erased. Some terminals give their width as 0.
    const width = (stream.columns || 80) - 1;
    stream.write(ERASE_LINE + `${SPINNER[ticks++ % SPINNER.length]} ${status}`.slice(0, width));
  };

  const timer = setInterval(show, live ? LIVE_INTERVAL_MS : LOG_INTERVAL_MS).unref();

  return {
    listen(event) {
      // Other findings wait for the summary, since confirmation may still change them.
      if (event.type === 'progress') latest = event.progress;
      else if (event.type === 'confirmed') say(`Confirmed fail (${event.kind}): ${clip(event.message)}`);
      else if (event.type === 'warning') say(`Warning: ${event.message}`);
      else if (event.type === 'start') {
        const { address, spec } = event.target;
        kind = event.target.kind;
        say(`Combing ${address}${spec ? ` with ${spec}` : ''} (concurrency ${event.concurrency})`);
      }
    },
    stop() {
      clearInterval(timer);
      if (live) stream.write(ERASE_LINE);
    },
  };
}

function describeProgress(progress: Progress, kind: Target['kind'], elapsedMs: number): string {
  const problems = describeProblems(progress.findings);
  const work = `${describeWork(progress, kind)}, ${formatNumber(progress.pending)} to do`;
  return `${formatDuration(elapsedMs)}: ${work}${problems && `; ${problems}`}`;
}
