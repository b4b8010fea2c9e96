// Which jobs a CI matrix has. The plan job computes this once, and passes it to every later job.

import type { Platform } from '../../model/app-url.ts';
import { refuse } from '../../model/errors.ts';
import type { MatrixOptions } from '../../settings/ci-inputs.ts';
import { type Config, openConfig } from '../../settings/config-file.ts';
import { deviceKindOf } from '../../settings/device-target.ts';
import { quote } from '../../settings/parse-value.ts';
import type { Settings, SettingsInput } from '../../settings/schema.ts';
import { isUrl } from '../../settings/urls.ts';

export interface MatrixTarget {
  name: string;
  profile?: string;
  shards: number;
  runsOn: string[];
  /** `own`: its profile's `url` holds. `config`: the config has a URL, unless CI gives one. */
  urlSource: 'own' | 'config' | 'deploy' | 'none';
  /** Of a mobile or desktop app. */
  platform?: Platform;
  /** What an earlier job built for it. */
  artifact?: string;
}

export interface MatrixPlan {
  targets: MatrixTarget[];
  /** For the comment. */
  notes: string[];
  /** The deploy's URL, where the plan had to find it. */
  url?: string;
  /** Where the CI system keeps the baseline. Shards agree on their samples only if they read the same one. */
  baseline?: number;
}

export interface MatrixJob {
  target: MatrixTarget;
  /** From 1. */
  index: number;
}

interface PlanOptions extends MatrixOptions {
  config?: string;
  /** Whether CI names the deploy's URL. */
  hasDeploy: boolean;
  isFork: boolean;
  /** A fork's commit, in jobs that have secrets. */
  isForkWithSecrets: boolean;
  /** Whether labels can only mean a machine of the CI service itself. */
  isHosted(labels: string[]): boolean;
}

const ONLY_TARGET = 'app';
/** GitHub's limit. */
const MAX_JOBS = 256;
/** It becomes part of the names of jobs and folders. */
const TARGET_NAME = /^[a-z\d][\w.-]{0,59}$/i;

export function namesItsApi({ apiBase, graphql, openapi }: SettingsInput): boolean {
  return !!apiBase || [graphql, openapi].some(isUrl);
}

/** A job that is not part of a matrix would post, and store as the baseline, a result that has no verdict. */
export function refusePartOutsideMatrix({ shard, part }: SettingsInput): void {
  if (shard || part) refuse('"shard" and "part" leave the verdict to a merge. In CI, set "shards" and run the matrix.');
}

/** The plan job does not run on the app's machine, so a desktop app's default platform is inferred from its file name. */
function platformOf(settings: Partial<Settings>): Platform | undefined {
  const kind = deviceKindOf(settings);
  if (!kind) return undefined;
  const { platform, bundleId, appPath, processName } = settings;
  if (platform) return platform;
  if (kind === 'native') return 'android';
  const program = appPath ?? processName ?? '';
  if (bundleId || /\.app\/?$/i.test(program)) return 'macos';
  return /\.exe$/i.test(program) ? 'windows' : 'linux';
}

/** The label or tag that the scripts in runners/ give. */
function runnerLabelOf(platform: Platform): string {
  return `comber-${platform}`;
}

function targetOf(config: Config, profile: string | undefined, { runsOn = [], artifact }: MatrixOptions): MatrixTarget {
  const own = profile === undefined ? {} : config.profile(profile);
  const name = profile ?? ONLY_TARGET;
  if (!TARGET_NAME.test(name))
    refuse(`The profile ${quote(name)} cannot be a target. Name it with up to 60 letters, digits and . _ -`);
  if (own.targets) refuse(`The profile ${quote(name)} has "targets". Move that to the top level of the config.`);
  const settings: Partial<Settings> = { ...config.shared, ...own };
  const platform = platformOf(settings);
  const urlSource = own.url ? 'own' : settings.url || namesItsApi(settings) ? 'config' : 'deploy';
  return {
    name,
    profile,
    shards: settings.shards ?? 1,
    runsOn: settings.runsOn?.length ? settings.runsOn : platform ? [runnerLabelOf(platform)] : runsOn,
    urlSource: platform ? 'none' : urlSource,
    platform,
    artifact: settings.artifact ?? (platform && artifact),
  };
}

async function readTargets({ config: path, targets: given, ...options }: PlanOptions): Promise<MatrixTarget[]> {
  const config = await openConfig(path);
  const named = given ?? (config.shared.targets as string[] | undefined);
  if (named?.length === 0) refuse('"targets" is empty. Name at least one profile, or leave it out.');
  const profiles = [...new Set(named ?? config.profiles)];
  const targets = (profiles.length ? profiles : [undefined]).map((profile) => targetOf(config, profile, options));
  const jobs = jobsOf(targets).length;
  if (jobs > MAX_JOBS) refuse(`The targets have ${jobs} shards, and a matrix takes ${MAX_JOBS}. Lower "shards".`);
  return targets;
}

/** For a fork's commit, `config` has to be the base branch's, or the fork would choose the runners. */
export async function planMatrix(situation: PlanOptions): Promise<MatrixPlan> {
  const { isFork, isForkWithSecrets, selfHostedForks, isHosted, hasDeploy } = situation;
  const all = await readTargets(situation);
  const leftOut = isFork && !selfHostedForks ? all.filter(({ runsOn }) => !isHosted(runsOn)) : [];
  const unstarted = all.filter((target) => isForkWithSecrets && target.platform && !leftOut.includes(target));
  const targets = all
    .filter((target) => !leftOut.includes(target) && !unstarted.includes(target))
    .map((target) => (isForkWithSecrets ? { ...target, artifact: undefined } : target));
  const atProfileUrl = hasDeploy ? targets.filter(({ urlSource }) => urlSource === 'own') : [];
  const namesOf = (some: MatrixTarget[]): string => some.map(({ name }) => name).join(', ');
  const notes = [
    leftOut.length && `Not tested, as a fork's commit is kept off self-hosted runners: ${namesOf(leftOut)}.`,
    unstarted.length && `Not tested, as a fork's app is not started in a job that has secrets: ${namesOf(unstarted)}.`,
    atProfileUrl.length && `Tested at the "url" in the profile, not at this deploy: ${namesOf(atProfileUrl)}.`,
  ];
  return { targets, notes: notes.filter((note) => note !== 0) };
}

export function jobsOf(targets: MatrixTarget[]): MatrixJob[] {
  return targets.flatMap((target) => Array.from({ length: target.shards }, (_, at) => ({ target, index: at + 1 })));
}

export function titleOf({ target: { name, shards }, index }: MatrixJob): string {
  return shards > 1 ? `${name} ${index}/${shards}` : name;
}

/** What one job runs with. `given` is the same for all of them. */
export function settingsFor({ target, index }: MatrixJob, { url, ...given }: SettingsInput): SettingsInput {
  return {
    ...given,
    ...(url && target.urlSource !== 'own' && !target.platform && { url }),
    ...(target.shards > 1 && { shard: `${index}/${target.shards}` }),
    profile: target.profile,
    part: target.name,
  };
}
