import { operationAt } from '../../model/operation-address.ts';
import { describeAddress } from '../../model/step.ts';

/** A URL as the report shows it: without its origin, where that is the target's. An operation's is its name. */
export function shortUrl(address: string, target: string): string {
  if (operationAt(address)) return describeAddress(address);
  const origin = /^https?:\/\/[^/?#]+/.exec(target)?.[0];
  return origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address;
}

/** Encoded and made relative, a file name cannot point at another host. */
export function fileUrl(file: string): string {
  return `./${file.split(/[/\\]/).map(encodeURIComponent).join('/')}`;
}
