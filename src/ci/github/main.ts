import * as core from '@actions/core';
import { toFailure } from '../../model/errors.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { verdictOf } from '../../report/verdict.ts';
import { parseValue } from '../../settings/parse-value.ts';
import { oneOf } from '../../settings/value-types.ts';
import { crawl, outcomeOf } from './crawl.ts';
import { readTrigger } from './event.ts';
import { openJob } from './job.ts';
import { Log } from './log.ts';
import { publish } from './publish.ts';

const STAGE = oneOf('plan', 'crawl', 'merge');

const log = new Log();
/** Once there is one, no later failure changes it. */
let verdict: number | undefined;

async function runAction(): Promise<number> {
  const trigger = readTrigger(process.env);
  if (trigger.skip) {
    core.notice(log.clean(`${trigger.skip}, so there is nothing to crawl, and no check is posted.`));
    return 0;
  }
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => cancellation.abort());
  const job = await openJob(trigger, log, cancellation.signal);
  const stage = core.getInput('stage') && parseValue(STAGE, core.getInput('stage'), 'The input "stage"');
  if (stage === 'plan') return (await import('./workflow/plan.ts')).plan(job);
  const work = stage
    ? (await (stage === 'crawl' ? import('./workflow/shard.ts') : import('./workflow/merge.ts'))).run
    : crawl;
  const outcome = await outcomeOf(job, work);
  const { result, out } = outcome;
  verdict = result.exitCode;
  if (out && !result.unfinished) core.info(renderTerminal(result, { colour: true, outDir: out }));
  const { headline, detail } = verdictOf(result);
  if (result.exitCode) core.error(log.clean(`${headline}. ${detail}`));
  if (stage !== 'crawl') await publish(job, outcome);
  return verdict;
}

function giveUp(error: unknown): number {
  if (verdict !== undefined) {
    log.warn(`The result was not published in full: ${toFailure(error).message}`);
    return verdict;
  }
  core.error(log.clean(toFailure(error).message));
  core.setOutput('exit-code', 2);
  return 2;
}

/** A stalled upload or name lookup would keep the process waiting. */
function exit(code: number): void {
  process.stdout.write('', () => process.exit(code));
}

// Node's own exit code for these is 1, which would read as a verdict.
process.on('uncaughtException', (error) => exit(giveUp(error)));

exit(await runAction().catch(giveUp));
