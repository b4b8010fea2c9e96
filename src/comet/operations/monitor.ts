import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError, toWire } from '../errors.ts';
import { requireUrl } from './loading.ts';
import { inOwnTab, repeat, rethrowIfFinal, SCHEDULE, visit } from './long-running.ts';
import { integer, type Operation, text, toggle } from './operation.ts';
import { checkUrl, elementsAt, inPage, PAGE, type PageArgs, settle } from './page-access.ts';
import { readText } from './read-page.ts';

const LONGEST_DIFF = 100_000;
const MAX_EDITS = 1000;
const CHANGES_KEPT = 200;

interface Args extends PageArgs {
  selector?: string;
  ignore?: string[];
  interval?: number;
  duration?: number;
  count?: number;
  untilChange?: boolean;
  output?: string;
}

export interface Change {
  at: string;
  url: string;
  added: number;
  removed: number;
  /** Unified, and redacted. */
  diff: string;
}

async function differenceOf(before: string, after: string): Promise<Omit<Change, 'at' | 'url'>> {
  const { structuredPatch } = await import('diff');
  const patch = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { context: 2, maxEditLength: MAX_EDITS });
  const marked = (mark: string, whole: string): string[] => whole.split('\n').map((line) => mark + line);
  // Aligning two texts with little in common would hold up the daemon.
  const lines = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]) ?? [...marked('-', before), ...marked('+', after)];
  const count = (mark: string): number => lines.filter((line) => line.startsWith(mark)).length;
  const diff = lines.join('\n');
  return {
    added: count('+'),
    removed: count('-'),
    diff: diff.length > LONGEST_DIFF ? `${diff.slice(0, LONGEST_DIFF)}\n[cut]` : diff,
  };
}

/** A selector that matches nothing is an error on the first check, and a change after it. */
async function textOf(tab: GuardedTab, args: Args, isFirst: boolean): Promise<string> {
  const { url, waitFor, selector, ignore = [], timeout } = args;
  if (url) {
    const status = (await visit(tab, requireUrl(url))) ?? 0;
    if (status >= 500 || status === 429) throw new BridgeError('FAILED', `The server answered ${status}.`);
    await settle(tab);
  }
  if (waitFor) await inPage(tab, (frame) => elementsAt(frame, waitFor, 'visible'), timeout);
  const readAt = (at: string): Promise<string[]> =>
    inPage(
      tab,
      async (frame) => frame.valueFrom<string[]>('comberExtract.texts', [await elementsAt(frame, at)]),
      timeout,
    );
  const orNothing = (error: unknown): string[] => {
    if (isFirst || !(error instanceof BridgeError) || error.code !== 'FAILED') throw error;
    return [];
  };
  const texts = selector ? await readAt(selector).catch(orNothing) : [await readText(tab)];
  const lines = texts.flatMap((each) => each.split('\n')).map((line) => line.trim());
  return lines.filter((line) => line && !ignore.some((words) => line.includes(words))).join('\n');
}

async function watch(call: Call, tab: GuardedTab, args: Args): Promise<object> {
  const { interval = 60, duration, count = Infinity, untilChange, output } = args;
  const { redactor } = call.daemon;
  const seen = { checks: 0, failures: 0, changed: 0, changes: [] as Change[] };
  let last: string | undefined;
  let file = output;
  // Written after each change, so that the log is complete however the call ends.
  const save = (): void => {
    file = call.save(`${JSON.stringify(seen, null, 2)}\n`, 'scraped', 'monitor.json', file);
  };
  await repeat(call, { interval, duration }, async () => {
    const at = new Date().toISOString();
    try {
      const now = await textOf(tab, args, last === undefined);
      const difference = last === undefined || last === now ? undefined : await differenceOf(last, now);
      const change = difference && redactor.deep({ at, url: (await tab.readInfo()).url, ...difference });
      last = now;
      seen.checks++;
      if (change)
        Object.assign(seen, { changed: seen.changed + 1, changes: [...seen.changes, change].slice(-CHANGES_KEPT) });
      call.channel.progress({ at, check: seen.checks, change });
      if (!change && seen.checks > 1) return seen.checks >= count;
    } catch (error) {
      await rethrowIfFinal(call, tab, error);
      if (last === undefined) throw error;
      seen.failures++;
      call.channel.progress({ at, check: ++seen.checks, problem: toWire(error).message });
    }
    save();
    return seen.checks >= count || (!!untilChange && seen.changed > 0);
  });
  save();
  return { ...seen, file };
}

export const monitor: Operation<Args> = {
  description: "Report each change of a page's text. A URL is loaded again each time, and a tab is only read.",
  args: {
    ...PAGE,
    ...SCHEDULE,
    selector: text('Watch only these elements'),
    ignore: { type: 'array', items: { type: 'string', minLength: 1 }, description: 'Leave out lines with these words' },
    count: integer('Stop after this many checks', 1, 1_000_000),
    untilChange: toggle('Stop at the first change'),
    output: text('The file to write'),
  },
  check: checkUrl,
  run: async (args, call) =>
    args.url ? inOwnTab(call, (tab) => watch(call, tab, args)) : watch(call, await call.tab(args.tab), args),
};
