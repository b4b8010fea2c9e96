// POSTs that their protocol defines as reads. Each is known by its path and by the shape of its body, because an app
// may serve it from a host of its own.

type Members = Record<string, unknown>;

interface ReadProtocol {
  /** Tested against the host and path. */
  address: RegExp;
  accepts(body: Members, url: URL): boolean;
}

const LARGEST_BODY = 1_000_000;

function isObject(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isListOf(value: unknown, accepts: (item: Members) => unknown): boolean {
  return Array.isArray(value) && value.every((item) => isObject(item) && accepts(item));
}

const hasOnly = (body: Members, ...names: string[]): boolean => Object.keys(body).every((name) => names.includes(name));
/** Typesense stores the history of a conversational search. */
const converses = (names: Iterable<string>): boolean => [...names].some((name) => name.startsWith('conversation'));
const anyBody = (): boolean => true;

const PROTOCOLS: Record<string, ReadProtocol> = {
  'Algolia, several indexes': {
    address: /\/1\/indexes\/(?:\*|%2a)\/(?:queries|objects|recommendations)$/i,
    accepts: ({ requests }) => isListOf(requests, ({ indexName, action }) => indexName && !action),
  },
  'Algolia, one index': { address: /\/1\/indexes\/[^/]+\/(?:query|browse|facets\/[^/]+\/query)$/, accepts: anyBody },
  'Meilisearch, several indexes': {
    address: /\/multi-search$/,
    accepts: (body) => hasOnly(body, 'queries', 'federation') && isListOf(body.queries, ({ indexUid }) => indexUid),
  },
  'Meilisearch, one index': { address: /\/indexes\/[\w-]+\/(?:search|facet-search)$/, accepts: anyBody },
  Typesense: {
    address: /\/multi_search$/,
    accepts: (body, { searchParams }) =>
      hasOnly(body, 'searches', 'union') &&
      !converses(searchParams.keys()) &&
      isListOf(body.searches, (search) => !converses(Object.keys(search))),
  },
  // Directly under `_doc`, the last segment is the id of a document to write.
  'Elasticsearch and OpenSearch': {
    address: /(?<!\/_(?:doc|create|update|scripts))\/_(?:search|msearch|count)$/,
    accepts: anyBody,
  },
  Convex: { address: /^[^/]+\.convex\.cloud\/api\/query$/, accepts: ({ path }) => typeof path === 'string' },
  // A transaction locks what it reads.
  Firestore: {
    address: /\/v1\/projects\/[^/]+\/databases\/[^/]+\/documents[^:]*:(?:runQuery|runAggregationQuery|batchGet)$/,
    accepts: (body) => !body.transaction && !body.newTransaction,
  },
  // A command sends `payload`, and a form sends no JSON.
  "SvelteKit's query.batch": {
    address: /\/_app\/remote\/[^/]+\/[^/]+$/,
    accepts: (body) => hasOnly(body, 'payloads') && Array.isArray(body.payloads),
  },
};

/** Firestore's client reads over this channel, and writes over `Write`. Its body is not JSON. */
const FIRESTORE_LISTEN = '/google.firestore.v1.Firestore/Listen/channel';

/** In a multi-search, an empty line stands for an empty header. */
function documentsIn(body: string, isLines: boolean): unknown[] {
  try {
    return (isLines ? body.split('\n').filter((line) => line.trim()) : [body]).map((text) => JSON.parse(text));
  } catch {
    return [];
  }
}

export function isKnownRead(url: URL, body: string | undefined): boolean {
  if (url.pathname === FIRESTORE_LISTEN) return true;
  const protocol = Object.values(PROTOCOLS).find(({ address }) => address.test(url.hostname + url.pathname));
  if (!protocol || !body || body.length > LARGEST_BODY) return false;
  const documents = documentsIn(body, url.pathname.endsWith('/_msearch'));
  return documents.length > 0 && isListOf(documents, (document) => protocol.accepts(document, url));
}
