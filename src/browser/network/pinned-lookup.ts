import { isIP, type LookupFunction } from 'node:net';

/** Makes a connection use IP addresses that were already checked, in place of asking DNS again. */
export function pinnedLookup(addresses: readonly string[]): LookupFunction {
  const entries = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, _options, answer) => process.nextTick(answer, null, entries);
}
