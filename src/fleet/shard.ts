// What a run does differently when it is only a part of a verdict.

import type { CrawlState } from '../engine/crawl-state.ts';
import { exploreTask } from '../engine/tasks.ts';
import type { Deploy } from '../model/deploy.ts';
import { stableHash } from '../model/hash.ts';
import type { DeploySample, Part, Result } from '../model/result.ts';
import { owns } from '../model/shard.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import type { ExploreTask } from '../model/task.ts';
import type { Settings } from '../settings/schema.ts';
import { SECRET_VARIABLES } from '../settings/schema.ts';
import { sampleDeploy } from './deploy-fingerprint.ts';

/** These decide what a step can do, so a replay under others proves nothing. */
export const RIGHTS = [
  'allowWrites',
  'allowRequests',
  'allowControls',
  'allowReads',
  'allowHosts',
  'crossOrigin',
  'externalLinks',
  'storageState',
  'login',
  'steps',
] as const;
const SCOPE = ['include', 'exclude', 'samples', 'nearDup', 'maxPerState', 'viewport', 'severity'] as const;

export function isPart({ shard, part }: Settings): boolean {
  return !!(shard || part);
}

export function shareOfCaps(settings: Settings): Settings {
  const { index = 1, count = 1 } = settings.shard ?? {};
  const share = (cap: number): number => Math.max(1, Math.floor((cap + count - index) / count));
  return { ...settings, maxActions: share(settings.maxActions), maxStates: share(settings.maxStates) };
}

/** An app's pages are opened by every shard and split by control. An API's operations are dealt out whole. */
export function shareOfStarts(
  { target, starts, urlScope }: Deploy,
  { shard, allowWrites, openapi }: Settings,
): { tasks: ExploreTask[]; leftOut?: ExploreTask[] } {
  const tasks = starts.map((start) => exploreTask(urlScope, start));
  if (!shard) return { tasks };
  if (!CAPABILITIES[target.kind].unitsAreStarts) return { tasks: tasks.map((task) => ({ ...task, shard })) };
  // One shard must not list the records that another is about to delete, so a collection stays together.
  const collectionOf = (address: string): string => address.slice(target.address.length).replace(/\/?[{#].*/s, '');
  const isOwn = ({ id, address }: ExploreTask): boolean =>
    owns(shard, allowWrites && openapi ? collectionOf(address) : id);
  return { tasks: tasks.filter(isOwn), leftOut: tasks.filter((task) => !isOwn(task)) };
}

export function termsOf(settings: Settings): Record<string, string> {
  const { storageState, login, loginSteps, steps } = settings;
  // Each job logs in for itself, into a file of its own.
  const values = {
    ...settings,
    // Parts that were stored before these settings existed have no term for them.
    allowControls: settings.allowControls.length ? settings.allowControls : undefined,
    allowReads: settings.allowReads.length ? settings.allowReads : undefined,
    storageState: !!storageState,
    login: login || loginSteps ? true : undefined,
    steps: steps ? true : undefined,
  };
  const terms = [...RIGHTS, ...SCOPE].filter((key) => values[key] !== undefined);
  return Object.fromEntries(terms.map((key) => [key, hashOf(values[key])]));
}

function hashOf(value: unknown): string {
  return stableHash(JSON.stringify(Array.isArray(value) ? value.toSorted() : value));
}

export function partOf(
  settings: Settings,
  { target, starts, urlScope }: Deploy,
  crawlState: CrawlState,
  baseline: Result | undefined,
): Part {
  const { unitsAreStarts } = CAPABILITIES[target.kind];
  const sampled = baseline?.exhaustivenessLedger.filter(({ reason }) => reason === 'sampled') ?? [];
  const routes = crawlState.findings.map(({ signature, places }) => [
    signature,
    Object.fromEntries(places.map(({ unit }) => [unit, crawlState.stepsTo(signature, unit)])),
  ]);
  return {
    name: settings.part,
    shard: settings.shard,
    terms: {
      ...termsOf(settings),
      baseline: hashOf(sampled.map(({ id }) => id)),
      operations: hashOf(unitsAreStarts ? starts.map((start) => urlScope.locate(start).id) : []),
    },
    pages: [...crawlState.pages].sort(),
    states: [...crawlState.states].sort(),
    routes: Object.fromEntries(routes),
    learning: settings.shard && unitsAreStarts ? { answers: crawlState.learning.answers ?? [] } : undefined,
  };
}

/** Records which deploy a part tested, for its merge. Call `begin` once a page has loaded, and so a login is made. */
export function watchDeploy(
  { target, fetchText }: Deploy,
  { shard }: Settings,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): { begin(): void; end(): Promise<Pick<Part, 'deploy' | 'ciCommit' | 'credentials'>> } {
  const sample = async () =>
    fetchText && shard && shard.count > 1 ? sampleDeploy(fetchText, target.address, signal) : undefined;
  let first: Promise<DeploySample | undefined> | undefined;
  return {
    begin() {
      first ??= sample();
    },
    async end() {
      const deploy = first && [await first, await sample()].filter((each) => !!each);
      return {
        deploy: deploy?.length ? deploy : undefined,
        credentials: Object.keys(SECRET_VARIABLES).filter((name) => env[name]),
        ciCommit: env.GITHUB_SHA || env.CI_COMMIT_SHA || undefined,
      };
    },
  };
}
