import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  mergeBaseOf
} from "./chunk-YG4BSWEN.js";
import {
  dispatcherFor,
  require_undici
} from "./chunk-RXNJ7TS6.js";
import {
  isDashboard
} from "./chunk-GEWK3S6Y.js";
import {
  loadCredentials
} from "./chunk-GL4SRG6V.js";
import {
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  isDevice
} from "./chunk-M2UMXTTF.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/ci/aws-role.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
var AWS_AUDIENCE = "sts.amazonaws.com";
function configureAwsRole(role, token, tempFolder) {
  const file = join(tempFolder, "oidc-token");
  writeFileSync(file, token, { mode: 384 });
  Object.assign(process.env, {
    AWS_ROLE_ARN: role,
    AWS_WEB_IDENTITY_TOKEN_FILE: file,
    AWS_ROLE_SESSION_NAME: "comber"
  });
}

// src/ci/change-under-test.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";
function diffOf({ path, patch }) {
  const name = path.replace(/[\n\t"]/g, "?");
  return `--- a/${name}
+++ b/${name}
${patch?.startsWith("@@") ? `${patch.replace(/\n$/, "")}
` : ""}`;
}
async function changeUnderTest(settings, base, fetchPatches, tempFolder) {
  if (settings.changedSince || settings.diff || (settings.target ?? "web") !== "web") return {};
  if (base && settings.commit && await mergeBaseOf(base, settings.commit)) return { changedSince: base };
  const files = await fetchPatches();
  if (!files?.length) return {};
  const diff = join2(tempFolder, "change.diff");
  writeFileSync2(diff, files.map(diffOf).join(""));
  return { diff };
}
function withoutChange({ changedSince, diff }) {
  return changedSince || diff ? {} : { onlyChanged: false };
}

// src/ci/wait-for-preview.ts
var import_undici = __toESM(require_undici(), 1);
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 250;
var LONGEST_PAUSE_MS = 3e3;
var LONGEST_TRY_MS = 3e4;
async function probe(url, headers, signal, isApi) {
  const dispatcher = dispatcherFor({ url: new URL(url) });
  try {
    const response = await (0, import_undici.fetch)(url, {
      headers: { accept: "text/html,*/*", ...headers },
      redirect: "manual",
      signal,
      dispatcher
    });
    await response.body?.cancel();
    return response.status === 404 && !isApi || response.status >= 500 ? `HTTP ${response.status}` : void 0;
  } catch (error) {
    return error.cause?.code ?? "no answer";
  } finally {
    await dispatcher.destroy();
  }
}
async function waitForPreview(input, options) {
  const settings = await resolveSettings(input, options.env);
  if (isDevice(settings.target) || settings.har && !settings.apiBase) return true;
  if (isDashboard(settings.url))
    refuse(
      `${new URL(settings.url).host} is a host's dashboard or log here, and not the app. Give the preview's own URL.`
    );
  const { headers } = await loadCredentials(settings, options.env);
  const deadline = Date.now() + options.seconds * 1e3;
  const left = () => Math.max(deadline - Date.now(), 0);
  for (let tries = 0; left() && !options.signal?.aborted; tries++) {
    const timeout = deadlineIn(Math.min(left(), LONGEST_TRY_MS), options.signal);
    const reason = await probe(settings.url, headers, timeout, settings.target === "api");
    if (!reason) return true;
    if (!tries) options.onWait?.(reason);
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS, left());
    await sleep(pause, void 0, { signal: options.signal }).catch(() => {
    });
  }
  return false;
}

export {
  AWS_AUDIENCE,
  configureAwsRole,
  changeUnderTest,
  withoutChange,
  waitForPreview
};
