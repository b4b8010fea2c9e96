import { operationAt } from '../../model/operation-address.ts';
import type { Result } from '../../model/result.ts';
import { percentDecode } from '../../model/route-template.ts';
import { describeAddress } from '../../model/step.ts';

/**
 * A URL as the report shows it: decoded, and without the origin of the named target, else of the first app.
 * An operation's is its name.
 */
export function shortUrl(
  address: string,
  { target, targets = [] }: Pick<Result, 'target' | 'targets'>,
  name?: string,
): string {
  if (operationAt(address)) return describeAddress(address);
  const app = targets.find((row) => (name ? row.name === name : row.target.kind !== 'api'))?.target ?? target;
  const origin = /^https?:\/\/[^/?#]+/.exec(app.address)?.[0];
  return percentDecode(origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address);
}

/** Encoded and made relative, a file name cannot point at another host. */
export function fileUrl(file: string): string {
  return `./${file.split(/[/\\]/).map(encodeURIComponent).join('/')}`;
}
