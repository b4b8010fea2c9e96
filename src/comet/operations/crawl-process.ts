// The process of one comet_crawl. Its working folder receives the run's files.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Change } from '../../model/change.ts';
import type { RunListener } from '../../model/events.ts';
import type { Finding } from '../../model/finding.ts';
import { changesOf } from '../../report/changes.ts';
import { verdictOf } from '../../report/verdict.ts';
import { check, type Run } from '../../run/commands.ts';
import { shellQuote } from '../../safety/shell.ts';
import { writeStorageState } from '../../settings/storage-state.ts';
import { toWire } from '../errors.ts';
import type { CrawlMessage, CrawlRequest } from './crawl.ts';

const LISTED_FINDINGS = 20;
const LONGEST_MESSAGE = 160;
const PROGRESS_MS = 1000;
/** The report's replay commands quote this name, so it is one that a user can pass to `comber save-session`. */
const LOGIN_FILE = 'auth.json';

const sendToDaemon = (reply: CrawlMessage): Promise<unknown> =>
  new Promise((resolve) => process.send?.(reply, resolve));

function describe(label: string, { kind, message, places: [place] }: Finding | Change): string {
  const control = place?.control ? `, ${place.control.role} ${JSON.stringify(place.control.name)}` : '';
  const excerpt = message.replace(/\s+/g, ' ').slice(0, LONGEST_MESSAGE);
  return `${label} ${kind}: ${excerpt}${place ? ` (${place.address}${control})` : ''}`;
}

function summaryOf({ result, out }: Run): { report: string } & Record<string, unknown> {
  const { headline, detail, caveats, untested } = verdictOf(result);
  const problems = result.findings.filter(({ severity }) => severity !== 'info');
  const lines = [
    ...problems.map((finding) => describe(finding.severity, finding)),
    ...changesOf(result).map((change) => describe('change', change)),
  ];
  const more = lines.length - LISTED_FINDINGS;
  return {
    verdict: result.error ? `${headline}. ${detail}` : headline,
    caveats,
    untested: untested || undefined,
    ...result.counts,
    fails: problems.filter(({ severity }) => severity === 'fail').length,
    warnings: problems.filter(({ severity }) => severity === 'warn').length,
    report: join(out, 'report.html'),
    beforeReplay:
      login && problems.length ? `comber save-session ${shellQuote(result.target.address)} ${LOGIN_FILE}` : undefined,
    content: [...lines.slice(0, LISTED_FINDINGS), ...(more > 0 ? [`The report has ${more} more.`] : [])].join('\n'),
  };
}

const interruption = new AbortController();
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => interruption.abort());
process.on('message', (message) => message === 'stop' && interruption.abort());
const [{ url, maxMs, login, identity }] = (await once(process, 'message')) as [CrawlRequest];

// A crawl reads its login from a file, which is removed as soon as the crawl has begun.
const folder = mkdtempSync(join(tmpdir(), 'comet-login-'));
const out = process.cwd();
function removeLoginFile(): void {
  process.chdir(out);
  rmSync(folder, { recursive: true, force: true });
}
process.on('exit', removeLoginFile);

let reportedAt = 0;
const listen: RunListener = (event) => {
  if (event.type === 'start') removeLoginFile();
  if (event.type !== 'progress' || Date.now() - reportedAt < PROGRESS_MS) return;
  reportedAt = Date.now();
  const { pages, actions, findings } = event.progress;
  void sendToDaemon({ progress: `${pages} pages, ${actions} actions, ${findings.fail} fails` });
};

async function crawl(): Promise<Run> {
  process.chdir(folder);
  if (login) writeStorageState(LOGIN_FILE, login);
  return check(
    { url, maxMs, storageState: login && LOGIN_FILE, out },
    { signal: interruption.signal, listen, identity },
  );
}

const reply = await crawl().then(
  (run): CrawlMessage => ({ summary: summaryOf(run) }),
  (error): CrawlMessage => ({ error: toWire(error) }),
);
removeLoginFile();
await sendToDaemon(reply);
process.exit();
