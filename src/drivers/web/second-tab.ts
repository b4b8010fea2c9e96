// A driver may need a second tab to answer one question, such as whether an error shows without our block.
import type { Driver, Observation, OpenOptions } from '../../model/driver.ts';
import type { Action } from '../../model/step.ts';
import type { StorageState } from '../../settings/storage-state.ts';
import type { ActionEvidence } from './checks/action-evidence.ts';
import type { EvidenceCollector } from './evidence-collector.ts';

/** How a URL is reached, where that is not by loading it with the login. */
export interface OpenRoute {
  url?: string;
  state?: StorageState;
  /** Goes on from the page that was loaded. */
  lead?(collector: EvidenceCollector): Promise<void>;
}

/** All that has been done since a page was opened. */
export interface History {
  address: string;
  openRoute: OpenRoute;
  actions: Action[];
}

export interface SecondTabOptions {
  /** While it says so, refused requests get an empty success. */
  stubsRefusals?(): boolean;
}

export interface SecondTabDriver extends Required<Pick<Driver, 'perform' | 'linger'>> {
  enter(address: string, options: OpenOptions, openRoute: OpenRoute): Promise<Observation>;
  /** Nothing if there is no page. */
  anchorIds(): Promise<string[] | undefined>;
  /** What the last observation was made from. */
  readonly evidence?: ActionEvidence;
}

/** Does some work in a tab of its own, which closes with the tab that asked. */
export type InSecondTab = <Value>(
  secondTab: SecondTabOptions,
  work: (driver: SecondTabDriver) => Promise<Value>,
) => Promise<Value>;
