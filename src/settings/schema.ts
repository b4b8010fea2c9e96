// The one table of settings. Flags, config keys, the config's JSON Schema and docs/reference.md all come from it.

import { connector } from './connector-setting.ts';
import { DEVICE_SETTINGS, EVIDENCE_SETTINGS } from './device-schema.ts';
import { ignoreRule } from './ignore-rule.ts';
import type { Kind, Setting } from './setting.ts';
import { severityConfig } from './severity-setting.ts';
import * as kind from './value-types.ts';

export const SETTINGS = {
  url: { kind: kind.httpUrl, flag: false, aliases: ['startUrl'], description: 'The URL at which the crawl starts' },
  target: {
    kind: kind.oneOf('web', 'api', 'native', 'desktop'),
    flag: false,
    description: 'The kind of app (default: the one whose source or app is set, else web)',
  },
  out: { kind: kind.path, description: 'The folder for the result, report and plan (default: runs/RUN_ID)' },
  strict: { kind: kind.toggle, default: false, description: 'Exit with 1 when there is a new fail' },
  screenshots: { kind: kind.toggle, default: false, description: 'Save screenshots, which cannot be redacted' },

  openapi: { kind: kind.pathOrUrl, description: 'Check the API that this OpenAPI or Swagger spec describes' },
  graphql: { kind: kind.urlOrPath, description: 'Check the GraphQL API at this URL' },
  har: { kind: kind.path, description: 'Check the API that this HAR capture recorded' },
  apiBase: {
    kind: kind.httpUrl,
    description: "Where the API runs (default: the url). A bare origin gets the spec's base path",
  },
  seed: { kind: kind.path, aliases: ['seedPath'], description: 'A JSON file of values for API operations' },
  apiAuthProfiles: {
    kind: kind.tokensByRole,
    flag: false,
    description: 'The roles of an API. Their tokens belong in COMBER_API_AUTH_PROFILES',
  },
  ownerScoped: {
    kind: kind.listOf(kind.name),
    default: [],
    flag: false,
    description: "Operations, such as 'GET /users/{id}', that must keep one role from another's records",
  },
  roleSeed: { kind: kind.path, flag: false, description: "A JSON file of each role's own ids, for ownerScoped" },

  baseline: {
    kind: kind.path,
    aliases: ['baselinePath'],
    description: "The result.json, or the run's folder, to compare with. If there is none, all is new",
  },
  baselineUrl: {
    kind: kind.httpUrl,
    description: 'The base deploy, which is crawled and compared with in place of a stored baseline',
  },
  severity: {
    kind: severityConfig,
    flag: false,
    env: 'COMBER_SEVERITY',
    description: 'Makes kinds of finding `fail`, `warn` or `off`',
  },
  ignore: {
    kind: kind.listOf(ignoreRule),
    default: [],
    flag: false,
    description: 'Findings to keep out of the gate, each with a reason',
  },
  commit: { kind: kind.name, description: 'The commit that is deployed, to name in reports' },
  sourceMaps: { kind: kind.path, description: "A folder with the deploy's source maps, where it does not serve them" },
  changedSince: {
    kind: kind.name,
    description: 'Say which of the lines that changed since this git ref the crawl ran',
  },
  diff: { kind: kind.path, description: 'As changedSince, for the lines of this unified diff' },
  onlyChanged: {
    kind: kind.toggle,
    default: false,
    description: 'Test only the pages and controls that ran a changed file in the baseline',
  },
  codeCoverage: {
    kind: kind.oneOf('auto', 'on', 'off'),
    default: 'auto',
    description: "Record which source files run. auto does so if the start page's scripts name source maps",
  },

  prComment: {
    kind: kind.path,
    aliases: ['prCommentPath'],
    description: 'Write the pull request comment, as Markdown, to this file',
  },
  junit: { kind: kind.path, description: 'Write a JUnit report to this file' },
  codeQuality: { kind: kind.path, description: 'Write a GitLab Code Quality report to this file' },
  sarif: { kind: kind.path, description: 'Write a SARIF report to this file' },
  lcov: { kind: kind.path, description: 'Write the coverage of the changed lines, as LCOV, to this file' },
  connectors: { kind: kind.listOf(connector), default: [], flag: false, description: 'Where to deliver the result' },

  include: { kind: kind.listOf(kind.glob), default: [], description: 'Open only the pages that match' },
  exclude: { kind: kind.listOf(kind.glob), default: [], description: 'Never open the pages that match' },
  crossOrigin: { kind: kind.toggle, default: false, description: 'Follow links to other origins' },
  externalLinks: { kind: kind.toggle, default: false, description: 'Check that links to other sites answer' },
  samples: { kind: kind.countOrAll, default: 3, description: 'How many to try of pages or rows that repeat' },
  nearDup: {
    kind: kind.fraction,
    default: 1,
    aliases: ['nearDupThreshold'],
    description: 'How alike two states must be to count as one; 1 is identical',
  },

  allowWrites: {
    kind: kind.toggle,
    default: false,
    description: 'Let writes reach the target and the allowed hosts; for disposable data only',
  },
  allowReads: {
    kind: kind.listOf(kind.readPattern),
    default: [],
    flag: 'allow-read',
    description: "Treat matching requests as reads, such as 'POST /api/search' or the server action 'ACTION getReport'",
  },
  allowRequests: {
    kind: kind.listOf(kind.requestPattern),
    default: [],
    flag: 'allow-request',
    description: "Let matching requests through, such as 'POST /api/*/filter' or 'WS /live'",
  },
  allowControls: {
    kind: kind.listOf(kind.name),
    default: [],
    flag: 'allow-control',
    description: "Use the controls that have this whole name, such as 'Cancel', although it suggests harm",
  },
  allowHosts: {
    kind: kind.listOf(kind.host),
    default: [],
    flag: 'allow-host',
    description: "Treat this host as the app's own, and reach it even if it is private",
  },
  storageState: {
    kind: kind.path,
    aliases: ['storageStatePath'],
    env: 'COMBER_STORAGE_STATE',
    description: 'A Playwright storage state file with the login of a test account',
  },
  login: {
    kind: { ...kind.urlOrPath, expected: 'an http or https URL, or a path such as /login' },
    description: 'Log in with SYNTH_EMAIL and SYNTH_PW, from this page with a login form or a sign-in link',
  },
  loginSteps: { kind: kind.path, description: 'Log in by this step file' },
  steps: { kind: kind.path, description: 'Also crawl the state that this step file leads to' },

  maxMs: {
    kind: kind.count(1),
    default: 300_000,
    aliases: ['maxWallClockMs'],
    description: 'Stop after this many milliseconds',
  },
  maxStates: { kind: kind.count(1), default: 10_000, description: 'Stop after this many states' },
  maxActions: { kind: kind.count(1), default: 50_000, description: 'Stop after this many actions' },
  maxPerState: {
    kind: kind.count(1),
    default: 1000,
    aliases: ['maxActionsPerState'],
    description: 'The most actions in one state',
  },
  maxRegotos: {
    kind: kind.count(0),
    default: 50,
    aliases: ['maxRegotosPerState'],
    description: 'The most reloads for one state',
  },

  llm: {
    kind: kind.toggle,
    default: false,
    description: 'Let Claude order actions, fill forms that refuse our values, and explain findings',
  },
  model: { kind: kind.name, default: 'claude-sonnet-5-6', description: 'The Claude model for llm' },
  maxTokens: {
    kind: kind.count(1),
    default: 100_000,
    aliases: ['maxTokenBudget'],
    description: 'The most tokens that llm may use in a run, all shards together',
  },

  maxRate: { kind: kind.count(1), description: 'The most requests a second to the target, from all workers together' },

  shard: { kind: kind.shard, description: 'Do only this share of the work, and leave the verdict to comber merge' },
  part: { kind: kind.name, description: 'Run as this named target, and leave the verdict to comber merge' },

  targets: {
    kind: kind.listOf(kind.name),
    flag: false,
    description: 'The profiles that a CI matrix runs (default: all of them). For the top level only',
  },
  runsOn: {
    kind: kind.listOf(kind.runnerLabel),
    flag: false,
    description: "The labels, or GitLab tags, of the runners for a target's jobs in a CI matrix",
  },
  artifact: {
    kind: kind.name,
    flag: false,
    description: "The artifact, or the GitLab job, from which a target's jobs in a CI matrix get the built app",
  },
  shards: { kind: kind.count(1, 200), flag: false, description: 'How many jobs of a CI matrix share a target' },

  lambda: { kind: kind.lambdaFunction, description: 'Spread the crawl over this Lambda function' },
  workers: { kind: kind.count(1, 1000), default: 20, description: 'The most Lambda invocations at once' },
  maxCost: {
    kind: kind.dollars,
    default: 1,
    description: 'The most to spend on Lambda, in US dollars. The rest of the crawl runs locally',
  },

  concurrency: {
    kind: kind.count(1, 64),
    description:
      'How many pages work at once (default: more while the processor has room, up to 16; 4 in each Lambda worker)',
  },
  browser: { kind: kind.path, env: 'CHROME_PATH', description: 'The executable of Chrome, Edge or Chromium' },
  headed: { kind: kind.toggle, default: false, description: 'Show the browser' },
  viewport: { kind: kind.size, default: { width: 1280, height: 800 }, description: 'The size of the page' },

  ...DEVICE_SETTINGS,
  ...EVIDENCE_SETTINGS,
} satisfies Record<string, Setting>;

/** These choose where the other settings come from, so a config file cannot hold them. */
export const SELECTORS = {
  config: { kind: kind.path, description: 'The config file (default: comber.config.json, if there is one)' },
  profile: { kind: kind.name, description: "The config's profile to use (default: its defaultProfile)" },
} satisfies Record<string, Setting>;

/** Secrets have no flag and no config key, so that they stay out of shell histories and repositories. */
export const SECRET_VARIABLES = {
  COMBER_HEADERS: 'Headers for the target, as a JSON object or as `Name: value` lines',
  COMBER_BASIC_AUTH: 'HTTP basic authentication for the target, as `user:password`',
  VERCEL_AUTOMATION_BYPASS_SECRET: 'Opens a protected Vercel preview; sent as `x-vercel-protection-bypass`',
  SYNTH_EMAIL: 'The e-mail address or user name of the test account, for `login`',
  SYNTH_PW: "The test account's password",
  SYNTH_TOTP_SECRET: "The test account's secret for one-time codes, in base32 or as an `otpauth://` URL",
  COMBER_API_TOKEN: "An API's token or key, or `user:password` for its basic scheme",
  COMBER_API_KEY: 'The value for API-key schemes, where it is not the token',
  COMBER_API_AUTH_PROFILES: 'A JSON object of roles and their tokens',
  ANTHROPIC_API_KEY: 'The key for `llm`. Only the Anthropic API gets it',
  COMBER_BASELINE_API_TOKEN: 'As `COMBER_API_TOKEN`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_API_KEY: 'As `COMBER_API_KEY`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_API_AUTH_PROFILES: 'As `COMBER_API_AUTH_PROFILES`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_HEADERS: 'As `COMBER_HEADERS`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_BASIC_AUTH: 'As `COMBER_BASIC_AUTH`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_SYNTH_EMAIL: 'As `SYNTH_EMAIL`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_SYNTH_PW: 'As `SYNTH_PW`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_SYNTH_TOTP_SECRET: 'As `SYNTH_TOTP_SECRET`, for the deploy at `baselineUrl`',
  COMBER_BASELINE_STORAGE_STATE: 'The path of a storage state for the deploy at `baselineUrl`',
};

/** Holds the `user:password` taken out of the URL. JSON leaves a symbol out, so no file can get it. */
export const URL_LOGIN = Symbol('login in the URL');

type Table = typeof SETTINGS;
type Values = { [Key in keyof Table]: Table[Key]['kind'] extends Kind<infer T> ? T : never };
type AlwaysSet = { [Key in keyof Table]: Table[Key] extends { default: unknown } ? Key : never }[keyof Table] | 'url';

export type Settings = Pick<Values, AlwaysSet> & Partial<Omit<Values, AlwaysSet>> & { [URL_LOGIN]?: string };

/** Typed values from the library, or text from flags. */
export type SettingsInput = { [Key in keyof Values]?: Values[Key] | string } & { config?: string; profile?: string };
