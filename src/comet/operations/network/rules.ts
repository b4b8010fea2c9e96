import type { Protocol } from 'devtools-protocol';
import type { Session } from '../../../browser/cdp.ts';

export interface Mock {
  url: string;
  method?: string;
  status?: number;
  headers?: Record<string, string>;
  /** Anything but text is sent as JSON. */
  body?: unknown;
}

export interface Rules {
  block?: string[];
  mocks?: Mock[];
  /** Added to the requests that `intercept` matches. */
  headers?: Record<string, string>;
  intercept?: string[];
}

export type RuleAction = 'blocked' | 'mocked' | 'intercepted';

const PATTERNS = { type: 'array', items: { type: 'string', minLength: 1 } };
const HEADERS = {
  type: 'object',
  propertyNames: { pattern: "^[\\w!#$%&'*+.^`|~-]+$" },
  additionalProperties: { type: 'string', pattern: '^[^\\r\\n\\0]*$' },
};
const MOCK = {
  url: PATTERNS.items,
  method: { type: 'string' },
  status: { type: 'integer', minimum: 200, maximum: 599 },
  headers: HEADERS,
  body: {},
};

export const RULES = {
  block: PATTERNS,
  intercept: PATTERNS,
  headers: HEADERS,
  mocks: { type: 'array', items: { type: 'object', properties: MOCK, required: ['url'], additionalProperties: false } },
};

/** A pattern is any part of a URL, in which `*` stands for anything. One with a scheme is its start. */
export function matches(pattern: string, url: string): boolean {
  const parts = pattern.split('*');
  if (/^https?:\/\//.test(pattern) && !url.startsWith(parts[0] as string)) return false;
  let from = 0;
  return parts.every((part) => {
    const index = url.indexOf(part, from);
    from = index + part.length;
    return index >= 0;
  });
}

function entriesOf(...all: (Record<string, string> | undefined)[]): Protocol.Fetch.HeaderEntry[] {
  const pairs = all.flatMap((headers) => Object.entries(headers ?? {}));
  return [...new Map(pairs.map(([name, value]) => [name.toLowerCase(), { name, value }])).values()];
}

function mockResponseOf({ status = 200, headers, body = '' }: Mock, request: Protocol.Network.Request) {
  const content = typeof body === 'string' ? body : JSON.stringify(body);
  const isJson = typeof body !== 'string' || /^\s*[[{]/.test(body);
  const type = isJson ? 'application/json' : /^\s*</.test(body) ? 'text/html' : 'text/plain';
  const origin = request.headers.Origin;
  // Without these, a page could not read a mock of another origin.
  const cors = origin
    ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' }
    : undefined;
  const preflight = Object.entries(request.headers)
    .filter(([name]) => /^access-control-request-(?:method|headers)$/i.test(name))
    .map(([name, value]) => [`access-control-allow-${/method$/i.test(name) ? 'methods' : 'headers'}`, value]);
  const own = {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
    ...Object.fromEntries(preflight),
  };
  return {
    responseCode: preflight.length ? 204 : status,
    responseHeaders: entriesOf(own, cors, headers),
    body: Buffer.from(preflight.length ? '' : content).toString('base64'),
  };
}

/** `ruleActions` gets what was done, by the id and URL of the request. */
export function applyRules(session: Session, rules: Rules, ruleActions: Map<string, RuleAction>): Promise<unknown> {
  session.on('Fetch.requestPaused', ({ requestId, networkId, request }) => {
    const fits = (pattern: string): boolean => matches(pattern, request.url);
    const note = (action: RuleAction): unknown => ruleActions.set(`${networkId} ${request.url}`, action);
    const requestMethod = request.headers['Access-Control-Request-Method'] ?? request.method;
    const mock = rules.mocks?.find(
      ({ url, method = requestMethod }) => fits(url) && method.toUpperCase() === requestMethod,
    );
    if (rules.block?.some(fits)) {
      note('blocked');
      session.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    } else if (mock) {
      note('mocked');
      session.post('Fetch.fulfillRequest', { requestId, ...mockResponseOf(mock, request) });
    } else if (rules.intercept?.some(fits)) {
      note('intercepted');
      session.post('Fetch.continueRequest', { requestId, headers: entriesOf(request.headers, rules.headers) });
    } else session.post('Fetch.continueRequest', { requestId });
  });
  // A service worker or the cache would answer before the rules are asked.
  session.post('Network.setBypassServiceWorker', { bypass: true });
  session.post('Network.setCacheDisabled', { cacheDisabled: true });
  return session.send('Fetch.enable', {});
}
