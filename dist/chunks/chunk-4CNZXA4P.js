import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyTicks,
  reusableRun
} from "./chunk-OB3F6X4R.js";
import {
  downloadBaseline,
  emptyConfig,
  findBaseline,
  findDeployment,
  isForkWithSecrets,
  loadUploader,
  refuseForkOnSelfHosted,
  restrictForFork,
  safeOutputs,
  whyUploadIsUnavailable,
  withoutCredentials
} from "./chunk-UBZFMUIN.js";
import {
  patchesOf
} from "./chunk-2DREC3RI.js";
import {
  context
} from "./chunk-LUXDXAL2.js";
import {
  AWS_AUDIENCE,
  changeUnderTest,
  configureAwsRole,
  waitForPreview
} from "./chunk-KCLCY6SE.js";
import {
  REUSE_MESSAGE,
  rewriteRun
} from "./chunk-IQ2YVCUY.js";
import {
  namesItsApi,
  refusePartOutsideMatrix
} from "./chunk-5KLKR7OH.js";
import {
  createProgress
} from "./chunk-MLPEDKD3.js";
import {
  check
} from "./chunk-SDJKXOLR.js";
import {
  publishFailureOf
} from "./chunk-NY3CKCFX.js";
import {
  readBaseline
} from "./chunk-BXXV2E4Q.js";
import {
  loadCredentials
} from "./chunk-W53Z4UMJ.js";
import {
  resolveSettings
} from "./chunk-7Q4NY4UW.js";
import {
  deviceKindOf
} from "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-C32DCNKB.js";
import {
  httpUrl
} from "./chunk-VYU3WULJ.js";
import {
  getIDToken,
  getInput
} from "./chunk-HXJ7WAZI.js";
import {
  parseValue
} from "./chunk-C6NQXAS7.js";

// src/ci/github/crawl.ts
import { rmSync } from "node:fs";
import { join } from "node:path";

// src/ci/github/lambda.ts
var RENEW_MS = 12e4;
async function logIn({ inputs, underTest, tempFolder }) {
  const { awsRole, awsRegion } = inputs.ci;
  if (underTest.origin !== "own") return "a fork's commit never gets Lambda";
  if (awsRegion) process.env.AWS_REGION = awsRegion;
  if (!awsRole) return void 0;
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return 'the AWS role needs the permission "id-token: write"';
  const renew = () => getIDToken(AWS_AUDIENCE).then((token) => configureAwsRole(awsRole, token, tempFolder)).then(
    () => true,
    () => false
  );
  if (!await renew()) return "GitHub gave no OIDC token for the AWS role";
  setInterval(renew, RENEW_MS).unref();
  return void 0;
}
async function withAccessToLambda(input, job) {
  const unavailable = await logIn(job);
  if (!unavailable) return input;
  job.log.note(`The crawl ran on the runner, as ${unavailable}.`);
  const { config, profile, ...given } = input;
  return { ...await readConfig(config, profile), ...given, lambda: void 0, config: emptyConfig(job.tempFolder) };
}

// src/ci/github/crawl.ts
async function settingsOf(job) {
  const { inputs, trigger, underTest, github } = job;
  const given = isForkWithSecrets(job) ? await restrictForFork(inputs.settings, job) : inputs.settings;
  const named = { ...await readConfig(given.config, given.profile), ...given };
  if (deviceKindOf(named)) {
    refuseForkOnSelfHosted(job);
    return { commit: underTest.sha, ...given };
  }
  if (namesItsApi(named) && !named.url && !trigger.url) return { commit: underTest.sha, ...given };
  const found = inputs.settings.url || trigger.url || named.url || await findDeployment(github, underTest.sha, inputs.ci.waitSeconds);
  const url = parseValue(httpUrl, found, "The deploy's URL");
  return { commit: underTest.sha, ...given, url: isForkWithSecrets(job) ? withoutCredentials(url) : url };
}
async function withClaudeIfAllowed(input, { underTest, log }) {
  const { env } = process;
  const isKeyless = context.actor === "dependabot[bot]" && !env.ANTHROPIC_API_KEY;
  if (underTest.origin === "own" && !isKeyless) return input;
  delete env.ANTHROPIC_API_KEY;
  if ((await resolveSettings(input)).llm) log.note("Claude is not used for a fork, or for Dependabot without a key.");
  return { ...input, llm: false };
}
async function storedBaseline({ github, names, underTest, tempFolder, log, plan }) {
  const path = join(tempFolder, "baseline.json");
  const { base, onDefaultBranch } = underTest;
  await log.attempt("The baseline was not fetched", "actions: read", async () => {
    const id = plan ? plan.baseline : await findBaseline(github, names.baseline, base);
    if (!id) return;
    await downloadBaseline(github, names.baseline, id, path);
    if (!onDefaultBranch) return;
    await readBaseline(path).catch((error) => {
      rmSync(path);
      throw error;
    });
  });
  return path;
}
async function changeOf({ github, underTest: { pull, base }, tempFolder, log }, settings) {
  if (!pull) return {};
  const fetchPatches = () => log.attempt("The pull request's diff was not fetched", "pull-requests: read", () => patchesOf(github, pull));
  return changeUnderTest(settings, base && `origin/${base}`, fetchPatches, tempFolder);
}
async function crawl(job) {
  const { log, github, inputs } = job;
  const { signal } = github;
  const input = await withClaudeIfAllowed(await settingsOf(job), job);
  const settings = await resolveSettings(input);
  if (!job.plan) refusePartOutsideMatrix(settings);
  log.mask((await loadCredentials(settings)).secrets);
  const amend = (result) => applyTicks(job, result);
  const stored = await reusableRun(job, settings.commit);
  if (stored) {
    log.info(REUSE_MESSAGE);
    return rewriteRun(stored, settings, { amend });
  }
  const seconds = inputs.ci.waitSeconds;
  const onWait = (reason) => log.info(`Waiting up to ${seconds} s for the preview (${reason})`);
  const [baseline, change] = await Promise.all([
    settings.baseline || settings.baselineUrl ? input.baseline : storedBaseline(job),
    changeOf(job, settings),
    waitForPreview(input, { seconds, signal, onWait })
  ]);
  const withLambda = settings.lambda ? await withAccessToLambda(input, job) : input;
  const progress = createProgress(process.stdout);
  const listen = (event) => {
    if (event.type === "progress" && !whyUploadIsUnavailable(process.env)) loadUploader().catch(() => {
    });
    progress.listen(event);
  };
  return check({ ...withLambda, ...change, baseline }, { signal, listen, amend }).finally(progress.stop);
}
function outputsOf(job) {
  const { inputs, underTest, tempFolder } = job;
  const given = { commit: underTest.sha, ...isForkWithSecrets(job) ? safeOutputs(job) : inputs.settings };
  if (!getInput("stage")) return given;
  return { ...given, out: join(tempFolder, "run"), part: getInput("stage") === "crawl" ? "failed" : void 0 };
}
async function outcomeOf(job, work) {
  const { log } = job;
  try {
    if (job.badInput) throw job.badInput;
    return await work(job);
  } catch (thrown) {
    if (thrown instanceof Error) Object.defineProperty(thrown, "message", { value: log.clean(thrown.message) });
    const listen = (event) => event.type === "warning" && log.warn(event.message);
    const { result, out } = await publishFailureOf(thrown, outputsOf(job), {
      listen,
      env: isForkWithSecrets(job) ? {} : process.env
    });
    const error = result.error && { ...result.error, message: log.clean(result.error.message) };
    return { result: { ...result, error }, out };
  }
}

export {
  storedBaseline,
  crawl,
  outcomeOf
};
