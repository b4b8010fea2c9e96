import type { WebDriver } from '../driver.ts';
import type { Site } from '../site.ts';
import type { TargetHealthCheck } from '../target-health-check.ts';
import { LeadInDriver } from './lead-in-driver.ts';
import { LoginSession } from './login-session.ts';
import { SignedInDriver } from './signed-in-driver.ts';

/** The drivers of a site that has a login to keep, or a lead-in. No other crawl loads this code. */
export function createLoginDrivers(site: Site): {
  login?: LoginSession;
  newDriver(healthCheck?: TargetHealthCheck): WebDriver;
} {
  if (!site.keepsLogin) return { newDriver: (healthCheck) => new LeadInDriver(site, healthCheck) };
  const login = new LoginSession(site);
  return { login, newDriver: (healthCheck) => new SignedInDriver(site, login, healthCheck) };
}
