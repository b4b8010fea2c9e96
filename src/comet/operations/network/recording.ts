import type { Protocol } from 'devtools-protocol';
import type { Session } from '../../../browser/cdp.ts';
import { RequestTracker } from '../../../browser/request-tracker.ts';

const MAX_REQUESTS = 20_000;
const LARGEST_BODY = 2 * 1024 * 1024;
const ALL_BODIES = 100 * 1024 * 1024;

/** One request and its answer. Each hop of a redirect is one. */
export interface Exchange {
  sent: Protocol.Network.RequestWillBeSentEvent;
  response?: Protocol.Network.Response;
  /** The headers as they crossed the wire, with cookies. */
  wire: { request?: Protocol.Network.Headers; response?: Protocol.Network.Headers };
  /** In the browser's seconds, as `sent.timestamp`. */
  endedAt?: number;
  bytes: number;
  size: number;
  error?: string;
  body?: Protocol.Network.GetResponseBodyResponse;
}

type Hops = { count: number; wires: Exchange['wire'][]; request: number; response: number };

/** The requests of some sessions. */
export class Recording {
  readonly exchanges: Exchange[] = [];
  isCut = false;
  private readonly hops = new Map<string, Hops>();
  private readonly readings: Promise<unknown>[] = [];
  private room = ALL_BODIES;
  private readonly tracker = new RequestTracker<Exchange>({
    onRequest: (sent, previous) => {
      const { redirectResponse: response, timestamp, request } = sent;
      if (previous && response) this.end(previous, timestamp, { response, bytes: response.encodedDataLength });
      return request.url.startsWith('http') ? this.begin(sent) : previous;
    },
    onResponse: (exchange, { response }) => Object.assign(exchange, { response }),
    onData: (exchange, { dataLength }) => Object.assign(exchange, { size: exchange.size + dataLength }),
    onFailed: (exchange, { timestamp, errorText }) => this.end(exchange, timestamp, { error: errorText }),
    onFinished: (exchange, { timestamp, encodedDataLength }, session) => {
      this.end(exchange, timestamp, { bytes: encodedDataLength });
      if (this.options.bodies) this.readBody(session, exchange);
    },
  });

  constructor(private readonly options: { bodies?: boolean; onEnd?(exchange: Exchange): void } = {}) {}

  listen(session: Session): Promise<unknown> {
    this.tracker.listen(session);
    session.on('Network.requestWillBeSentExtraInfo', (event) => this.noteWire('request', event));
    session.on('Network.responseReceivedExtraInfo', (event) => this.noteWire('response', event));
    return session.send('Network.enable', { maxPostDataSize: LARGEST_BODY });
  }

  /** Waits for the bodies that are being read. */
  bodiesRead(): Promise<unknown> {
    return Promise.all(this.readings);
  }

  private hopsOf(id: string): Hops | undefined {
    if (!this.hops.has(id) && this.exchanges.length < MAX_REQUESTS)
      this.hops.set(id, { count: 0, wires: [], request: 0, response: 0 });
    return this.hops.get(id);
  }

  private begin(sent: Exchange['sent']): Exchange | undefined {
    this.isCut = this.exchanges.length >= MAX_REQUESTS;
    const hops = this.hopsOf(sent.requestId);
    if (!hops || this.isCut) return void this.hops.delete(sent.requestId);
    const exchange = { sent, wire: wireAt(hops, hops.count++), bytes: 0, size: 0 };
    this.exchanges.push(exchange);
    return exchange;
  }

  /** These come before or after their request, but in the order of its hops. */
  private noteWire(
    side: 'request' | 'response',
    event: { requestId: string; headers: Protocol.Network.Headers },
  ): void {
    const hops = this.hopsOf(event.requestId);
    if (hops) wireAt(hops, hops[side]++)[side] = event.headers;
  }

  private end(exchange: Exchange, endedAt: number, outcome: Partial<Exchange>): void {
    Object.assign(exchange, { endedAt, ...outcome });
    this.options.onEnd?.(exchange);
  }

  private readBody(session: Session, exchange: Exchange): void {
    if (exchange.size > Math.min(LARGEST_BODY, this.room)) return;
    this.room -= exchange.size;
    const reading = session.send('Network.getResponseBody', { requestId: exchange.sent.requestId });
    this.readings.push(reading.then((body) => Object.assign(exchange, { body })).catch(() => {}));
  }
}

function wireAt({ wires }: Hops, index: number): Exchange['wire'] {
  wires[index] ??= {};
  return wires[index];
}
