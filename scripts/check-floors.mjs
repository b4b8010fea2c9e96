// Checks that each folder of src/ imports only from lower floors, as docs/architecture.md lays them out.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** Lowest first. */
const FLOORS = [
  ['model'],
  ['safety', 'settings'],
  ['engine', 'browser', 'audit', 'sources'],
  ['steps'],
  ['drivers', 'verdict', 'llm', 'report'],
  ['fleet', 'deliver'],
  ['run'],
  ['ci', 'comet'],
  ['cli', 'index.ts', 'assets.d.ts'],
];
const RELATIVE_IMPORT = /(?:\bfrom |\bimport ?\(?)'(\.\.?\/[^']+)'/g;

const folderOf = (path) => path.split(sep)[0];
const floorOf = (path) => FLOORS.findIndex((floor) => floor.includes(folderOf(path)));

const problems = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => {
    if (floorOf(path) < 0) return `src/${path} is on no floor.`;
    return [...readFileSync(join('src', path), 'utf8').matchAll(RELATIVE_IMPORT)]
      .map(([, specifier]) => join(dirname(path), specifier))
      .filter((imported) => folderOf(imported) !== folderOf(path) && floorOf(imported) >= floorOf(path))
      .map((imported) => `src/${path} imports src/${imported}, which is not on a lower floor.`);
  });

if (problems.length) {
  console.error(`${problems.join('\n')}\nSee docs/architecture.md.`);
  process.exit(1);
}
