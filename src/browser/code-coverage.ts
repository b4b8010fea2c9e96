// V8's block coverage of a tab's scripts.
import type { Protocol } from 'devtools-protocol';
import type { ScriptRanges } from '../model/changed-code.ts';
import type { Session } from './cdp.ts';

/** An inline script has its page's URL, and offsets that fit no file. */
const SCRIPT_FILE = /^https?:[^?#]*\.(?:[cm]?[jt]sx?|vue|svelte)(?:[?#]|$)/;

/** Without counts, V8 reports a function only the first time that it runs, and so for one control alone. */
export function startCoverage(session: Session): void {
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

export function stopCoverage(session: Session): void {
  session.post('Profiler.stopPreciseCoverage');
  session.post('Profiler.disable');
}

/** Asks the browser for the text, so that the server gets no further request. */
export async function namesSourceMap(session: Session, url: string): Promise<boolean> {
  const { frameTree } = await session.send('Page.getFrameTree');
  const script = await session.send('Page.getResourceContent', { frameId: frameTree.frame.id, url }).catch(() => {});
  const text = script?.base64Encoded ? atob(script.content) : (script?.content ?? '');
  return /^\/\/[#@] sourceMappingURL=/m.test(text);
}

/** V8 nests its ranges, and the innermost decides. */
export function rangesThatRan(functions: readonly Protocol.Profiler.FunctionCoverage[]): number[] {
  const ranges = functions
    .flatMap((each) => each.ranges)
    .sort((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset);
  const edges: number[] = [];
  const open: Protocol.Profiler.CoverageRange[] = [];
  const mark = (offset: number): void => {
    if (!!open.at(-1)?.count === (edges.length % 2 === 1)) return;
    if (edges.at(-1) === offset) edges.pop();
    else edges.push(offset);
  };
  const closeUpTo = (offset: number): void => {
    while ((open.at(-1)?.endOffset ?? Infinity) <= offset && open.length) mark(open.pop()?.endOffset as number);
  };
  for (const range of ranges) {
    closeUpTo(range.startOffset);
    open.push(range);
    mark(range.startOffset);
  }
  closeUpTo(Infinity);
  return edges.map((edge, index) => edge - (edges[index - 1] ?? 0));
}

/** What has run since the last call. */
export async function takeCoverage(session: Session, isOwn: (url: string) => boolean): Promise<ScriptRanges[]> {
  const { result } = await session.send('Profiler.takePreciseCoverage');
  return result
    .filter(({ url }) => SCRIPT_FILE.test(url) && isOwn(url))
    .map(({ url, functions }) => [url, rangesThatRan(functions)]);
}
