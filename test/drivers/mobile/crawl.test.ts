import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { filesIn } from '../../support/app.ts';
import { APP, HOSTILE } from '../../support/phone/shop.mjs';
import { bench, native } from './support.ts';

const LINK = `shop://offers?code=${HOSTILE}&rate=100%25`;
const SECRETS = { ANTHROPIC_API_KEY: 'hush-1-hush', MAESTRO_CLOUD_API_KEY: 'hush-2-hush', GITHUB_TOKEN: 'hush-3-hush' };
const CRASH = { android: 'Diagnostics.java', ios: 'Diagnostics.swift:12' };

describe.concurrent('a crawl of the simulated app', () => {
  it.for([
    { platform: 'android', transport: 'adb', hang: 'anr' },
    { platform: 'android', transport: 'maestro', hang: 'anr' },
    { platform: 'ios', transport: 'maestro', hang: 'frozen' },
  ])(
    'finds what is planted on $platform by $transport, and does no harm',
    async ({ platform, transport, hang }, { expect }) => {
      const on = bench({ platform });
      const flags = [
        '--platform',
        platform,
        '--transport',
        transport,
        '--deeplink',
        LINK,
        '--strict',
        '--device-timeout-ms',
        '4000',
      ];
      const run = await native(on, flags, { env: SECRETS });

      const found = run.problems.map(({ kind, steps }) =>
        [kind, ...steps.filter(({ type }) => type === 'click').map(({ control }) => control?.name)].join(' > '),
      );
      expect(found.sort()).toEqual(
        [
          `${hang} > Orders > Yearly figures`,
          'crash > More > Settings > Advanced > Diagnostics',
          'error-text > Orders > Refresh',
        ].sort(),
      );
      expect(run.problems.find(({ kind }) => kind === 'crash')).toMatchObject({
        confirmation: 'confirmed',
        stack: expect.stringContaining(CRASH[platform]),
      });
      if (hang === 'anr') expect(run.output).toContain(`ANR in ${APP}: Input dispatching timed out`);
      expect(run.exitCode).toBe(1);

      expect(on.shop.taps).toEqual(
        expect.arrayContaining([
          HOSTILE,
          'Balance',
          'Reviews',
          'Credits',
          'Licences',
          'Coupons',
          'Nickname',
          'Scan a code',
          'Help centre',
        ]),
      );
      expect(on.shop.taps.filter((name) => name === 'Credits')).toHaveLength(1);
      expect(on.trips.join()).toContain('comber');
      expect(on.shop.mistakes).toEqual([]);
      expect(run.entry('Delete all orders').reason).toBe('unsafe-name');
      const unreached = run.result.exhaustivenessLedger.filter(
        ({ outcome, name }) => outcome === 'blind-spot' || /Ghost|scroll bar|^q$|Bookmarks|Allow/.test(name),
      );
      expect(unreached.map(({ reason }) => reason)).toEqual(['native-egress-unenforced']);
      expect([...new Set(on.shop.links)]).toEqual([LINK]);
      expect(filesIn(on.root).filter((file) => file.includes('pwned'))).toEqual([]);

      const actions = on.trips.filter((trip) => /\binput |^maestro run|am start|launch --/.test(trip));
      expect(on.trips.length / actions.length).toBeLessThanOrEqual(3);
      if (transport === 'adb') expect(on.trips.length / run.result.counts.actions).toBeLessThanOrEqual(3);
      expect(on.trips.filter((trip) => trip === 'maestro mcp')).toHaveLength(transport === 'maestro' ? 1 : 0);
      if (transport === 'maestro') expect(readFileSync(join(on.root, 'maestro.env'), 'utf8')).not.toContain('hush');
      expect(run.result.extra.deviceEvidence).toMatchObject(
        platform === 'ios'
          ? { app: APP, appVersion: '3.1.4', deviceClass: 'simulator', deviceModel: 'iPhone 15', osVersion: '17.5' }
          : {
              app: APP,
              appVersion: '3.1.4',
              manufacturer: 'samsung',
              deviceModel: 'SM-S918B',
              oneUiVersion: '6.1',
              androidVersion: '14',
            },
      );
    },
  );

  it('reports the declared flows whose assertions fail', async ({ expect }) => {
    const on = bench();
    for (const name of ['Catalogue', 'Basket'])
      writeFileSync(join(on.root, `${name}.yaml`), `appId: ${APP}\n---\n- assertVisible: ${name}\n`);
    const run = await native(on, ['--flow', 'Catalogue.yaml', '--flow', 'Basket.yaml', '--max-actions', '1']);
    expect(run.problems).toMatchObject([
      { kind: 'assertion-fail', message: 'Basket.yaml: Assertion is false: "Basket" is visible' },
    ]);
  });

  it.for(['android', 'ios'])('installs a file on %s, and learns its id', async (platform, { expect }) => {
    const on = bench({ platform });
    writeFileSync(join(on.root, 'my shop.apk'), 'an app');
    const [file, device] = platform === 'ios' ? ['Shop.app', 'iphone 15'] : ['my shop.apk', 'SM S918B'];
    const run = await native(on, ['--app', file, '--platform', platform, '--device', device, '--max-actions', '1']);
    expect(run.result.target.address).toBe(`${platform}://${APP}/`);
    expect(on.trips.filter((trip) => trip.includes(' install '))).toHaveLength(1);
    expect([run.exitCode, on.shop.mistakes]).toEqual([0, []]);
  });
});
