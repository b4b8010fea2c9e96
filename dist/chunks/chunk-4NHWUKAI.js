import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceKindOf
} from "./chunk-D6MCZ7EG.js";
import {
  openConfig
} from "./chunk-2YKRTUNQ.js";
import {
  kebab,
  shownDefault
} from "./chunk-Q6XQCARB.js";
import {
  EVIDENCE_SETTINGS,
  SELECTORS,
  SETTINGS,
  count,
  name,
  toggle
} from "./chunk-AWMUL2GH.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  parseValue,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/ci/matrix/plan.ts
var ONLY_TARGET = "app";
var MAX_JOBS = 256;
var TARGET_NAME = /^[a-z\d][\w.-]{0,59}$/i;
function namesItsApi({ apiBase, graphql, openapi }) {
  return !!apiBase || [graphql, openapi].some(isUrl);
}
function refusePartOutsideMatrix({ shard, part }) {
  if (shard || part) refuse('"shard" and "part" leave the verdict to a merge. In CI, set "shards" and run the matrix.');
}
function platformOf(settings) {
  const kind = deviceKindOf(settings);
  if (!kind) return void 0;
  const { platform, bundleId, appPath, processName } = settings;
  if (platform) return platform;
  if (kind === "native") return "android";
  const program = appPath ?? processName ?? "";
  if (bundleId || /\.app\/?$/i.test(program)) return "macos";
  return /\.exe$/i.test(program) ? "windows" : "linux";
}
function runnerLabelOf(platform) {
  return `comber-${platform}`;
}
function targetOf(config, profile, { runsOn = [], artifact }) {
  const own = profile === void 0 ? {} : config.profile(profile);
  const name2 = profile ?? ONLY_TARGET;
  if (!TARGET_NAME.test(name2))
    refuse(`The profile ${quote(name2)} cannot be a target. Name it with up to 60 letters, digits and . _ -`);
  if (own.targets) refuse(`The profile ${quote(name2)} has "targets". Move that to the top level of the config.`);
  const settings = { ...config.shared, ...own };
  const platform = platformOf(settings);
  const urlSource = own.url ? "own" : settings.url || namesItsApi(settings) ? "config" : "deploy";
  return {
    name: name2,
    profile,
    shards: settings.shards ?? 1,
    runsOn: settings.runsOn?.length ? settings.runsOn : platform ? [runnerLabelOf(platform)] : runsOn,
    urlSource: platform ? "none" : urlSource,
    platform,
    artifact: settings.artifact ?? (platform && artifact)
  };
}
async function readTargets({ config: path, targets: given, ...options }) {
  const config = await openConfig(path);
  const named = given ?? config.shared.targets;
  if (named?.length === 0) refuse('"targets" is empty. Name at least one profile, or leave it out.');
  const profiles = [...new Set(named ?? config.profiles)];
  const targets = (profiles.length ? profiles : [void 0]).map((profile) => targetOf(config, profile, options));
  const jobs = jobsOf(targets).length;
  if (jobs > MAX_JOBS) refuse(`The targets have ${jobs} shards, and a matrix takes ${MAX_JOBS}. Lower "shards".`);
  return targets;
}
async function planMatrix(situation) {
  const { isFork, isForkWithSecrets, selfHostedForks, isHosted, hasDeploy } = situation;
  const all = await readTargets(situation);
  const leftOut = isFork && !selfHostedForks ? all.filter(({ runsOn }) => !isHosted(runsOn)) : [];
  const unstarted = all.filter((target) => isForkWithSecrets && target.platform && !leftOut.includes(target));
  const targets = all.filter((target) => !leftOut.includes(target) && !unstarted.includes(target)).map((target) => isForkWithSecrets ? { ...target, artifact: void 0 } : target);
  const atProfileUrl = hasDeploy ? targets.filter(({ urlSource }) => urlSource === "own") : [];
  const namesOf = (some) => some.map(({ name: name2 }) => name2).join(", ");
  const notes = [
    leftOut.length && `Not tested, as a fork's commit is kept off self-hosted runners: ${namesOf(leftOut)}.`,
    unstarted.length && `Not tested, as a fork's app is not started in a job that has secrets: ${namesOf(unstarted)}.`,
    atProfileUrl.length && `Tested at the "url" in the profile, not at this deploy: ${namesOf(atProfileUrl)}.`
  ];
  return { targets, notes: notes.filter((note) => note !== 0) };
}
function jobsOf(targets) {
  return targets.flatMap((target) => Array.from({ length: target.shards }, (_, at) => ({ target, index: at + 1 })));
}
function titleOf({ target: { name: name2, shards }, index }) {
  return shards > 1 ? `${name2} ${index}/${shards}` : name2;
}
function settingsFor({ target, index }, { url, ...given }) {
  return {
    ...given,
    ...url && target.urlSource !== "own" && !target.platform && { url },
    ...target.shards > 1 && { shard: `${index}/${target.shards}` },
    profile: target.profile,
    part: target.name
  };
}

// src/settings/ci-inputs.ts
var CI_OPTIONS = {
  prComment: { kind: toggle, default: true, description: "Keep one comment on the change up to date" },
  waitSeconds: { kind: count(0, 3600), default: 120, description: "How long to wait for the preview to answer" },
  name: { kind: name, description: "Keeps this run's comment and baseline apart from those of other targets" },
  awsRole: { kind: name, description: "The ARN of an AWS role for Lambda, assumed with the job's OIDC token" },
  awsRegion: { kind: name, description: "The AWS region of the Lambda function" }
};
var MATRIX_OPTIONS = {
  targets: { kind: SETTINGS.targets.kind, description: "The profiles to run, in place of the config's targets" },
  runsOn: { kind: SETTINGS.runsOn.kind, description: "The runner labels for web and API targets that name none" },
  artifact: {
    kind: name,
    description: "The artifact or job with the built app, for device targets that name none"
  },
  selfHostedForks: { kind: toggle, default: false, description: "Run a fork's commit on self-hosted runners too" }
};
var VARIABLES = [
  { name: "api-token", variable: "COMBER_API_TOKEN", description: "The API's token" },
  { name: "anthropic-api-key", variable: "ANTHROPIC_API_KEY", description: "The key for llm" },
  { name: "sink-file", variable: "COMBER_SINK_FILE", description: "Append a record of the run to this JSONL file" },
  { name: "sink-dir", variable: "COMBER_SINK_DIR", description: "Copy the run's screenshots into this folder" },
  { name: "sink-url", variable: "COMBER_SINK_URL", description: "POST a record of the run to this URL" },
  { name: "sink-token", variable: "COMBER_SINK_TOKEN", description: "The bearer token for sink-url" }
];
var NOT_IN_CI = ["headed", "prComment", "shard", "part", ...Object.keys(EVIDENCE_SETTINGS)];
var CRAWL_SETTINGS = Object.entries({ ...SETTINGS, ...SELECTORS }).filter(
  ([key, { flag }]) => key === "url" || flag !== false && !NOT_IN_CI.includes(key)
);
var inputName = kebab;
function describe([key, setting]) {
  const fallback = shownDefault(setting);
  const note = setting.kind.repeatable ? " (one to a line)" : fallback ? ` (default: ${fallback})` : "";
  return { name: inputName(key), description: setting.description + note };
}
var INPUTS = [
  ...CRAWL_SETTINGS.map(describe),
  ...Object.entries(CI_OPTIONS).map(describe),
  ...VARIABLES.map(({ name: name2, description }) => ({ name: name2, description }))
];
var MATRIX_INPUTS = Object.entries(MATRIX_OPTIONS).map(describe);
function readTable(table, get) {
  const values = table.flatMap(([key, setting]) => {
    const text = get(inputName(key))?.trim();
    if (!text) return [];
    const value = setting.kind.repeatable ? text.split("\n").filter((line) => line.trim()) : text;
    return [[key, parseValue(setting.kind, value, `The input "${inputName(key)}"`)]];
  });
  return Object.fromEntries(values);
}
function readInputs(get) {
  const variables = VARIABLES.map(({ name: name2, variable }) => [variable, get(name2)?.trim()]);
  return {
    settings: readTable(CRAWL_SETTINGS, get),
    ci: {
      prComment: CI_OPTIONS.prComment.default,
      waitSeconds: CI_OPTIONS.waitSeconds.default,
      ...readTable(Object.entries(CI_OPTIONS), get)
    },
    env: Object.fromEntries(variables.filter(([, value]) => value))
  };
}
function readValidInputs(get) {
  let badInput;
  const inputs = readInputs((name2) => {
    try {
      readInputs((each) => each === name2 ? get(name2) : void 0);
      return get(name2);
    } catch (error) {
      badInput ??= error;
      return void 0;
    }
  });
  return { inputs, badInput };
}
function readMatrixOptions(get) {
  return readTable(Object.entries(MATRIX_OPTIONS), get);
}

// src/settings/fork-restrictions.ts
function forUntrustedApi({ openapi, har }, isTrusted) {
  const file = [isUrl(openapi) ? void 0 : openapi, har].find((path) => path && !isTrusted(path));
  if (!file) return { apiAuthProfiles: void 0, ownerScoped: void 0, roleSeed: void 0 };
  return refuse(
    `${quote(file)} may come from a fork, so this job does not read it. Name the spec by its URL on the preview, or use a job that has no secrets.`
  );
}
function refuseUntrustedApp(settings) {
  if (!deviceKindOf(settings)) return;
  refuse(
    "This commit may come from a fork, and this job has secrets, so it starts no mobile or desktop app. Push the commit to a branch, or use a job that has no secrets."
  );
}

export {
  namesItsApi,
  refusePartOutsideMatrix,
  planMatrix,
  jobsOf,
  titleOf,
  settingsFor,
  inputName,
  readValidInputs,
  readMatrixOptions,
  forUntrustedApi,
  refuseUntrustedApp
};
