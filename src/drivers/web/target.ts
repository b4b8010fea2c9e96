import { availableParallelism } from 'node:os';
import type { BrowserHost } from '../../browser/browser-process-host.ts';
import { findBrowser } from '../../browser/find-browser.ts';
import { GuardedBrowser } from '../../browser/guarded-browser.ts';
import type { Pacer } from '../../browser/load/pacer.ts';
import { ServerActions } from '../../browser/server-actions.ts';
import type { Deploy } from '../../model/deploy.ts';
import { AFTER_STEPS } from '../../model/step.ts';
import type { Redactor } from '../../safety/redact.ts';
import { RequestPolicy } from '../../safety/requests.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Credentials } from '../credentials.ts';
import { WebDriver } from './driver.ts';
import { LeadInUrlScope } from './login/after-steps.ts';
import type { LoginSession } from './login/login-session.ts';
import { Site } from './site.ts';
import { TargetHealthCheck } from './target-health-check.ts';

export async function openWebTarget(
  settings: Settings,
  credentials: Credentials,
  pacer: Pacer,
  redactor: Redactor,
  host?: BrowserHost,
): Promise<Deploy & { login?: LoginSession }> {
  const isSignedIn = !!(settings.login ?? settings.loginSteps ?? settings.storageState);
  const policy = new RequestPolicy({ ...settings, address: settings.url, isSignedIn });
  const urlScope = new LeadInUrlScope(policy, settings);
  // A crawl on Lambda needs a browser here only if it falls back.
  const executable = settings.lambda ? undefined : await findBrowser(settings);
  const findExecutable = async (): Promise<string> => executable ?? findBrowser(settings);
  const fetchText = async (address: string, signal?: AbortSignal) =>
    (await import('./guarded-fetch.ts')).fetchText(address, { policy, credentials }, signal);
  const serverActions = new ServerActions(async (url) => (await fetchText(url))?.text);
  const browser = new GuardedBrowser(
    { findExecutable, headed: settings.headed, policy, pacer, headers: credentials.headers, serverActions },
    host,
  );
  const site = new Site(settings, credentials, policy, urlScope, browser, redactor);
  const loginDrivers =
    site.keepsLogin || credentials.leadIn
      ? (await import('./login/create-drivers.ts')).createLoginDrivers(site)
      : undefined;
  const newDriver = loginDrivers?.newDriver ?? ((healthCheck?: TargetHealthCheck) => new WebDriver(site, healthCheck));
  const healthCheck = new TargetHealthCheck((address) => {
    const secondTab = newDriver();
    return secondTab.open(address, {}).finally(() => secondTab.close());
  }, !site.keepsLogin);
  return {
    target: { kind: 'web', address: settings.url },
    starts: credentials.leadIn ? [settings.url, settings.url + AFTER_STEPS] : [settings.url],
    // A tab mostly waits for its server, so a core serves several.
    concurrency: {
      least: Math.min(availableParallelism() * 2 + 1, 12),
      most: Math.min(availableParallelism() * 6, 16),
    },
    urlScope,
    writeRisk: policy.writeRisk,
    newDriver: () => newDriver(healthCheck),
    login: loginDrivers?.login,
    prepare: () => browser.process(),
    fetchText,
    close() {
      loginDrivers?.login?.close();
      return browser.close();
    },
  };
}
