// Crawls the site of a tab in a process and a browser of the crawl's own, so that it slows no other call and is
// guarded as any crawl is.
import { fork } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunIdentity } from '../../audit/lifecycle.ts';
import { readState } from '../../browser/storage-state.ts';
import { newRunId } from '../../model/run-id.ts';
import { type StorageState, whyCannotLogIn } from '../../settings/storage-state.ts';
import { storedSecrets } from '../../settings/stored-secrets.ts';
import { programPath } from '../client.ts';
import type { Call } from '../daemon/call.ts';
import { BridgeError, fromWire, type WireError } from '../errors.ts';
import { integer, type Operation, TAB } from './operation.ts';

/** Leaves time for start-up and the report within the 60 s timeout of MCP clients. */
const DEFAULT_MAX_MS = 40_000;

/** What the crawl's process is sent. Any later message, or the daemon's end, stops it. */
export interface CrawlRequest {
  url: string;
  maxMs: number;
  login?: StorageState;
  identity: RunIdentity;
}

export type CrawlMessage = { progress: string } | { summary: { report: string } } | { error: WireError };

/** Keeps only this site's cookies and storage, as the browser holds those of many sites. */
function loginFor(url: URL, { cookies, origins }: StorageState): StorageState | undefined {
  const own = {
    cookies: cookies.filter((cookie) => !whyCannotLogIn({ cookies: [cookie], origins: [] }, url)),
    origins: origins.filter(({ origin }) => origin === url.origin),
  };
  return whyCannotLogIn(own, url) ? undefined : own;
}

function forkCrawl(request: CrawlRequest, { caller: { config }, channel, run }: Call): Promise<{ report: string }> {
  // It starts in an empty folder, so that no config file loosens its safety.
  const cwd = join(config.outputBase, 'crawls', newRunId());
  mkdirSync(cwd, { recursive: true });
  const env = { ...process.env, COMET_CC_LIFECYCLE_URL: config.lifecycleUrl };
  const child = fork(programPath('comet-crawl'), { cwd, env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const signal = AbortSignal.any([channel.signal, run.ended]);
  const stop = (): void => void child.send('stop', () => {});
  child.send(request);
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  return new Promise<{ report: string }>((resolve, reject) => {
    child.on('message', (reply: CrawlMessage) => {
      if ('progress' in reply) channel.progress({ message: reply.progress });
      else if (signal.aborted)
        reject(new BridgeError('ABORTED', `The crawl was cancelled. What it found is in ${cwd}.`));
      else if ('error' in reply) reject(fromWire(reply.error));
      else resolve(reply.summary);
    });
    child.on('error', reject);
    child.on('disconnect', () => reject(new BridgeError('FAILED', `The crawl ended with no result. See ${cwd}.`)));
  }).finally(() => signal.removeEventListener('abort', stop));
}

export const crawl: Operation<{ maxMs?: number; tab?: string }> = {
  description:
    "Test the site of the caller's tab with Comber: it uses every safe control from that page on, with the tab's login, in a separate browser from which only reads leave. Gives the verdict, the findings and the report's path.",
  args: { maxMs: integer(`Stop after this many milliseconds (default: ${DEFAULT_MAX_MS})`, 1000, 3_600_000), ...TAB },
  async run({ maxMs = DEFAULT_MAX_MS, tab: id }, call) {
    const tab = await call.tab(id);
    const [url, state] = await tab.act('crawl', async ({ page }) => {
      const { url } = await tab.readInfo();
      if (!/^https?:/.test(url))
        throw new BridgeError('BAD_INPUT', 'The tab shows no site. Open one with comet_navigate.');
      return [url, await readState(page)] as const;
    });
    const login = loginFor(new URL(url), state);
    for (const secret of login ? storedSecrets(login) : []) call.daemon.redactor.learn(secret);
    const { runId, taskThreadId } = call.run.audit.envelope;
    const identity = { ...call.caller.identity, taskThreadId, metadata: { parentRunId: runId } };
    const summary = await forkCrawl({ url, maxMs, login, identity }, call);
    call.run.audit.record('artifact', { file: summary.report });
    return { ...summary, withLogin: !!login };
  },
};
