import type { BrowserHost } from '../browser/browser-process-host.ts';
import type { Pacer } from '../browser/load/pacer.ts';
import type { Credentials } from '../drivers/credentials.ts';
import type { DeviceSettings } from '../drivers/device/evidence.ts';
import { DriverWorker } from '../engine/driver-worker.ts';
import type { Deploy } from '../model/deploy.ts';
import { ComberError } from '../model/errors.ts';
import type { Worker } from '../model/worker.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import { isUrl } from '../settings/urls.ts';

export interface Access {
  settings: Settings;
  credentials: Credentials;
  env: NodeJS.ProcessEnv;
  /** Learns every secret that the target is opened with. */
  redactor: Redactor;
  pacer: Pacer;
  /** A browser to use and leave running. Only a Lambda worker has one. */
  host?: BrowserHost;
  /** Ends a wait for a device. */
  signal?: AbortSignal;
}

export interface OpenDeploy extends Deploy {
  /** Present where Comber logs in by itself. Logins are numbered from 1. */
  login?: {
    ready(): Promise<number>;
    renewIfLost(serial: number): Promise<boolean>;
    onFailure?(message: string): void;
  };
}

/** Teaches the redactor the share tokens in the URLs that the user gave. */
export function learnUrls(
  { url, baselineUrl, login, apiBase, openapi, graphql }: Partial<Settings>,
  redactor: Redactor,
): void {
  for (const address of [url, baselineUrl, apiBase, openapi, graphql])
    if (isUrl(address)) redactor.learnUrl(address as string);
  if (login) redactor.learnUrl(login);
}

/** Makes a target ready to be tested from this machine. */
export async function openDeploy(access: Access): Promise<OpenDeploy> {
  const { settings, credentials, redactor } = access;
  for (const secret of credentials.secrets) redactor.learn(secret);
  learnUrls(settings, redactor);
  try {
    return await openTarget(access);
  } catch (error) {
    // It may quote a URL, and whoever prints it does not have this redactor.
    if (error instanceof ComberError) error.message = redactor.text(error.message);
    throw error;
  }
}

async function openTarget({ settings, credentials, env, redactor, pacer, host, signal }: Access): Promise<OpenDeploy> {
  if (settings.target === 'native')
    return (await import('../drivers/mobile/target.ts')).openMobileTarget(settings as DeviceSettings, env, signal);
  if (settings.target === 'desktop')
    return (await import('../drivers/desktop/target.ts')).openDesktopTarget(settings as DeviceSettings, env, redactor);
  if (settings.target === 'api')
    return (await import('../drivers/api/target.ts')).openApiTarget(
      settings,
      credentials,
      env,
      redactor,
      pacer,
      !!host,
    );
  return (await import('../drivers/web/target.ts')).openWebTarget(settings, credentials, pacer, redactor, host);
}

export function workersOn(deploy: Deploy, length: number, settings: Settings, redactor: Redactor): Worker[] {
  const { urlScope, writeRisk } = deploy;
  return Array.from(
    { length },
    () => new DriverWorker({ driver: deploy.newDriver(), urlScope, redactor, writeRisk, settings }),
  );
}
