import pLimit from 'p-limit';
import { deadlineIn } from '../model/deadline.ts';
import type { Finding, SourceLocation } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import { percentDecode } from '../model/route-template.ts';
import { framesOf, type ScriptPosition } from '../model/stack.ts';
import { loadScript, type MapOptions, type ScriptSources, scriptSourcesOf } from './load-script.ts';
import { Repository } from './repository.ts';
import { originalOf } from './source-map.ts';

const DEADLINE_MS = 30_000;
const SCRIPTS_AT_ONCE = 4;

export interface LocateOptions extends MapOptions {
  /** The working folder, anywhere in the repository. */
  root: string;
}

/** After a `foreign` frame the search goes on with its caller. An `unsure` one may be the app's own, so the search ends. */
type Answer = SourceLocation | 'foreign' | 'unsure';

/**
 * Reads the map for all the frames in one script, so that it need not be kept. The repository is asked only about
 * the frames that a finding gets to.
 */
async function traceFrames(
  script: string,
  frames: ScriptPosition[],
  repository: Repository,
  scriptSources: ScriptSources,
) {
  const path = percentDecode(new URL(script).pathname).replace(/\/$/, '/index.html');
  const { map, text } = path.includes('/node_modules/') ? {} : await loadScript(script, scriptSources);
  const served = map || text === undefined ? 'foreign' : await repository.findServed(path, text);
  return { served, originals: new Map(frames.map((frame) => [frame, map && originalOf(map, frame)])) };
}

/** The line of the repository at which each finding's stack enters the app's own code, by signature. */
export async function locateSources(
  findings: readonly Finding[],
  { fetchText, folder, root, signal }: LocateOptions,
): Promise<Map<string, SourceLocation>> {
  const located = new Map<string, SourceLocation>();
  // What is only information comes from third parties or from our own blocks.
  const stacks = findings.flatMap(({ signature, severity, callStack, stack = callStack }) =>
    stack && severity !== 'info' ? { signature, frames: framesOf(stack) } : [],
  );
  const framesIn = groupBy(
    stacks.flatMap(({ frames }) => frames),
    ({ script }) => [script],
  );
  if (!framesIn.size) return located;
  const timeUp = deadlineIn(DEADLINE_MS, signal);
  const repository = await Repository.around(root, timeUp);
  if (repository.files.isEmpty) return located;

  const scriptSources = { ...(await scriptSourcesOf({ fetchText, folder })), signal: timeUp };
  const traces = new Map<string, ReturnType<typeof traceFrames>>();
  async function answerFor(frame: ScriptPosition): Promise<Answer> {
    const { script } = frame;
    timeUp.throwIfAborted();
    const trace = traces.get(script) ?? traceFrames(script, framesIn.get(script) ?? [], repository, scriptSources);
    traces.set(script, trace);
    const { served, originals } = await trace;
    const original = originals.get(frame);
    const match = original ? await repository.findSource(original) : served;
    const { line, column } = original ?? frame;
    return typeof match === 'string' ? match : { path: match.path, line, column };
  }

  await pLimit(SCRIPTS_AT_ONCE).map(stacks, async ({ signature, frames }) => {
    for (const frame of frames) {
      // Whatever a broken map throws, it costs only its own frames.
      const answer = await answerFor(frame).catch(() => 'unsure' as const);
      if (typeof answer === 'object') located.set(signature, answer);
      if (answer !== 'foreign') break;
    }
  });
  return located;
}
