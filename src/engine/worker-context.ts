import type { Exposure } from '../model/deploy.ts';
import type { Driver, Geography } from '../model/driver.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';

/** All that a worker needs besides its task. */
export interface WorkContext {
  driver: Driver;
  geography: Geography;
  redactor: Redactor;
  exposure: Exposure;
  settings: Pick<Settings, 'samples' | 'maxPerState' | 'maxRegotos' | 'nearDup' | 'screenshots'>;
}
