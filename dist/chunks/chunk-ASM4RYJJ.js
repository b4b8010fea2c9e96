import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  distrust,
  downloadBaseline,
  emptyConfig,
  findBaseline,
  findDeployment,
  isGuarded,
  keepForkOffPool,
  loadUploader,
  safeOutputs,
  uploadObstacle,
  withoutCredentials
} from "./chunk-W4X4BTXH.js";
import {
  getIDToken,
  getInput
} from "./chunk-HXJ7WAZI.js";
import {
  AWS_AUDIENCE,
  offerRole,
  waitForPreview
} from "./chunk-44YHAYUD.js";
import {
  namesItsApi,
  refuseLonePart
} from "./chunk-SDBQEA56.js";
import {
  createProgress
} from "./chunk-7SIRVBVK.js";
import {
  check
} from "./chunk-7R3XQHYZ.js";
import {
  publishFailureOf
} from "./chunk-TM4IGVHS.js";
import {
  readBaseline
} from "./chunk-KTAIK5ZT.js";
import {
  loadCredentials
} from "./chunk-QCSD2KGO.js";
import {
  resolveSettings
} from "./chunk-NLRWZAWQ.js";
import {
  deviceKindOf
} from "./chunk-A4ZPQ62I.js";
import {
  readConfig
} from "./chunk-AJNRCVUT.js";
import {
  address
} from "./chunk-NFSDCD72.js";
import {
  parseValue
} from "./chunk-LLYS7PEO.js";

// src/action/crawl.ts
import { rmSync } from "node:fs";
import { join } from "node:path";

// src/action/lambda.ts
var RENEW_MS = 12e4;
async function logIn({ inputs, subject, scratch }) {
  const { awsRole, awsRegion } = inputs.ci;
  if (subject.origin !== "own") return "a fork's commit never gets Lambda";
  if (awsRegion) process.env.AWS_REGION = awsRegion;
  if (!awsRole) return void 0;
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return 'the AWS role needs the permission "id-token: write"';
  const renew = () => getIDToken(AWS_AUDIENCE).then((token) => offerRole(awsRole, token, scratch)).then(
    () => true,
    () => false
  );
  if (!await renew()) return "GitHub gave no OIDC token for the AWS role";
  setInterval(renew, RENEW_MS).unref();
  return void 0;
}
async function withAccessToLambda(input, job) {
  const obstacle = await logIn(job);
  if (!obstacle) return input;
  job.log.note(`The crawl ran on the runner, as ${obstacle}.`);
  const { config, profile, ...given } = input;
  return { ...await readConfig(config, profile), ...given, lambda: void 0, config: emptyConfig(job.scratch) };
}

// src/action/crawl.ts
async function settingsOf(job) {
  const { inputs, trigger, subject, github } = job;
  const given = isGuarded(job) ? await distrust(inputs.settings, job) : inputs.settings;
  const named = { ...await readConfig(given.config, given.profile), ...given };
  if (deviceKindOf(named)) {
    keepForkOffPool(job);
    return { commit: subject.sha, ...given };
  }
  if (namesItsApi(named) && !named.url && !trigger.url) return { commit: subject.sha, ...given };
  const found = inputs.settings.url || trigger.url || named.url || await findDeployment(github, subject.sha, inputs.ci.waitSeconds);
  const url = parseValue(address, found, "The deploy's address");
  return { commit: subject.sha, ...given, url: isGuarded(job) ? withoutCredentials(url) : url };
}
async function withClaudeIfAllowed(input, { subject, log }) {
  const { env } = process;
  const isKeyless = env.GITHUB_ACTOR === "dependabot[bot]" && !env.ANTHROPIC_API_KEY;
  if (subject.origin === "own" && !isKeyless) return input;
  delete env.ANTHROPIC_API_KEY;
  if ((await resolveSettings(input)).llm) log.note("Claude is not used for a fork, or for Dependabot without a key.");
  return { ...input, llm: false };
}
async function storedBaseline({ github, identity, subject, scratch, log, plan }) {
  const path = join(scratch, "baseline.json");
  const { base, onDefaultBranch } = subject;
  await log.attempt("The baseline was not fetched", "actions: read", async () => {
    const id = plan ? plan.baseline : await findBaseline(github, identity.baseline, base);
    if (!id) return;
    await downloadBaseline(github, identity.baseline, id, path);
    if (!onDefaultBranch) return;
    await readBaseline(path).catch((error) => {
      rmSync(path);
      throw error;
    });
  });
  return path;
}
async function crawl(job) {
  const { log, github, inputs } = job;
  const { signal } = github;
  const input = await withClaudeIfAllowed(await settingsOf(job), job);
  const settings = await resolveSettings(input);
  if (!job.plan) refuseLonePart(settings);
  log.mask((await loadCredentials(settings)).secrets);
  const seconds = inputs.ci.waitSeconds;
  const onWait = (reason) => log.info(`Waiting up to ${seconds} s for the preview (${reason})`);
  const [baseline] = await Promise.all([
    settings.baseline || settings.baselineUrl ? input.baseline : storedBaseline(job),
    waitForPreview(input, { seconds, signal, onWait })
  ]);
  const placed = settings.lambda ? await withAccessToLambda(input, job) : input;
  const progress = createProgress(process.stdout);
  const listen = (event) => {
    if (event.type === "progress" && !uploadObstacle(process.env)) loadUploader().catch(() => {
    });
    progress.listen(event);
  };
  return check({ ...placed, baseline }, { signal, listen }).finally(progress.stop);
}
function outputsOf(job) {
  const { inputs, subject, scratch } = job;
  const given = { commit: subject.sha, ...isGuarded(job) ? safeOutputs(job) : inputs.settings };
  if (!getInput("stage")) return given;
  return { ...given, out: join(scratch, "run"), part: getInput("stage") === "crawl" ? "failed" : void 0 };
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
      env: isGuarded(job) ? {} : process.env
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
