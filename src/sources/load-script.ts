import type { FetchedText, Fetcher } from '../model/fetcher.ts';
import { percentDecode } from '../model/route-template.ts';
import { Files, walk } from './file-index.ts';
import { parseSourceMap, type SourceMap } from './source-map.ts';
import { isSameSource } from './source-path.ts';

export interface ScriptSources {
  fetchText: Fetcher;
  /** The local folder of maps. */
  maps: Files;
  signal: AbortSignal;
}

export interface MapOptions {
  fetchText: Fetcher;
  /** Holds source maps that the deploy does not serve. */
  folder?: string;
  signal?: AbortSignal;
}

export async function scriptSourcesOf({ fetchText, folder }: MapOptions): Promise<Omit<ScriptSources, 'signal'>> {
  return { fetchText, maps: new Files(folder ?? '.', folder ? await walk(folder) : []) };
}

/** The map that a script names in a header, or in a comment with no code after it. */
function referenceOf({ headers, text }: FetchedText): string | undefined {
  const header = headers.sourcemap ?? headers['x-sourcemap'];
  if (typeof header === 'string') return header;
  const start = text.lastIndexOf('sourceMappingURL=') - '//# '.length;
  if (start < 0) return undefined;
  const [comment = '', ...after] = text.slice(start).split('\n');
  if (after.some((line) => line.trim() && !line.startsWith('//'))) return undefined;
  return /^\/[/*][#@] sourceMappingURL=([^\s*]+)/.exec(comment)?.[1];
}

function inlineText(address: string): string {
  const comma = address.indexOf(',');
  const data = percentDecode(address.slice(comma + 1));
  return address.slice(0, comma).endsWith(';base64') ? Buffer.from(data, 'base64').toString() : data;
}

/** The folder may hold the whole site, a part of it, or just the maps. */
async function localMap({ pathname }: URL, maps: Files): Promise<SourceMap | undefined> {
  const path = percentDecode(pathname);
  const namesakes = maps.namesakes(path);
  const alike = namesakes.filter((file) => isSameSource(file, path));
  const [file, rival] = alike.length ? alike : namesakes;
  return file && !rival ? parseSourceMap((await maps.read(file)) ?? '') : undefined;
}

async function servedMap(url: URL, { fetchText, signal }: ScriptSources): Promise<SourceMap | undefined> {
  return parseSourceMap((await fetchText(url.href, signal))?.text ?? '');
}

/** A script's map, and its text unless a local map made fetching it needless. Throws when its map is broken. */
export async function loadScript(
  address: string,
  scriptSources: ScriptSources,
): Promise<{ map?: SourceMap; text?: string }> {
  const beside = new URL(address);
  beside.pathname += '.map';
  const local = await localMap(beside, scriptSources.maps);
  if (local) return { map: local };

  const script = await scriptSources.fetchText(address, scriptSources.signal);
  if (!script) return {};
  const reference = referenceOf(script);
  if (reference?.startsWith('data:')) return { map: parseSourceMap(inlineText(reference)), text: script.text };
  if (reference) {
    const named = new URL(reference, script.address);
    return {
      map: (await localMap(named, scriptSources.maps)) ?? (await servedMap(named, scriptSources)),
      text: script.text,
    };
  }
  const map = /\.[cm]?js\.map$/.test(beside.pathname) ? await servedMap(beside, scriptSources) : undefined;
  return { map, text: script.text };
}
