import type { WriteRisk } from '../model/deploy.ts';
import type { Driver, UrlScope } from '../model/driver.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';

/** All that a worker needs besides its task. */
export interface WorkerContext {
  driver: Driver;
  urlScope: UrlScope;
  redactor: Redactor;
  writeRisk: WriteRisk;
  settings: Pick<
    Settings,
    'samples' | 'maxPerState' | 'maxRegotos' | 'nearDup' | 'screenshots' | 'severity' | 'allowWrites' | 'allowControls'
  >;
}
