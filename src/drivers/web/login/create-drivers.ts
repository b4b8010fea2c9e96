import type { WebDriver } from '../driver.ts';
import type { Site } from '../site.ts';
import type { Lookout } from '../target-health-check.ts';
import { LedDriver } from './lead-in-driver.ts';
import { LoginKeeper } from './login-session.ts';
import { SignedInDriver } from './signed-in-driver.ts';

/** The drivers of a site that has a login to keep, or a lead-in. No other crawl loads this code. */
export function escortFor(site: Site): { login?: LoginKeeper; newDriver(lookout?: Lookout): WebDriver } {
  if (!site.keepsLogin) return { newDriver: (lookout) => new LedDriver(site, lookout) };
  const login = new LoginKeeper(site);
  return { login, newDriver: (lookout) => new SignedInDriver(site, login, lookout) };
}
