import pLimit from 'p-limit';
import { ComberError } from '../../../model/errors.ts';
import type { Refusal } from '../../../model/ledger.ts';
import type { Redactor } from '../../../safety/redact.ts';
import type { Settings } from '../../../settings/schema.ts';
import { isUrl } from '../../../settings/urls.ts';
import { type Attempt, gap } from '../call.ts';
import { type Login, type Logins, usualSecrets } from '../logins.ts';
import type { Api, Operation, Runtime } from '../operation.ts';
import { readSource } from '../read-source.ts';
import { contractOf } from './contract.ts';
import { ContractSchemas } from './contract-schemas.ts';
import { type Endpoint, endpointsOf, givesArray, needsFile, serverOf } from './endpoints.ts';
import { IdFinder } from './id-finder.ts';
import { Links } from './links.ts';
import type { OperationContext } from './operation-context.ts';
import { OtherRoutes } from './other-routes.ts';
import { groupsOf, isRecordPath, Paths, pathTemplate } from './paths.ts';
import { Phases } from './phases.ts';
import { read } from './read.ts';
import { BrokenSpec, Documents, orUndefined } from './ref-loader.ts';
import { refuseOperation } from './refuse-operation.ts';
import { Schemas } from './schemas.ts';
import { Security } from './security.ts';
import { endpointNamed, readRoleSeeds, readSeeds, type Seeds } from './seeds.ts';
import { type Service, Session } from './session.ts';
import { write } from './write.ts';

const SEARCHING = /\/(?:search|list|filter|query|count|paginate|history)$/;

/** A spec's own server is often production, so it is used only where the spec came from it. */
function baseOf(source: string, server: string, apiBase: string | undefined): string {
  const own = URL.parse(server, isUrl(source) ? source : 'http://spec.invalid');
  if (apiBase) return new URL(apiBase).pathname === '/' ? new URL(apiBase).origin + (own?.pathname ?? '') : apiBase;
  if (isUrl(source) && own?.origin === new URL(source).origin) return own.href;
  throw new ComberError('bad-input', 'There is no URL to call. Name the API with --api-base.');
}

/** Where an operation with `servers` of its own starts on the deploy. Undefined if they name only other hosts. */
function ownBaseOf({ servers = [] }: Endpoint, server: string, base: string): string | undefined {
  const main = URL.parse(server, 'http://spec.invalid') ?? new URL('http://spec.invalid');
  const urls = servers.map((each) => URL.parse(serverOf({ servers: [each] }), main.origin));
  const own = urls.find((url) => url?.origin === main.origin || url?.origin === new URL(base).origin);
  if (!own) return undefined;
  const [path = '', mainPath = ''] = [own, main].map(({ pathname }) => pathname.replace(/\/+$/, ''));
  // The deploy may have a folder before the spec's paths, or one in their place.
  if (base.endsWith(mainPath)) return base.slice(0, base.length - mainPath.length) + path;
  return `${path}/`.startsWith(`${mainPath}/`) ? base + path.slice(mainPath.length) : new URL(base).origin + path;
}

export async function loadOpenApi(
  source: string,
  settings: Settings,
  logins: Logins,
  redactor: Redactor,
): Promise<Api> {
  const isApiOrigin = (url: string): boolean => new URL(url).origin === new URL(settings.apiBase ?? url).origin;
  const documents = await Documents.load(source, (each) =>
    readSource(each, 'OpenAPI spec', (url) => (isApiOrigin(url) ? usualSecrets(logins) : [])),
  );
  const endpoints = endpointsOf(documents, source);
  const server = serverOf(documents.main.root);
  const base = baseOf(source, server, settings.apiBase).replace(/\/*(?:\?.*)?$/, '');
  for (const endpoint of endpoints) endpoint.base = ownBaseOf(endpoint, server, base);
  const security = new Security(documents, logins);
  const contractSchemas = new ContractSchemas(documents, (text) => redactor.text(text));
  const seeds = await readSeeds(settings.seed, endpoints);
  const roleSeeds = await readRoleSeeds(
    settings.roleSeed,
    endpoints,
    logins.roles.map(({ role }) => role),
  );
  const ownerScoped = new Set(settings.ownerScoped.map((name) => endpointNamed(name, endpoints, '"ownerScoped"')));
  if (ownerScoped.size && logins.roles.length < 2) {
    throw new ComberError('bad-input', '"ownerScoped" needs two roles. Give their tokens in COMBER_API_AUTH_PROFILES.');
  }

  async function operations({ client, created, harvested }: Runtime): Promise<Operation[]> {
    const refusals = new Map<Endpoint, Refusal | undefined>();
    const reads = new Set<Endpoint>();
    for (const endpoint of endpoints) {
      const { method, path, fault } = endpoint;
      const url = (endpoint.base ?? base) + path.replace(/\{[^}]*\}/g, '1');
      const elsewhere =
        endpoint.servers && endpoint.base === undefined ? gap('out-of-scope', 'another server').refusal : undefined;
      const byGuard = elsewhere ?? client.outOfScope(url) ?? (await client.refusalOf({ method, url, headers: {} }));
      // A POST that the user has allowed by a pattern is one of the API's reads.
      const isRead =
        /^(?:GET|HEAD|OPTIONS)$/.test(method) ||
        (method === 'POST' && (!settings.allowWrites || SEARCHING.test(pathTemplate(path))));
      const refusal = fault
        ? { reason: 'unreadable' as const, detail: fault }
        : (byGuard ?? refuseOperation(endpoint, isRead));
      refusals.set(endpoint, refusal);
      if (isRead && !refusal) reads.add(endpoint);
    }
    const collections = new Set(endpoints.flatMap(({ path }) => groupsOf(path).map(({ collection }) => collection)));
    const listed = new Set(
      endpoints.filter((endpoint) => givesArray(documents, endpoint)).map(({ path }) => pathTemplate(path)),
    );
    const usable = endpoints.filter((endpoint) => !refusals.get(endpoint));
    const paths = new Paths(usable, reads, endpoints);
    // Any other POST is an action, such as /orders/{id}/ship or /reindex.
    const creates = (endpoint: Endpoint): boolean => {
      if (!settings.allowWrites || endpoint.method !== 'POST' || reads.has(endpoint)) return false;
      if (orUndefined(() => needsFile(documents, endpoint)) && seeds.get(endpoint)?.body === undefined) return false;
      const template = pathTemplate(endpoint.path);
      return (
        !isRecordPath(endpoint.path) &&
        (collections.has(template) || listed.has(template) || !!endpoint.node.responses?.[201])
      );
    };
    const links = new Links(
      documents,
      endpoints,
      usable.filter((each) => reads.has(each) || creates(each)),
    );
    const service: Service = {
      base,
      documents,
      client,
      paths,
      links,
      security,
      created,
      creates,
      allowsWrites: settings.allowWrites,
    };
    const otherRoutes = new OtherRoutes(documents, endpoints, paths);
    const idsFor = (login: Login | undefined, own: Seeds = new Map()): IdFinder =>
      new IdFinder(
        new Session(service, login, new Map([...(roleSeeds.get(login?.role) ?? []), ...own])),
        otherRoutes,
        harvested,
      );
    const ids = idsFor(logins.main, seeds);
    const roles = logins.roles.map((login) => (login === logins.main && !seeds.size ? ids : idsFor(login)));
    const context: OperationContext = {
      service,
      schemas: new Schemas(documents),
      contractSchemas,
      logins,
      ids,
      roles,
      ownerScoped,
      inTurn: pLimit(1),
    };

    const attempt = async (endpoint: Endpoint, fresh: boolean): Promise<Attempt> => {
      const refusal = refusals.get(endpoint);
      if (refusal) return { signals: [], refusal };
      setImmediate(() => context.schemas.warm());
      try {
        return await (reads.has(endpoint) ? read : write)(endpoint, fresh, context);
      } catch (error) {
        if (error instanceof BrokenSpec) return gap('unreadable', error.message);
        throw error;
      }
    };
    // Creating comes first, so that there is something to read, and lists before what needs their ids.
    const phaseOf = (endpoint: Endpoint): number => (creates(endpoint) ? 0 : reads.has(endpoint) ? 1 : 2);
    const rank = (endpoint: Endpoint): number => 10 * phaseOf(endpoint) + groupsOf(endpoint.path).length;
    const phases = settings.allowWrites ? new Phases() : undefined;
    const ordered = endpoints.map((endpoint) => ({ endpoint, rank: rank(endpoint) })).sort((a, b) => a.rank - b.rank);
    return ordered.map(({ endpoint }) => ({
      method: endpoint.method,
      path: endpoint.path,
      tag: typeof endpoint.node.tags?.[0] === 'string' ? endpoint.node.tags[0] : undefined,
      attempt: (fresh) => phases?.run(phaseOf(endpoint), () => attempt(endpoint, fresh)) ?? attempt(endpoint, fresh),
    }));
  }

  return {
    base,
    files: documents.paths,
    operations,
    title: typeof documents.main.root.info?.title === 'string' ? documents.main.root.info.title : undefined,
    contract: () => contractOf(endpoints, { documents, schemas: contractSchemas, security }),
    locate: async (parts) =>
      (await import('./source-lines.ts')).locateParts(documents, endpoints, contractSchemas, parts),
  };
}
