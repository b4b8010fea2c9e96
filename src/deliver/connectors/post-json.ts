import { setTimeout as sleep } from 'node:timers/promises';
import { toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';

const TRIES = 3;
export const DEFAULT_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** A response of 400 or above. */
export class HttpError extends Error {
  constructor(
    statusLine: string,
    readonly body: string,
  ) {
    super(`${statusLine}${body && `: ${body}`}`);
  }
}

/** How long to wait, if the response says that the request had no effect and may be sent again. */
function pauseAskedBy({ status, headers }: Response): number | undefined {
  const after = headers.get('retry-after');
  if (status !== 429 && !(status === 503 && after)) return undefined;
  if (!after) return DEFAULT_PAUSE_MS;
  const ms = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(ms) ? DEFAULT_PAUSE_MS : Math.max(ms, 0);
}

interface Options {
  authorization?: string;
  userAgent?: string;
  /** For a service that has its own way to ask for a wait. */
  pauseOf?(headers: Headers, body: string): number | undefined;
}

/** Returns the text of a 2xx response. A redirect is not followed, since the URL or a header is a secret. */
export async function postJson(
  url: URL,
  data: unknown,
  signal: AbortSignal,
  { authorization, userAgent = `comber/${VERSION}`, pauseOf }: Options = {},
): Promise<string> {
  const headers = {
    'content-type': 'application/json',
    'user-agent': userAgent,
    ...(authorization && { authorization }),
  };
  const body = JSON.stringify(data);
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch((error) => {
      const reason = error.cause?.code ?? toFailure(error.cause ?? error).message;
      throw new Error(`The request to ${url.host} failed (${reason}).`);
    });
    const text = await response.text();
    if (response.ok) return text;
    const statusLine = `${url.host} answered ${response.status}`;
    if (response.status < 400) throw new Error(`${statusLine}, a redirect, which is not followed. Give the final URL.`);
    const pause = pauseOf?.(response.headers, text) ?? pauseAskedBy(response);
    if (pause === undefined || tries === TRIES) throw new HttpError(statusLine, text);
    if (pause > LONGEST_PAUSE_MS)
      throw new Error(`${statusLine} and asked for a wait of ${Math.ceil(pause / 1000)} s.`);
    await sleep(pause, undefined, { signal });
  }
}
