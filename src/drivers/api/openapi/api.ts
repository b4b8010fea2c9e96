import { ComberError } from '../../../model/errors.ts';
import type { Refusal } from '../../../model/ledger.ts';
import type { Settings } from '../../../settings/schema.ts';
import { isUrl } from '../../../settings/urls.ts';
import { type Attempt, gap } from '../call.ts';
import type { Client } from '../client.ts';
import { type Logins, usualSecrets } from '../logins.ts';
import type { Api, Operation } from '../operation.ts';
import { readSource } from '../read-source.ts';
import { type OperationContext, read, refuseOperation, write } from './call-operation.ts';
import { type Endpoint, endpointsOf, givesArray, serverOf } from './endpoints.ts';
import { groupsOf, Paths, pathTemplate } from './paths.ts';
import { BrokenSpec, Documents } from './ref-loader.ts';
import { Schemas } from './schemas.ts';
import { Security } from './security.ts';
import { endpointNamed, readRoleSeeds, readSeeds } from './seeds.ts';
import { type Service, Session } from './session.ts';

const SEARCHING = /\/(?:search|list|filter|query|count|paginate|history)$/;

/** A spec's own server is often production, so it is used only where the spec came from it. */
function baseOf(source: string, server: string, apiBase: string | undefined): string {
  const own = URL.parse(server, isUrl(source) ? source : 'http://spec.invalid');
  if (apiBase) return new URL(apiBase).pathname === '/' ? new URL(apiBase).origin + (own?.pathname ?? '') : apiBase;
  if (isUrl(source) && own?.origin === new URL(source).origin) return own.href;
  throw new ComberError('bad-input', 'There is no URL to call. Name the API with --api-base.');
}

export async function loadOpenApi(source: string, settings: Settings, logins: Logins): Promise<Api> {
  const isApiOrigin = (url: string): boolean => new URL(url).origin === new URL(settings.apiBase ?? url).origin;
  const documents = await Documents.load(source, (each) =>
    readSource(each, 'OpenAPI spec', (url) => (isApiOrigin(url) ? usualSecrets(logins) : [])),
  );
  const endpoints = endpointsOf(documents, source);
  const base = baseOf(source, serverOf(documents.main.root), settings.apiBase).replace(/\/*(?:\?.*)?$/, '');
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

  async function operations(client: Client): Promise<Operation[]> {
    const refusals = new Map<Endpoint, Refusal | undefined>();
    const reads = new Set<Endpoint>();
    for (const endpoint of endpoints) {
      const { method, path, fault } = endpoint;
      const url = base + path.replace(/\{[^}]*\}/g, '1');
      const byGuard = client.outOfScope(url) ?? (await client.refusalOf({ method, url, headers: {} }));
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
    const service: Service = {
      base,
      documents,
      client,
      paths: new Paths(
        endpoints.filter((endpoint) => !refusals.get(endpoint)),
        reads,
      ),
      security: new Security(documents, logins),
      // Any other POST is an action, such as /orders/{id}/ship or /reindex.
      creates: (endpoint) => {
        const template = pathTemplate(endpoint.path);
        const isCollection = collections.has(template) || listed.has(template) || !!endpoint.node.responses?.[201];
        return settings.allowWrites && endpoint.method === 'POST' && !template.endsWith('}') && isCollection;
      },
    };
    const roles = logins.roles.map((login) => new Session(service, login, roleSeeds.get(login.role) ?? new Map()));
    const session = new Session(service, logins.main, new Map([...(roleSeeds.get(logins.main?.role) ?? []), ...seeds]));
    const context: OperationContext = { service, schemas: new Schemas(documents), session, roles, ownerScoped };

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
    const rank = (endpoint: Endpoint): number =>
      (service.creates(endpoint) ? 0 : reads.has(endpoint) ? 10 : 20) + groupsOf(endpoint.path).length;
    const ordered = endpoints.map((endpoint) => ({ endpoint, rank: rank(endpoint) })).sort((a, b) => a.rank - b.rank);
    return ordered.map(({ endpoint }) => ({
      method: endpoint.method,
      path: endpoint.path,
      attempt: (fresh) => attempt(endpoint, fresh),
    }));
  }

  return {
    base,
    files: documents.paths,
    operations,
    locate: async (found) => (await import('./source-lines.ts')).locateOperations(documents, found),
  };
}
