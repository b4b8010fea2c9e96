import type { PageReading } from '../../../browser/page/protocol.ts';
import type { TabEvents } from '../../../browser/tab.ts';
import type { Signal } from '../../../model/finding.ts';
import type { AppHosts } from '../own-hosts.ts';

/** All that the checks may know about one action or page load. It is plain data, so it can be stored and checked again. */
export interface ActionEvidence extends TabEvents {
  view?: PageReading;
  /** Absent when the page has just been opened. */
  before?: PageReading;
  /** The action led to another page. */
  moved: boolean;
  /** The values that we made up for this page's fields. */
  typed: string[];
  hosts: AppHosts;
  /** The keys of the fails that followed a blocked request, and came again when a stub answered it. */
  ownErrors: string[];
}

/** A URL as a finding shows it: without the target's origin. */
export function displayUrl(url: string, { hosts }: Pick<ActionEvidence, 'hosts'>): string {
  const { origin } = new URL(hosts.target);
  const http = url.replace(/^ws/, 'http');
  return http.startsWith(`${origin}/`) ? http.slice(origin.length) : url;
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
