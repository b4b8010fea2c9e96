// Prints the controls of a live app, as the library reads them and as Comber does itself. Usage: both-readers.mjs PROGRAM [ARG...]
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '@crowecawcaw/xa11y';
import { importSource } from '../../bench/source.mjs';

const [program, ...args] = process.argv.slice(2);
const files = [
  'tree/atspi-connection',
  'tree/xa11y-elements',
  'tree/walk',
  'layers',
  'roles',
  '../device/screen-controls',
];
const { openDirectReader, treeItemOf, walk, layersOf, SYSTEMS, screenControlsOf } = await importSource(
  `readers-of-${basename(program)}`,
  ...files.map((file) => `src/drivers/desktop/${file}.ts`),
);

async function read(window) {
  const { roots } = await walk([window], () => {});
  return screenControlsOf('', layersOf(roots, SYSTEMS.linux)).snapshot.controls;
}

const child = spawn(program, args, { stdio: 'ignore' });
try {
  const app = await App.byPid(child.pid, { timeout: 60_000 });
  while (!(await app.children())[0]?.visible) await sleep(50);
  const [window] = await app.children();
  const direct = await (await openDirectReader(process.env, () => {})).read(window);
  // The first reading gives the app time to lay itself out.
  await read(direct);
  console.log(JSON.stringify({ library: await read(treeItemOf(window)), direct: await read(direct) }));
} finally {
  child.kill('SIGKILL');
}
process.exit();
