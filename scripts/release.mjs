// Checks, builds, packs and tags the version in package.json. It pushes and publishes nothing.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function stop(message) {
  console.error(`release: ${message}`);
  process.exit(1);
}

function run(command, args, output = 'pipe') {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', stdio: ['ignore', output, 'inherit'] });
  if (status !== 0) stop(`"${[command, ...args].join(' ')}" failed.`);
  return stdout?.trimEnd();
}

const git = (...args) => run('git', args);

function requireCleanTree(problem) {
  const changes = git('status', '--porcelain');
  if (changes) stop(`${problem}\n${changes}`);
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const [, major] = /^(\d+)\.\d+\.\d+$/.exec(version) ?? stop(`The version "${version}" is not of the form X.Y.Z.`);
const tag = `v${version}`;
// Workflows say @v1 until a release breaks them, so versions below 1.0.0 move it too.
const movingTag = `v${Math.max(major, 1)}`;

requireCleanTree('There are changes that are not committed. Commit or remove them.');
const headings = readFileSync('CHANGELOG.md', 'utf8').matchAll(/^## \[?v?([^\s\]]+)/gm);
if (![...headings].some(([, named]) => named === version)) stop(`CHANGELOG.md has no "## ${version}". Add it.`);
if (git('tag', '--list', tag)) stop(`The tag ${tag} exists. Raise the version in package.json.`);

run('.ci/run', ['--all'], 'inherit');
run(process.execPath, ['scripts/build.mjs'], 'inherit');
requireCleanTree('The build changed these files, so the tag would not hold it. Commit them.');
const archive = run('npm', ['pack', '--silent']);

git('tag', '--annotate', '--message', `Comber ${version}`, tag);
git('tag', '--force', '--no-sign', movingTag);
console.log(`Packed ${archive}, tagged ${tag} and moved ${movingTag}. Nothing was pushed or published. To push:`);
console.log(`  git push origin HEAD ${tag} +refs/tags/${movingTag}`);
