// Tells whether shards tested one deploy, by the code that the start page served to each.
import type { FetchedText, Fetcher } from '../model/fetcher.ts';
import { groupBy } from '../model/group-by.ts';
import { stableHash } from '../model/hash.ts';
import type { DeploySample } from '../model/result.ts';

const MAX_FILES = 12;
const LONGEST_PAGE = 2_000_000;
const TAG = /<([a-z][\w-]*)(\s[^<>]*)>/gi;
const HANDLER = /\son[a-z]+=(?:"([^"]*)"|'([^']*)')/gi;
const INLINE_SCRIPT = /<script(\s[^<>]*)?>([\s\S]*?)(?:<\/script>|$)/gi;
/** Frameworks pass data, and stream parts of a page, in scripts with such names. */
const DATA_SCRIPT = /\b__\w|\$R[A-Z]\b/;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
const TIME = /\d{10,}|\d{4}-\d\d-\d\d|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?/g;

function attribute(attributes: string, name: string): string {
  return new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes)?.slice(1).join('') ?? '';
}

const hashOfSet = (items: string[]): string => stableHash(JSON.stringify([...new Set(items)].sort()));

/** Only names count, as a page's strings and numbers change with its data and its session. */
function namesInCode(html: string): string[] {
  const scripts = [...html.matchAll(INLINE_SCRIPT)]
    .filter(([, attributes = '', code = '']) => !/json|html|template/i.test(attributes) && !DATA_SCRIPT.test(code))
    .map(([, , code = '']) => code);
  const handlers = [...html.matchAll(HANDLER)].map((match) => match.slice(1).join(''));
  return [...scripts, ...handlers]
    .flatMap(
      (code) =>
        code
          .replace(/&(?:quot|#0?39|#x27);/g, '"')
          .replace(STRING, '')
          .match(/\b[a-z_]+\b/gi) ?? [],
    )
    .filter((name) => !['true', 'false', 'null'].includes(name));
}

function isPersonal({ headers }: FetchedText): boolean {
  return /private/i.test(String(headers['cache-control'])) || /cookie|authorization/i.test(String(headers.vary));
}

/** Gives nothing if the page cannot be read. */
export async function sampleDeploy(
  fetchText: Fetcher,
  address: string,
  signal?: AbortSignal,
): Promise<DeploySample | undefined> {
  const page = await fetchText(address, signal);
  if (!page) return undefined;
  const at = new Date().toISOString();
  const html = page.text.slice(0, LONGEST_PAGE);
  const { origin, pathname } = new URL(page.address);
  const tags = [...html.matchAll(TAG)].map(([, name = '', attributes = '']) => ({
    name: name.toLowerCase(),
    get: (key: string) => attribute(attributes, key),
  }));
  const files = tags.flatMap(({ name, get }) => {
    const path = name === 'script' ? get('src') : name === 'link' && get('rel') === 'stylesheet' && get('href');
    return (path && URL.parse(path.replaceAll('&amp;', '&'), page.address)) || [];
  });
  const versions = tags
    .filter(({ name, get }) => name === 'meta' && /version|build|release|commit|revision/i.test(get('name')))
    .map(({ get }) => get('content'));
  const marks: Record<string, string> = {
    files: hashOfSet(files.map((file) => file.pathname.replace(/;.*/, ''))),
    inline: hashOfSet(namesInCode(html)),
    version: hashOfSet(versions),
  };
  const own = files.filter((file) => file.origin === origin).slice(-MAX_FILES);
  await Promise.all(
    own.map(async (file) => {
      const fetched = await fetchText(file.href, signal);
      if (fetched && !isPersonal(fetched))
        marks[stableHash(file.pathname)] = stableHash(fetched.text.replace(TIME, ''));
    }),
  );
  return { at, page: stableHash(pathname), marks };
}

/**
 * The samples just before and after a new deploy, if there was one. A deploy changes a mark for good. One that differs
 * at every request, or that returns to an earlier value as each shard's session would, says nothing.
 */
export function findRedeploy<Sample extends DeploySample>(samples: readonly Sample[]): [Sample, Sample] | undefined {
  const inOrder = samples.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const keysOf = ({ page, marks }: Sample): string[] => Object.keys(marks).map((mark) => `${page} ${mark}`);
  for (const [key, series] of groupBy(inOrder, keysOf)) {
    const values = series.map(({ marks }) => marks[key.slice(key.indexOf(' ') + 1)]);
    const changes = values.flatMap((value, index) => (index && value !== values[index - 1] ? index : []));
    const distinct = new Set(values).size;
    const [first] = changes;
    if (first && distinct === changes.length + 1 && distinct <= values.length / 2)
      return series.slice(first - 1, first + 1) as [Sample, Sample];
  }
  return undefined;
}
