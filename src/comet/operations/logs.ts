import { excerpt } from '../../safety/excerpt.ts';
import type { Redactor } from '../../safety/redact.ts';
import { isSecretName, REDACTED } from '../../safety/secret-patterns.ts';
import type { AttachedTab } from '../browser/tab.ts';
import type { RequestEntry } from '../browser/tab-logs.ts';
import { refuse } from '../errors.ts';
import { shortUrl } from './effects.ts';
import { integer, type Operation, TAB, text, toggle } from './operation.ts';
import { sourceLinesIn } from './source-lines.ts';

const DEFAULT_LIMIT = 30;
const LONGEST_BODY = 20_000;
const PROBLEM_LEVELS = new Set(['uncaught', 'error', 'warning', 'assert']);
const SECRET_HEADER = /authorization|cookie/;

interface Args {
  kind?: 'console' | 'requests';
  filter?: string;
  problems?: boolean;
  limit?: number;
  request?: number;
  tab?: string;
}

function describeRequest({ number, method, url, status, error, ms }: RequestEntry, pageUrl: string): string {
  const outcome = [status, error, ms === undefined ? '(open)' : `${ms} ms`].filter(Boolean).join(' ');
  return `#${number} ${method} ${shortUrl(url, pageUrl)} ${outcome}`;
}

async function describeInFull({ logs }: AttachedTab, number: number, redactor: Redactor): Promise<string> {
  const entry = logs.requests.find((each) => each.number === number);
  if (!entry) refuse(`The tab's log has no request ${number}. It keeps the last 500.`);
  const headerLines = (headers: Record<string, string> = {}): string[] =>
    Object.entries(headers).map(
      ([name, value]) => `${name}: ${SECRET_HEADER.test(name) || isSecretName(name) ? REDACTED : value}`,
    );
  const isRedirect = logs.requests.findLast(({ id }) => id === entry.id) !== entry;
  const body = isRedirect ? '' : ((await logs.bodyOf(entry.id)) ?? '(the browser does not hold the body)');
  const whole = redactor.text(body);
  const sent = [describeRequest(entry, ''), ...headerLines(entry.headers), '', entry.sentBody ?? ''];
  const head = redactor.text(
    [sent.join('\n').trim(), '', '[response]', ...headerLines(entry.responseHeaders)].join('\n'),
  );
  const rest = whole.length - LONGEST_BODY;
  return `${head}\n\n${whole.slice(0, LONGEST_BODY)}${rest > 0 ? `\n(${rest} more characters)` : ''}`;
}

export const logs: Operation<Args> = {
  description: "List a tab's latest console messages and requests, with secrets masked.",
  args: {
    kind: { enum: ['console', 'requests'], description: 'Default: both' },
    filter: text('Only those that hold this text'),
    problems: toggle('Only errors, warnings and failed requests'),
    limit: integer(`Of each kind (default: ${DEFAULT_LIMIT})`, 1, 500),
    request: integer('The number of one to give with its headers and bodies', 1, 2 ** 31),
    ...TAB,
  },
  async run({ kind, filter = '', problems, limit = DEFAULT_LIMIT, request, tab: id }, call) {
    const tab = await call.tab(id);
    const { redactor } = call.daemon;
    const info = await tab.readInfo();
    // Lines are redacted before they are filtered, or a filter could spell out a secret.
    async function section<Entry>(
      name: string,
      entries: Entry[],
      describe: (entry: Entry) => string,
      detail?: (entry: Entry) => Promise<string>,
    ): Promise<string[]> {
      if (kind && kind !== name) return [];
      const found = entries
        .map((entry) => ({ entry, line: excerpt(redactor, describe(entry), 1000) }))
        .filter(({ line }) => line.toLowerCase().includes(filter.toLowerCase()));
      const lines = found.slice(-limit).map(async ({ entry, line }) => line + ((await detail?.(entry)) ?? ''));
      return [`[${name}: ${lines.length} of ${found.length}]`, ...(await Promise.all(lines))];
    }
    const content = await tab.read(async (target) => {
      if (request) return describeInFull(target, request, redactor);
      const sourceLineOf = sourceLinesIn(target.page, tab.id);
      const messages = await section(
        'console',
        target.logs.console.filter(({ level }) => !problems || PROBLEM_LEVELS.has(level)),
        ({ level, text: message }) => `${level}: ${message}`,
        async ({ level, frames }) => {
          const place = PROBLEM_LEVELS.has(level) && (await sourceLineOf(frames));
          return place ? ` at ${excerpt(redactor, place)}` : '';
        },
      );
      const requests = await section(
        'requests',
        target.logs.requests.filter(({ status = 0, error }) => !problems || error || status >= 400),
        (entry) => describeRequest(entry, info.url),
      );
      return [...messages, ...requests].join('\n');
    });
    return { ...info, content };
  },
};
