// The one table of step types. The parser and schemas/steps.schema.json both come from it.

import type { StepType } from '../model/step-file.ts';
import { isRecord } from '../settings/parse-value.ts';
import type { Kind } from '../settings/setting.ts';

export const MAX_STEPS = 1000;
const LONGEST_TIMEOUT_MS = 300_000;

export type Field = Pick<Kind<unknown>, 'expected' | 'jsonSchema' | 'parse'> & { optional?: true };

function field(expected: string, jsonSchema: object, isValid: (value: unknown) => boolean): Field {
  return { expected, jsonSchema, parse: (value) => (isValid(value) ? value : undefined) };
}

const optional = (required: Field): Field => ({ ...required, optional: true });
const isWords = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);
const choice = (...words: string[]): Field =>
  field(`one of ${words.join(', ')}`, { enum: words }, (value) => words.includes(value as string));
const whole = (minimum: number, maximum: number): Field =>
  field(
    `a whole number from ${minimum} to ${maximum}`,
    { type: 'integer', minimum, maximum },
    (value) => Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum,
  );

const WORDS = { type: 'string', minLength: 1 };
const VARIABLE = /^[A-Za-z_]\w*$/;
const words = field('a text that is not empty', WORDS, isWords);
const number = field('a number', { type: 'number' }, Number.isFinite);
const toggle = field('true or false', { type: 'boolean' }, (value) => typeof value === 'boolean');
const object = field('an object', { type: 'object' }, isRecord);
export const timeout = whole(1, LONGEST_TIMEOUT_MS);

const urlField = field('an http or https URL, or a path', WORDS, (url) => {
  const protocol = isWords(url) && URL.parse(url as string, 'http://target/')?.protocol;
  return protocol === 'http:' || protocol === 'https:' || url === 'about:blank';
});

const key = field('a key, such as Enter or a', WORDS, (name) => typeof name === 'string' && name !== '');

const value = field(
  'a text, { "env": "NAME" } or { "totp": "NAME" }',
  {
    anyOf: [
      { type: 'string' },
      ...['env', 'totp'].map((source) => ({
        type: 'object',
        properties: { [source]: { type: 'string', pattern: VARIABLE.source } },
        required: [source],
        additionalProperties: false,
      })),
    ],
  },
  (given) => {
    if (!isRecord(given)) return typeof given === 'string';
    const name = given.env ?? given.totp;
    return Object.keys(given).length === 1 && typeof name === 'string' && VARIABLE.test(name);
  },
);

const SOME = { type: 'array', minItems: 1 };
const selectors: Field = {
  expected: 'a list of selectors, each a text or a list of texts',
  jsonSchema: { ...SOME, items: { anyOf: [WORDS, { ...SOME, items: WORDS }] } },
  parse(given) {
    const paths = Array.isArray(given) ? given.map((path) => [path].flat()) : [];
    return paths.length && paths.every((path) => path.length && path.every(isWords)) ? paths : undefined;
  },
};

const assertedEvents = field(
  'a list of { "type": "navigation", "url", "title" }',
  {
    type: 'array',
    items: {
      type: 'object',
      properties: { type: { const: 'navigation' }, url: { type: 'string' }, title: { type: 'string' } },
      required: ['type'],
    },
  },
  (events) =>
    isListOf(
      events,
      (event) =>
        isRecord(event) &&
        event.type === 'navigation' &&
        (!event.url || !!urlField.parse(event.url)) &&
        typeof (event.title ?? '') === 'string',
    ),
);

export const SHARED_FIELDS: Record<string, Field> = {
  timeout: optional(timeout),
  target: optional(words),
  frame: optional(
    field('a list of frame indexes', { type: 'array', items: whole(0, 1000).jsonSchema }, (path) =>
      isListOf(path, (index) => whole(0, 1000).parse(index) !== undefined),
    ),
  ),
  assertedEvents: optional(assertedEvents),
  allowUnsafeName: optional(toggle),
};

const files = field('a list of paths', { type: 'array', items: WORDS }, (paths) => isListOf(paths, isWords));
const aimed = { selectors, offsetX: optional(number), offsetY: optional(number) };
const click = {
  ...aimed,
  button: optional(choice('primary', 'auxiliary', 'secondary', 'back', 'forward')),
  duration: optional(number),
};

export const STEP_FIELDS: Record<StepType, Record<string, Field>> = {
  navigate: { url: urlField },
  click,
  doubleClick: click,
  hover: aimed,
  change: { selectors, value },
  keyDown: { key },
  keyUp: { key },
  scroll: { selectors: optional(selectors), x: optional(number), y: optional(number) },
  close: {},
  setViewport: {
    width: whole(1, 10_000),
    height: whole(1, 10_000),
    deviceScaleFactor: optional(number),
    isMobile: optional(toggle),
    hasTouch: optional(toggle),
  },
  emulateNetworkConditions: { download: number, upload: number, latency: number },
  waitForElement: {
    selectors,
    operator: optional(choice('>=', '==', '<=')),
    count: optional(whole(0, 100_000)),
    visible: optional(toggle),
    properties: optional(object),
    attributes: optional(object),
  },
  waitForExpression: { expression: words },
  customStep: { name: words },
  back: {},
  press: { key, selectors: optional(selectors) },
  select: { selectors, value },
  check: { selectors, checked: optional(toggle) },
  upload: { selectors, files },
  drag: { selectors, to: selectors },
  dropFile: { selectors, files: optional(files) },
  dialog: { accept: toggle, value: optional(value) },
  assertText: { text: words, selectors: optional(selectors), absent: optional(toggle) },
  assertUrl: { url: urlField },
  evaluate: { expression: words, name: optional(words) },
  extract: { selectors, name: optional(words), attribute: optional(words), all: optional(toggle) },
  screenshot: { name: optional(words), fullPage: optional(toggle) },
};

export function stepFileSchema(): object {
  const schemasOf = (fields: Record<string, Field>): object =>
    Object.fromEntries(Object.entries(fields).map(([name, { jsonSchema }]) => [name, jsonSchema]));
  const types = Object.entries(STEP_FIELDS).map(([type, fields]) => ({
    properties: { type: { const: type }, ...schemasOf(fields) },
    required: Object.keys(fields).filter((name) => !fields[name]?.optional),
  }));
  const ofCrawl = [
    { properties: { control: { type: 'object', required: ['role', 'name'] } }, required: ['control'] },
    { properties: { type: { const: 'dismiss' } } },
  ];
  const step = {
    type: 'object',
    properties: schemasOf(SHARED_FIELDS),
    required: ['type'],
    anyOf: [...types, ...ofCrawl],
  };
  const steps = { $ref: '#/definitions/steps' };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Comber step file',
    anyOf: [{ type: 'object', properties: { timeout: timeout.jsonSchema, steps }, required: ['steps'] }, steps],
    definitions: { steps: { ...SOME, maxItems: MAX_STEPS, items: step } },
  };
}
