import { operationAt } from '../../model/operation-address.ts';
import type { Result } from '../../model/result.ts';
import { describeAddress } from '../../model/step.ts';

/** A URL as the report shows it: without its origin, where that is the first app's. An operation's is its name. */
export function shortUrl(address: string, { target, targets = [] }: Result): string {
  if (operationAt(address)) return describeAddress(address);
  const app = targets.find((row) => row.target.kind !== 'api')?.target ?? target;
  const origin = /^https?:\/\/[^/?#]+/.exec(app.address)?.[0];
  return origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address;
}

/** Encoded and made relative, a file name cannot point at another host. */
export function fileUrl(file: string): string {
  return `./${file.split(/[/\\]/).map(encodeURIComponent).join('/')}`;
}
