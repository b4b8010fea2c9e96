import type { UrlIdentity } from '../../../model/driver.ts';
import { stableHash } from '../../../model/hash.ts';
import { AFTER_STEPS } from '../../../model/step.ts';
import { WebUrlScope } from '../url-scope.ts';

export function isAfterSteps(address: string): boolean {
  return address.endsWith(AFTER_STEPS);
}

/** Treats the state after the lead-in steps as a page of its own. */
export class LeadInUrlScope extends WebUrlScope {
  override locate(address: string): UrlIdentity {
    if (!isAfterSteps(address)) return super.locate(address);
    return {
      id: stableHash(`page ${AFTER_STEPS}`),
      scope: AFTER_STEPS,
      template: AFTER_STEPS,
      family: AFTER_STEPS,
      options: [],
    };
  }
}
