// The check and the comment of one result.
import { postCheckRun } from '../../deliver/github/check-run.ts';
import { LARGEST_BODY_BYTES } from '../../deliver/github/client.ts';
import { clip } from '../../model/clip.ts';
import type { SourceLocation } from '../../model/finding.ts';
import type { Result } from '../../model/result.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { withFetchedPlans } from '../../report/replay-command.ts';
import { shellQuote } from '../../safety/shell.ts';
import type { Ticks } from '../accept/acceptances.ts';
import { renderBoxes } from '../accept/boxes.ts';
import { upsertComment } from './comment.ts';
import type { ActionJob } from './job.ts';
import type { ReportNames } from './report-names.ts';
import { renderOrigin } from './report-origin.ts';

export interface Report {
  result: Result;
  names: ReportNames;
  notes: string[];
  /** The workflow run that crawled. */
  workflowRun: number;
  hasArtifact: boolean;
  sha?: string;
  pull?: number;
  /** Without them no comment is written, as it would erase the acceptances. */
  ticks?: Ticks;
}

const ADVICE =
  'With write access, tick a fail to accept it for this pull request, or untick it to revoke that. If the check has not followed within a minute or two, re-run its job.';
const KEPT_NOTES = { count: 8, length: 500 };

export function runUrl({ repositoryUrl }: ActionJob, workflowRun: number): string {
  return `${repositoryUrl}/actions/runs/${workflowRun}`;
}

export function markdownOf(
  { repositoryUrl }: ActionJob,
  { result, names, notes: own, sha, workflowRun, hasArtifact }: Report,
  reportUrl: string | undefined,
  maxBytes = LARGEST_BODY_BYTES,
): string {
  const sourceUrl = ({ path, line }: SourceLocation): string =>
    `${repositoryUrl}/blob/${sha ?? 'HEAD'}/${path.split('/').map(encodeURIComponent).join('/')}#L${line}`;
  const notes = [...(names.label ? [`This is the result of ${names.check}.`] : []), ...own];
  const repository = repositoryUrl.replace(/^https?:\/\/(?:github\.com\/)?/, '');
  const download = (folder: string): string =>
    ['gh', 'run', 'download', `${workflowRun}`, '-R', repository, '-n', names.report, '-D', folder]
      .map(shellQuote)
      .join(' ');
  return renderMarkdown(hasArtifact ? withFetchedPlans(result, download) : result, {
    reportUrl,
    sourceUrl,
    notes,
    maxBytes,
  });
}

function boxesOf({ result, names: { label }, notes, workflowRun }: Report, ticks: Ticks): string {
  const boxes = renderBoxes(result, ticks, ADVICE);
  // With no verdict there is nothing to judge again.
  if (!boxes || result.exitCode === 2) return boxes;
  const kept = notes.slice(0, KEPT_NOTES.count).map((note) => clip(note, KEPT_NOTES.length));
  return boxes + renderOrigin({ workflowRun, runId: result.runId, label, notes: kept });
}

export async function postReport(job: ActionJob, report: Report): Promise<{ isChecked: boolean }> {
  const { github, log } = job;
  const { result, names, sha, pull, ticks } = report;
  if (!sha) return { isChecked: false };
  const detailsUrl = runUrl(job, report.workflowRun);
  // The upload may still be under way, so this links to the page that will list it.
  const reportUrl = report.hasArtifact ? `${detailsUrl}#artifacts` : undefined;
  const summary = markdownOf(job, report, reportUrl);
  const [isChecked = false, comment] = await Promise.all([
    log.attempt('The check was not posted', 'checks: write', async () => {
      await postCheckRun(github, { sha, name: names.check, result, summary, detailsUrl });
      return true;
    }),
    pull &&
      ticks &&
      log.attempt('The comment was not posted', 'pull-requests: write', () => {
        const boxes = boxesOf(report, ticks);
        const body = markdownOf(job, report, reportUrl, LARGEST_BODY_BYTES - Buffer.byteLength(boxes)) + boxes;
        return upsertComment(github, { pull, key: names.comment, sha, body });
      }),
  ]);
  if (comment === 'outdated') log.note('The comment reports on a later commit, and was left alone.');
  return { isChecked };
}
