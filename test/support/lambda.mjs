// A loopback stand-in for the Lambda service's Invoke API. The benchmark uses it too.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CRASHED, Environment, PAYLOAD_LIMIT, REGION, timedOut } from './lambda-environment.mjs';

const ACCESS_KEY = 'the-caller-key';
const DEFAULTS = {
  /** Any other function is a 404, and any other access key than the one in `env` a 403. */
  name: 'comber',
  handler: 'lambda.handler',
  /** The command of a runtime client, as an array. The handler's name is added to it. */
  runtime: [process.execPath, fileURLToPath(new URL('lambda-runtime.mjs', import.meta.url))],
  timeoutMs: 180_000,
  memoryMb: 2048,
  /** More invocations than this at once are throttled. */
  concurrency: 1000,
  /** The function's own variables. */
  environment: {},
  /**
   * Gets the invocation's number, from 1, and its parsed payload. It may give:
   * 'throttle', 'expired', 'error500' or 'reset', where nothing runs;
   * 'crash' or 'timeout', where the environment is killed after `midwayMs`, or as it answers if that is sooner;
   * 'lost', where it runs and the connection stays silent; 'late', where the reply waits `lateMs`;
   * 'doubled', where it runs twice and the second reply is sent.
   */
  fault: () => undefined,
  midwayMs: 300,
  lateMs: 2000,
};

function refuse(response, status, type, message, more) {
  response
    .writeHead(status, { 'content-type': 'application/json', 'x-amzn-errortype': type })
    .end(JSON.stringify({ Type: status < 500 ? 'User' : 'Service', message, ...more }));
}

function parsed(body) {
  try {
    return JSON.parse(String(body) || '{}');
  } catch {
    return undefined;
  }
}

/** Why Lambda would turn the request away before it looks for an environment. */
function objection(request, body, name) {
  const [, called] = /^\/2015-03-31\/functions\/([^/]+)\/invocations(?:\?|$)/.exec(request.url) ?? [];
  if (!called || request.method !== 'POST') return [404, 'UnknownOperationException', 'Only Invoke is served'];
  const [calledName] = decodeURIComponent(called)
    .replace(/^.*function:/, '')
    .split(':');
  const arn = `arn:aws:lambda:${REGION}:123456789012:function:${calledName}`;
  if (!request.headers.authorization?.includes(`Credential=${ACCESS_KEY}/`))
    return [
      403,
      'AccessDeniedException',
      `User is not authorized to perform: lambda:InvokeFunction on resource: ${arn}`,
    ];
  if (calledName !== name) return [404, 'ResourceNotFoundException', `Function not found: ${arn}`];
  if (body.length > PAYLOAD_LIMIT)
    return [413, 'RequestTooLargeException', `Request must be smaller than ${PAYLOAD_LIMIT} bytes`];
  if (parsed(body) === undefined) return [400, 'InvalidRequestContentException', 'Could not parse request body'];
}

/** Serves the function in `folder`. `invocations` lists `{ number, payload, fault, cold, reply, failed, ms }`. */
export async function startLambda(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const config = { ...DEFAULTS, ...Object.fromEntries(given), folder: resolve(options.folder) };
  const [environments, idle, invocations, logs] = [[], [], [], []];
  const closing = new AbortController();
  let [running, mostAtOnce] = [0, 0];

  async function execute(invocation, body) {
    closing.signal.throwIfAborted();
    let environment = idle.pop();
    while (environment && !environment.alive) environment = idle.pop();
    invocation.cold ??= !environment;
    if (!environment) {
      environment = new Environment(config, (text) => logs.push(text));
      environments.push(environment);
    }
    const reply = { crash: CRASHED, timeout: timedOut(config.timeoutMs) }[invocation.fault];
    const started = Date.now();
    mostAtOnce = Math.max(mostAtOnce, ++running);
    const outcome = await environment.run(body, reply && { reply, afterMs: config.midwayMs });
    running--;
    idle.push(environment);
    Object.assign(invocation, { reply: parsed(outcome.body), failed: outcome.failed, ms: Date.now() - started });
    return outcome;
  }

  async function invoke(request, response) {
    const body = await buffer(request);
    response.setHeader('x-amzn-requestid', randomUUID());
    const refusal = objection(request, body, config.name);
    if (refusal) return refuse(response, ...refusal);
    const invocation = { number: invocations.length + 1, payload: parsed(body) };
    invocations.push(invocation);
    const planned = await config.fault(invocation.number, invocation.payload);
    const fault = running >= config.concurrency ? 'throttle' : planned;
    invocation.fault = fault;
    if (fault === 'reset') return request.socket.resetAndDestroy();
    if (fault === 'error500') return refuse(response, 500, 'ServiceException', 'The service had an internal error');
    if (fault === 'expired')
      return refuse(response, 403, 'ExpiredTokenException', 'The security token included in the request is expired');
    if (fault === 'throttle') {
      const reason = { Reason: 'ConcurrentInvocationLimitExceeded' };
      return refuse(response, 429, 'TooManyRequestsException', 'Rate Exceeded.', reason);
    }
    if (fault === 'doubled') await execute(invocation, body);
    const outcome = await execute(invocation, body);
    if (fault === 'lost') return;
    if (fault === 'late') await sleep(config.lateMs, undefined, { signal: closing.signal });
    response.writeHead(200, {
      'content-type': 'application/json',
      'x-amz-executed-version': '$LATEST',
      ...(outcome.failed && { 'x-amz-function-error': 'Unhandled' }),
    });
    response.end(outcome.body);
  }

  const server = createServer((request, response) =>
    invoke(request, response).catch((error) => {
      response.destroy();
      if (!closing.signal.aborted && request.complete) throw error;
    }),
  );
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const killAll = () => Promise.all(environments.map((environment) => environment.kill()));
  process.on('exit', killAll);

  return {
    name: config.name,
    env: {
      AWS_ENDPOINT_URL_LAMBDA: `http://127.0.0.1:${server.address().port}`,
      AWS_ACCESS_KEY_ID: ACCESS_KEY,
      AWS_SECRET_ACCESS_KEY: 'the-caller-secret',
      AWS_REGION: REGION,
      AWS_EC2_METADATA_DISABLED: 'true',
      // The SDK prefers a profile to the keys above.
      AWS_PROFILE: '',
    },
    invocations,
    get mostAtOnce() {
      return mostAtOnce;
    },
    logs: () => logs.join(''),
    async close() {
      closing.abort();
      process.off('exit', killAll);
      server.close().closeAllConnections();
      await killAll();
    },
  };
}
