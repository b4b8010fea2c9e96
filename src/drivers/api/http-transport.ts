// Sends one request and reads its response, within a deadline and a size limit.

import http from 'node:http';
import { performance } from 'node:perf_hooks';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { agentFor } from '../../browser/network/connect.ts';
import type { Answer, Call, Limits } from './call.ts';

const SHORTEST_WAIT_MS = 50;
const ANSWER_DEADLINE_MS = 15_000;
/** A body that is still coming this long after its headers is a stream. */
const BODY_DEADLINE_MS = 5000;
const LARGEST_BODY = 16 * 1024 * 1024;
/** Chromium's limit. Node's is 16 KB, which a long Content-Security-Policy exceeds. */
const LARGEST_HEADERS = 256 * 1024;
const STREAM = /event-stream|x-mixed-replace/i;

export const ABANDONED = 'abandoned';
export const TIMED_OUT = 'no answer';

export type Exchanged = { answer: Answer; retryAfter?: string; serverMs?: number } | { error: string };

function withSecrets(call: Call): { url: URL; headers: Record<string, string> } {
  const url = new URL(call.url);
  const headers: Record<string, string> = { 'user-agent': 'comber', ...call.headers };
  for (const { in: place, name, value } of call.secrets) {
    if (place === 'header') headers[name] = name === 'cookie' && headers.cookie ? `${headers.cookie}; ${value}` : value;
    else if (url.searchParams.has(name)) url.searchParams.set(name, value);
    // `searchParams` would re-encode the other parameters, and lose their OpenAPI styles.
    else url.search += `${url.search && '&'}${new URLSearchParams({ [name]: value })}`;
  }
  return { url, headers };
}

/** Some servers compress without Accept-Encoding. Undefined if the decompressed body exceeds the limit. */
function unpacked(bytes: Buffer, encoding: string | undefined, maxOutputLength: number): Buffer | undefined {
  try {
    if (!encoding) return bytes;
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? undefined : bytes;
  }
}

/** Kept-alive connections to one origin. */
export class HttpTransport {
  private readonly agent: http.Agent;
  private readonly open = new Set<http.ClientRequest>();

  constructor(origin: string) {
    this.agent = agentFor({ url: new URL(origin) }, { keepAlive: true, noDelay: true });
  }

  abandon(): void {
    for (const request of this.open) request.destroy(new Error(ABANDONED));
  }

  async close(): Promise<void> {
    this.agent.destroy();
  }

  async exchange(call: Call, limits: Limits, isRetry = false): Promise<Exchanged> {
    const { url, headers } = withSecrets(call);
    const { deadlineMs, largestBody = LARGEST_BODY } = limits;
    const [answerMs, bodyMs] = [deadlineMs ?? ANSWER_DEADLINE_MS, deadlineMs ?? BODY_DEADLINE_MS];
    const tooLarge = `is larger than the limit of ${largestBody / 1024 / 1024} MB`;

    return new Promise((resolve) => {
      // The other idle connections are as old as the one that had closed, so a retry takes a new one.
      const sent = http.request(url, {
        method: call.method,
        headers,
        agent: isRetry ? agentFor({ url }) : this.agent,
        maxHeaderSize: LARGEST_HEADERS,
      });
      const began = performance.nodeTiming.idleTime;
      let cancel = setIdleTimeout(answerMs, () => sent.destroy(new Error(`${TIMED_OUT} in ${answerMs / 1000} s`)));
      const settle = (result: Exchanged | Promise<Exchanged>): void => {
        cancel();
        this.open.delete(sent);
        resolve(result);
      };
      this.open.add(sent);
      sent.on('error', ({ code, message }: NodeJS.ErrnoException) => {
        // A server may close an idle connection just as it is used again.
        const isStale = sent.reusedSocket && (code === 'ECONNRESET' || code === 'EPIPE') && this.open.has(sent);
        const mayRepeat = !/^(?:POST|PATCH)$/.test(call.method) || call.isRead;
        settle(isStale && mayRepeat ? this.exchange(call, limits, true) : { error: code ?? message });
      });
      sent.on('upgrade', (_response, socket) => {
        socket.destroy();
        settle({ answer: { status: 101, type: '', text: '', cut: 'is a stream' } });
      });
      sent.on('response', (response) => {
        const { 'content-type': type = '', 'content-encoding': encoding, location } = response.headers;
        const serverMs = performance.nodeTiming.idleTime - began;
        const finish = (text: string, cut?: string): void => {
          const answer = {
            status: response.statusCode ?? 0,
            type,
            location,
            headers: response.headers,
            ms: serverMs,
            text,
            cut,
          };
          settle({ answer, retryAfter: response.headers['retry-after'], serverMs });
          if (cut) sent.destroy();
        };
        const chunks: Buffer[] = [];
        let size = 0;
        cancel();
        if (STREAM.test(type)) return finish('', 'is a stream');
        cancel = setIdleTimeout(bodyMs, () => finish('', `did not end in ${bodyMs / 1000} s`));
        response.on('data', (chunk: Buffer) => {
          size += chunk.length;
          if (size > largestBody) finish('', tooLarge);
          else chunks.push(chunk);
        });
        response.on('end', () => {
          const body = unpacked(Buffer.concat(chunks.splice(0)), encoding, largestBody);
          finish(new TextDecoder().decode(body), body ? undefined : tooLarge);
        });
        response.on('error', () => settle({ error: 'the connection closed in the middle of the body' }));
      });
      sent.end(call.body);
    });
  }
}

/**
 * Calls back after `ms` of event-loop idle time. Time spent on our own work, such as parsing other responses, must
 * not make a healthy server time out. Returns the function that cancels it.
 */
export function setIdleTimeout(ms: number, callback: () => void): () => void {
  const ends = performance.nodeTiming.idleTime + ms;
  const look = (): void => {
    const left = ends - performance.nodeTiming.idleTime;
    if (left > 0) timer = setTimeout(look, Math.max(left, SHORTEST_WAIT_MS));
    else callback();
  };
  let timer = setTimeout(look, ms);
  return () => clearTimeout(timer);
}
