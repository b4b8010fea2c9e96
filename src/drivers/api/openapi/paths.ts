// Infers from a spec's paths which list operation gives the ids for a path parameter.
import { groupBy } from '../../../model/group-by.ts';
import { stem } from '../find-records.ts';
import type { Endpoint } from './endpoints.ts';

const LISTING = ['', '/search', '/list', '/all', '/filter', '/query'];

/** Parameters that stand together after a collection, as in /repos/{owner}/{repo}. One record gives them all. */
export interface Group {
  /** The path before them, with its own parameters unnamed. */
  collection: string;
  names: string[];
}

export function pathTemplate(path: string): string {
  return path
    .replace(/[?#].*/, '')
    .replace(/\{[^}]*\}/g, '{}')
    .replace(/(?:\.json|\/)$/, '');
}

export function groupsOf(path: string): Group[] {
  return [...path.matchAll(/(?:\/[^/{]*\{[^/]*)+/g)].map((match) => ({
    collection: pathTemplate(path.slice(0, match.index)),
    names: [...match[0].matchAll(/\{([^}]+)\}/g)].map(([, name]) => name as string),
  }));
}

export function parameterNamesIn(path: string): string[] {
  return groupsOf(path).flatMap(({ names }) => names);
}

/** It names one record, and not a collection or a part of a record. */
export function isRecordPath(path: string): boolean {
  return pathTemplate(path).endsWith('}');
}

function parameterKey({ collection, names }: Group): string {
  return `${collection.slice(0, collection.lastIndexOf('}') + 1)} ${names}`;
}

/** The template up to and with a group's parameters. */
export function templateOf({ collection, names }: Group): string {
  return collection + '/{}'.repeat(names.length);
}

export function nounOf(template: string): string {
  return stem(
    template
      .replace(/\/(?:search|list|all|filter|query)$/, '')
      .split('/')
      .at(-1) ?? '',
  );
}

export class Paths {
  private readonly templates: ReadonlySet<string>;
  private readonly byTemplate = new Map<string, Endpoint>();
  /** The collections whose items have a parameter, by its name and the parents before it. */
  private readonly collectionsByParameter = new Map<string, Set<string>>();
  /** The operations on one record, by its collection. */
  private readonly items = new Map<string, Endpoint[]>();
  private readonly topPosts: Map<string, Endpoint[]>;
  private readonly topLists = new Map<string, Endpoint[]>();

  /** `reads` are the endpoints that may be called to harvest. */
  constructor(
    endpoints: readonly Endpoint[],
    private readonly reads: ReadonlySet<Endpoint>,
    all = endpoints,
  ) {
    this.topPosts = groupBy(endpoints, ({ method, path }) =>
      method === 'POST' && !path.includes('{') ? [nounOf(pathTemplate(path))] : [],
    );
    this.templates = new Set(all.map(({ path }) => pathTemplate(path)));
    for (const endpoint of endpoints) {
      const template = pathTemplate(endpoint.path);
      const last = groupsOf(endpoint.path).at(-1);
      if (last && isRecordPath(endpoint.path))
        this.items.set(last.collection, [...this.itemsAt(last.collection), endpoint]);
      this.byTemplate.set(`${reads.has(endpoint) ? 'READ' : endpoint.method} ${template}`, endpoint);
      for (const group of groupsOf(endpoint.path)) {
        const key = parameterKey(group);
        this.collectionsByParameter.set(key, (this.collectionsByParameter.get(key) ?? new Set()).add(group.collection));
      }
      if (!reads.has(endpoint) || template.includes('{')) continue;
      this.topLists.set(nounOf(template), [...(this.topLists.get(nounOf(template)) ?? []), endpoint]);
    }
  }

  /** The lists that lie right at a collection. They take the same parents as its items. */
  listsAt(collection: string): Endpoint[] {
    return LISTING.flatMap((suffix) => this.byTemplate.get(`READ ${collection}${suffix}`) ?? []);
  }

  /** Lists elsewhere that are named for the same thing, as /user/repos is for /repos/{…}, or /users for {userId}. */
  listsNamed(name: string): Endpoint[] {
    const noun = name.startsWith('/') ? nounOf(name) : stem(name.replace(/[-_]?(?:id|name|slug|key)s?$/i, ''));
    return (this.topLists.get(noun) ?? []).slice(0, 3);
  }

  /** The lists of sibling collections with the same parameter, as /contents/{filepath} is to /raw/{filepath}. */
  listsBeside(group: Group): Endpoint[] {
    if (/^(?:id|name|key|slug)$/i.test(group.names.join())) return [];
    const siblings = [...(this.collectionsByParameter.get(parameterKey(group)) ?? [])].filter(
      (collection) => collection !== group.collection,
    );
    return siblings.flatMap((collection) => this.listsAt(collection)).slice(0, 3);
  }

  isRead(endpoint: Endpoint): boolean {
    return this.reads.has(endpoint);
  }

  /** Whether any operation has this path, refused or not. */
  has(template: string): boolean {
    return this.templates.has(template);
  }

  readerAt(template: string): Endpoint | undefined {
    return this.byTemplate.get(`READ ${template}`);
  }

  itemsAt(collection: string): Endpoint[] {
    return this.items.get(collection) ?? [];
  }

  /** The operations on one record elsewhere, as /repos/{owner}/{repo} is for what POST /user/repos creates. */
  itemsNamed(collection: string): Endpoint[] {
    const alike = [...this.items].filter(([other]) => !other.includes('{') && nounOf(other) === nounOf(collection));
    return alike.flatMap(([, endpoints]) => endpoints);
  }

  /** The POST at a collection, and then those that are named for it, as /user/repos is for /repos/{owner}/{repo}. */
  creatorsFor(collection: string): Endpoint[] {
    const named = collection.includes('{') ? [] : (this.topPosts.get(nounOf(collection)) ?? []);
    return [this.byTemplate.get(`POST ${collection}`) ?? [], named].flat();
  }
}
