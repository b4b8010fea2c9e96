import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LARGEST_PAYLOAD,
  unpackFiles
} from "./chunks/chunk-CU3KROCH.js";
import {
  BrowserHost
} from "./chunks/chunk-2B5CXCC4.js";
import "./chunks/chunk-EDFZWUBE.js";
import {
  RequestPolicy
} from "./chunks/chunk-5MS6ISPB.js";
import "./chunks/chunk-UJLCMHMR.js";
import "./chunks/chunk-NEH6Z2W2.js";
import {
  openDeploy,
  workersOn
} from "./chunks/chunk-PS4GRAHD.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-5XTLET73.js";
import {
  emptyOutcome
} from "./chunks/chunk-QM77WBDL.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-NJ6MFGT7.js";
import {
  Pacer
} from "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-FP4I26RI.js";
import "./chunks/chunk-LDWR2DEI.js";
import "./chunks/chunk-UFQS5BZ2.js";
import "./chunks/chunk-AU4NZI4N.js";
import "./chunks/chunk-64ZYSH2D.js";
import "./chunks/chunk-Q6GIX3JY.js";
import "./chunks/chunk-HNZH75F2.js";
import "./chunks/chunk-Q5K6HAXC.js";
import "./chunks/chunk-LLITI4LD.js";
import "./chunks/chunk-KFCGDVGF.js";
import "./chunks/chunk-A7YF72F5.js";
import "./chunks/chunk-ULGSF627.js";
import "./chunks/chunk-3FTO5YMG.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-K4T3QRX4.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-SQVC36AA.js";
import "./chunks/chunk-7MDW625G.js";
import "./chunks/chunk-U7SASCS3.js";
import "./chunks/chunk-M2UMXTTF.js";
import {
  Redactor
} from "./chunks/chunk-YJNOBZCD.js";
import "./chunks/chunk-APCODM2H.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-QA2XFWSL.js";
import "./chunks/chunk-H344RJXK.js";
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

// src/fleet/lambda/invocation-batch.ts
var DRAIN_MS = 2500;
var FULL_BYTES = LARGEST_PAYLOAD / 3;
function append(whole, part) {
  for (const [name, value] of Object.entries(part)) {
    const held = whole[name];
    Object.assign(whole, { [name]: Array.isArray(held) ? held.concat(value) : value ?? held });
  }
}
async function runBatch(invocation, workers) {
  const reports = [];
  const queue = invocation.assignments.values();
  const cutOff = new AbortController();
  const limit = setTimeout(() => cutOff.abort(), invocation.limitMs);
  let failure;
  let endsAt = Date.now() + invocation.sliceMs;
  let bytes = 0;
  function supervise({ outcome }, isNewPage) {
    return {
      signal: cutOff.signal,
      hasIdleWorker: () => false,
      // A task must take one action first, or it would be handed back unchanged for ever.
      isDue: (actions) => isNewPage && invocation.isScouting || bytes > FULL_BYTES || actions > 0 && Date.now() > endsAt,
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
          { task, budget, learning: invocation.learning },
          supervise(report, task.kind === "explore" && !task.todo)
        );
      } catch (error) {
        if (error instanceof ComberError) failure ??= toFailure(error);
        report.error = toFailure(error).message;
      }
      if (failure) cutOff.abort();
      if (cutOff.signal.aborted || bytes > FULL_BYTES || Date.now() > endsAt) return;
    }
    endsAt = Math.min(endsAt, Date.now() + DRAIN_MS);
  }
  await Promise.all(workers.slice(0, invocation.assignments.length).map(workLane));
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
async function work(request, { remainingMs }, redactor, scratch) {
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
function withinPayloadLimit(reply) {
  if (Buffer.byteLength(JSON.stringify(reply)) <= LARGEST_PAYLOAD) return reply;
  for (const { outcome } of reply.reports) outcome.screenshots = [];
  return reply;
}
async function handleInvocation(request, environment) {
  const reply = { comberVersion: VERSION, memoryMb: environment.memoryMb, reports: [] };
  if (request?.comberVersion !== VERSION) return reply;
  const redactor = new Redactor([]);
  const scratch = mkdtempSync(join(tmpdir(), "comber-order-"));
  try {
    return withinPayloadLimit({ ...reply, ...await work(request, environment, redactor, scratch) });
  } catch (error) {
    return { ...reply, failure: redactor.deep(toFailure(error)) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

// lambda/handler.ts
async function handler(request, context) {
  return handleInvocation(request, {
    memoryMb: Number(context.memoryLimitInMB),
    remainingMs: () => context.getRemainingTimeInMillis()
  });
}
export {
  handler
};
