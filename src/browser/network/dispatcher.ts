import { Agent } from 'undici';
import { type Destination, lookupFor, proxyConnector } from './connect.ts';

/** An agent of undici for one origin. */
export function dispatcherFor(destination: Destination): Agent {
  return new Agent({ connect: proxyConnector(destination) ?? { lookup: lookupFor(destination) } });
}
