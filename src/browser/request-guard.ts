import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../safety/requests.ts';
import type { Session } from './cdp.ts';
import type { BrowserRequests } from './load/browser-requests.ts';
import { STUB_BODY } from './page/protocol.ts';
import type { ServerActions } from './server-actions.ts';

type Paused = Protocol.Fetch.RequestPausedEvent;

export interface Refused {
  /** The request that it was a hop of. */
  id: string;
  method: string;
  url: string;
  type: string;
  why: string;
  flag?: string;
}

/** The tab that a request came from. */
export interface RequestOwner {
  /** Takes the place of the run's policy, for this tab alone. */
  readonly policy?: RequestPolicy;
  /** Whether a top-level page may load. One that may not is answered so that the present page stays. */
  admitsPage(frameId: string, url: string): boolean;
  onRefused(refused: Refused): void;
  onEmptied(request: Pick<Refused, 'id' | 'method' | 'url' | 'type'>): void;
  /** A refused request is answered with an empty success, in place of a failure. Still nothing is sent. */
  readonly stubsRefusals?: boolean;
}

export interface GuardOptions {
  policy: RequestPolicy;
  requests: BrowserRequests;
  serverActions: ServerActions;
  /** Added to requests for the target's origin alone. */
  headers: Record<string, string>;
  ownerOfFrame(frameId: string): RequestOwner | undefined;
}

/**
 * Allows or refuses every request of the browser, at every redirect hop. Unlike interception in a page, it keeps the
 * HTTP cache.
 */
export async function guardRequests(root: Session, rules: () => GuardOptions | undefined): Promise<void> {
  async function decide(paused: Paused, options: GuardOptions): Promise<void> {
    const { policy, requests, headers, serverActions, ownerOfFrame } = options;
    const { requestId, request, resourceType: type, frameId, networkId } = paused;
    const { method, url } = request;
    const id = networkId ?? requestId;
    const owner = ownerOfFrame(frameId);
    if (type === 'Script') serverActions.noteScript(url);
    const actionId = method === 'POST' ? headerOf(request.headers, 'next-action') : undefined;
    const decision = await (owner?.policy ?? policy).decide({
      method,
      url,
      resourceType: type === 'Fetch' ? typeOfRequest(type, request.headers) : type,
      body: bodyOf(request),
      contentType: headerOf(request.headers, 'content-type'),
      serverAction: actionId ? { name: await serverActions.nameOf(actionId) } : undefined,
    });
    if (decision.verdict === 'refuse') {
      if (owner?.stubsRefusals && type !== 'Document')
        return root.post('Fetch.fulfillRequest', emptyResponse(paused, STUB_BODY));
      const { why, flag } = decision;
      owner?.onRefused({ id, method, url, type: typeOfRequest(type, request.headers), why, flag });
      if (type === 'Document') return root.post('Fetch.fulfillRequest', { requestId, responseCode: 204 });
      return root.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    }
    if (type === 'Document' && owner && !owner.admitsPage(frameId, url + (request.urlFragment ?? ''))) {
      return root.post('Fetch.fulfillRequest', { requestId, responseCode: 204 });
    }
    if (decision.verdict === 'empty') {
      owner?.onEmptied({ id, method, url, type });
      return root.post('Fetch.fulfillRequest', emptyResponse(paused, '{}'));
    }
    const added = policy.isTarget(url)
      ? Object.entries(headers).filter(([name]) => !headerOf(request.headers, name))
      : [];
    await requests.admit(paused, owner?.policy ?? policy, added, bodyOf(request));
    if (!added.length) return root.post('Fetch.continueRequest', { requestId });
    // Headers given here last for one hop, so a redirect cannot carry them elsewhere.
    const all = [...Object.entries(request.headers), ...added].map(([name, value]) => ({ name, value }));
    root.post('Fetch.continueRequest', { requestId, headers: all });
  }

  root.on('Fetch.requestPaused', (paused) => {
    const refuse = (): void =>
      root.post('Fetch.failRequest', { requestId: paused.requestId, errorReason: 'BlockedByClient' });
    const current = rules();
    if (current) decide(paused, current).catch(refuse);
    else refuse();
  });
  await root.send('Fetch.enable', {});
}

export function headerOf(headers: Protocol.Network.Headers, name: string): string | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(headers).find(([key]) => key.toLowerCase() === wanted)?.[1];
}

/** Routers fetch the pages behind links before anyone has clicked, and say so in a header. */
export function typeOfRequest(type: string, headers: Protocol.Network.Headers): string {
  return type !== 'Document' && isPrefetch(headers) ? 'Prefetch' : type;
}

function isPrefetch(headers: Protocol.Network.Headers): boolean {
  return Object.entries(headers).some(
    ([name, value]) => /prefetch$/i.test(name) || (/purpose$/i.test(name) && value.startsWith('prefetch')),
  );
}

/** Returns nothing if any part cannot be read, such as a file, so that the rest cannot make the request look like a read. */
function bodyOf({ postDataEntries: parts }: Protocol.Network.Request): string | undefined {
  if (!parts?.every(({ bytes }) => bytes !== undefined)) return undefined;
  return Buffer.concat(parts.map(({ bytes }) => Buffer.from(bytes as string, 'base64'))).toString();
}

function emptyResponse(
  { requestId, request, resourceType }: Paused,
  json: string,
): Protocol.Fetch.FulfillRequestRequest {
  const isScript = resourceType === 'Script';
  const headers = {
    'content-type': isScript ? 'text/javascript' : 'application/json',
    'access-control-allow-origin': headerOf(request.headers, 'origin') ?? '*',
    'access-control-allow-credentials': 'true',
    'access-control-allow-methods': headerOf(request.headers, 'access-control-request-method') ?? '*',
    'access-control-allow-headers': headerOf(request.headers, 'access-control-request-headers') ?? '*',
  };
  const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
  return { requestId, responseCode: 200, responseHeaders, body: isScript ? '' : btoa(json) };
}
