// Crawls the site of a tab in a process and a browser of the crawl's own, so that it slows no other call and is
// guarded as any crawl is.
import { fork } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RunIdentity } from '../../audit/lifecycle.ts';
import { readState } from '../../browser/storage-state.ts';
import { newRunId } from '../../model/run-id.ts';
import { type StorageState, whyCannotLogIn, writeStorageState } from '../../settings/storage-state.ts';
import { storedSecrets } from '../../settings/stored-secrets.ts';
import { programPath } from '../client.ts';
import { loginFolder } from '../config.ts';
import type { Call } from '../daemon/call.ts';
import { BridgeError, fromWire, type WireError } from '../errors.ts';
import { privateFolder } from '../protocol.ts';
import { findBaseline, keepBaseline, siteName } from './crawl-baselines.ts';
import { integer, type Operation, TAB, toggle } from './operation.ts';

/** Leaves time for start-up and the report within the 60 s timeout of MCP clients. */
const DEFAULT_MAX_MS = 40_000;

/** What the crawl's process is sent. Any later message, or the daemon's end, stops it. */
export interface CrawlRequest {
  url: string;
  maxMs: number;
  /** The path of a storage state. */
  storageState?: string;
  /** The path of an earlier result. */
  baseline?: string;
  identity: RunIdentity;
}

/** `reached` has its pages, if it came to a verdict. */
export type CrawlSummary = { report: string; reached?: string[] } & Record<string, unknown>;
export type CrawlMessage = { progress: string } | { summary: CrawlSummary } | { error: WireError };

/** Keeps only this site's cookies and storage, as the browser holds those of many sites. */
function loginFor(url: URL, { cookies, origins }: StorageState): StorageState | undefined {
  const own = {
    cookies: cookies.filter((cookie) => !whyCannotLogIn({ cookies: [cookie], origins: [] }, url)),
    origins: origins.filter(({ origin }) => origin === url.origin),
  };
  return whyCannotLogIn(own, url) ? undefined : own;
}

function forkCrawl(request: CrawlRequest, { caller: { config }, channel, run }: Call): Promise<CrawlSummary> {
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
  return new Promise<CrawlSummary>((resolve, reject) => {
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

/** It lies beside the profile that it came from, and not with the reports, which people pass on. */
function saveLogin(login: StorageState, file: string, { daemon }: Call): string {
  for (const secret of storedSecrets(login)) daemon.redactor.learn(secret);
  privateFolder(dirname(file));
  writeStorageState(file, login);
  return file;
}

export const crawl: Operation<{ maxMs?: number; newBaseline?: boolean; tab?: string }> = {
  description:
    "Test the tab's site with Comber: it uses every safe control, with the tab's login, in a separate browser from which only reads leave. The first call keeps a baseline. Call it again after an edit, to learn what that broke or changed.",
  args: {
    maxMs: integer(`Stop after this many ms (default: ${DEFAULT_MAX_MS})`, 1000, 3_600_000),
    newBaseline: toggle('Keep this crawl as the baseline'),
    ...TAB,
  },
  async run({ maxMs = DEFAULT_MAX_MS, newBaseline, tab: id }, call) {
    const tab = await call.tab(id);
    const [url, state] = await tab.act('crawl', async ({ page }) => {
      const { url } = await tab.readInfo();
      if (!/^https?:/.test(url))
        throw new BridgeError('BAD_INPUT', 'The tab shows no site. Open one with comet_navigate.');
      return [url, await readState(page)] as const;
    });
    const login = loginFor(new URL(url), state);
    const loginFile = join(loginFolder(call.caller.config), `${siteName(url, call)}.json`);
    const storageState = login && saveLogin(login, loginFile, call);
    const baseline = newBaseline ? undefined : findBaseline(url, call);
    const { runId, taskThreadId } = call.run.audit.envelope;
    const identity = { ...call.caller.identity, taskThreadId, metadata: { parentRunId: runId } };
    const request = { url: baseline?.url ?? url, maxMs, storageState, baseline: baseline?.file, identity };
    const { reached, ...summary } = await forkCrawl(request, call);
    call.run.audit.record('artifact', { file: summary.report });
    if (!baseline && reached) keepBaseline(url, reached, join(dirname(summary.report), 'result.json'), call);
    const use = baseline ? `compared with that of ${baseline.keptAt}` : reached ? 'kept' : 'not kept';
    return { ...summary, withLogin: !!login, baseline: use };
  },
};
