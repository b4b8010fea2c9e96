// The inputs of the GitHub Action and the GitLab job: the table of settings, and what only CI needs.

import { EVIDENCE_SETTINGS } from './device-schema.ts';
import { kebab, shownDefault } from './flags.ts';
import { parseValue } from './parse-value.ts';
import { SELECTORS, SETTINGS, type SettingsInput } from './schema.ts';
import type { Setting } from './setting.ts';
import * as kind from './value-types.ts';

export interface Input {
  name: string;
  description: string;
}

export interface CiOptions {
  prComment: boolean;
  waitSeconds: number;
  name?: string;
  awsRole?: string;
  awsRegion?: string;
}

/** What the plan of a matrix takes. */
export interface MatrixOptions {
  targets?: string[];
  /** For targets that name no runner. */
  runsOn?: string[];
  /** For device targets that name none. */
  artifact?: string;
  selfHostedForks?: boolean;
}

export interface Inputs {
  settings: SettingsInput;
  ci: CiOptions;
  /** To lay over the job's environment. */
  env: Record<string, string>;
}

type GetInput = (name: string) => string | undefined;

const CI_OPTIONS = {
  prComment: { kind: kind.toggle, default: true, description: 'Keep one comment on the change up to date' },
  waitSeconds: { kind: kind.count(0, 3600), default: 120, description: 'How long to wait for the preview to answer' },
  name: { kind: kind.name, description: "Keeps this run's comment and baseline apart from those of other targets" },
  awsRole: { kind: kind.name, description: "The ARN of an AWS role for Lambda, assumed with the job's OIDC token" },
  awsRegion: { kind: kind.name, description: 'The AWS region of the Lambda function' },
} satisfies Record<keyof CiOptions, Setting>;

const MATRIX_OPTIONS = {
  targets: { kind: SETTINGS.targets.kind, description: "The profiles to run, in place of the config's targets" },
  runsOn: { kind: SETTINGS.runsOn.kind, description: 'The runner labels for web and API targets that name none' },
  artifact: {
    kind: kind.name,
    description: 'The artifact or job with the built app, for device targets that name none',
  },
  selfHostedForks: { kind: kind.toggle, default: false, description: "Run a fork's commit on self-hosted runners too" },
} satisfies Record<keyof MatrixOptions, Setting>;

const VARIABLES = [
  { name: 'api-token', variable: 'COMBER_API_TOKEN', description: "The API's token" },
  { name: 'anthropic-api-key', variable: 'ANTHROPIC_API_KEY', description: 'The key for llm' },
  { name: 'sink-file', variable: 'COMBER_SINK_FILE', description: 'Append a record of the run to this JSONL file' },
  { name: 'sink-dir', variable: 'COMBER_SINK_DIR', description: "Copy the run's screenshots into this folder" },
  { name: 'sink-url', variable: 'COMBER_SINK_URL', description: 'POST a record of the run to this URL' },
  { name: 'sink-token', variable: 'COMBER_SINK_TOKEN', description: 'The bearer token for sink-url' },
];

/**
 * A runner has no display, `pr-comment` is a switch here, the plan assigns shards and parts, and evidence goes in the
 * config.
 */
const NOT_IN_CI = ['headed', 'prComment', 'shard', 'part', ...Object.keys(EVIDENCE_SETTINGS)];

const CRAWL_SETTINGS = Object.entries<Setting>({ ...SETTINGS, ...SELECTORS }).filter(
  ([key, { flag }]) => key === 'url' || (flag !== false && !NOT_IN_CI.includes(key)),
);

export const inputName = kebab;

function describe([key, setting]: [string, Setting]): Input {
  const fallback = shownDefault(setting);
  const note = setting.kind.repeatable ? ' (one to a line)' : fallback ? ` (default: ${fallback})` : '';
  return { name: inputName(key), description: setting.description + note };
}

/** None has a default of its own: a blank input is unset, so that the config file holds. */
export const INPUTS: Input[] = [
  ...CRAWL_SETTINGS.map(describe),
  ...Object.entries<Setting>(CI_OPTIONS).map(describe),
  ...VARIABLES.map(({ name, description }) => ({ name, description })),
];

export const MATRIX_INPUTS: Input[] = Object.entries<Setting>(MATRIX_OPTIONS).map(describe);

function readTable(table: [string, Setting][], get: GetInput): Record<string, unknown> {
  const values = table.flatMap(([key, setting]) => {
    const text = get(inputName(key))?.trim();
    if (!text) return [];
    const value = setting.kind.repeatable ? text.split('\n').filter((line) => line.trim()) : text;
    return [[key, parseValue(setting.kind, value, `The input "${inputName(key)}"`)]];
  });
  return Object.fromEntries(values);
}

/** `get` gives the text of an input by its name. Throws a ComberError that names a bad input. */
export function readInputs(get: GetInput): Inputs {
  const variables = VARIABLES.map(({ name, variable }) => [variable, get(name)?.trim()]);
  return {
    settings: readTable(CRAWL_SETTINGS, get),
    ci: {
      prComment: CI_OPTIONS.prComment.default,
      waitSeconds: CI_OPTIONS.waitSeconds.default,
      ...readTable(Object.entries(CI_OPTIONS), get),
    },
    env: Object.fromEntries(variables.filter(([, value]) => value)),
  };
}

/** The inputs that are valid, and the error of the first that is not. A job needs the valid ones to report that error. */
export function readValidInputs(get: (name: string) => string | undefined): { inputs: Inputs; badInput?: unknown } {
  let badInput: unknown;
  const inputs = readInputs((name) => {
    try {
      readInputs((each) => (each === name ? get(name) : undefined));
      return get(name);
    } catch (error) {
      badInput ??= error;
      return undefined;
    }
  });
  return { inputs, badInput };
}

export function readMatrixOptions(get: GetInput): MatrixOptions {
  return readTable(Object.entries(MATRIX_OPTIONS), get);
}
