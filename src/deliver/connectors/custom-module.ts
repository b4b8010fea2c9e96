import { once } from 'node:events';
import { isAbsolute, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { ConnectorContext, RunRecord } from '../../model/connector.ts';
import { toFailure } from '../../model/errors.ts';
import { didYouMean } from '../../settings/parse-value.ts';
import { BUILT_INS } from './catalog.ts';

const MAX_LINES = 20;

// In evaluated code, `import()` resolves from the working folder.
const THREAD = `
const { parentPort, workerData: { specifier, json, settings, timeoutMs } } = require('node:worker_threads');
const signal = AbortSignal.timeout(timeoutMs);
import(specifier).then(async (module) => {
  const connector = [module.default, module.default?.default, module].find((it) => typeof it?.deliver === 'function');
  if (!connector) throw new Error('Its default export has no deliver(record, context) function.');
  if (json) await connector.deliver(JSON.parse(json, (_, value) => Object.freeze(value)), { settings, env: process.env, signal });
  parentPort.postMessage('done');
  process.exit();
}).catch((error) => setImmediate(() => { throw error; }));`;

interface CustomConnectorContext extends ConnectorContext {
  timeoutMs: number;
  warn(message: string): void;
}

/**
 * Runs a connector's module in a thread with its own environment, so that it can neither end nor hold up the run.
 * With no record, the module is only loaded and checked.
 */
export async function runCustomConnector(
  use: string,
  record: RunRecord | undefined,
  context: CustomConnectorContext,
): Promise<void> {
  const { settings, env, signal, timeoutMs, warn } = context;
  const specifier = use.startsWith('.') || isAbsolute(use) ? pathToFileURL(resolve(use)).href : use;
  const workerData = { specifier, json: JSON.stringify(record), settings, timeoutMs };
  const worker = new Worker(THREAD, {
    eval: true,
    workerData,
    env: { ...env },
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  let done = false;
  let lines = 0;
  worker.on('message', () => {
    done = true;
  });
  // It may print page text, which must not reach a CI log as it is.
  const output = [worker.stdout, worker.stderr].map((input) =>
    once(
      createInterface({ input }).on('line', (line) => lines++ < MAX_LINES && warn(`It printed: ${line}`)),
      'close',
    ),
  );
  try {
    await Promise.all([once(worker, 'exit', { signal }), ...output]);
  } catch (error) {
    const { message } = toFailure(error);
    if (!message.startsWith(`Cannot find package '${use}'`)) throw error;
    throw new Error(
      `It is neither built in nor installed in the working folder. ${didYouMean(use, [...BUILT_INS.keys()])}`,
    );
  } finally {
    void worker.terminate();
  }
  if (!done) throw new Error('It ended before it had delivered.');
}
