import { homedir } from 'node:os';
import { isRecord } from './parse-value.ts';
import type { Kind } from './setting.ts';
import { parseHost, parseHttpUrl, parseReadPattern, parseRequestPattern } from './urls.ts';

function text<T>(placeholder: string, expected: string, parse: (text: string) => T | undefined): Kind<T> {
  return {
    expected,
    placeholder,
    jsonSchema: { type: 'string', minLength: 1 },
    parse: (value) => (typeof value === 'string' && value.trim() ? parse(value.trim()) : undefined),
  };
}

function toNumber(value: unknown): number {
  if (typeof value === 'string') return /^(?:\d+|\d*\.\d+)$/.test(value.trim()) ? Number(value) : Number.NaN;
  return typeof value === 'number' ? value : Number.NaN;
}

export const toggle: Kind<boolean> = {
  expected: 'true or false',
  jsonSchema: { type: 'boolean' },
  parse(value) {
    const word = typeof value === 'string' ? value.trim().toLowerCase() : value;
    if (word === true || word === 'true') return true;
    return word === false || word === 'false' ? false : undefined;
  },
};

/** The longest delay that a timer takes. */
const LARGEST_COUNT = 2 ** 31 - 1;

export function count(minimum: number, maximum = LARGEST_COUNT): Kind<number> {
  return {
    expected: `a whole number from ${minimum} to ${maximum}`,
    placeholder: 'n',
    jsonSchema: { type: 'integer', minimum, maximum },
    parse(value) {
      const number = toNumber(value);
      return Number.isInteger(number) && number >= minimum && number <= maximum ? number : undefined;
    },
  };
}

export const fraction: Kind<number> = {
  expected: 'a number from 0 to 1, such as 0.9',
  placeholder: 'fraction',
  jsonSchema: { type: 'number', minimum: 0, maximum: 1 },
  parse(value) {
    const number = toNumber(value);
    return number >= 0 && number <= 1 ? number : undefined;
  },
};

export const dollars: Kind<number> = {
  expected: 'an amount of US dollars, such as 0.50',
  placeholder: 'usd',
  jsonSchema: { type: 'number', minimum: 0 },
  parse(value) {
    const amount = toNumber(typeof value === 'string' ? value.replace(/^\s*\$/, '') : value);
    return amount >= 0 && Number.isFinite(amount) ? amount : undefined;
  },
};

export const countOrAll: Kind<number> = {
  expected: 'a whole number from 1, or "all"',
  placeholder: 'n|all',
  jsonSchema: { anyOf: [count(1).jsonSchema, { const: 'all' }] },
  parse(value) {
    const isAll = value === Infinity || (typeof value === 'string' && value.trim().toLowerCase() === 'all');
    return isAll ? Infinity : count(1).parse(value);
  },
};

const side = count(100, 10_000);

export const size: Kind<{ width: number; height: number }> = {
  expected: 'WIDTHxHEIGHT, each from 100 to 10000, such as 1280x800',
  placeholder: 'WxH',
  jsonSchema: {
    anyOf: [
      { type: 'string', pattern: '^\\d+x\\d+$' },
      {
        type: 'object',
        properties: { width: side.jsonSchema, height: side.jsonSchema },
        required: ['width', 'height'],
        additionalProperties: false,
      },
    ],
  },
  parse(value) {
    const sides = typeof value === 'string' ? value.split(/[x×]/i) : [Object(value).width, Object(value).height];
    const [width, height] = sides.map(side.parse);
    return width && height && sides.length === 2 ? { width, height } : undefined;
  },
  show: ({ width, height }) => `${width}x${height}`,
};

const shardCount = count(1, 256);

export const shard: Kind<{ index: number; count: number }> = {
  expected: 'i/n, with i from 1 to n and n up to 256, such as 2/3',
  placeholder: 'i/n',
  jsonSchema: { type: 'string', pattern: '^\\d+/\\d+$' },
  parse(value) {
    const numbers = typeof value === 'string' ? value.split('/') : [Object(value).index, Object(value).count];
    const [index, count] = numbers.map(shardCount.parse);
    return index && count && index <= count && numbers.length === 2 ? { index, count } : undefined;
  },
  show: ({ index, count }) => `${index}/${count}`,
};

export const name = text('name', 'a name', (word) => word);
/** No shell expands the `~` of a config file, or of `--out=~/run`. */
export const path: Kind<string> = {
  ...text('path', 'a path', (file) => (/^\{|[\0\n]/.test(file) ? undefined : file.replace(/^~(?=[\\/])/, homedir))),
  isPath: true,
};
export const httpUrl = text('url', 'an http or https URL, such as https://example.com or localhost:3000', parseHttpUrl);
export const pathOrUrl: Kind<string> = {
  ...text('path|url', 'a path, or an http or https URL', (source) =>
    /^(?:https?:\/|[\w.-]+:\d+)\//i.test(source) ? parseHttpUrl(source) : path.parse(source),
  ),
  isPath: true,
};
export const urlOrPath = text('url', 'an http or https URL, or a path on the API such as /graphql', (written) =>
  written.startsWith('/') ? written : parseHttpUrl(written),
);
export const tokensByRole: Kind<Record<string, string>> = {
  expected: 'an object of roles, each with a token or an empty text',
  jsonSchema: { type: 'object', additionalProperties: { type: 'string' } },
  parse: (value) =>
    isRecord(value) && Object.values(value).every((token) => typeof token === 'string')
      ? (value as Record<string, string>)
      : undefined,
};
export const host = text('host', 'a host with an optional port and no wildcard, such as localhost:8080', parseHost);
export const lambdaFunction = text('function', "a Lambda function's name or ARN, such as comber-worker", (written) =>
  /^[\w.:$-]{1,256}$/.test(written) ? written : undefined,
);
export const runnerLabel = text('label', 'a runner label of letters, digits, spaces and . _ : / + = -', (written) =>
  /^\w[\w .:/+=-]{0,255}$/.test(written) ? written : undefined,
);
/** A list parsed as one glob would match nothing, and so exclude nothing. */
const LIST_OF_GLOBS = /[,;|\s]\/|\{.*,.*\}/;
export const glob = text('glob', 'a path that starts with / or *, such as /admin/*, one at a time', (pattern) =>
  /^[/*]/.test(pattern) && !LIST_OF_GLOBS.test(pattern) ? pattern : undefined,
);
export const requestPattern = text(
  'pattern',
  "a method and a path or URL, such as 'POST /api/*/filter' or 'WS /live'",
  parseRequestPattern,
);

export const readPattern = text(
  'pattern',
  "POST, QUERY, GET or HEAD and a path or URL, such as 'POST /api/search', or a server action, such as 'ACTION getReport'",
  parseReadPattern,
);

export function oneOf<const T extends string>(...choices: T[]): Kind<T> {
  const expected = choices.map((choice) => `"${choice}"`).join(' or ');
  const kind = text('name', expected, (word) => choices.find((choice) => choice === word.toLowerCase()));
  return { ...kind, jsonSchema: { enum: choices } };
}

/** A single value counts as a list of one. */
export function listOf<T>({ expected, placeholder, jsonSchema, parse, explain }: Kind<T>): Kind<T[]> {
  return {
    explain: (value) =>
      [value]
        .flat()
        .map((item) => explain?.(item))
        .find(Boolean),
    expected,
    placeholder,
    repeatable: true,
    jsonSchema: { anyOf: [{ type: 'array', items: jsonSchema }, jsonSchema] },
    parse(value) {
      const items = [value].flat().map(parse);
      return items.every((item) => item !== undefined) ? items : undefined;
    },
  };
}
