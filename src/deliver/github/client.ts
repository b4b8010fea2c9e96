import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { ComberError, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import { quote } from '../../settings/parse-value.ts';
import { bufferedFetch, ResponseTooSlowError } from '../buffered-fetch.ts';

export interface GitHubAccess {
  token: string;
  /** `owner/name` */
  repository: string;
  /** `GITHUB_API_URL`. The default is github.com's. */
  apiUrl?: string;
  signal?: AbortSignal;
}

/** The action uses `@actions/github`. It reads the job's event as it loads, so the connector uses `@octokit/rest`. */
export interface OctokitLibrary {
  Octokit: new (options: ConstructorParameters<typeof Octokit>[0]) => GitHub['api'];
  fetch?: typeof fetch;
}

export interface GitHub {
  api: Pick<Octokit, 'rest' | 'paginate' | 'graphql' | 'hook'>;
  repo: { owner: string; repo: string };
  signal?: AbortSignal;
}

interface HttpFailure {
  status?: number;
  response?: { headers: Record<string, string | undefined>; data?: { message?: string } };
}

/** GitHub takes 65,535 in a check's summary and in a comment, counted in bytes for one of them. */
export const LARGEST_BODY_BYTES = 60_000;

const IDLE_TIMEOUT_MS = 30_000;
const TRIES = 3;
const RETRY_PAUSE_MS = 500;
/** What GitHub asks for when a secondary limit names no time. It is also the longest that we wait. */
const RATE_LIMIT_SECONDS = 60;

export function statusOf(error: unknown): number | undefined {
  return (error as HttpFailure | undefined)?.status;
}

/** How many seconds a rate limit asks for, if the error is one. */
function rateLimitOf(error: unknown): number | undefined {
  const { status, response } = Object(error) as HttpFailure;
  if (!response || (status !== 403 && status !== 429)) return undefined;
  const { 'retry-after': after, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset } = response.headers;
  if (after) return Number(after);
  if (remaining === '0') return Math.max(Number(reset) - Date.now() / 1000, 0) + 1;
  return status === 429 || /rate limit/i.test(response.data?.message ?? '') ? RATE_LIMIT_SECONDS : undefined;
}

export function connectGitHub({ token, repository, apiUrl, signal }: GitHubAccess, library: OctokitLibrary): GitHub {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new ComberError('bad-input', `The repository ${quote(repository)} is not owner/name.`);
  const silent = (): void => {};
  const api = new library.Octokit({
    auth: token,
    baseUrl: apiUrl?.replace(/\/$/, '') || undefined,
    userAgent: `comber/${VERSION}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    // Octokit treats a truncated body as empty, and so would end a paginated list early.
    request: {
      fetch: (url: string, init: RequestInit) =>
        bufferedFetch(url, { ...init, signal }, IDLE_TIMEOUT_MS, library.fetch),
    },
  });
  // A request that met a rate limit had no effect, so even a write can be sent again.
  api.hook.wrap('request', async (request, options) => {
    for (let tries = 1; ; tries++) {
      try {
        return await request(options);
      } catch (error) {
        const seconds = rateLimitOf(error) ?? Infinity;
        if (tries === TRIES || !(seconds <= RATE_LIMIT_SECONDS)) throw error;
        await sleep(seconds * 1000, undefined, { signal });
      }
    }
  });
  return { api, repo: { owner, repo }, signal };
}

/**
 * Starts over after a server or network error. A write may have taken effect all the same, so `work` has to read
 * what is there before it writes.
 */
export async function withRetries<T>({ signal }: GitHub, work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (tries === TRIES || (statusOf(error) ?? 0) < 500 || (error as Error).cause instanceof ResponseTooSlowError)
        throw error;
      await sleep(RETRY_PAUSE_MS * tries, undefined, { signal });
    }
  }
}

/** Why a call failed. `permission` is what it needs, such as `checks: write`. */
export function explainFailure(error: unknown, permission: string): string {
  if (rateLimitOf(error) !== undefined) return "GitHub's rate limit is used up";
  if (statusOf(error) === 401) return 'GitHub did not accept the token';
  const { message } = toFailure(error);
  // A permission does not help with a locked conversation, an archived repository, or a check run with a personal token.
  if (statusOf(error) === 403 && !/\b(?:locked|archived|GitHub App)\b/.test(message))
    return `the token lacks the permission "${permission}"`;
  return message.slice(0, 300);
}
