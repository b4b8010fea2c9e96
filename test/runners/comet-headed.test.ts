// comet in a window, where its tabs are in the background. It needs Xvfb and Debian's Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

test("the window opens on the caller's screen, and a background tab is rendered for a drag", async () => {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => screen.kill());
  const [number] = await once(screen.stdout, 'data');
  const app = await serve({
    '/': `<p draggable="true">Load</p><h2 ondragover="return false" ondrop="ping('dropped')">Zone</h2>`,
  });
  const env = { COMET_HEADLESS: '', DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { json, mcp, run } = await cometSandbox({ browser: '/usr/bin/chromium', env });
  // As an MCP client does, which passes on few variables.
  expect(await json(['session', 'status'])).toMatchObject({ running: false });
  const started = await json(['session', 'start'], { env: { DISPLAY: `:${String(number).trim()}` } });
  expect(started).toMatchObject({ running: true });

  const { call } = await mcp();
  await call('navigate', { url: app.url });
  expect((await call('act', { action: 'dragAndDrop', selector: 'p', to: 'aria/Zone' })).error).toBeUndefined();
  await expect.poll(app.pings).toEqual(['dropped']);
  await run(['session', 'kill']);
});
