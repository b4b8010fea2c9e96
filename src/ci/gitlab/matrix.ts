// The jobs of gitlab-ci-matrix.yml.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../model/errors.ts';
import { merge, type Run, type RunOptions } from '../../run/commands.ts';
import { publishFailureOf } from '../../run/publish-failure.ts';
import { Redactor } from '../../safety/redact.ts';
import { readMatrixOptions } from '../../settings/ci-inputs.ts';
import { readConfig } from '../../settings/config-file.ts';
import { parseValue } from '../../settings/parse-value.ts';
import { withoutLogin } from '../../settings/urls.ts';
import { httpUrl } from '../../settings/value-types.ts';
import { configForMerge } from '../matrix/fork-merge-config.ts';
import { type MatrixPlan, planMatrix, settingsFor } from '../matrix/plan.ts';
import { applyTicks } from './accept.ts';
import { crawl, report, reportsIn, storedBaseline } from './crawl.ts';
import { copyOfBaseConfig, FORK_NOTE } from './fork.ts';
import { artifactOf, getInput, type JobContext, log, note } from './job-context.ts';
import { partsFolderOf, renderPipeline } from './pipeline.ts';
import { MATRIX_VARIABLES, PIPELINE_FILE } from './template.ts';

/** The plan is kept as an artifact, so it may hold no secret. */
function deployUrl({ inputs }: JobContext): string | undefined {
  const given = inputs.settings.url ?? process.env.CI_ENVIRONMENT_URL;
  const url = given ? parseValue(httpUrl, given, "The deploy's URL") : undefined;
  if (!url || new Redactor([]).text(withoutLogin(url)) === url) return url;
  refuse(
    "The deploy's URL holds a secret, which the plan would publish. Move it to COMBER_BASIC_AUTH, COMBER_HEADERS or VERCEL_AUTOMATION_BYPASS_SECRET.",
  );
}

async function namesBaseline(given: { config?: string; baseline?: string; baselineUrl?: string }): Promise<boolean> {
  const { baseline, baselineUrl } = { ...(await readConfig(given.config)), ...given };
  return !!(baseline || baselineUrl);
}

export async function plan(context: JobContext): Promise<void> {
  const { job, inputs, tempFolder } = context;
  const options = readMatrixOptions(getInput);
  const { config: named } = inputs.settings;
  const config = job.isForkInParent ? await copyOfBaseConfig(job, named, tempFolder) : named;
  const url = deployUrl(context);
  // A job with no tags runs on the same runners as this plan job, so it counts as hosted.
  const isHosted = (tags: string[]): boolean => tags.every((tag) => tag.startsWith('saas-'));
  const { targets, notes } = await planMatrix({
    ...options,
    config,
    hasDeploy: !!url,
    isFork: job.isFork,
    isForkWithSecrets: job.isForkInParent,
    isHosted,
  });
  for (const text of notes) note(context, text);
  const baseline = (await namesBaseline({ ...inputs.settings, config })) ? undefined : await storedBaseline(context);
  const matrixPlan: MatrixPlan = { targets, notes: context.notes, url, baseline: baseline?.from };
  const { runsOn = [], selfHostedForks } = options;
  const pipeline = renderPipeline({
    name: job.name,
    image: getInput('image') ?? '',
    out: artifactOf(context),
    tags: !job.isFork || selfHostedForks || isHosted(runsOn) ? runsOn : [],
    targets,
    plan: Buffer.from(JSON.stringify(matrixPlan)).toString('base64url'),
    parent: process.env.CI_PIPELINE_ID ?? '',
    assumesRole: !!inputs.ci.awsRole && !job.isFork,
  });
  writeFileSync(join(job.projectFolder, PIPELINE_FILE), pipeline);
  for (const { name, shards, runsOn: tags } of targets)
    log(`${name}: ${shards} ${shards > 1 ? 'jobs' : 'job'} on ${tags.join(', ') || 'any runner'}.`);
}

function readPlan(): MatrixPlan {
  return JSON.parse(Buffer.from(process.env[MATRIX_VARIABLES.plan] ?? '', 'base64url').toString());
}

/** One crawl job of the matrix. It leaves its folder as an artifact, and posts nothing. */
export function crawlShard(context: JobContext, options: RunOptions): Promise<Run> {
  const matrixPlan = readPlan();
  const target = matrixPlan.targets.find(({ name }) => name === process.env[MATRIX_VARIABLES.target]);
  if (!target) refuse(`${MATRIX_VARIABLES.target} is Comber's own variable. Unset it.`);
  const index = target.shards > 1 ? Number(process.env.CI_NODE_INDEX) : 1;
  const out = join(partsFolderOf(context.out), `${target.name}-${index}`);
  const given = { commit: context.job.commit, ...context.inputs.settings, url: matrixPlan.url, sarif: undefined, out };
  const settings = settingsFor({ target, index }, given);
  return crawl({ ...context, plan: matrixPlan }, settings, options).catch(async (error) => {
    // The merge reads the cause from this folder. No config is read, as it may be a fork's.
    await publishFailureOf(
      error,
      { out, part: target.name, config: join(context.tempFolder, 'no.config.json') },
      options,
    );
    throw error;
  });
}

export async function mergeAll(opened: JobContext, options: RunOptions): Promise<Run> {
  const matrixPlan = readPlan();
  const context = { ...opened, plan: matrixPlan, notes: [...matrixPlan.notes] };
  const { job, inputs, tempFolder, out } = context;
  let given = inputs.settings;
  let env: NodeJS.ProcessEnv = { ...process.env, ...inputs.env };
  if (job.isForkInParent) {
    note(context, FORK_NOTE);
    const base = await copyOfBaseConfig(job, given.config, tempFolder);
    // The crawl jobs compared with it, so the merge has to.
    const { baselineUrl } = { ...(await readConfig(base)), ...given };
    given = {
      ...given,
      baselineUrl,
      config: await configForMerge(base, matrixPlan, tempFolder),
      storageState: undefined,
    };
    env = { CHROME_PATH: env.CHROME_PATH };
  }
  const baseline = (await namesBaseline(given)) ? given.baseline : (await storedBaseline(context)).path;
  const expect = matrixPlan.targets.map(({ name }) => name);
  const settings = { commit: job.commit, ...given, ...reportsIn(out), baseline, expect };
  const run = await merge([partsFolderOf(out)], settings, {
    ...options,
    env,
    amend: (result) => applyTicks(context, result),
  });
  await report(context, run.result, options);
  return run;
}
