// Installs an app on a simulator, and reads what its bundle says of it.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ComberError } from '../../../model/errors.ts';
import type { Observed } from '../../device/evidence.ts';
import { runTool } from '../external-tools.ts';
import type { ListedDevice } from '../list-devices.ts';

const INSTALL_MS = 300_000;

export interface IosApp {
  observed: Observed;
  /** What it is called on the screen, in each of its languages. */
  names: string[];
}

async function plistValue(file: string, key: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { ok, text } = await runTool('plutil', ['-extract', key, 'raw', '-o', '-', file], env);
  return (ok && text.trim()) || undefined;
}

/** Gives the app's id. Its data stays. */
export async function install({ id }: ListedDevice, bundle: string, env: NodeJS.ProcessEnv): Promise<string> {
  const app = await plistValue(join(bundle, 'Info.plist'), 'CFBundleIdentifier', env);
  const { ok, errorText } = app
    ? await runTool('xcrun', ['simctl', 'install', id, bundle], env, INSTALL_MS)
    : { ok: false, errorText: 'it has no Info.plist with an id' };
  if (ok && app) return app;
  throw new ComberError(
    'bad-input',
    `${bundle} could not be installed: ${errorText}. Give --app an .app that is built for the simulator.`,
  );
}

export async function describeApp(
  { id, name, osVersion }: ListedDevice,
  app: string,
  env: NodeJS.ProcessEnv,
): Promise<IosApp> {
  const { ok, text } = await runTool('xcrun', ['simctl', 'get_app_container', id, app], env);
  if (!ok)
    throw new ComberError(
      'bad-input',
      `${app} is not installed on ${name}. Give --app its .app, or an id from "xcrun simctl listapps ${id}".`,
    );
  const bundle = text.trim();
  const info = join(bundle, 'Info.plist');
  const languages = (await readdir(bundle)).filter((entry) => entry.endsWith('.lproj'));
  const files = [info, ...languages.map((language) => join(bundle, language, 'InfoPlist.strings'))];
  const names = await Promise.all(
    files.flatMap((file) => ['CFBundleDisplayName', 'CFBundleName'].map((key) => plistValue(file, key, env))),
  );
  const appVersion = await plistValue(info, 'CFBundleShortVersionString', env);
  return {
    names: names.filter((each) => each !== undefined),
    observed: { app, appVersion, deviceId: id, deviceModel: name, manufacturer: 'Apple', isVirtual: true, osVersion },
  };
}
