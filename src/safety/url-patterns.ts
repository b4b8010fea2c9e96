import { foldSegment, percentDecode } from '../model/route-template.ts';
import { addsToCart } from './cart-urls.ts';
import { commitInParameter, committingWord } from './committing-urls.ts';
import { destructiveWord, harmInParameter } from './destructive-urls.ts';
import { shellQuote } from './shell.ts';

/** `*` stands for any text, slashes included. Not a RegExp, which would backtrack on a hostile URL. */
function matchesGlob(glob: string, text: string): boolean {
  const [first = '', ...parts] = glob.split('*');
  const last = parts.pop();
  if (last === undefined) return text === glob;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

/** An include or exclude glob covers the page that it names and all below it. */
export function coversPage(glob: string, { pathname, search, hash }: URL): boolean {
  const forms = [pathname, `${pathname}/`, pathname + search, pathname + search + hash].map(percentDecode);
  const plain = percentDecode(glob);
  return forms.some(
    (form) => matchesGlob(plain, form) || (plain !== '/' && matchesGlob(`${plain.replace(/\/$/, '')}/*`, form)),
  );
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** One `--allow-request` or `--allow-read`. */
export class RequestPattern {
  readonly method: string;
  /** Absent where the pattern is for the target and the allowed hosts. */
  readonly origin?: string;
  /** A wildcard never stands for "delete": the pattern has to spell it out. */
  readonly namesHarm: boolean;
  readonly namesCommit: boolean;
  private readonly glob: string;

  constructor(pattern: string) {
    const [method = '', address = ''] = pattern.trim().split(/\s+/);
    const [, origin, glob] = /^(\w+:\/\/[^/?#]+)?(.*)$/.exec(address) ?? [];
    this.method = method.toUpperCase();
    this.origin = origin && new URL(origin.replace(/^ws/i, 'http')).origin;
    this.glob = glob || '/';
    this.namesHarm = destructiveWord(this.glob) !== undefined;
    this.namesCommit = committingWord(this.glob.replace(/(?<=[?&])\*|(?<=\w)\*/g, '')) !== undefined;
  }

  matches(method: string, url: URL, isTrustedHost: boolean): boolean {
    // A request to another origin cannot be sent unless its preflight passes.
    if (method !== this.method && method !== 'OPTIONS') return false;
    if (this.origin ? this.origin !== url.origin : !isTrustedHost) return false;
    const address =
      url.pathname + (this.glob.includes('?') ? url.search : '') + (this.glob.includes('#') ? url.hash : '');
    return matchesGlob(percentDecode(this.glob), percentDecode(address));
  }

  /** A RegExp source for the full URLs of the sockets that it allows. */
  socketSource(trustedHosts: readonly string[]): string {
    const hosts = this.origin ? [escapeRegExp(this.origin.replace(/^http/, 'ws'))] : trustedHosts.map(socketHostSource);
    const path = this.glob
      .split(/\*+/)
      .map(escapeRegExp)
      .join(this.glob.includes('?') ? '.*' : '[^?]*');
    return `^(?:${hosts.join('|')})${path}(?:\\?.*)?$`;
  }
}

function socketHostSource(host: string): string {
  const [, name = host, port] = /^(.*):(\d+)$/.exec(host) ?? [];
  const hostname = escapeRegExp(name);
  if (!port) return `wss?://${hostname}(?::\\d+)?`;
  // A socket's URL leaves its scheme's default port out.
  const implied = { 80: `|ws://${hostname}`, 443: `|wss://${hostname}` }[Number(port)] ?? '';
  return `wss?://${hostname}:${port}${implied}`;
}

/** The pattern for this request, and others like it. */
export function patternFor(method: string, url: URL, isTrustedHost: boolean): string {
  const path = url.pathname.split('/').map((segment) => (segment.includes('%') ? segment : foldSegment(segment)));
  const harmful = [...url.searchParams].find(
    ([name, value]) => harmInParameter(name, value) ?? commitInParameter(name, value, true) ?? addsToCart(name, value),
  );
  const query = harmful
    ? `?*${harmful
        .filter(Boolean)
        .map((part) => encodeURIComponent(foldSegment(part).replaceAll(' ', '*')))
        .join('=')}*`
    : '';
  return `${method} ${isTrustedHost ? '' : url.origin}${path.join('/')}${query}`;
}

export function allowRequestFlag(method: string, url: URL, isTrustedHost: boolean): string {
  return `--allow-request ${shellQuote(patternFor(method, url, isTrustedHost))}`;
}
