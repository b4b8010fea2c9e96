// Takes a device, puts the app on it, and hands both to the driver that all devices share.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Deploy } from '../../model/deploy.ts';
import { refuse } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import { deployOn } from '../device/deploy.ts';
import type { DeviceSettings, Observed } from '../device/evidence.ts';
import { Adb } from './android/adb.ts';
import * as android from './android/app.ts';
import { logcatArguments } from './android/crash-log.ts';
import { AndroidPhone } from './android/phone.ts';
import { adbScreenReader, MaestroScreenReader } from './android/screen-reader.ts';
import { leaseDevice } from './device-lease.ts';
import { runFlow } from './flows.ts';
import * as ios from './ios/app.ts';
import { IosPhone } from './ios/phone.ts';
import type { ListedDevice } from './list-devices.ts';
import type { Maestro } from './maestro.ts';
import { deviceOf, type Phone } from './phone.ts';

const APP_ID = /^[A-Za-z][\w-]*(?:\.[\w-]+)+$/;
const APP_FILE = /\.(?:apks?|aab|ipa|zip)$|[/\\]/i;
const LINK = /^[a-z][a-z\d+.-]*:\P{C}+$/iu;
const TIMEOUT_MS = 30_000;
const WAIT_MS = 600_000;

interface MobileContext {
  settings: DeviceSettings;
  env: NodeJS.ProcessEnv;
  device: ListedDevice;
  /** The app's file, where it is to be installed. */
  file?: string;
  actMs: number;
  /** Registers a cleanup for the end of the run. */
  onClose(cleanup: () => unknown): void;
}

interface Opened {
  phone: Phone;
  observed: Observed;
  maestro?: Maestro;
}

/** Refuses what is wrong before any device is waited for, and gives the app's file if it is one. */
function checked({ app = '', platform, transport, flows = [], deeplinks = [] }: DeviceSettings): string | undefined {
  if (transport === 'adb' && (platform === 'ios' || flows.length))
    refuse('iOS apps and --flow need Maestro. Leave out --transport adb.');
  for (const flow of flows)
    if (!existsSync(flow)) refuse(`There is no flow at ${flow}. Give --flow a Maestro flow file.`);
  for (const link of deeplinks)
    if (!LINK.test(link)) refuse(`--deeplink ${JSON.stringify(link)} is not a link such as myapp://settings.`);
  const extension = platform === 'ios' ? '.app' : '.apk';
  if (resolve(app).toLowerCase().endsWith(extension) && existsSync(app)) return resolve(app);
  if (APP_ID.test(app) && !APP_FILE.test(app)) return undefined;
  return refuse(
    `--app ${JSON.stringify(app)} is neither an id such as com.example.shop nor an ${extension} that exists.`,
  );
}

async function startMaestro({ device, env, onClose }: MobileContext, app: string): Promise<Maestro> {
  const maestro = new (await import('./maestro.ts')).Maestro(device.id, app);
  onClose(() => maestro.close());
  await maestro.start(env);
  return maestro;
}

async function openAndroid(context: MobileContext): Promise<Opened> {
  const { settings, device, env, file } = context;
  const adb = new Adb(device.id, env);
  const app = file ? await android.install(adb, file) : (settings.app as string);
  const appInfo = await android.describeApp(adb, app);
  const maestro =
    settings.transport === 'maestro' || settings.flows?.length ? await startMaestro(context, app) : undefined;
  const logcat = logcatArguments(appInfo.since);
  const screenReader = maestro ? new MaestroScreenReader(maestro, adb, logcat, app) : adbScreenReader(adb, logcat);
  context.onClose(() => screenReader.close?.());
  const phone = new AndroidPhone(adb, screenReader, appInfo, context.actMs);
  // Discard the log entries of earlier jobs.
  await phone.readLog();
  return { phone, maestro, observed: appInfo.observed };
}

async function openIos(context: MobileContext): Promise<Opened> {
  const { settings, device, env, file } = context;
  const app = file ? await ios.install(device, file, env) : (settings.app as string);
  const appInfo = await ios.describeApp(device, app, env);
  const maestro = await startMaestro(context, app);
  return { phone: new IosPhone(maestro, appInfo, env, context.actMs), maestro, observed: appInfo.observed };
}

export async function openMobileTarget(
  settings: DeviceSettings,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<Deploy> {
  const { deviceTimeoutMs: actMs = TIMEOUT_MS, deviceWaitMs = WAIT_MS, flows = [] } = settings;
  const platform = settings.platform === 'ios' ? 'ios' : 'android';
  const file = checked(settings);
  const { device, release } = await leaseDevice(platform, env, settings.device, deviceWaitMs, signal);
  const cleanups: (() => unknown)[] = [release];
  const onClose = (cleanup: () => unknown): void => void cleanups.unshift(cleanup);
  const close = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0)) await cleanup();
  };
  try {
    const { phone, observed, maestro } = await (platform === 'ios' ? openIos : openAndroid)({
      settings,
      env,
      device,
      file,
      actMs,
      onClose,
    });
    const checks =
      maestro &&
      flows.map(
        (flow) =>
          (signal: AbortSignal): Promise<Signal[]> =>
            runFlow(maestro, flow, signal),
      );
    const deploy = await deployOn(deviceOf(phone, actMs, maestro), settings, () => observed, { checks });
    onClose(deploy.close);
    return { ...deploy, close };
  } catch (error) {
    await close();
    throw error;
  }
}
