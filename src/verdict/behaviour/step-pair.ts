import type { Conditions, Item, StepRecord } from '../../model/records.ts';
import type { Normaliser } from './normaliser.ts';
import type { Seen } from './seen.ts';
import type { Divergence, ViewDiff } from './view-diff.ts';

/** One step on both deploys, with all that a check needs to judge it. */
export interface StepPair {
  base: StepRecord;
  now: StepRecord;
  /** Such as `button "Save"`. Empty for an opening. */
  label: string;
  /** The same for a control and for its like in other rows. */
  controlId: string;
  family: string;
  /** Without the items that come and go by themselves. */
  divergence: Divergence;
  toasts: ReadonlySet<Item | undefined>;
  /** As the step has left it. */
  view: ViewDiff;
  seen: { base: Seen; now: Seen };
  normaliser: Normaliser;
  /** The two pages show other records. */
  hasOtherData: boolean;
  /** The preview did not have the control of an earlier step, so it may be in another state for good reason. */
  lacksEarlierStep: boolean;
  /** The preview's form has a field that the base's does not. */
  hasNewField: boolean;
  /** The base can take the preview's steps, and so show whether a control needs the one that is gone. */
  isLive?: boolean;
  /** The conditions in which the two runs differ. */
  otherConditions: ReadonlySet<keyof Conditions>;
}
