// The texts and route templates of an expectation, as regular expressions in a test's source.
import { percentDecode } from '../../model/route-template.ts';
import { escapePattern } from './test-source.ts';

/** A control's name is cut at this length. */
const LONGEST_NAME = 120;

/** Markup decides where the spaces of a line fall, so they are optional. */
function textSource(text: string): string {
  const parts = text.trim().split('[redacted]');
  return parts.map((part) => part.split(/\s+/).map(escapePattern).join('\\s*')).join('.*');
}

export function textPattern(text: string): string {
  return `/^${textSource(text)}$/`;
}

/** An icon font adds characters from the private use area to a name, and Comber leaves those out. */
export function namePattern(name: string): string {
  const padding = '[\\s\\ue000-\\uf8ff]*';
  return `/^${padding}${textSource(name)}${name.length < LONGEST_NAME ? `${padding}$` : ''}/`;
}

function templateSource(template: string, wildcard: string): string {
  return template
    .split(/\*|\[redacted\]/)
    .map(escapePattern)
    .join(wildcard);
}

function routeSource(path: string): string {
  return `${templateSource(path.replace(/\/$/, ''), '[^/?#]+')}\\/?`;
}

/** A template is relative to the deploy's root, which may be any folder of the crawled URL. */
function rootSource(crawled: string): string {
  const segments = percentDecode(new URL(crawled).pathname).split('/').filter(Boolean);
  return segments.reduceRight((inner, segment) => `(\\/${escapePattern(segment)}${inner})?`, '');
}

/** For a decoded path. */
export function pathPattern(template: string, crawled: string): string {
  return `/^${rootSource(crawled)}${routeSource(template.replace(/\?.*/s, ''))}$/`;
}

/** For a decoded path with its query and hash. Parameters may come in any order, and among others. */
export function destinationPattern(template: string, crawled: string): string {
  const [page, hash] = template.split('#').map((part) => part.split('?'));
  const pairs = [page?.[1], hash?.[1]].flatMap((query) => query?.split('&') ?? []);
  const parameters = pairs.map((pair) => `(?=.*[?&]${templateSource(pair, '.*').replaceAll(' ', '[ +]')}([&#]|$))`);
  const route = hash ? `(\\?[^#]*)?#!?${routeSource(hash[0] ?? '')}` : '';
  return `/^${parameters.join('')}${rootSource(crawled)}${routeSource(page?.[0] ?? '')}${route}([?#]|$)/`;
}
