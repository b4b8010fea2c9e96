import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LARGEST_PAYLOAD,
  unpackFiles
} from "./chunks/chunk-CU3KROCH.js";
import {
  BrowserHost
} from "./chunks/chunk-EZ4OTR7H.js";
import "./chunks/chunk-OAMVVZO7.js";
import "./chunks/chunk-Y35TUZ6O.js";
import "./chunks/chunk-UVUCMG6A.js";
import "./chunks/chunk-KUSRBENG.js";
import {
  RequestPolicy
} from "./chunks/chunk-LV2UR2AQ.js";
import "./chunks/chunk-WE7LCEED.js";
import "./chunks/chunk-EYXBGL4U.js";
import "./chunks/chunk-5EJNQBRJ.js";
import {
  openDeploy,
  workersOn
} from "./chunks/chunk-4A7TRTKE.js";
import "./chunks/chunk-ATKOELDK.js";
import {
  emptyOutcome
} from "./chunks/chunk-IUTMXQE7.js";
import "./chunks/chunk-CRX7UBJJ.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-YJXASNBM.js";
import "./chunks/chunk-4OR7JPNG.js";
import {
  Pacer
} from "./chunks/chunk-H4SKLJHQ.js";
import "./chunks/chunk-Q4L5DKMS.js";
import "./chunks/chunk-LQDY3WXE.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-5WESFMMJ.js";
import "./chunks/chunk-JCDKBNDK.js";
import "./chunks/chunk-SHSJRVLX.js";
import "./chunks/chunk-BQN6G2N6.js";
import {
  Redactor
} from "./chunks/chunk-45SGBLLQ.js";
import "./chunks/chunk-JZMH7WI7.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-KW66MRYA.js";
import "./chunks/chunk-YVGOYWXR.js";
import "./chunks/chunk-TZKVZQFJ.js";
import "./chunks/chunk-K6FXB4PK.js";
import {
  VERSION
} from "./chunks/chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/fleet/lambda/worker.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/fleet/lambda/shift.ts
var LAST_ORDERS_MS = 2500;
var FULL_BYTES = LARGEST_PAYLOAD / 3;
function append(whole, part) {
  for (const [name, value] of Object.entries(part)) {
    const held = whole[name];
    Object.assign(whole, { [name]: Array.isArray(held) ? held.concat(value) : value ?? held });
  }
}
async function workShift(shift, workers) {
  const reports = [];
  const queue = shift.assignments.values();
  const cutOff = new AbortController();
  const limit = setTimeout(() => cutOff.abort(), shift.limitMs);
  let failure;
  let endsAt = Date.now() + shift.sliceMs;
  let bytes = 0;
  function supervise({ outcome }, isNewPage) {
    return {
      signal: cutOff.signal,
      hasIdleWorker: () => false,
      // A task that used nothing would come back unchanged for ever.
      isDue: (actions) => isNewPage && shift.isScouting || bytes > FULL_BYTES || actions > 0 && Date.now() > endsAt,
      report(part) {
        bytes += Buffer.byteLength(JSON.stringify({ ...part, learning: void 0 }));
        append(outcome, part);
        failure ??= part.failure;
      }
    };
  }
  async function workLane(worker) {
    for (const { task, budget } of queue) {
      const report = { outcome: emptyOutcome(task.id) };
      reports.push(report);
      try {
        await worker.run(
          { task, budget, learning: shift.learning },
          supervise(report, task.kind === "explore" && !task.todo)
        );
      } catch (error) {
        if (error instanceof ComberError) failure ??= toFailure(error);
        report.error = toFailure(error).message;
      }
      if (failure) cutOff.abort();
      if (cutOff.signal.aborted || bytes > FULL_BYTES || Date.now() > endsAt) return;
    }
    endsAt = Math.min(endsAt, Date.now() + LAST_ORDERS_MS);
  }
  await Promise.all(workers.slice(0, shift.assignments.length).map(workLane));
  clearTimeout(limit);
  return failure ? { reports: [], failure } : { reports };
}

// src/fleet/lambda/worker.ts
var WIND_DOWN_MS = 3e3;
var warmBrowser = new BrowserHost();
function refuseRuntimeApi(settings) {
  const port = process.env.AWS_LAMBDA_RUNTIME_API?.split(":").at(-1);
  const { trustedHosts } = new RequestPolicy({ ...settings, address: settings.url });
  const own = trustedHosts.find(
    (host) => new RegExp(`^(?:localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+)(?::${port})?$`).test(host)
  );
  if (port && own) throw new ComberError("unreachable", `On Lambda, ${own} is the function itself.`);
}
async function work(order, { remainingMs }, redactor, scratch) {
  const { credentials, env } = order;
  const settings = unpackFiles(order.settings, order.files, scratch);
  refuseRuntimeApi(settings);
  const pacer = new Pacer(order.pace);
  const deploy = await openDeploy({ settings, credentials, env, redactor, pacer, host: warmBrowser });
  const workers = workersOn(deploy, order.lanes, settings, redactor);
  try {
    if (!order.assignments.length) await deploy.prepare?.();
    const limitMs = Math.min(order.limitMs, remainingMs() - WIND_DOWN_MS);
    const done = await workShift({ ...order, limitMs }, workers);
    return { ...done, slowed: pacer.slowed, limit: pacer.limit, wasOverloaded: pacer.wasOverloaded };
  } finally {
    await Promise.all(workers.map((worker) => worker.close()));
    await deploy.close();
  }
}
function fitted(reply) {
  if (Buffer.byteLength(JSON.stringify(reply)) <= LARGEST_PAYLOAD) return reply;
  for (const { outcome } of reply.reports) outcome.screenshots = [];
  return reply;
}
async function fulfil(order, environment) {
  const reply = { comberVersion: VERSION, memoryMb: environment.memoryMb, reports: [] };
  if (order?.comberVersion !== VERSION) return reply;
  const redactor = new Redactor([]);
  const scratch = mkdtempSync(join(tmpdir(), "comber-order-"));
  try {
    return fitted({ ...reply, ...await work(order, environment, redactor, scratch) });
  } catch (error) {
    return { ...reply, failure: redactor.deep(toFailure(error)) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

// lambda/handler.ts
async function handler(order, context) {
  return fulfil(order, {
    memoryMb: Number(context.memoryLimitInMB),
    remainingMs: () => context.getRemainingTimeInMillis()
  });
}
export {
  handler
};
