import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { comber, tempFolder } from '../support/app.ts';
import { deviceBench } from '../support/phone/bench.mjs';

async function doctor(platforms, env = {}) {
  const cwd = tempFolder();
  const { exitCode, stdout } = await comber(['doctor', '--json', '--platform', ...platforms], { cwd, env });
  expect(readdirSync(cwd)).toEqual([]);
  const { ok, checks } = JSON.parse(stdout);
  expect(exitCode).toBe(ok ? 0 : 1);
  return Object.fromEntries(checks.flatMap(({ check, ok, detail }) => (ok ? [] : [[check, detail]])));
}

test('the browser has to start', async () => {
  expect(await doctor(['web'])).toEqual({});
  expect(await doctor(['web'], { CHROME_PATH: process.execPath })).toEqual({
    browser: expect.stringMatching(/did not start.*install-browsers/),
  });
});

test('a phone has to be there and authorized, and is asked nothing', async () => {
  const phone = deviceBench(tempFolder(), { maestro: '2.5.0' });
  expect(await doctor(['android'], phone.env)).toEqual({});
  phone.devices[0].state = 'unauthorized';
  expect(await doctor(['android'], phone.env)).toEqual({ device: expect.stringContaining('Allow USB debugging') });
  expect(phone.trips).toEqual([]);
  phone.close();
});

test('each missing requirement is reported once, with its fix', async () => {
  const empty = tempFolder();
  const env = { PATH: empty, HOME: empty, ANDROID_HOME: empty, COMBER_DESKTOP_ADDON: empty };
  expect(await doctor(['android', 'ios', 'windows'], env)).toEqual({
    adb: expect.stringContaining('platform tools'),
    xcrun: expect.stringContaining('Xcode'),
    maestro: expect.stringContaining('Install Maestro'),
    system: expect.stringContaining('This needs windows'),
  });
  expect(await comber(['doctor', '--platform', 'amiga'])).toMatchObject({ exitCode: 2 });
});

test.runIf(process.platform === 'linux')('a Linux desktop needs the addon and a display', async () => {
  const env = { COMBER_DESKTOP_ADDON: tempFolder(), DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { exitCode, stdout } = await comber(['doctor', '--platform', 'linux'], { env });
  expect(stdout).toMatch(/LACKS +linux addon.*npm install.*\nLACKS +linux display.*session\.sh.*Not ready for: linux/s);
  expect(exitCode).toBe(1);
});
