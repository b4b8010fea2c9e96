// The crawls that later ones of the same caller and site are compared with.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stableHash } from '../../model/hash.ts';
import { stateFolder } from '../config.ts';
import type { Call } from '../daemon/call.ts';
import { readState, writeState } from '../daemon/state-file.ts';

export interface Baseline {
  /** Where it started. Only a crawl from the same page can be compared in full. */
  url: string;
  /** Those that it reached, by `pageOf`. */
  pages: string[];
  file: string;
  keptAt: string;
}

/** Several projects take turns on one port, so the caller's folder is part of a site's name. */
export function siteName(url: string, { owner, caller }: Call): string {
  return stableHash(JSON.stringify([owner, caller.cwd, new URL(url).origin]));
}

export function pageOf(url: string): string {
  return URL.parse(url)?.pathname ?? url;
}

const folderOf = (url: string, call: Call): string =>
  join(stateFolder(call.caller.config), 'baselines', siteName(url, call));

const baselinesIn = (folder: string): Baseline[] => readState<Baseline[]>(join(folder, 'index.json')) ?? [];

/** The latest that reached the page. */
export function findBaseline(url: string, call: Call): Baseline | undefined {
  return baselinesIn(folderOf(url, call)).findLast(({ pages }) => pages.includes(pageOf(url)));
}

export function keepBaseline(url: string, pages: string[], resultFile: string, call: Call): void {
  const folder = folderOf(url, call);
  const file = join(folder, `${stableHash(url)}.json`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  copyFileSync(resultFile, file);
  const baseline: Baseline = { url, pages: [pageOf(url), ...pages], file, keptAt: new Date().toISOString() };
  writeState(join(folder, 'index.json'), [...baselinesIn(folder).filter((each) => each.url !== url), baseline]);
}
