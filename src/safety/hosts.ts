import dns, { type LookupAddress } from 'node:dns';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { getDomain } from 'tldts';

/** Azure's host agent is the one metadata address outside the reserved ranges. */
const AZURE_WIRE_SERVER = '168.63.129.16';

/** The IPv4 address that an IPv6 address is translated or tunnelled to. */
function embeddedIPv4(address: ipaddr.IPv6): string | undefined {
  const bytes = address.toByteArray();
  if (address.isIPv4MappedAddress() || address.match(ipaddr.IPv6.parseCIDR('64:ff9b::/96')))
    return bytes.slice(12).join('.');
  return address.range() === '6to4' ? bytes.slice(2, 6).join('.') : undefined;
}

export function isPublicAddress(ip: string): boolean {
  const bare = withoutBrackets(ip);
  if (!ipaddr.isValid(bare)) return false;
  const address = ipaddr.parse(bare);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast' && address.toString() !== AZURE_WIRE_SERVER;
  const embedded = embeddedIPv4(address);
  if (embedded) return isPublicAddress(embedded);
  return address.range() === 'unicast' && address.match(ipaddr.IPv6.parseCIDR('2000::/3'));
}

export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

export function isLocalhost(hostname: string): boolean {
  return /(?:^|\.)localhost\.?$/i.test(hostname);
}

export function isLoopback(hostname: string): boolean {
  return isLocalhost(hostname) || /^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** Whether a URL's hostname shows, with no lookup, that it is not public. */
export function isPrivateLiteral(hostname: string): boolean {
  return isLocalhost(hostname) || (isIP(withoutBrackets(hostname)) > 0 && !isPublicAddress(hostname));
}

type Lookup = (hostname: string, options: { all: true }) => Promise<LookupAddress[]>;

/** The addresses to connect to, or none if any is not public. A second lookup could answer otherwise, so use these. */
export async function resolvePublic(hostname: string, lookup: Lookup = dns.promises.lookup): Promise<string[]> {
  if (isPrivateLiteral(hostname)) return [];
  const bare = withoutBrackets(hostname);
  const addresses = isIP(bare) ? [bare] : (await lookup(bare, { all: true })).map(({ address }) => address);
  return addresses.every(isPublicAddress) ? addresses : [];
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === 'https:' || protocol === 'wss:' ? 443 : 80));
}

export function hostAndPort(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}

/** A listed host without a port stands for all of its ports. */
export function isListedHost(url: URL, hosts: readonly string[]): boolean {
  return hosts.includes(url.hostname) || hosts.includes(hostAndPort(url));
}

function siteOf(url: URL): string {
  const domain = isLocalhost(url.hostname) ? null : getDomain(url.hostname, { allowPrivateDomains: true });
  return domain ?? hostAndPort(url);
}

/** Whether a failure at this URL is the site's own, not a third party's. */
export function isOwnHost(url: string, target: string, allowHosts: string[]): boolean {
  const address = url.replace(/^blob:/, '');
  if (!URL.canParse(address)) return false;
  const parsed = new URL(address);
  return isListedHost(parsed, allowHosts) || siteOf(parsed) === siteOf(new URL(target));
}
