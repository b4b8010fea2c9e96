import { Agent } from 'undici';
import { type Destination, proxyConnector } from './connect.ts';
import { pinnedLookup } from './pinned-lookup.ts';

/** An agent of undici for one origin. */
export function dispatcherFor(destination: Destination): Agent {
  const { addresses } = destination;
  return new Agent({ connect: proxyConnector(destination) ?? (addresses && { lookup: pinnedLookup(addresses) }) });
}
