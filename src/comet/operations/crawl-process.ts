// The process of one comet_crawl. Its working folder receives the run's files.
import { once } from 'node:events';
import { join } from 'node:path';
import type { Change } from '../../model/change.ts';
import type { RunListener } from '../../model/events.ts';
import type { Finding } from '../../model/finding.ts';
import { wasTried } from '../../model/ledger.ts';
import { changesOf } from '../../report/changes.ts';
import { countSeverities, groupFindings } from '../../report/counts.ts';
import { verdictOf } from '../../report/verdict.ts';
import { check, type Run } from '../../run/commands.ts';
import { shellQuote } from '../../safety/shell.ts';
import { programPath } from '../client.ts';
import { toWire } from '../errors.ts';
import type { CrawlMessage, CrawlRequest, CrawlSummary } from './crawl.ts';
import { pageOf } from './crawl-baselines.ts';

const LISTED_FINDINGS = 20;
const LONGEST_MESSAGE = 160;
const PROGRESS_MS = 1000;

const sendToDaemon = (reply: CrawlMessage): Promise<unknown> =>
  new Promise((resolve) => process.send?.(reply, resolve));

function describe(label: string, { kind, message, places: [place] }: Finding | Change): string {
  const control = place?.control ? `, ${place.control.role} ${JSON.stringify(place.control.name)}` : '';
  const excerpt = message.replace(/\s+/g, ' ').slice(0, LONGEST_MESSAGE);
  return `${label} ${kind}: ${excerpt}${place ? ` (${place.address}${control})` : ''}`;
}

/** An MCP client may have been given this install by its path, with no `comber` command. */
function runnable(replay: string): string {
  const command = [process.execPath, programPath('cli')].map(shellQuote).join(' ');
  return replay.replace(/(?<=^|\s)comber(?= replay )/, () => command);
}

function summaryOf({ result, out }: Run): CrawlSummary {
  const { headline, detail, caveats, untested } = verdictOf(result);
  const { new: problems, 'newly-reached': unplaced, fixed, known } = groupFindings(result);
  const lines = [
    ...problems.map((finding) => describe(finding.severity, finding)),
    ...unplaced.map((finding) => describe(`${finding.severity}, perhaps new,`, finding)),
    ...changesOf(result).map((change) => describe('change', change)),
    ...fixed.map((finding) => describe('fixed', finding)),
  ];
  const tried = result.exhaustivenessLedger.filter(wasTried);
  const more = lines.length - LISTED_FINDINGS;
  const { fail: fails, warn: warnings } = countSeverities(problems);
  return {
    verdict: result.error ? `${headline}. ${detail}` : headline,
    reached: result.exitCode === 2 ? undefined : [...new Set(tried.map(({ address }) => pageOf(address)))],
    caveats,
    untested: untested || undefined,
    ...result.counts,
    fails,
    warnings,
    known: known.length || undefined,
    report: join(out, 'report.html'),
    replay: problems[0] && runnable(problems[0].replay),
    content: [...lines.slice(0, LISTED_FINDINGS), ...(more > 0 ? [`The report has ${more} more.`] : [])].join('\n'),
  };
}

const interruption = new AbortController();
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => interruption.abort());
process.on('message', (message) => message === 'stop' && interruption.abort());
const [{ identity, ...settings }] = (await once(process, 'message')) as [CrawlRequest];

let reportedAt = 0;
const listen: RunListener = (event) => {
  if (event.type !== 'progress' || Date.now() - reportedAt < PROGRESS_MS) return;
  reportedAt = Date.now();
  const { pages, actions, findings } = event.progress;
  void sendToDaemon({ progress: `${pages} pages, ${actions} actions, ${findings.fail} fails` });
};

const reply = await check({ ...settings, out: process.cwd() }, { signal: interruption.signal, listen, identity }).then(
  (run): CrawlMessage => ({ summary: summaryOf(run) }),
  (error): CrawlMessage => ({ error: toWire(error) }),
);
await sendToDaemon(reply);
process.exit();
