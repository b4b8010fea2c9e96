import type { PageReading } from '../../../browser/page/protocol.ts';
import type { LoggedRequest } from '../../../browser/request-log.ts';
import type { TabEvents } from '../../../browser/tab.ts';
import type { Signal } from '../../../model/finding.ts';

/** All that the checks may know about one action or page load. */
export interface ActionEvidence extends TabEvents {
  view?: PageReading;
  /** Absent when the page has just been opened. */
  before?: PageReading;
  /** The action led to another page. */
  moved: boolean;
  /** The values that we made up for this page's fields. */
  typed: ReadonlySet<string>;
  isOwn(url: string): boolean;
  isOwnCall(exchange: LoggedRequest): boolean;
  /** An address as a finding shows it: without the target's origin. */
  show(url: string): string;
}

/** A signal, with what ties it to others of the same cause. */
export interface Symptom extends Signal {
  /** The id of the request that it is about. */
  request?: string;
  /** The id of the request whose failure it follows from. */
  after?: string;
  /** It follows from a request that failed only in the page, as when the page leaves. */
  followsAbort?: boolean;
  /** It was there before any request failed. */
  precedesFailure?: boolean;
}
