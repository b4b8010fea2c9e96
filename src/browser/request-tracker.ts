import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';

/** `State` is what the user of a tracker keeps for each open request. */
export interface RequestHandlers<State> {
  /** Called for each redirect hop too, with the state of the hop before. Returns nothing to ignore the request. */
  onRequest(event: Protocol.Network.RequestWillBeSentEvent, previous?: State): State | undefined;
  onResponse?(state: State, event: Protocol.Network.ResponseReceivedEvent): void;
  onData?(state: State, event: Protocol.Network.DataReceivedEvent): void;
  onFinished?(state: State, event: Protocol.Network.LoadingFinishedEvent, session: Session): void;
  onFailed?(state: State, event: Protocol.Network.LoadingFailedEvent): void;
  /** Called last, whether the request finished, failed or was dropped. */
  onEnd?(state: State, id: string): void;
}

/** Follows Network events by request id. */
export class RequestTracker<State> {
  private readonly states = new Map<string, State>();
  private readonly loaderIds = new Map<string, string>();

  constructor(private readonly handlers: RequestHandlers<State>) {}

  /** The requests that have not ended, by id. */
  get open(): ReadonlyMap<string, State> {
    return this.states;
  }

  /** Takes several sessions, as the request for a cross-site frame starts in one and finishes in another. */
  listen(session: Session, { endsWithDocument = false } = {}): this {
    const { handlers, states } = this;
    if (endsWithDocument)
      session.on('Page.frameNavigated', ({ frame }) => frame.parentId || this.dropAll(frame.loaderId));
    const ifOpen =
      <Event extends { requestId: string }>(handle: (state: State, event: Event) => void) =>
      (event: Event): void => {
        const state = states.get(event.requestId);
        if (state !== undefined) handle(state, event);
      };
    session.on('Network.requestWillBeSent', (event) => {
      const { requestId, loaderId } = event;
      const state = handlers.onRequest(event, states.get(requestId));
      if (state === undefined) return this.drop(requestId);
      states.set(requestId, state);
      this.loaderIds.set(requestId, loaderId);
    });
    if (handlers.onResponse) session.on('Network.responseReceived', ifOpen(handlers.onResponse));
    if (handlers.onData) session.on('Network.dataReceived', ifOpen(handlers.onData));
    session.on(
      'Network.loadingFinished',
      ifOpen((state, event: Protocol.Network.LoadingFinishedEvent) => {
        handlers.onFinished?.(state, event, session);
        this.drop(event.requestId);
      }),
    );
    session.on(
      'Network.loadingFailed',
      ifOpen((state, event: Protocol.Network.LoadingFailedEvent) => {
        handlers.onFailed?.(state, event);
        this.drop(event.requestId);
      }),
    );
    return this;
  }

  /** Stops following a request. */
  drop(id: string): void {
    const state = this.states.get(id);
    if (state === undefined) return;
    this.states.delete(id);
    this.loaderIds.delete(id);
    this.handlers.onEnd?.(state, id);
  }

  /** Drops all requests but those of one document. The browser never reports the end of an unloaded document's requests. */
  dropAll(exceptLoaderId?: string): void {
    for (const [id, loaderId] of this.loaderIds) if (loaderId !== exceptLoaderId) this.drop(id);
  }
}
