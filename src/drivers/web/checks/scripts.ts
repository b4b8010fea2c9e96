import type { CallFrame, ScriptReport } from '../../../browser/page-events.ts';
import type { Severity } from '../../../model/finding.ts';
import { stableName } from '../../../model/stack.ts';
import { mentionsBotChallenge, thirdPartyKind } from '../../../safety/third-parties.ts';
import { isOwnUrl } from '../own-hosts.ts';
import type { ActionEvidence, Symptom } from './action-evidence.ts';
import { NETWORK_FAILURE } from './root-causes.ts';

const OWN_KINDS: Record<ScriptReport['source'], [string, Severity]> = {
  exception: ['uncaught-exception', 'fail'],
  rejection: ['unhandled-rejection', 'fail'],
  console: ['console-error', 'warn'],
};
/** The browser's own notices, which come of crawling fast or without a screen. */
const HARMLESS =
  /ResizeObserver loop (limit|completed)|The play\(\) request was interrupted|Transition was (skipped|aborted)/i;
/** How `fetch` and axios reject a request that the app aborted. An aborted IndexedDB transaction reads otherwise. */
const ABORTED_REQUEST =
  /\bAbortError: (?:.*: )?(?:signal is aborted|The user aborted a request|BodyStreamBuffer was aborted)|^CanceledError\b|\bcode: ERR_CANCELED\b/;
const CODE_ERROR =
  /\b(?:Type|Reference|Range)Error: |Minified React error|error occurred in the Server Components render/;

/** What scripts threw, rejected or logged as an error. */
export function checkScripts(evidence: ActionEvidence): Symptom[] {
  return evidence.reports
    .filter(({ text }) => !HARMLESS.test(text))
    .map((report) => {
      const { text, after, request } = report;
      const isCaught = isCaughtByBoundary(report, evidence);
      const frames = isCaught && report.thrownAt?.length ? report.thrownAt : report.frames;
      const [kind, severity] = classify(isCaught ? { ...report, frames, isUnhandled: true } : report, evidence);
      const thrower = report.source === 'console' ? '' : stableName(frames[0]?.functionName ?? '');
      const stack = frames.map(formatFrame).join('\n') || undefined;
      return {
        kind,
        // Nobody waits for the answer to an aborted request, so its rejection breaks nothing.
        severity: severity === 'fail' && (report.isAbortReason || ABORTED_REQUEST.test(text)) ? 'warn' : severity,
        message: text || '(no message)',
        identity: thrower ? `${text} in ${thrower}` : text,
        stack,
        after: request,
        followsAbort: !!after && !request,
      };
    });
}

/** An error boundary logs the exception, and draws an error message in place of the component that threw. */
function isCaughtByBoundary(
  { source, text, thrownAt, after }: ScriptReport,
  { view, before, moved }: ActionEvidence,
): boolean {
  if (source !== 'console' || !thrownAt || after || !view || NETWORK_FAILURE.test(text)) return false;
  const isNew = view.errorTexts.some((each) => moved || !before?.errorTexts.includes(each));
  // An app may also log an error that it raised itself, and say so in a toast.
  return isNew && (!!view.hasErrorHeading || CODE_ERROR.test(text));
}

function classify({ source, text, frames, isUnhandled }: ScriptReport, evidence: ActionEvidence): [string, Severity] {
  const isChallenge = ({ url }: { url: string }): boolean => thirdPartyKind(url) === 'bot-challenge';
  // A bot challenge fails for a crawler, and so does the app's code that waits for it.
  if (mentionsBotChallenge(text) && (evidence.requests.some(isChallenge) || frames.some(isChallenge)))
    return ['bot-challenge', 'info'];
  const files = frames.map(({ url }) => url).filter((url) => url.startsWith('http'));
  // A library that throws when the app calls it wrongly shows the app's fault.
  if (!files.length || files.some((url) => isOwnUrl(url, evidence.hosts) && !thirdPartyKind(url)))
    return isUnhandled ? ['console-error', 'fail'] : OWN_KINDS[source];
  const service = thirdPartyKind(files[0] as string);
  return [service === 'telemetry' ? 'third-party-telemetry' : (service ?? 'third-party-failure'), 'info'];
}

function formatFrame({ functionName, url, line, column }: CallFrame): string {
  const position = `${url || '<anonymous>'}:${line}:${column}`;
  return functionName ? `at ${functionName} (${position})` : `at ${position}`;
}
