import type { Result } from '../../model/result.ts';
import { describeCompared } from '../../report/behaviour.ts';
import { verdictOf } from '../../report/verdict.ts';
import { annotationsOf, newFindingsOf } from './annotations.ts';
import { type GitHub, withRetries } from './client.ts';

export interface CheckRun {
  /** The head commit, not a pull request's merge commit. */
  sha: string;
  name: string;
  result: Result;
  /** Markdown of up to LARGEST_BODY_BYTES. */
  summary: string;
  detailsUrl?: string;
}

const ANNOTATIONS_A_REQUEST = 50;
const MAX_ANNOTATIONS = 500;
/** Tells our check runs from a job that has the same name. */
const EXTERNAL_ID = 'comber';

function conclusionOf(result: Result): 'success' | 'neutral' | 'failure' {
  if (result.exitCode) return 'failure';
  const hasFails = newFindingsOf(result).some(({ severity }) => severity === 'fail');
  return hasFails || verdictOf(result).caveats.length ? 'neutral' : 'success';
}

function annotationKey(annotation: {
  path: string;
  start_line: number;
  annotation_level: unknown;
  title: unknown;
}): string {
  return JSON.stringify([annotation.path, annotation.start_line, annotation.annotation_level, annotation.title]);
}

/** Our latest check run of this name, and what it has been annotated with. */
async function findEarlier({ api, repo }: GitHub, { sha, name }: CheckRun): Promise<[number, Set<string>] | undefined> {
  const runs = await api.paginate(api.rest.checks.listForRef, { ...repo, ref: sha, check_name: name, per_page: 100 });
  const [run] = runs.filter(({ external_id }) => external_id === EXTERNAL_ID).sort((a, b) => b.id - a.id);
  if (!run) return undefined;
  const posted = await api.paginate(api.rest.checks.listAnnotations, { ...repo, check_run_id: run.id, per_page: 100 });
  return [run.id, new Set(posted.map(annotationKey))];
}

/** For a commit that had nothing to crawl. */
export async function postNeutralCheck(github: GitHub, check: Omit<CheckRun, 'result'>): Promise<void> {
  const { sha, name, summary } = check;
  const fields = { name, external_id: EXTERNAL_ID, head_sha: sha, output: { title: 'Nothing was deployed', summary } };
  await withRetries(github, () => github.api.rest.checks.create({ ...github.repo, ...fields, conclusion: 'neutral' }));
}

/**
 * Posts a completed check run. GitHub only ever appends annotations, so a rerun adds those that the earlier check
 * run lacks; if that has one which no longer holds, a new check run of the same name takes its place.
 */
export async function postCheckRun(github: GitHub, check: CheckRun): Promise<void> {
  const { api, repo } = github;
  const wanted = annotationsOf(check.result).slice(0, MAX_ANNOTATIONS);
  const wantedIds = new Set(wanted.map(annotationKey));
  const title = [verdictOf(check.result).headline, describeCompared(check.result)].filter(Boolean).join('. ');
  const output = { title, summary: check.summary };
  const fields = {
    ...repo,
    name: check.name,
    external_id: EXTERNAL_ID,
    details_url: check.detailsUrl,
    status: 'completed' as const,
    conclusion: conclusionOf(check.result),
  };
  await withRetries(github, async () => {
    const earlier = await findEarlier(github, check);
    let [id, posted] = earlier && [...earlier[1]].every((annotation) => wantedIds.has(annotation)) ? earlier : [];
    const pending = wanted.filter((annotation) => !posted?.has(annotationKey(annotation)));
    do {
      const body = { ...fields, output: { ...output, annotations: pending.splice(0, ANNOTATIONS_A_REQUEST) } };
      if (id) await api.rest.checks.update({ ...body, check_run_id: id });
      else id = (await api.rest.checks.create({ ...body, head_sha: check.sha })).data.id;
    } while (pending.length);
  });
}
