const LARGEST_BODY = 1_000_000;
/** Any other member may mean something to the server, such as the id of a stored mutation. */
const MEMBERS = new Set(['query', 'variables', 'operationName', 'extensions']);

/** The operation types in a document. Empty if it is not one that can be run. */
async function operationsIn(document: string): Promise<string[]> {
  const { parse } = await import('./graphql-parser.ts');
  try {
    return parse(document, { noLocation: true }).definitions.flatMap((definition) => {
      if (definition.kind === 'FragmentDefinition') return [];
      return definition.kind === 'OperationDefinition' ? definition.operation : definition.kind;
    });
  } catch {
    return [];
  }
}

function documentOf(request: unknown): unknown {
  if (typeof request !== 'object' || request === null || !('query' in request)) return undefined;
  return Object.keys(request).every((member) => MEMBERS.has(member)) ? request.query : undefined;
}

function documentsIn(body: string, contentType: string, read = documentOf): unknown[] {
  if (/^application\/graphql\s*(?:;|$)/i.test(contentType)) return [body];
  try {
    return [JSON.parse(body)].flat().map(read);
  } catch {
    return [];
  }
}

export async function holdsOnlyQueries(body = '', contentType = ''): Promise<boolean> {
  const documents = body.length > LARGEST_BODY ? [] : documentsIn(body, contentType);
  for (const document of documents) {
    if (typeof document !== 'string' || !document.includes('{')) return false;
    const operations = await operationsIn(document);
    if (!operations.length || operations.some((operation) => operation !== 'query')) return false;
  }
  return documents.length > 0;
}

async function hasMutation(documents: unknown[]): Promise<boolean> {
  for (const document of documents) {
    if (typeof document !== 'string' || !document.includes('mutation')) continue;
    if ((await operationsIn(document)).includes('mutation')) return true;
  }
  return false;
}

export function carriesMutation(url: URL): Promise<boolean> {
  return hasMutation(url.searchParams.getAll('query'));
}

export function bodyHoldsMutation(body: string, contentType = ''): Promise<boolean> {
  return hasMutation(documentsIn(body, contentType, (request) => (request as { query?: unknown } | null)?.query));
}
