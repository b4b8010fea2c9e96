// A throw site is the `URL:line:column` of a stack's innermost frame.
import { foldBuildIds } from './random-ids.ts';
import { routeTemplate } from './route-template.ts';
import { framesOf } from './stack.ts';

const SCRIPT_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;

export function throwSiteOf(stack = ''): string | undefined {
  const [frame] = framesOf(stack);
  return frame && `${frame.script}:${frame.line}:${frame.column}`;
}

function parse(site: string): { script: string; isInline: boolean; line: string; column: string } {
  const [, url = '', line = '', column = ''] = /^(.*):(\d+):(\d+)$/.exec(site) ?? [];
  const script = url.replace(/\?.*/, '');
  return { script, isInline: !SCRIPT_FILE.test(script), line, column };
}

/** Within one build. A page's data moves its inline code, and a layout repeats it on other pages. */
export function isSameSite(first: string, second: string): boolean {
  const [a, b] = [parse(first), parse(second)];
  if (a.isInline && b.isInline && a.script !== b.script)
    return a.column === b.column || routeTemplate(a.script) === routeTemplate(b.script);
  return a.script === b.script && a.line === b.line && a.column === b.column;
}

/** The file's name with `*` for its hash and numbers. */
function fileNameOf(site: string): string {
  const { script, isInline } = parse(site);
  return isInline ? 'inline' : routeTemplate(foldBuildIds(script)).replace(/.*\/|\.\w+$/g, '');
}

/** Across two builds, where only a file's name is left to go by, and a chunk may have none. */
export function mayBeSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((site) => fileNameOf(site).replace(/[^a-z]/gi, ''));
  return a === b || !a || !b;
}

/** Across two builds. A bundler moves code between its chunks, so only files that people named are sure to differ. */
export function isOtherFile(first: string, second: string): boolean {
  return ![first, second].some((site) => /^inline$|\*/.test(fileNameOf(site))) && !mayBeSameFile(first, second);
}

/** Whether as much code, and no plainly other code, threw in one build as in another. */
export function coversSites(shown: readonly string[], wanted: readonly string[]): boolean {
  return shown.length >= wanted.length && wanted.every((site) => shown.some((each) => !isOtherFile(site, each)));
}
