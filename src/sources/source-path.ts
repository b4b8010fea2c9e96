import { posix } from 'node:path';
import { percentDecode } from '../model/route-template.ts';

const LIBRARY =
  /(?:^|\/)(?:node_modules|bower_components|\.yarn)\/|^\(?webpack\)?\/|^\[(?:turbopack|next|externals)\]|^\0|\.min\.js$/;

export function isLibrary(path: string): boolean {
  return LIBRARY.test(path);
}

/** What is left of a map's name for a source without the bundler's marks: the end of a path, or an absolute one. */
export function sourcePath(source: string): string {
  const path = percentDecode(source.replace(/\?.*/s, ''))
    .replaceAll('\\', '/')
    // After the scheme, webpack puts the package's name, which may have a scope, and Next.js puts _N_E.
    .replace(/^webpack:\/\/(?:@[^/]+\/)?[^/]*\//, '')
    .replace(/^turbopack:\/+(?:\[project\]\/)?/, '')
    .replace(/^\([\w-]+\)\/(?=\.)/, '')
    .replace(/^[a-z][\w+-]*:(?:\/\/[^/]*)?/i, '');
  return posix.normalize(path).replace(/^(?:\.\.\/)+/, '');
}

/** Whether `end` is the whole of `path`, or its last segments. */
export function endsWithPath(path: string, end: string): boolean {
  const tail = end[0] === '/' ? end.slice(1) : end;
  return (path.length === tail.length || path[path.length - tail.length - 1] === '/') && path.endsWith(tail);
}

/** A map's name for a file lacks the folders above the app, or has those of the build machine. */
export function isSameSource(file: string, source: string): boolean {
  return endsWithPath(file, source) || endsWithPath(source, file);
}
