import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import type { RequestResult } from '../../browser/load/paced-request.ts';
import { Pacer } from '../../browser/load/pacer.ts';
import { connectionFix } from '../../model/connection-errors.ts';
import { ComberError } from '../../model/errors.ts';
import type { Refusal } from '../../model/ledger.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Call, Limits, Reply } from './call.ts';
import { ABANDONED, type Exchanged, HttpTransport, TIMED_OUT } from './http-transport.ts';
import { ResponseSamples } from './validate-run.ts';

export const CONCURRENCY = 16;
const MAX_PAUSES = 4;
const MAX_REDIRECTS = 5;
/** What an overloaded server does to a connection. */
const DROPPED = /ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT/;

/** Sends requests to one origin, over keep-alive connections, if the request policy allows them. */
export class Client {
  readonly answers = new ResponseSamples();
  private readonly transport: HttpTransport;
  /** An operation sends several requests at once, so the number of workers does not limit them. */
  private readonly limit: LimitFunction;
  private waiting = new AbortController();

  constructor(
    private readonly policy: RequestPolicy,
    private readonly origin: string,
    private readonly pacer = new Pacer(),
    concurrency = CONCURRENCY,
  ) {
    this.limit = pLimit(concurrency);
    this.transport = new HttpTransport(origin);
  }

  async refusalOf({ method, url, body, headers }: Omit<Call, 'secrets'>): Promise<Refusal | undefined> {
    if (!this.policy.isTarget(url)) return { reason: 'out-of-scope' };
    const decision = await this.policy.decide({ method, url, body, contentType: headers['content-type'] });
    if (decision.verdict !== 'refuse') return undefined;
    return decision.why === 'write' ? { reason: 'write', detail: method } : { reason: 'unsafe-address' };
  }

  /** What `include` and `exclude` say of a URL. */
  outOfScope(url: string): Refusal | undefined {
    const refusal = this.policy.refuseLink(url);
    return refusal?.reason === 'out-of-scope' ? refusal : undefined;
  }

  async send(call: Call, limits: Limits = {}, redirects = 0): Promise<Reply> {
    const refusal = await this.refusalOf(call);
    if (refusal) return { refusal };
    const { signal } = this.waiting;
    for (let pauses = 0; ; pauses++) {
      const { exchanged, wasOverload } = await this.limit(() => this.exchange(call, limits, signal));
      if (wasOverload && isRepeatable(call) && pauses < MAX_PAUSES) continue;
      if (wasOverload) return { refusal: { reason: 'rate-limited' } };
      if ('error' in exchanged) return this.failed(call, exchanged.error);
      const { answer, retryAfter } = exchanged;
      this.answers.note(call, answer);
      if (answer.status === 429 || (answer.status === 503 && retryAfter && !pauses && !isRepeatable(call))) {
        if (pauses === MAX_PAUSES) return { refusal: { reason: 'rate-limited' } };
        this.pacer.slowDown(retryAfter);
        continue;
      }
      const next = answer.location && limits.follows?.(answer.status) && URL.parse(answer.location, call.url)?.href;
      if (!next || redirects === MAX_REDIRECTS || !this.policy.isTarget(next)) return { answer };
      return this.send({ ...call, url: next }, limits, redirects + 1);
    }
  }

  /** Aborts the requests in flight, and those that wait for the pacer. */
  abandon(): void {
    this.waiting.abort();
    this.waiting = new AbortController();
    this.transport.abandon();
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  private failed(call: Call, error: string): Reply {
    if (error === ABANDONED) return { refusal: { reason: 'capped' } };
    if (!/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|CERT|UNABLE_TO_VERIFY|EPROTO|^the proxy /.test(error)) {
      this.answers.note(call, undefined);
      return { error };
    }
    const when = this.answers.list.length ? 'went down during the run' : 'could not be reached';
    throw new ComberError('unreachable', `${this.origin} ${when} (${error}). ${connectionFix(error)}`);
  }

  private async exchange(
    call: Call,
    limits: Limits,
    signal: AbortSignal,
  ): Promise<{ exchanged: Exchanged; wasOverload?: boolean }> {
    if (signal.aborted) return { exchanged: { error: ABANDONED } };
    setMaxListeners(0, signal);
    const resend = async (): Promise<RequestResult> => resultOf(await this.transport.exchange(call, limits)) ?? {};
    const turn = this.pacer.begin({ ...call, signal, resend: isRepeatable(call) ? resend : undefined });
    let exchanged: Exchanged = { error: ABANDONED };
    let verdict: Promise<boolean>;
    try {
      await turn.ready;
      exchanged = await this.transport.exchange(call, limits);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      verdict = turn.end(resultOf(exchanged));
    }
    const wasOverload = await verdict;
    return signal.aborted ? { exchanged: { error: ABANDONED } } : { exchanged, wasOverload };
  }
}

function isRepeatable({ method, isRead }: Call): boolean {
  return isRead || /^(?:GET|HEAD|OPTIONS)$/.test(method);
}

/** Undefined for an error that server overload cannot explain. */
function resultOf(exchanged: Exchanged): RequestResult | undefined {
  if ('error' in exchanged && exchanged.error.startsWith(TIMED_OUT)) return { isTimeout: true };
  if ('error' in exchanged) return DROPPED.test(exchanged.error) ? {} : undefined;
  return { status: exchanged.answer.status, retryAfter: exchanged.retryAfter, serverMs: exchanged.serverMs };
}
