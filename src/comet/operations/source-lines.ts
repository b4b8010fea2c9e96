// Where in the app's own source a stack is.
import type { Session } from '../../browser/cdp.ts';
import type { CallFrame } from '../../browser/page-events.ts';
import { unlessAborted } from '../../model/deadline.ts';
import type { Fetcher } from '../../model/fetcher.ts';
import { loadScript, scriptSourcesOf } from '../../sources/load-script.ts';
import { linesOf } from '../../sources/repository.ts';
import { originalOf } from '../../sources/source-map.ts';
import { isLibrary } from '../../sources/source-path.ts';

const DEADLINE_MS = 3000;
const LARGEST_FILE = 50_000_000;
const LONGEST_QUOTE = 120;

/** Fetches as the page would, with its cookies. */
function fetcherIn(page: Session, frameId: string): Fetcher {
  return async (url) => {
    const options = { disableCache: false, includeCredentials: true };
    const { resource } = await page.send('Network.loadNetworkResource', { frameId, url, options });
    const { stream: handle, headers = {} } = resource;
    if (!handle) return undefined;
    const parts: Buffer[] = [];
    for (let [size, isDone] = [0, false]; !isDone && size < LARGEST_FILE; ) {
      const { data, base64Encoded, eof } = await page.send('IO.read', { handle });
      parts.push(Buffer.from(data, base64Encoded ? 'base64' : 'utf8'));
      [size, isDone] = [size + data.length, eof];
    }
    page.post('IO.close', { handle });
    const lowerCase = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
    return { address: url, text: Buffer.concat(parts).toString(), headers: Object.fromEntries(lowerCase) };
  };
}

function quoted(place: string, text: string | undefined, line: number): string {
  const code = text === undefined ? '' : (linesOf(text)[line - 1]?.trim() ?? '');
  return code && code.length <= LONGEST_QUOTE ? `${place}: ${code}` : place;
}

/** Gives a function that says, for a stack, such as `src/cart.js:12: total += item.price`. Each script is read once. */
export function sourceLinesIn(page: Session, frameId: string): (frames: readonly CallFrame[]) => Promise<string> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const scripts = new Map<string, ReturnType<typeof loadScript>>();
  const load = async (url: string): ReturnType<typeof loadScript> =>
    loadScript(url, { ...(await scriptSourcesOf({ fetchText: fetcherIn(page, frameId) })), signal });

  async function placeOf(frame: CallFrame): Promise<string | undefined> {
    const { url, line, column } = frame;
    const { pathname } = new URL(url);
    // An inline script has its page's URL, and asking for a page again may do something.
    if (!/\.(?:[cm]?[jt]sx?|vue|svelte)$/.test(pathname)) return `${pathname}:${line}:${column}`;
    if (!scripts.has(url))
      scripts.set(
        url,
        unlessAborted(load(url), signal).catch(() => ({})),
      );
    const { map, text } = (await scripts.get(url)) ?? {};
    if (!map) return isLibrary(pathname) ? undefined : quoted(`${pathname}:${line}:${column}`, text, line);
    const original = originalOf(map, frame);
    return original && quoted(`${original.path}:${original.line}`, original.content, original.line);
  }

  return async (all) => {
    const frames = all.filter(({ url }) => /^https?:/.test(url));
    for (const frame of frames) {
      const place = await placeOf(frame).catch(() => undefined);
      if (place) return place;
    }
    return frames[0] ? `${new URL(frames[0].url).pathname}:${frames[0].line}:${frames[0].column}` : '';
  };
}
