import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SEVERITY_CHOICES
} from "./chunk-LDWR2DEI.js";
import {
  KIND_NAMES,
  whyItMatters
} from "./chunk-UFQS5BZ2.js";
import {
  parseHost,
  parseHttpUrl,
  parseReadPattern,
  parseRequestPattern
} from "./chunk-U7SASCS3.js";
import {
  PLATFORMS
} from "./chunk-M2UMXTTF.js";
import {
  didYouMean,
  isRecord,
  quote
} from "./chunk-C6NQXAS7.js";

// src/settings/value-types.ts
import { homedir } from "node:os";
function text(placeholder, expected, parse) {
  return {
    expected,
    placeholder,
    jsonSchema: { type: "string", minLength: 1 },
    parse: (value) => typeof value === "string" && value.trim() ? parse(value.trim()) : void 0
  };
}
function toNumber(value) {
  if (typeof value === "string") return /^(?:\d+|\d*\.\d+)$/.test(value.trim()) ? Number(value) : Number.NaN;
  return typeof value === "number" ? value : Number.NaN;
}
var toggle = {
  expected: "true or false",
  jsonSchema: { type: "boolean" },
  parse(value) {
    const word = typeof value === "string" ? value.trim().toLowerCase() : value;
    if (word === true || word === "true") return true;
    return word === false || word === "false" ? false : void 0;
  }
};
var LARGEST_COUNT = 2 ** 31 - 1;
function count(minimum, maximum = LARGEST_COUNT) {
  return {
    expected: `a whole number from ${minimum} to ${maximum}`,
    placeholder: "n",
    jsonSchema: { type: "integer", minimum, maximum },
    parse(value) {
      const number = toNumber(value);
      return Number.isInteger(number) && number >= minimum && number <= maximum ? number : void 0;
    }
  };
}
var fraction = {
  expected: "a number from 0 to 1, such as 0.9",
  placeholder: "fraction",
  jsonSchema: { type: "number", minimum: 0, maximum: 1 },
  parse(value) {
    const number = toNumber(value);
    return number >= 0 && number <= 1 ? number : void 0;
  }
};
var dollars = {
  expected: "an amount of US dollars, such as 0.50",
  placeholder: "usd",
  jsonSchema: { type: "number", minimum: 0 },
  parse(value) {
    const amount = toNumber(typeof value === "string" ? value.replace(/^\s*\$/, "") : value);
    return amount >= 0 && Number.isFinite(amount) ? amount : void 0;
  }
};
var countOrAll = {
  expected: 'a whole number from 1, or "all"',
  placeholder: "n|all",
  jsonSchema: { anyOf: [count(1).jsonSchema, { const: "all" }] },
  parse(value) {
    const isAll = value === Infinity || typeof value === "string" && value.trim().toLowerCase() === "all";
    return isAll ? Infinity : count(1).parse(value);
  }
};
var side = count(100, 1e4);
var size = {
  expected: "WIDTHxHEIGHT, each from 100 to 10000, such as 1280x800",
  placeholder: "WxH",
  jsonSchema: {
    anyOf: [
      { type: "string", pattern: "^\\d+x\\d+$" },
      {
        type: "object",
        properties: { width: side.jsonSchema, height: side.jsonSchema },
        required: ["width", "height"],
        additionalProperties: false
      }
    ]
  },
  parse(value) {
    const sides = typeof value === "string" ? value.split(/[x×]/i) : [Object(value).width, Object(value).height];
    const [width, height] = sides.map(side.parse);
    return width && height && sides.length === 2 ? { width, height } : void 0;
  },
  show: ({ width, height }) => `${width}x${height}`
};
var shardCount = count(1, 256);
var shard = {
  expected: "i/n, with i from 1 to n and n up to 256, such as 2/3",
  placeholder: "i/n",
  jsonSchema: { type: "string", pattern: "^\\d+/\\d+$" },
  parse(value) {
    const numbers = typeof value === "string" ? value.split("/") : [Object(value).index, Object(value).count];
    const [index, count2] = numbers.map(shardCount.parse);
    return index && count2 && index <= count2 && numbers.length === 2 ? { index, count: count2 } : void 0;
  },
  show: ({ index, count: count2 }) => `${index}/${count2}`
};
var name = text("name", "a name", (word) => word);
var path = {
  ...text("path", "a path", (file) => /^\{|[\0\n]/.test(file) ? void 0 : file.replace(/^~(?=[\\/])/, homedir)),
  isPath: true
};
var httpUrl = text("url", "an http or https URL, such as https://example.com or localhost:3000", parseHttpUrl);
var pathOrUrl = {
  ...text(
    "path|url",
    "a path, or an http or https URL",
    (source) => /^(?:https?:\/|[\w.-]+:\d+)\//i.test(source) ? parseHttpUrl(source) : path.parse(source)
  ),
  isPath: true
};
var urlOrPath = text(
  "url",
  "an http or https URL, or a path on the API such as /graphql",
  (written) => written.startsWith("/") ? written : parseHttpUrl(written)
);
var tokensByRole = {
  expected: "an object of roles, each with a token or an empty text",
  jsonSchema: { type: "object", additionalProperties: { type: "string" } },
  parse: (value) => isRecord(value) && Object.values(value).every((token) => typeof token === "string") ? value : void 0
};
var host = text("host", "a host with an optional port and no wildcard, such as localhost:8080", parseHost);
var lambdaFunction = text(
  "function",
  "a Lambda function's name or ARN, such as comber-worker",
  (written) => /^[\w.:$-]{1,256}$/.test(written) ? written : void 0
);
var runnerLabel = text(
  "label",
  "a runner label of letters, digits, spaces and . _ : / + = -",
  (written) => /^\w[\w .:/+=-]{0,255}$/.test(written) ? written : void 0
);
var LIST_OF_GLOBS = /[,;|\s]\/|\{.*,.*\}/;
var glob = text(
  "glob",
  "a path that starts with / or *, such as /admin/*, one at a time",
  (pattern) => /^[/*]/.test(pattern) && !LIST_OF_GLOBS.test(pattern) ? pattern : void 0
);
var requestPattern = text(
  "pattern",
  "a method and a path or URL, such as 'POST /api/*/filter' or 'WS /live'",
  parseRequestPattern
);
var readPattern = text(
  "pattern",
  "POST, QUERY, GET or HEAD and a path or URL, such as 'POST /api/search', or a server action, such as 'ACTION getReport'",
  parseReadPattern
);
function oneOf(...choices) {
  const expected = choices.map((choice) => `"${choice}"`).join(" or ");
  const kind = text("name", expected, (word) => choices.find((choice) => choice === word.toLowerCase()));
  return { ...kind, jsonSchema: { enum: choices } };
}
function listOf({ expected, placeholder, jsonSchema, parse, explain }) {
  return {
    explain: (value) => [value].flat().map((item) => explain?.(item)).find(Boolean),
    expected,
    placeholder,
    repeatable: true,
    jsonSchema: { anyOf: [{ type: "array", items: jsonSchema }, jsonSchema] },
    parse(value) {
      const items = [value].flat().map(parse);
      return items.every((item) => item !== void 0) ? items : void 0;
    }
  };
}

// src/settings/device-schema.ts
var native = ["native"];
var desktop = ["desktop"];
var both = ["native", "desktop"];
var anyText = {
  expected: "a text",
  placeholder: "text",
  jsonSchema: { type: "string" },
  parse: (value) => typeof value === "string" ? value : void 0
};
var artifactPaths = listOf({ ...anyText, placeholder: "path" });
var artifact = {
  expected: 'an object with a "kind" and a "path"',
  jsonSchema: {
    type: "object",
    properties: { kind: anyText.jsonSchema, path: anyText.jsonSchema },
    required: ["kind", "path"]
  },
  parse: (value) => isRecord(value) && typeof value.kind === "string" && typeof value.path === "string" ? { kind: value.kind, path: value.path } : void 0
};
var DEVICE_SETTINGS = {
  platform: {
    kind: oneOf(...PLATFORMS.native, ...PLATFORMS.desktop),
    only: both,
    description: "android or ios for a mobile app (default: android); windows, macos or linux for a desktop one (default: this machine's)"
  },
  app: {
    kind: { ...name, placeholder: "id|file" },
    only: native,
    description: "The mobile app's id, or an .apk or .app to install"
  },
  device: {
    kind: name,
    only: native,
    description: "The id or name of the device (default: a free one that is running)"
  },
  deeplinks: {
    kind: listOf({ ...name, placeholder: "uri" }),
    only: native,
    flag: "deeplink",
    description: "A link to start from as well"
  },
  transport: {
    kind: oneOf("adb", "maestro"),
    only: native,
    description: "adb or maestro (default: maestro for iOS or with a flow, else adb)"
  },
  flows: {
    kind: listOf(path),
    only: native,
    flag: "flow",
    description: "A Maestro flow whose assertions must hold"
  },
  deviceWaitMs: {
    kind: count(0),
    only: native,
    description: "How long to wait for a device that another run has (default: 600000)"
  },
  deviceTimeoutMs: {
    kind: count(1, 6e5),
    only: native,
    description: "How long the app may take over one action before it counts as frozen (default: 30000)"
  },
  appPath: { kind: path, only: desktop, description: "The program or .app to launch" },
  appArgs: { kind: listOf(anyText), only: desktop, flag: "app-arg", description: "An argument for that program" },
  bundleId: { kind: name, only: desktop, description: "The bundle id of the macOS app to launch" },
  processName: { kind: name, only: desktop, description: "The name of the running process to attach to" },
  processId: { kind: count(1), only: desktop, description: "The id of the running process to attach to" },
  windowTitle: { kind: name, only: desktop, description: "The title of the window to attach to, or a part of it" },
  automationBackend: {
    kind: oneOf("uia", "accessibility", "atspi", "xctest"),
    only: desktop,
    description: "The platform's own: uia, accessibility or atspi"
  },
  dryRun: { kind: toggle, only: desktop, description: "List the controls in view, and use none" }
};
var EVIDENCE_SETTINGS = {
  provider: { kind: name, only: both, description: "Who provides the device" },
  providerRunId: { kind: name, only: both, description: "The provider's id for this run" },
  verificationCommand: {
    kind: anyText,
    only: both,
    description: "A command by which others can verify the run; it is not run"
  },
  deviceClass: {
    kind: oneOf("phone", "tablet", "foldable", "emulator", "simulator", "unknown"),
    only: native,
    description: "phone, tablet, foldable, emulator, simulator or unknown"
  },
  deviceModel: { kind: name, only: native, description: "The device's model" },
  osVersion: { kind: name, only: both, description: "The system's version" },
  androidVersion: { kind: name, only: native, description: "The Android version" },
  appVersion: { kind: name, only: both, description: "The app's version" },
  samsung: { kind: toggle, only: native, description: "Claim that the run covers a Samsung device" },
  oneUi: { kind: name, only: native, aliases: ["oneUiVersion"], description: "The One UI version" },
  buildFingerprint: { kind: name, only: native, description: "The Android build's fingerprint" },
  accessibilityPermissionVerified: {
    kind: toggle,
    only: desktop,
    description: "State that macOS has granted Accessibility"
  },
  evidenceScreenshots: {
    kind: artifactPaths,
    only: both,
    flag: "evidence-screenshot",
    description: "A screenshot to list as evidence"
  },
  evidenceVideos: {
    kind: artifactPaths,
    only: both,
    flag: "evidence-video",
    description: "A video to list as evidence"
  },
  evidenceLogs: { kind: artifactPaths, only: both, flag: "evidence-log", description: "A log to list as evidence" },
  evidenceCrashLogs: {
    kind: artifactPaths,
    only: both,
    flag: "evidence-crash-log",
    description: "A crash log to list as evidence"
  },
  evidenceArtifacts: {
    kind: listOf(artifact),
    only: both,
    flag: false,
    description: "More evidence, each with a kind and a path"
  },
  egressProxyVerified: { kind: toggle, only: both, description: "State that a proxy controls the app's traffic" },
  egressProxyProvider: { kind: name, only: both, description: "Which proxy that is" },
  egressProxyCommand: { kind: anyText, only: both, description: "How that proxy was set up" },
  egressProxyArtifact: { kind: { ...anyText, placeholder: "path" }, only: both, description: "A file that shows it" },
  egressProxyProof: {
    kind: path,
    only: both,
    description: "The file that `comber proxy-proof` wrote, in place of the four above"
  }
};

// src/settings/connector-setting.ts
var DELIVERY_LEVELS = ["always", "warn", "fail"];
var connector = {
  expected: 'objects with "use", and perhaps "on" as "always", "warn" or "fail"',
  jsonSchema: {
    type: "object",
    properties: { use: { type: "string", minLength: 1 }, on: { enum: DELIVERY_LEVELS } },
    required: ["use"]
  },
  parse(value) {
    if (!isRecord(value) || typeof value.use !== "string" || !value.use.trim()) return void 0;
    const on = DELIVERY_LEVELS.find((level) => level === String(value.on).trim().toLowerCase());
    return on || value.on === void 0 ? { ...value, use: value.use.trim(), on } : void 0;
  }
};

// src/settings/ignore-rule.ts
var CONDITIONS = ["signature", "kind", "message", "path"];
var TEXT = { type: "string", minLength: 1 };
function isDay(text2) {
  return /^\d{4}-\d\d-\d\d$/.test(text2) && new Date(text2).toJSON()?.startsWith(text2);
}
var ignoreRule = {
  expected: 'rules with a "reason", one or more of "signature", "kind", "message" and "path" (such as /admin/*), and perhaps "expires" as YYYY-MM-DD',
  jsonSchema: {
    type: "object",
    properties: {
      ...Object.fromEntries([...CONDITIONS, "reason"].map((name2) => [name2, TEXT])),
      expires: { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d$" }
    },
    required: ["reason"],
    anyOf: CONDITIONS.map((name2) => ({ required: [name2] })),
    additionalProperties: false
  },
  parse: (value) => problemIn(value) ? void 0 : value,
  explain: problemIn
};
function problemIn(rule) {
  if (!isRecord(rule)) return `${quote(rule)} is no rule`;
  for (const [name2, text2] of Object.entries(rule)) {
    if (![...CONDITIONS, "reason", "expires"].includes(name2)) return `a rule has the unknown key ${quote(name2)}`;
    const isValid = typeof text2 === "string" && (name2 === "expires" ? isDay(text2) : name2 === "path" ? /^[/*]/.test(text2) : text2.trim());
    if (!isValid) return `a rule's "${name2}" is ${quote(text2)}`;
  }
  if (!rule.reason) return "a rule has no reason";
  return CONDITIONS.some((name2) => name2 in rule) ? void 0 : `the rule ${quote(rule.reason)} says nothing of what to ignore`;
}

// src/settings/severity-setting.ts
function pairsOf(value) {
  if (isRecord(value)) return Object.entries(value);
  if (typeof value !== "string" || !value.includes("=")) return void 0;
  return value.split(",").map((pair) => pair.split(/=(.*)/s, 2));
}
function entriesOf(value) {
  const tidy = (text2) => text2.trim().toLowerCase();
  return pairsOf(value)?.map(([kind, choice]) => [tidy(kind), typeof choice === "string" ? tidy(choice) : choice]);
}
function problemIn2(value) {
  const entries = entriesOf(value);
  if (!entries) return `${quote(value)} is no object`;
  for (const [kind, choice] of entries) {
    if (!whyItMatters(kind))
      return `${quote(kind)} is no kind of finding. ${didYouMean(kind, KIND_NAMES)}`.replace(/[.?]$/, "");
    if (!SEVERITY_CHOICES.some((each) => each === choice)) return `${quote(kind)} is set to ${quote(choice)}`;
    if (entries.some(([other, its]) => other === kind && its !== choice)) return `${quote(kind)} is set twice`;
  }
  return void 0;
}
var severityConfig = {
  expected: 'an object that gives kinds of finding, such as "console-error" or "a11y-*", the value "fail", "warn" or "off"',
  jsonSchema: { type: "object", additionalProperties: { enum: SEVERITY_CHOICES } },
  parse: (value) => problemIn2(value) ? void 0 : Object.fromEntries(entriesOf(value) ?? []),
  explain: problemIn2
};

// src/settings/schema.ts
var SETTINGS = {
  url: { kind: httpUrl, flag: false, aliases: ["startUrl"], description: "The URL at which the crawl starts" },
  target: {
    kind: oneOf("web", "api", "native", "desktop"),
    flag: false,
    description: "The kind of app (default: the one whose source or app is set, else web)"
  },
  out: { kind: path, description: "The folder for the result, report and plan (default: runs/RUN_ID)" },
  strict: { kind: toggle, default: false, description: "Exit with 1 when there is a new fail" },
  screenshots: { kind: toggle, default: false, description: "Save screenshots, which cannot be redacted" },
  openapi: { kind: pathOrUrl, description: "Check the API that this OpenAPI or Swagger spec describes" },
  graphql: { kind: urlOrPath, description: "Check the GraphQL API at this URL" },
  har: { kind: path, description: "Check the API that this HAR capture recorded" },
  apiBase: {
    kind: httpUrl,
    description: "Where the API runs (default: the url). A bare origin gets the spec's base path"
  },
  seed: { kind: path, aliases: ["seedPath"], description: "A JSON file of values for API operations" },
  apiAuthProfiles: {
    kind: tokensByRole,
    flag: false,
    description: "The roles of an API. Their tokens belong in COMBER_API_AUTH_PROFILES"
  },
  ownerScoped: {
    kind: listOf(name),
    default: [],
    flag: false,
    description: "Operations, such as 'GET /users/{id}', that must keep one role from another's records"
  },
  roleSeed: { kind: path, flag: false, description: "A JSON file of each role's own ids, for ownerScoped" },
  baseline: {
    kind: path,
    aliases: ["baselinePath"],
    description: "The result.json, or the run's folder, to compare with. If there is none, all is new"
  },
  baselineUrl: {
    kind: httpUrl,
    description: "The base deploy, which is crawled and compared with in place of a stored baseline"
  },
  severity: {
    kind: severityConfig,
    flag: false,
    env: "COMBER_SEVERITY",
    description: "Makes kinds of finding `fail`, `warn` or `off`"
  },
  ignore: {
    kind: listOf(ignoreRule),
    default: [],
    flag: false,
    description: "Findings to keep out of the gate, each with a reason"
  },
  commit: { kind: name, description: "The commit that is deployed, to name in reports" },
  sourceMaps: { kind: path, description: "A folder with the deploy's source maps, where it does not serve them" },
  changedSince: {
    kind: name,
    description: "Say which of the lines that changed since this git ref the crawl ran"
  },
  diff: { kind: path, description: "As changedSince, for the lines of this unified diff" },
  onlyChanged: {
    kind: toggle,
    default: false,
    description: "Test only the pages and controls that ran a changed file in the baseline"
  },
  codeCoverage: {
    kind: oneOf("auto", "on", "off"),
    default: "auto",
    description: "Record which source files run. auto does so if the start page's scripts name source maps"
  },
  prComment: {
    kind: path,
    aliases: ["prCommentPath"],
    description: "Write the pull request comment, as Markdown, to this file"
  },
  junit: { kind: path, description: "Write a JUnit report to this file" },
  codeQuality: { kind: path, description: "Write a GitLab Code Quality report to this file" },
  sarif: { kind: path, description: "Write a SARIF report to this file" },
  lcov: { kind: path, description: "Write the coverage of the changed lines, as LCOV, to this file" },
  connectors: { kind: listOf(connector), default: [], flag: false, description: "Where to deliver the result" },
  include: { kind: listOf(glob), default: [], description: "Open only the pages that match" },
  exclude: { kind: listOf(glob), default: [], description: "Never open the pages that match" },
  crossOrigin: { kind: toggle, default: false, description: "Follow links to other origins" },
  externalLinks: { kind: toggle, default: false, description: "Check that links to other sites answer" },
  samples: { kind: countOrAll, default: 3, description: "How many to try of pages or rows that repeat" },
  nearDup: {
    kind: fraction,
    default: 1,
    aliases: ["nearDupThreshold"],
    description: "How alike two states must be to count as one; 1 is identical"
  },
  allowWrites: {
    kind: toggle,
    default: false,
    description: "Let writes reach the target and the allowed hosts; for disposable data only"
  },
  allowReads: {
    kind: listOf(readPattern),
    default: [],
    flag: "allow-read",
    description: "Treat matching requests as reads, such as 'POST /api/search' or the server action 'ACTION getReport'"
  },
  allowRequests: {
    kind: listOf(requestPattern),
    default: [],
    flag: "allow-request",
    description: "Let matching requests through, such as 'POST /api/*/filter' or 'WS /live'"
  },
  allowControls: {
    kind: listOf(name),
    default: [],
    flag: "allow-control",
    description: "Use the controls that have this whole name, such as 'Cancel', although it suggests harm"
  },
  allowHosts: {
    kind: listOf(host),
    default: [],
    flag: "allow-host",
    description: "Treat this host as the app's own, and reach it even if it is private"
  },
  storageState: {
    kind: path,
    aliases: ["storageStatePath"],
    env: "COMBER_STORAGE_STATE",
    description: "A Playwright storage state file with the login of a test account"
  },
  login: {
    kind: { ...urlOrPath, expected: "an http or https URL, or a path such as /login" },
    description: "Log in with SYNTH_EMAIL and SYNTH_PW, from this page with a login form or a sign-in link"
  },
  loginSteps: { kind: path, description: "Log in by this step file" },
  steps: { kind: path, description: "Also crawl the state that this step file leads to" },
  maxMs: {
    kind: count(1),
    default: 3e5,
    aliases: ["maxWallClockMs"],
    description: "Stop after this many milliseconds"
  },
  maxStates: { kind: count(1), default: 1e4, description: "Stop after this many states" },
  maxActions: { kind: count(1), default: 5e4, description: "Stop after this many actions" },
  maxPerState: {
    kind: count(1),
    default: 1e3,
    aliases: ["maxActionsPerState"],
    description: "The most actions in one state"
  },
  maxRegotos: {
    kind: count(0),
    default: 50,
    aliases: ["maxRegotosPerState"],
    description: "The most reloads for one state"
  },
  llm: {
    kind: toggle,
    default: false,
    description: "Let Claude order actions, fill forms that refuse our values, and explain findings"
  },
  model: { kind: name, default: "claude-sonnet-5-6", description: "The Claude model for llm" },
  maxTokens: {
    kind: count(1),
    default: 1e5,
    aliases: ["maxTokenBudget"],
    description: "The most tokens that llm may use in a run, all shards together"
  },
  maxRate: { kind: count(1), description: "The most requests a second to the target, from all workers together" },
  shard: { kind: shard, description: "Do only this share of the work, and leave the verdict to comber merge" },
  part: { kind: name, description: "Run as this named target, and leave the verdict to comber merge" },
  targets: {
    kind: listOf(name),
    flag: false,
    description: "The profiles that a CI matrix runs (default: all of them). For the top level only"
  },
  runsOn: {
    kind: listOf(runnerLabel),
    flag: false,
    description: "The labels, or GitLab tags, of the runners for a target's jobs in a CI matrix"
  },
  artifact: {
    kind: name,
    flag: false,
    description: "The artifact, or the GitLab job, from which a target's jobs in a CI matrix get the built app"
  },
  shards: { kind: count(1, 200), flag: false, description: "How many jobs of a CI matrix share a target" },
  lambda: { kind: lambdaFunction, description: "Spread the crawl over this Lambda function" },
  workers: { kind: count(1, 1e3), default: 20, description: "The most Lambda invocations at once" },
  maxCost: {
    kind: dollars,
    default: 1,
    description: "The most to spend on Lambda, in US dollars. The rest of the crawl runs locally"
  },
  concurrency: {
    kind: count(1, 64),
    description: "How many pages work at once (default: more while the processor has room, up to 16; 4 in each Lambda worker)"
  },
  browser: { kind: path, env: "CHROME_PATH", description: "The executable of Chrome, Edge or Chromium" },
  headed: { kind: toggle, default: false, description: "Show the browser" },
  viewport: { kind: size, default: { width: 1280, height: 800 }, description: "The size of the page" },
  ...DEVICE_SETTINGS,
  ...EVIDENCE_SETTINGS
};
var SELECTORS = {
  config: { kind: path, description: "The config file (default: comber.config.json, if there is one)" },
  profile: { kind: name, description: "The config's profile to use (default: its defaultProfile)" }
};
var SECRET_VARIABLES = {
  COMBER_HEADERS: "Headers for the target, as a JSON object or as `Name: value` lines",
  COMBER_BASIC_AUTH: "HTTP basic authentication for the target, as `user:password`",
  VERCEL_AUTOMATION_BYPASS_SECRET: "Opens a protected Vercel preview; sent as `x-vercel-protection-bypass`",
  SYNTH_EMAIL: "The e-mail address or user name of the test account, for `login`",
  SYNTH_PW: "The test account's password",
  SYNTH_TOTP_SECRET: "The test account's secret for one-time codes, in base32 or as an `otpauth://` URL",
  COMBER_API_TOKEN: "An API's token or key, or `user:password` for its basic scheme",
  COMBER_API_KEY: "The value for API-key schemes, where it is not the token",
  COMBER_API_AUTH_PROFILES: "A JSON object of roles and their tokens",
  ANTHROPIC_API_KEY: "The key for `llm`. Only the Anthropic API gets it",
  COMBER_BASELINE_API_TOKEN: "As `COMBER_API_TOKEN`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_API_KEY: "As `COMBER_API_KEY`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_API_AUTH_PROFILES: "As `COMBER_API_AUTH_PROFILES`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_HEADERS: "As `COMBER_HEADERS`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_BASIC_AUTH: "As `COMBER_BASIC_AUTH`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_SYNTH_EMAIL: "As `SYNTH_EMAIL`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_SYNTH_PW: "As `SYNTH_PW`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_SYNTH_TOTP_SECRET: "As `SYNTH_TOTP_SECRET`, for the deploy at `baselineUrl`",
  COMBER_BASELINE_STORAGE_STATE: "The path of a storage state for the deploy at `baselineUrl`"
};
var URL_LOGIN = /* @__PURE__ */ Symbol("login in the URL");

export {
  toggle,
  count,
  shard,
  name,
  httpUrl,
  oneOf,
  EVIDENCE_SETTINGS,
  SETTINGS,
  SELECTORS,
  SECRET_VARIABLES,
  URL_LOGIN
};
