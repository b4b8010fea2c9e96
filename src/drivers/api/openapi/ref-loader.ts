// Reads a spec and the files that it refers to, and follows references among them.

import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ComberError, toFailure } from '../../../model/errors.ts';
import { percentDecode } from '../../../model/route-template.ts';
import { parseLeniently } from '../../../settings/json-file.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { repositoryRoot } from '../../../settings/repository-root.ts';
import { isUrl } from '../../../settings/urls.ts';
import { parseJson } from '../replies.ts';

const METHOD = /^(?:get|head|options|post|put|patch|delete)$/i;
const PLACE = /^(?:path|query|header|cookie|body)$/i;
export const MAX_DEPTH = 200;
const JSON_START = /^\s*(?:\{\s*)?\/[/*]|^\s*\{\s*["“]/;
const MAX_FILES = 5000;
const FILES_AT_ONCE = 8;
/** With every YAML alias written out. GitHub's spec has under half a million. */
const MAX_NODES = 10_000_000;

// biome-ignore lint/suspicious/noExplicitAny: a spec holds whatever its author wrote, and each use checks what it reads
export type Node = Record<string, any>;

export interface Document {
  /** A `file:` or `http(s):` URL. */
  url: string;
  text: string;
  root: Node;
}

/** An unusable part of a spec, such as a dangling `$ref`. Only the operations that need it are skipped. */
export class BrokenSpec extends Error {}

export function orUndefined<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenSpec) return undefined;
    throw error;
  }
}

/** The keys of a JSON pointer. */
export function keysIn(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null;
}

/** Also returns the text in a form that the YAML parser accepts, with each key still on its line. */
async function parse(text: string): Promise<{ root: unknown; text: string }> {
  const json = parseJson(text);
  if (json !== undefined) return { root: json, text };
  // YAML would take a comment in JSON for part of the next key or value.
  if (JSON_START.test(text)) {
    const refuse = (problem: string): never => {
      throw new Error(`it ${problem}`);
    };
    const { stripComments } = await import('jsonc-parser');
    return { root: await parseLeniently(text, refuse, MAX_DEPTH), text: stripComments(text, ' ') };
  }
  const { load, CORE_SCHEMA, mergeTag } = await import('js-yaml');
  const root = load(text, {
    schema: CORE_SCHEMA.withTags(mergeTag),
    maxDepth: MAX_DEPTH,
    maxTotalMergeKeys: MAX_NODES / 10,
    json: true,
  });
  return { root, text };
}

export class Documents {
  private readonly files = new Map<string, Document | string>();
  /** The document of each object that holds a `$ref`. */
  private readonly documentsByRef = new WeakMap<Node, Document>();
  main!: Document;

  static async load(source: string, read: (source: string) => Promise<string>): Promise<Documents> {
    const documents = new Documents();
    const text = await read(source);
    const url = isUrl(source) ? source : pathToFileURL(source).href;
    const wanted = new Set([url]);
    try {
      if (/<(?:!doctype html|html|head|body)\b/i.test(text.slice(0, 2000)) && text.trimStart().startsWith('<'))
        throw new Error('it is an HTML page, perhaps a login');
      documents.main = await documents.add(url, text, wanted);
    } catch (error) {
      const [cause] = toFailure(error).message.split('\n');
      throw new ComberError('bad-input', `${JSON.stringify(source)} is not an OpenAPI or Swagger spec: ${cause}.`);
    }
    const folder = isUrl(source) ? undefined : realpathSync(repositoryRoot(dirname(source)));
    const pending = new Map<string, Promise<string>>();
    const textOf = async (other: string): Promise<string> => read(permitted(other, url, folder));
    for (const other of wanted) {
      if (wanted.size > MAX_FILES)
        throw new ComberError('bad-input', `The spec has more than the limit of ${MAX_FILES} files.`);
      if (other === url) continue;
      // They are fetched in batches but added in order, so that every run lists them alike.
      if (!pending.has(other)) {
        const batch = [...wanted].filter((each) => !documents.files.has(each)).slice(0, FILES_AT_ONCE);
        for (const each of batch) pending.set(each, textOf(each));
        await Promise.allSettled(batch.map((each) => pending.get(each)));
      }
      try {
        await documents.add(other, await (pending.get(other) as Promise<string>), wanted);
      } catch (error) {
        documents.files.set(other, toFailure(error).message.split('\n')[0] as string);
      }
    }
    return documents;
  }

  /** The local files that were read. */
  get paths(): string[] {
    return [...this.files].flatMap(([url, document]) =>
      isUrl(url) || typeof document === 'string' ? [] : fileURLToPath(url),
    );
  }

  get all(): Document[] {
    return [...this.files.values()].filter((document) => typeof document !== 'string');
  }

  /** Where a reference points. */
  locationOf(holder: Node): { document: Document; path: string[] } {
    const { $ref } = holder;
    const source = this.documentsByRef.get(holder) ?? this.main;
    const [file, pointer = ''] = $ref.split('#');
    const document = file ? this.files.get(URL.parse(file, source.url)?.href ?? '') : source;
    if (typeof document !== 'object') throw new BrokenSpec(`$ref ${$ref}: ${document ?? 'no such file'}`);
    if (pointer && !pointer.startsWith('/')) throw new BrokenSpec(`$ref ${$ref} names an anchor, not a path`);
    return { document, path: keysIn(percentDecode(pointer)) };
  }

  /** What a reference points at, which may be another reference. */
  target(holder: Node, depth = 0): Node {
    const { document, path } = this.locationOf(holder);
    let node = document.root;
    for (const part of path) {
      if (isNode(node) && !Object.hasOwn(node, part) && typeof node.$ref === 'string' && node !== holder)
        node = this.resolve(node, depth + 1);
      if (!isNode(node) || !Object.hasOwn(node, part)) throw new BrokenSpec(`$ref ${holder.$ref} points at nothing`);
      node = node[part];
    }
    return node;
  }

  /** A value, or whatever its references end at. */
  resolve<Value>(value: Value, depth = 0): Value {
    let node: unknown = value;
    for (let hops = depth; isNode(node) && typeof node.$ref === 'string'; hops++) {
      if (hops > MAX_DEPTH) throw new BrokenSpec(`$ref ${node.$ref} points at itself`);
      node = this.target(node, hops);
    }
    return node as Value;
  }

  private async add(url: string, written: string, wanted: Set<string>): Promise<Document> {
    const { root, text } = await parse(written);
    if (!isNode(root)) throw new Error('it holds no object');
    const document = { url, text, root };
    const sizes = new Map<Node, number>();
    const measure = (node: Node, depth: number): number => {
      if (depth >= MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
      let size = sizes.get(node);
      if (size !== undefined) return size;
      if (typeof node.$ref === 'string') {
        this.documentsByRef.set(node, document);
        const file = node.$ref.split('#')[0];
        const other = file && URL.parse(file, url)?.href;
        if (other) wanted.add(other);
      }
      if (!Array.isArray(node)) lowerKeywords(node);
      size = 1;
      for (const child of Object.values(node)) size += isNode(child) ? measure(child, depth + 1) : 1;
      if (size > MAX_NODES)
        throw new Error(`with its YAML aliases written out, it has more than the limit of ${MAX_NODES} values`);
      sizes.set(node, size);
      return size;
    };
    measure(root, 0);
    this.files.set(url, document);
    return document;
  }
}

/**
 * A spec from a pull request is untrusted, so a file may refer only within its repository, and a URL within its
 * origin.
 */
function permitted(url: string, main: string, folder: string | undefined): string {
  if (!folder) {
    if (new URL(url).origin === new URL(main).origin) return url;
    throw new Error("it is outside the spec's origin");
  }
  if (!url.startsWith('file:')) throw new Error('a local spec may refer only to files');
  const path = realpathSync(fileURLToPath(url));
  const relativePath = relative(folder, path);
  if (/^\.\.(?:[\\/]|$)/.test(relativePath) || isAbsolute(relativePath))
    throw new Error('it is outside the repository');
  return path;
}

/** OpenAPI requires methods and `in` values in lower case. Otherwise the operation or parameter would be missed. */
function lowerKeywords(node: Record<string, unknown>): void {
  if (typeof node.name === 'string' && typeof node.in === 'string' && PLACE.test(node.in))
    node.in = node.in.toLowerCase();
  for (const key of Object.keys(node)) {
    const value = node[key];
    const isOperation = METHOD.test(key) && isRecord(value) && 'responses' in value;
    // The old key stays, for references that name it.
    if (isOperation) node[key.toLowerCase()] ??= value;
  }
}
