import { Pacer } from '../browser/load/pacer.ts';
import { loadCredentials } from '../drivers/credentials.ts';
import type { TargetLoad } from '../engine/confirmation-queue.ts';
import type { Redactor } from '../safety/redact.ts';
import { PASSWORD_VARIABLE, PREFIX } from '../settings/login.ts';
import type { Settings } from '../settings/schema.ts';
import { openDeploy, workersOn } from './open-deploy.ts';

import type { WorkerPool } from './worker-pool.ts';

/** The browser starts with the first task, so an unused pool costs nothing. */
export async function createPool(
  settings: Settings,
  env: NodeJS.ProcessEnv,
  redactor: Redactor,
  warn: (message: string) => void,
  signal?: AbortSignal,
): Promise<WorkerPool> {
  const credentials = await loadCredentials(settings, env);
  if ((settings.target ?? 'web') === 'web' && env[PASSWORD_VARIABLE] && !credentials.login && !settings.storageState)
    warn(`${PASSWORD_VARIABLE} is set, but this crawl does not log in. Name the login's page with --login.`);
  const peers = settings.shard?.count ?? 1;
  const pacer = new Pacer({ rate: settings.maxRate && settings.maxRate / peers, peers });
  const access = { settings, credentials, env, redactor, pacer, signal };
  const deploy = await openDeploy(access);
  // A failure on the base deploy does not end the run, so it would go unseen.
  if (deploy.login && PREFIX in env)
    deploy.login.onFailure = (why) => warn(`Nothing is replayed on the base deploy: ${why}`);
  const workers = workersOn(deploy, settings.concurrency ?? deploy.concurrency.most, settings, redactor);
  const minWorkers = settings.concurrency ?? deploy.concurrency.least;
  const load: TargetLoad = {
    isDistributed: false,
    wasOverloaded: () => pacer.wasOverloaded,
    // A task spends part of its time in the page. Many more would only wait, until the app's own timeouts ran out.
    maxTasks: () => pacer.limit + 2,
  };
  const local = { ...deploy, workers, minWorkers, atOnce: minWorkers, load };
  return settings.lambda
    ? (await import('./lambda/worker-pool.ts')).onLambda(settings.lambda, local, access, warn)
    : local;
}
