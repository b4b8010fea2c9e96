import { setTimeout as sleep } from 'node:timers/promises';
import { createRequesterFn, type FormattedResponse, type RequestOptions } from '@gitbeaker/requester-utils';
import { Gitlab } from '@gitbeaker/rest';
import { bufferedFetch } from '../../deliver/buffered-fetch.ts';

export type Client = Gitlab;

/** GitLab itself gives a request a minute. */
const IDLE_TIMEOUT_MS = 60_000;
const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;
const RETRY_PAUSE_S = 0.5;
const LONGEST_PAUSE_S = 60;

class GitlabError extends Error {
  constructor(
    readonly status: number,
    /** In seconds, or NaN. */
    readonly retryAfter: number,
  ) {
    super(`GitLab answered ${status}`);
  }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof GitlabError ? error.status : undefined;
}

export function reasonOf(error: unknown): string {
  const { message, cause } = error as Error;
  return (cause as NodeJS.ErrnoException | undefined)?.code ?? message;
}

/** An artifact may lie on a CDN, and `fetch` would carry GitLab's token headers there. */
async function fetchWithRedirects(start: URL, { method, headers, body }: RequestOptions): Promise<Response> {
  let url = start;
  for (let hop = 0; ; hop++) {
    const own = url.origin === start.origin ? headers : undefined;
    const response = await bufferedFetch(url, { method, headers: own, body, redirect: 'manual' }, IDLE_TIMEOUT_MS);
    const location = response.headers.get('location');
    if (response.ok || !location || method !== 'GET' || hop === MAX_REDIRECTS) return response;
    url = new URL(location, url);
  }
}

async function requestOnce(url: URL, options: RequestOptions): Promise<FormattedResponse> {
  const response = await fetchWithRedirects(url, options);
  const { ok, status, headers } = response;
  if (!ok) throw new GitlabError(status, Number.parseFloat(headers.get('retry-after') ?? ''));
  const body = options.asStream ? await response.blob() : ((await response.json()) as Record<string, unknown>);
  return { body, status, headers: Object.fromEntries(headers) };
}

/** A failed POST may have taken effect, so it is retried only after a rate limit. */
function secondsToPause(error: unknown, method: string | undefined, tries: number): number {
  if (error instanceof GitlabError && error.status === 429)
    return Number.isNaN(error.retryAfter) ? LONGEST_PAUSE_S : error.retryAfter;
  // A TypeError is a failed or reset connection, and a DOMException is the idle timeout.
  const isTransient = error instanceof TypeError || error instanceof DOMException || (statusOf(error) ?? 0) >= 500;
  return isTransient && method !== 'POST' ? tries * RETRY_PAUSE_S : Number.POSITIVE_INFINITY;
}

/** Replaces Gitbeaker's requester, which forwards tokens across redirects and ignores Retry-After. */
async function send(endpoint: string, options: RequestOptions = {}): Promise<FormattedResponse> {
  const url = new URL(endpoint, options.prefixUrl?.replace(/\/?$/, '/'));
  url.search = options.searchParams ?? '';
  for (let tries = 1; ; tries++) {
    try {
      return await requestOnce(url, options);
    } catch (error) {
      const seconds = secondsToPause(error, options.method, tries);
      if (tries === MAX_TRIES || seconds > LONGEST_PAUSE_S) throw error;
      await sleep(seconds * 1000);
    }
  }
}

export function connect(host: string, login: { token: string } | { jobToken: string }): Client {
  const requesterFn = createRequesterFn(async (_resource, options) => options, send);
  return new Gitlab({ host, ...login, requesterFn, queryTimeout: null });
}

/** The bytes of a file, or nothing if GitLab has no such file. */
export async function download(request: (options: object) => Promise<unknown>): Promise<Buffer | undefined> {
  try {
    return Buffer.from(await ((await request({ asStream: true })) as Blob).arrayBuffer());
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}
