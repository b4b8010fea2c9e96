import { request } from 'node:http';
import { isIP } from 'node:net';
import { performance } from 'node:perf_hooks';
import { deadlineIn } from '../../model/deadline.ts';
import { resolvePublic } from '../../safety/hosts.ts';
import { agentFor } from '../network/connect.ts';
import type { RequestResult } from './paced-request.ts';

const DEADLINE_MS = 15_000;

export interface RequestCopy {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** The user has named its host. Any other must still resolve to a public address. */
  isTrusted: boolean;
}

/** Sends a request that the guard has let through once more, as far as the answer's headers. It follows no redirect. */
export async function resend(
  { method, url, headers, body, isTrusted }: RequestCopy,
  signal: AbortSignal,
): Promise<RequestResult> {
  const { protocol, hostname } = new URL(url);
  const addresses = isTrusted || isIP(hostname.replace(/[[\]]/g, '')) ? undefined : await resolvePublic(hostname);
  if (addresses?.length === 0) return {};
  const agent = agentFor({ url: new URL(url), addresses });
  return new Promise((resolve) => {
    let connected = 0;
    request(url, { method, headers, agent, signal: deadlineIn(DEADLINE_MS, signal) })
      .on('socket', (socket) => {
        // A socket through a proxy comes connected.
        connected = performance.nodeTiming.idleTime;
        socket.once(protocol === 'https:' ? 'secureConnect' : 'connect', () => {
          connected = performance.nodeTiming.idleTime;
        });
      })
      .on('response', (response) => {
        resolve({ status: response.statusCode, serverMs: performance.nodeTiming.idleTime - connected });
        response.destroy();
      })
      .on('error', () => resolve({}))
      .end(body);
  });
}
