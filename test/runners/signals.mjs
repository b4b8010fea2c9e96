// Prints whether a live app's signals call a reading unchanged: at rest, and after a press. Usage: signals.mjs PROGRAM BUTTON
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '@crowecawcaw/xa11y';
import { importSource } from '../../bench/source.mjs';

const [program, button] = process.argv.slice(2);
const files = ['atspi-connection', 'walk'].map((file) => `src/drivers/desktop/tree/${file}.ts`);
const { openDirectReader, walk } = await importSource('signals', ...files);

const child = spawn(program, { stdio: 'ignore' });
try {
  const app = await App.byPid(child.pid, { timeout: 60_000 });
  while (!(await app.children())[0]?.visible) await sleep(50);
  const { read, events } = await openDirectReader(process.env, () => {});
  const findButton = async () => {
    events.reset();
    const { items } = await walk([await read((await app.children())[0])], () => {});
    return items.find(({ properties }) => properties.name?.startsWith(button));
  };
  // An app's signals count only once it has shown that it reports its layout, which a new label causes.
  for (let tries = 0; tries < 20 && !(await events.isUnchanged()); tries++) {
    await (await findButton()).use('press');
    await sleep(200);
    await findButton();
  }
  const atRest = await events.isUnchanged();
  await (await findButton()).use('press');
  console.log(JSON.stringify({ atRest, afterPress: await events.isUnchanged() }));
} finally {
  child.kill('SIGKILL');
}
process.exit();
