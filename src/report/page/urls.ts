/** A URL as the report shows it: without its origin, where that is the target's. */
export function shortUrl(address: string, target: string): string {
  const origin = /^https?:\/\/[^/?#]+/.exec(target)?.[0];
  return origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address;
}

/** Encoded and made relative, a file name cannot point at another host. */
export function fileUrl(file: string): string {
  return `./${file.split(/[/\\]/).map(encodeURIComponent).join('/')}`;
}
