import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it, vi } from 'vitest';
import { stableHash } from '../../../src/model/hash.ts';
import { bench, native } from './support.ts';

const IOS = ['--platform', 'ios'];
const BRIEF = ['--max-actions', '3'];

function claim(on, device, pid) {
  mkdirSync(on.env.COMBER_DEVICE_LOCKS, { recursive: true });
  writeFileSync(join(on.env.COMBER_DEVICE_LOCKS, `${stableHash(device)}.${pid}.other`), '');
}

describe.concurrent('bad input', () => {
  it.for([
    { says: 'No Android device is running. Start an emulator', options: { count: 0 } },
    { says: 'is unauthorized. Unlock it', state: 'unauthorized' },
    { says: 'Boot a simulator', options: { platform: 'ios' }, state: 'gone', flags: IOS },
    { says: 'Give --device one of: R5CT0 (SM S918B)', flags: ['--device', 'Pixel'] },
    { says: 'com.example.other is not installed', flags: ['--app', 'com.example.other'] },
    {
      says: 'is not installed on iPhone 15',
      options: { platform: 'ios' },
      flags: [...IOS, '--app', 'com.example.other'],
    },
    { says: 'is neither an id', flags: ['--app', 'a.b; touch pwned'] },
    { says: 'nor an .apk that exists', flags: ['--app', 'missing.apk'] },
    { says: 'INSTALL_PARSE_FAILED_NOT_APK', flags: ['--app', 'broken.apk'] },
    { says: 'maestro was not found. Install Maestro', options: { maestro: '' }, flags: ['--transport', 'maestro'] },
    { says: 'Maestro 1.39.13 is too old', options: { maestro: '1.39.13' }, flags: ['--transport', 'maestro'] },
    { says: 'Another tool is driving R5CT0', hasMaestro: true },
    { says: 'takes no taps from adb', refusesInput: true },
    { says: 'is not a link', flags: ['--deeplink', '--help'] },
    { says: 'Give --deeplink a link that', flags: ['--deeplink', 'other://page', '--max-per-state', '1'] },
    { says: 'There is no flow at', flags: ['--flow', 'missing.yaml'] },
    { says: 'could not be run: Config Section Required', flags: ['--flow', 'broken.apk'] },
  ])(
    'is exit 2 and says "$says"',
    async ({ says, options, state = 'device', hasMaestro, refusesInput, flags }, { expect }) => {
      const on = bench(options);
      for (const device of on.devices) Object.assign(device, { state, hasMaestro, refusesInput });
      writeFileSync(join(on.root, 'broken.apk'), 'no app');
      const run = await native(on, flags);
      expect(run.output.replace(/\s+/g, ' ')).toContain(says);
      expect(run.exitCode).toBe(2);
    },
  );
});

it('takes a wireless serial with a space whole, and says that requests are not guarded', async ({ expect }) => {
  const on = bench();
  on.devices[0].id = 'adb-R5CT0-x (2)._adb-tls-connect._tcp';
  const run = await native(on, ['--max-actions', '1']);
  expect(run.exitCode, run.output).toBe(0);
  expect(run.result.extra.deviceEvidence.deviceId).toBe(on.devices[0].id);
  expect(run.stderr).toContain("cannot hold back this app's requests");
});

describe.concurrent('faults', () => {
  const hang = (device) => device.shop.running && Object.assign(device.shop, { hung: true });
  const setState = (state, after) => (device) => device.shop.taps.includes(after) && Object.assign(device, { state });
  it.for([
    { fault: 'an unplugged device', change: setState('gone', 'Reviews'), code: 'no-device' },
    { fault: 'a device that stops answering', change: setState('stuck', 'Reviews'), code: 'no-device' },
    {
      fault: 'a device unplugged under Maestro',
      change: setState('gone', 'Reviews'),
      code: 'no-device',
      transport: 'maestro',
    },
    {
      fault: 'a simulator shut down',
      change: setState('gone', 'Reviews'),
      code: 'no-device',
      platform: 'ios',
      transport: 'maestro',
    },
    {
      fault: 'an app that hangs from the start',
      change: hang,
      code: 'unreachable',
      platform: 'ios',
      transport: 'maestro',
    },
    {
      fault: 'a first screen that never stands still',
      change: (device) => Object.assign(device, { neverIdle: true }),
      code: 'unreachable',
    },
  ])(
    'ends with whole files and exit 2 on $fault',
    async ({ change, code, platform = 'android', transport = 'adb' }, { expect }) => {
      const on = bench({ platform, onTrip: (_, device) => change(device) });
      const run = await native(on, ['--platform', platform, '--transport', transport, '--device-timeout-ms', '1500']);
      expect(run.result?.error?.code, run.output).toBe(code);
      expect([run.exitCode, run.problems]).toEqual([2, []]);
      expect(existsSync(join(run.out, 'report.html'))).toBe(true);
      expect(readdirSync(on.env.COMBER_DEVICE_LOCKS)).toEqual([]);
    },
  );

  it("on iOS, lists a screen that names no app as a blind spot, and taps nothing under Safari's view", async ({
    expect,
  }) => {
    const on = bench({ platform: 'ios' });
    Object.assign(on.shop, { tooDeep: 'Catalogue', hasSafariView: true });
    const run = await native(on, [...IOS, '--max-actions', '6']);
    expect(run.entry('Nameless screen')).toMatchObject({ outcome: 'blind-spot', reason: 'opaque' });
    expect(on.shop.taps).toContain('Help centre');
    expect([run.result.exhaustivenessLedger.filter(({ name }) => name === 'Covered'), on.shop.mistakes]).toEqual([
      [],
      [],
    ]);
  });

  it('reports an app that crashes as it starts, and is not green', async ({ expect }) => {
    const on = bench();
    on.shop.launch = () => on.shop.crash();
    const run = await native(on);
    expect(run.problems).toMatchObject([{ kind: 'crash', severity: 'fail' }]);
    expect(run.exitCode).toBe(2);
  });
});

describe.concurrent('a pool of devices', () => {
  it('passes over a device that another job has', async ({ expect }) => {
    const on = bench({ count: 2 });
    claim(on, 'R5CT0', process.pid);
    const run = await native(on, BRIEF);
    expect(run.result.extra.deviceEvidence.deviceId).toBe('R5CT1');
    expect(on.trips.filter((trip) => trip.includes('-s R5CT0'))).toEqual([]);
  });

  it('lets two jobs take turns on one device', async ({ expect }) => {
    const on = bench();
    const runs = await Promise.all([native(on, BRIEF), native(on, BRIEF)]);
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
    const half = on.trips.length / 2;
    expect(on.trips.map((trip) => trip.includes('getprop')).lastIndexOf(true)).toBe(half);
  });

  it('waits within a deadline, or until it is stopped', async ({ expect }) => {
    const on = bench();
    claim(on, 'R5CT0', process.pid);
    const late = await native(on, ['--device-wait-ms', '100']);
    expect([late.exitCode, late.output]).toEqual([2, expect.stringContaining('Another Comber run still has R5CT0')]);

    const calls = () => readdirSync(on.root).length;
    const before = calls();
    const stopped = await native(on, [], {
      onStart: (child) => vi.waitUntil(() => calls() > before, 30_000).then(() => child.kill('SIGTERM')),
    });
    expect([stopped.exitCode, on.trips]).toEqual([2, []]);
  });

  it('takes over the device of a dead job', async ({ expect }) => {
    const on = bench();
    claim(on, 'R5CT0', 2 ** 22 + 1);
    expect((await native(on, [...BRIEF, '--device-wait-ms', '0'])).exitCode).toBe(0);
    expect(readdirSync(on.env.COMBER_DEVICE_LOCKS)).toEqual([]);
  });
});
