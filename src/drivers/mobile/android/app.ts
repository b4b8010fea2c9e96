// Installs an Android app, and learns what there is to know of it and its device.
import { ComberError } from '../../../model/errors.ts';
import type { Observed } from '../../device/evidence.ts';
import { type Adb, command } from './adb.ts';

const INSTALL_MS = 300_000;
const OLDEST_API = 28;

export interface AndroidApp {
  observed: Observed;
  /** The activity that the launcher opens. */
  component: string;
  /** The device's clock, in seconds, when the run began. */
  since: string;
}

/** Gives the app's id. Android keeps each install in a new folder, so the listing tells which app it was. */
export async function install(adb: Adb, file: string): Promise<string> {
  // With no user named, the listing fails on a phone that has a Secure Folder or a work profile.
  const list = 'pm list packages -f --user 0';
  const listing = async (): Promise<string[]> => (await adb.shell([list]))[0]?.split('\n') ?? [];
  const before = new Set(await listing());
  // -r keeps the app's data, and without -g no permission is granted.
  const { text, errorText } = await adb.run(['install', '-r', '-t', file], INSTALL_MS);
  if (!/^Success/m.test(text))
    throw new ComberError(
      'bad-input',
      `${file} could not be installed: ${errorText}. Give --app an .apk that "adb install -r" accepts.`,
    );
  const changed = (await listing()).filter((line) => !before.has(line)).map((line) => line.replace(/.*=/, ''));
  if (changed.length === 1) return changed[0] as string;
  throw new ComberError(
    'bad-input',
    `${file} is installed, but the device does not tell which app it is. Give --app its id.`,
  );
}

export async function describeApp(adb: Adb, app: string): Promise<AndroidApp> {
  const [properties = '', clock = '', path = '', activity = '', version = ''] = await adb.shell([
    'getprop',
    'date +%s',
    command('pm', 'path', app),
    command('cmd', 'package', 'resolve-activity', '--brief', '-c', 'android.intent.category.LAUNCHER', app),
    `${command('dumpsys', 'package', app)} | grep versionName=`,
  ]);
  const all = new Map([...properties.matchAll(/^\[ro\.(.+?)\]: \[(.+)\]$/gm)].map(([, name, value]) => [name, value]));
  if (Number(all.get('build.version.sdk')) < OLDEST_API)
    throw new ComberError(
      'no-device',
      `${adb.id} runs Android ${all.get('build.version.release')}. Use a device with Android 9 or later.`,
    );
  if (!path.includes('package:'))
    throw new ComberError(
      'bad-input',
      `${app} is not installed on ${adb.id}. Give --app its .apk, or an id from "adb shell pm list packages".`,
    );
  // An app with several launcher activities resolves to the system's chooser, so the first of its own is asked for.
  const own = (text: string): string | undefined => text.split(/\s+/).find((word) => word.startsWith(`${app}/`));
  const query = [
    'query-activities',
    '--brief',
    '-a',
    'android.intent.action.MAIN',
    '-c',
    'android.intent.category.LAUNCHER',
    app,
  ];
  const component = own(activity) ?? own((await adb.shell([command('cmd', 'package', ...query)]))[0] ?? '');
  if (!component)
    throw new ComberError('bad-input', `${app} has no launcher activity. Give --app an app that has an icon to open.`);
  // 60100 is One UI 6.1.
  const oneUi = Number(all.get('build.version.oneui'));
  return {
    component,
    since: clock.trim(),
    observed: {
      app,
      deviceId: adb.id,
      deviceModel: all.get('product.model'),
      manufacturer: all.get('product.manufacturer'),
      isVirtual: adb.id.startsWith('emulator-') || [all.get('kernel.qemu'), all.get('boot.qemu')].includes('1'),
      osVersion: all.get('build.version.release'),
      appVersion: /versionName=(.+)/.exec(version)?.[1],
      oneUi: oneUi ? `${Math.floor(oneUi / 10_000)}.${Math.floor(oneUi / 100) % 100}` : undefined,
      buildFingerprint: all.get('build.fingerprint'),
    },
  };
}
