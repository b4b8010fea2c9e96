import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrowserHost } from '../../browser/browser-process-host.ts';
import { Pacer } from '../../browser/load/pacer.ts';
import { ComberError, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import { Redactor } from '../../safety/redact.ts';
import { RequestPolicy } from '../../safety/requests.ts';
import type { Settings } from '../../settings/schema.ts';
import { openDeploy, workersOn } from '../open-deploy.ts';
import { unpackFiles } from './files.ts';
import { runBatch } from './invocation-batch.ts';
import { type InvocationRequest, type InvocationResponse, LARGEST_PAYLOAD } from './protocol.ts';

/** For closing tabs and sending the reply. */
const WIND_DOWN_MS = 3000;

/** All that outlives an invocation. Its tabs, with their cookies and cache, do not. */
const warmBrowser = new BrowserHost();

export interface Environment {
  memoryMb: number;
  remainingMs(): number;
}

/** A page that reaches the Lambda runtime API could read the next invocation's payload, with its secrets. */
function refuseRuntimeApi(settings: Settings): void {
  const port = process.env.AWS_LAMBDA_RUNTIME_API?.split(':').at(-1);
  const { trustedHosts } = new RequestPolicy({ ...settings, address: settings.url });
  const own = trustedHosts.find((host) =>
    new RegExp(`^(?:localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+)(?::${port})?$`).test(host),
  );
  if (port && own) throw new ComberError('unreachable', `On Lambda, ${own} is the function itself.`);
}

async function work(
  request: InvocationRequest,
  { remainingMs }: Environment,
  redactor: Redactor,
  scratch: string,
): Promise<Partial<InvocationResponse>> {
  const { credentials, env } = request;
  const settings = unpackFiles(request.settings, request.files, scratch);
  refuseRuntimeApi(settings);
  const pacer = new Pacer(request.pace);
  const deploy = await openDeploy({ settings, credentials, env, redactor, pacer, host: warmBrowser });
  const workers = workersOn(deploy, request.lanes, settings, redactor);
  try {
    if (!request.assignments.length) await deploy.prepare?.();
    const limitMs = Math.min(request.limitMs, remainingMs() - WIND_DOWN_MS);
    const done = await runBatch({ ...request, limitMs }, workers);
    return { ...done, slowed: pacer.slowed, limit: pacer.limit, wasOverloaded: pacer.wasOverloaded };
  } finally {
    await Promise.all(workers.map((worker) => worker.close()));
    await deploy.close();
  }
}

/** Drops the screenshots from a reply that is too large, as they are its only optional part. */
function withinPayloadLimit(reply: InvocationResponse): InvocationResponse {
  if (Buffer.byteLength(JSON.stringify(reply)) <= LARGEST_PAYLOAD) return reply;
  for (const { outcome } of reply.reports) outcome.screenshots = [];
  return reply;
}

/** Handles one invocation. It never throws, because Lambda would log the error, which may quote a secret. */
export async function handleInvocation(
  request: InvocationRequest | null,
  environment: Environment,
): Promise<InvocationResponse> {
  const reply: InvocationResponse = { comberVersion: VERSION, memoryMb: environment.memoryMb, reports: [] };
  if (request?.comberVersion !== VERSION) return reply;
  const redactor = new Redactor([]);
  const scratch = mkdtempSync(join(tmpdir(), 'comber-order-'));
  try {
    return withinPayloadLimit({ ...reply, ...(await work(request, environment, redactor, scratch)) });
  } catch (error) {
    return { ...reply, failure: redactor.deep(toFailure(error)) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
