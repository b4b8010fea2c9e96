import { CAPABILITIES } from '../../model/target-kinds.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Access } from '../open-deploy.ts';
import type { WorkerPool } from '../worker-pool.ts';
import { connectLambda } from './client.ts';
import { packFiles } from './files.ts';
import { Fleet } from './fleet.ts';
import { afterLogin, leadInObstacle, withLoginRenewal, withoutPassword } from './login.ts';

/** The template's 2 GB buy about one processor. A tab mostly waits for its server, so that serves several. */
const TABS_PER_WORKER = 4;
/** A larger batch of operations would be much to wait for, and to repeat, when its reply is lost. */
const MAX_OPERATIONS_PER_LANE = 16;
const WORKER_VARIABLES = /^COMBER_(?:API_|BASIC_AUTH$)/;

/** Leaves out what names things on this machine, or is only for after the crawl. */
function forWorkers(settings: Settings): Settings {
  return {
    ...settings,
    // JSON has no Infinity.
    samples: Math.min(settings.samples, Number.MAX_SAFE_INTEGER),
    browser: undefined,
    headed: false,
    lambda: undefined,
    connectors: [],
    ignore: [],
  };
}

/** Replaces a local pool's workers with a Lambda fleet. The local ones remain as its fallback. */
export function onLambda(
  name: string,
  local: WorkerPool,
  { settings, credentials, env, pacer, redactor }: Access,
  warn: (message: string) => void,
): WorkerPool {
  const { unitsAreStarts } = CAPABILITIES[local.target.kind];
  const packed = packFiles(forWorkers(settings), local.files);
  const variables = Object.fromEntries(
    Object.entries(env).filter(([key]) => unitsAreStarts && WORKER_VARIABLES.test(key)),
  );
  const lambda = connectLambda(name, () => ({ ...packed, credentials: withoutPassword(credentials), env: variables }));
  const lanes = settings.concurrency ?? (unitsAreStarts ? local.concurrency.least : TABS_PER_WORKER);
  // Each invocation reads the whole spec, so a worker gets its part of an API in few batches.
  const totalWorkers = settings.workers * (settings.shard?.count ?? 1);
  const part = Math.min(Math.ceil(local.starts.length / totalWorkers), lanes * MAX_OPERATIONS_PER_LANE);
  const { login } = local;
  const unusable =
    unitsAreStarts && settings.allowWrites
      ? 'an API check with --allow-writes changes only records that it has made, so it stays in one process'
      : leadInObstacle(credentials);
  const invoke = login ? withLoginRenewal(lambda.invoke, login) : lambda.invoke;
  const fleet = new Fleet({
    invoke: unusable ? async () => ({ unusable }) : invoke,
    workers: settings.workers,
    lanes,
    minBatch: unitsAreStarts ? Math.max(lanes, part) : 1,
    warmsUp: !unitsAreStarts,
    maxCost: settings.maxCost,
    maxRate: pacer.rate,
    mustNotOverlap: local.writeRisk === 'writes-possible' || !!pacer.rate,
    locals: local.workers.slice(0, local.minWorkers),
    warn,
  });
  return {
    ...local,
    workers: login ? fleet.workers.map((worker) => afterLogin(worker, login, redactor)) : fleet.workers,
    minWorkers: fleet.workers.length,
    atOnce: fleet.atOnce,
    load: {
      isDistributed: true,
      wasOverloaded: () => fleet.wasOverloaded || pacer.wasOverloaded,
      maxTasks: () => Infinity,
    },
    extra: () => ({ ...local.extra?.(), fleet: { function: name, ...fleet.usage } }),
    close() {
      fleet.close();
      lambda.close();
      return local.close();
    },
  };
}
