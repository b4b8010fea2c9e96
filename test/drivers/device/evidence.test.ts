import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evidenceSummaryOf } from '../../../src/drivers/device/evidence-summary.ts';
import { refuseName } from '../../../src/safety/names.ts';
import { resolveSettings } from '../../../src/settings/resolve.ts';
import { comber, tempFolder } from '../../support/app.ts';

async function summaryFor(input, observed = {}) {
  const settings = await resolveSettings(input.appPath ? input : { app: 'com.example.shop', ...input }, {});
  const { extra, gaps } = await evidenceSummaryOf(settings, settings.url, () => ({
    app: 'shop',
    deviceId: 'D1',
    ...observed,
  }));
  return { ...extra(), gaps: gaps().map(({ reason }) => reason) };
}

const PROXY = {
  egressProxyVerified: true,
  egressProxyProvider: 'mitm',
  egressProxyCommand: 'mitmdump',
  egressProxyArtifact: 'flows',
};
const GALAXY = {
  ...{
    samsung: true,
    deviceClass: 'phone',
    deviceModel: 'Galaxy S24',
    androidVersion: '15',
    oneUi: '7',
    provider: 'lab',
  },
  ...{ verificationCommand: 'make verify', evidenceVideos: ['run.mp4'], evidenceCrashLogs: ['crash.txt'] },
};

test('only a whole proxy claim clears the gap', async () => {
  expect((await summaryFor({})).gaps).toEqual(['native-egress-unenforced']);
  expect((await summaryFor({ appPath: 'notes' })).gaps).toEqual(['desktop-egress-unenforced']);
  expect((await summaryFor(PROXY)).gaps).toEqual([]);
  expect((await summaryFor({ ...PROXY, egressProxyVerified: false })).gaps).toEqual(['native-egress-unenforced']);
  const partial = await summaryFor({ ...PROXY, egressProxyArtifact: ' ' });
  expect(partial.gaps).toEqual(['native-egress-unenforced', 'native-evidence-invalid']);
  expect(partial.deviceEvidence.validationErrors).toEqual(['The verified proxy evidence has no artifact.']);
});

test.each([
  [{ evidenceLogs: [''] }, {}, 'A log artifact has a blank path.'],
  [{ evidenceArtifacts: [{ kind: 'hologram', path: 'x' }] }, {}, 'kind "hologram" is not one of'],
  [{ providerRunId: '7' }, {}, 'needs a provider'],
  [{ deviceClass: 'phone' }, { isVirtual: true }, 'the device is the emulator'],
  [GALAXY, { manufacturer: 'Google' }, 'made by Google'],
])('%j is invalid evidence', async (input, observed, error) => {
  const { gaps, deviceEvidence, nativeReadiness } = await summaryFor({ ...PROXY, ...input }, observed);
  expect(deviceEvidence.validationErrors).toEqual([expect.stringContaining(error)]);
  expect([gaps, nativeReadiness.ready]).toEqual([['native-evidence-invalid'], false]);
});

test('a Samsung claim needs all of its facts, and a real device', async () => {
  expect((await summaryFor(GALAXY, { manufacturer: 'samsung' })).nativeReadiness).toMatchObject({
    ready: true,
    samsung: { ready: true, unavailableDeviceClasses: ['tablet', 'foldable'] },
  });
  const { samsung } = (await summaryFor({ ...GALAXY, deviceClass: 'emulator', oneUi: undefined })).nativeReadiness;
  expect(samsung.missing).toEqual(['samsungDevice', 'oneUiVersion']);
});

test('a Mac is ready only if its tree could be read, whatever is claimed', async () => {
  const input = {
    appPath: 'Notes.app',
    platform: 'macos',
    provider: 'lab',
    verificationCommand: 'make',
    accessibilityPermissionVerified: true,
  };
  const observed = { launchCommand: 'open Notes.app', artifacts: [{ kind: 'accessibility-tree', path: 'tree.json' }] };
  expect((await summaryFor(input, { ...observed, hasReadTree: true })).desktopReadiness.ready).toBe(true);
  expect((await summaryFor(input, { ...observed, hasReadTree: false })).desktopReadiness.missing).toEqual([
    'accessibilityPermission',
  ]);
});

test('with no guard, Save, OK and Yes wait for allowed writes', () => {
  const names = ['Save As…', 'OK', 'Yes', 'Speichern', '确定', 'Send', 'Bookmarks', 'Saved items'];
  const refused = (writeRisk) => names.filter((name) => refuseName([name], writeRisk));
  expect(refused('unguarded')).toEqual(names.slice(0, 6));
  expect(refused('writes-possible')).toEqual(['Send']);
});

describe('comber proxy-proof', () => {
  const ios = (artifact, script) =>
    comber([
      ...[
        'proxy-proof',
        '--device',
        'D1',
        '--provider',
        'mitm',
        '--proxy-command',
        'profile on',
        '--artifact',
        artifact,
      ],
      ...[
        '--proof-command-json',
        JSON.stringify([process.execPath, '-e', script, '$(echo marker)']),
        '--expect-output',
        'a marker',
      ],
    ]);

  test('a proof holds for its own device and platform, until a failed one replaces it', async () => {
    const egressProxyProof = join(tempFolder(), 'proofs', 'ios.json');
    const verified = async (platform, deviceId) =>
      (await summaryFor({ platform, egressProxyProof }, { deviceId })).deviceEvidence.egressProxy.verified;
    expect(await verified('ios', 'D1')).toBe(false);
    expect(await ios(egressProxyProof, 'console.log("a marker")')).toMatchObject({
      exitCode: 0,
      stdout: `--egress-proxy-proof ${egressProxyProof}\n`,
    });
    expect([await verified('ios', 'D1'), await verified('ios', 'D2'), await verified('android', 'D1')]).toEqual([
      true,
      false,
      false,
    ]);
    for (const script of ['console.log("a", process.argv[1])', 'console.log("a marker"); process.exit(3)']) {
      expect((await ios(egressProxyProof, script)).exitCode).toBe(1);
      expect(await verified('ios', 'D1')).toBe(false);
    }
  });

  test.each([
    ['Yes', ['Wi-Fi: 127.0.0.1:8080']],
    ['No', []],
  ])('on a Mac whose proxy is enabled: %s', async (enabled, proxies) => {
    const folder = tempFolder();
    const script = `#!/bin/sh
      case "$1" in
        -listall*) printf 'An asterisk marks a disabled service.\\n*Ethernet\\nWi-Fi\\n' ;;
        -getsecurewebproxy) printf 'Enabled: ${enabled}\\nServer: 127.0.0.1\\nPort: 8080\\nAuthenticated Proxy Enabled: 0\\n' ;;
        *) printf 'Enabled: No\\nServer: \\nPort: 0\\n' ;;
      esac`;
    writeFileSync(join(folder, 'networksetup'), script, { mode: 0o755 });
    const run = await comber(['proxy-proof', '--artifact', 'mac.json'], {
      cwd: folder,
      env: { PATH: folder + delimiter + process.env.PATH },
    });
    expect(run.exitCode).toBe(proxies.length ? 0 : 1);
    expect(JSON.parse(readFileSync(join(folder, 'mac.json'), 'utf8'))).toMatchObject({
      verified: !run.exitCode,
      proxies,
    });
  });
});
