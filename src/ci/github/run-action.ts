import * as core from '@actions/core';
import { renderTerminal } from '../../report/terminal.ts';
import { verdictOf } from '../../report/verdict.ts';
import { parseValue } from '../../settings/parse-value.ts';
import { oneOf } from '../../settings/value-types.ts';
import { HOSTS } from './announcements.ts';
import { allowBrowserDownload } from './browser.ts';
import { crawl, outcomeOf } from './crawl.ts';
import { readTrigger } from './event.ts';
import { openJob } from './job.ts';
import type { Log } from './log.ts';
import { publish } from './publish.ts';

const STAGE = oneOf('plan', 'crawl', 'merge');

/** Returns the exit code. `onVerdict` gets it before the result is published. */
export async function runAction(log: Log, onVerdict: (exitCode: number) => void): Promise<number> {
  const host = core.getInput('host')
    ? parseValue(oneOf(...HOSTS, 'any'), core.getInput('host'), 'The input "host"')
    : undefined;
  const trigger = readTrigger({
    host: host === 'any' ? undefined : host,
    hasOneCheck: !!host,
    project: core.getInput('project'),
  });
  if (trigger.skip) {
    core.notice(log.clean(`${trigger.skip}, so there is nothing to crawl, and no check is posted.`));
    return 0;
  }
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => cancellation.abort());
  allowBrowserDownload(log);
  const job = await openJob(trigger, log, cancellation.signal);
  const stage = core.getInput('stage') && parseValue(STAGE, core.getInput('stage'), 'The input "stage"');
  if (trigger.edited && !stage) return (await import('./accept.ts')).accept(job, trigger.edited);
  if (stage === 'plan') return (await import('./workflow/plan.ts')).plan(job);
  const isUndeployed = trigger.deploy?.state === 'skipped' || trigger.name === 'merge_group';
  if (host && isUndeployed && !job.inputs.settings.url && !job.badInput) {
    const standIn = await (await import('./undeployed-commit.ts')).standInFor(job).catch((error) => {
      job.badInput = error;
      return undefined;
    });
    if (typeof standIn === 'string') {
      core.notice(standIn);
      return 0;
    }
    trigger.deploy = standIn;
  }
  const work = stage
    ? (await (stage === 'crawl' ? import('./workflow/shard.ts') : import('./workflow/merge.ts'))).run
    : crawl;
  const outcome = await outcomeOf(job, work);
  const { result, out } = outcome;
  onVerdict(result.exitCode);
  if (out && !result.unfinished) core.info(renderTerminal(result, { colour: true, outDir: out }));
  const { headline, detail } = verdictOf(result);
  if (result.exitCode) core.error(log.clean(`${headline}. ${detail}`));
  if (stage !== 'crawl') await publish(job, outcome);
  return result.exitCode;
}
