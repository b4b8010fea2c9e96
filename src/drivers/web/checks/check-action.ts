import type { BlockedRequest } from '../../../model/driver.ts';
import type { Refusal } from '../../../model/ledger.ts';
import { type ActionEvidence, displayUrl } from './action-evidence.ts';
import { checkCspViolations, checkEndlessLoading, checkNotFoundView, checkPlaceholders } from './content.ts';
import { explainReactError } from './react-errors.ts';
import { checkRequests } from './requests.ts';
import { type Causes, reduceToCauses, summaryOf } from './root-causes.ts';
import { checkScreen } from './screen.ts';
import { checkScripts } from './scripts.ts';

const CHECKS = [
  checkRequests,
  checkCspViolations,
  checkScripts,
  checkScreen,
  checkPlaceholders,
  checkNotFoundView,
  checkEndlessLoading,
];

/** Runs every check on one action or page load. */
export function checkAction(evidence: ActionEvidence): Causes {
  const { signals, unclear } = reduceToCauses(
    CHECKS.flatMap((check) => check(evidence)),
    evidence,
  );
  return {
    signals: signals.map((signal) => ({
      ...signal,
      message: explainReactError(signal.message, evidence.view && displayUrl(evidence.view.url, evidence)),
    })),
    unclear,
  };
}

/** Nothing on the page depends on a prefetch, so blocking one hides nothing. */
export function blockedRequests(evidence: ActionEvidence): BlockedRequest[] {
  return evidence.refused
    .filter(({ type }) => type !== 'Prefetch')
    .map((refused) => ({ summary: summaryOf(refused, evidence), flag: refused.flag }));
}

/** The dialog or wait that was given up, if any. */
export function gapIn({
  dismissed: [question],
  endless: [path],
  givenUp: [wait],
}: ActionEvidence): Refusal | undefined {
  if (question) return { reason: 'dialog-dismissed', detail: question };
  const detail = path ? `the answer from ${path} never ended` : wait;
  return detail ? { reason: 'unfinished', detail } : undefined;
}
