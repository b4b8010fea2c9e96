// Reports each cause once: what merely follows from another symptom, or from our own guard, is folded into it.

import type { Refused } from '../../../browser/request-guard.ts';
import { isCall } from '../../../browser/request-log.ts';
import type { Signal } from '../../../model/finding.ts';
import { matchCauses } from '../../../model/match-findings.ts';
import { routeTemplate } from '../../../model/route-template.ts';
import { signatureOf } from '../../../model/signature.ts';
import { throwSiteOf } from '../../../model/throw-sites.ts';
import { mentionsTelemetryGlobal } from '../../../safety/third-parties.ts';
import type { ActionEvidence, Symptom } from './action-evidence.ts';
import { displayUrl } from './action-evidence.ts';
import { refusesOurGuess } from './requests.ts';

const THROWN = new Set(['uncaught-exception', 'unhandled-rejection']);
const LOGGED = new Set([...THROWN, 'console-error']);
/** Any warning or failed request of the same step explains these. */
const SHOWN_WARNINGS = new Set(['error-text', 'placeholder-text', 'not-found-view', 'endless-loading']);
const SHOWN = new Set(['error-screen', 'blank-screen', ...SHOWN_WARNINGS]);
/** A page works as well without these. */
const OPTIONAL_TYPES = new Set(['Image', 'Font', 'Media', 'Ping', 'Prefetch', 'CSPViolationReport']);
export const NETWORK_FAILURE =
  /failed to fetch|network ?error|network request failed|load failed|ERR_BLOCKED_BY_CLIENT/i;
const MISSING_CODE =
  /is not defined|dynamically imported module|loading (css )?chunk|unable to preload|Unexpected token '<'/i;
const ENGINE_ERROR = /^(?:Type|Reference|Range)Error: /;
const SOCKET_FAILURE = /socket|isTrusted/i;

export function summaryOf({ method, url }: Refused, evidence: ActionEvidence): string {
  return `${method} ${displayUrl(url.replace(/\?.*/, ''), evidence)}`;
}

/** Tells a symptom from others, on any run of the same steps. */
export function keyOf(symptom: Signal): string {
  return `${signatureOf(symptom)} ${throwSiteOf(symptom.stack)}`;
}

export interface Causes {
  signals: Signal[];
  /** Fails that came after a blocked request, and are excused for now. They may have come anyway. */
  unclear: Signal[];
}

export function reduceToCauses(symptoms: readonly Symptom[], evidence: ActionEvidence): Causes {
  const unclear: Signal[] = [];
  const suppressed = new Map<string, Symptom>();
  for (const refused of evidence.refused) {
    const summary = summaryOf(refused, evidence);
    const message = refused.why === 'rate-limited' ? `${summary} always answers 429` : `Comber blocked ${summary}`;
    const identity = `${refused.method} ${routeTemplate(refused.url).replace(/\?.*/, '')}`;
    suppressed.set(identity, { kind: 'crawler-suppressed', severity: 'info', message, identity, request: refused.id });
  }
  const blocks = [...suppressed.values()];
  const causes = [...blocks];
  const guardCause = (): Symptom => {
    blocks[0] ??= {
      kind: 'crawler-suppressed',
      severity: 'info',
      message: 'An error followed from a request that Comber blocked',
    };
    if (!causes.includes(blocks[0])) causes.push(blocks[0]);
    return blocks[0];
  };

  // Causes come before their effects: requests, then exceptions, then logs, then the screen.
  const depth = ({ kind }: Symptom): number =>
    SHOWN.has(kind) ? 3 : kind === 'console-error' ? 2 : THROWN.has(kind) ? 1 : 0;
  for (const symptom of symptoms.toSorted((a, b) => depth(a) - depth(b))) {
    if ((symptom.followsAbort && NETWORK_FAILURE.test(symptom.message)) || reportsOurGuess(symptom, evidence)) continue;
    if (followsEarlierFailure(symptom, evidence)) continue;
    const link = linkToGuard(symptom, causes, evidence);
    const isExcused = link === 'clear' || (link === 'unclear' && !evidence.ownErrors.includes(keyOf(symptom)));
    if (isExcused && link === 'unclear' && symptom.severity === 'fail') unclear.push(symptom);
    const cause = isExcused
      ? (blocks.find(({ request }) => request === symptom.after) ?? guardCause())
      : causes.find((earlier) => explains(earlier, symptom));
    if (!cause) causes.push({ ...symptom });
    else if (cause.message !== symptom.message) cause.related = [...(cause.related ?? []), symptom.message].slice(0, 5);
  }
  const signals = causes.map(
    ({ request: _request, after: _after, followsAbort: _abort, precedesFailure: _precedes, ...signal }) => signal,
  );
  return { signals, unclear };
}

/** Whether a replay with stubbed answers showed the same fail, and not for want of the data that a server would send. */
export function recursWithStubs(
  fail: Signal,
  signals: readonly Signal[],
  { readsStub, reports }: ActionEvidence,
): boolean {
  const recurs = signals.some((signal) => signatureOf(signal) === signatureOf(fail) || matchCauses(signal, fail));
  if (SHOWN.has(fail.kind)) return recurs && !readsStub && !reports.length;
  // An app that finds the answer wanting may raise the error that it has for a failure.
  return recurs && (!readsStub || ENGINE_ERROR.test(fail.message));
}

/** The rejection of an `import()` may arrive a step after its failed request, which has been reported. */
function followsEarlierFailure({ kind, message }: Symptom, { requests, exchanges }: ActionEvidence): boolean {
  if (!LOGGED.has(kind) || !message.includes('dynamically imported module')) return false;
  const failed = requests.find(({ url, status = 0, blocked }) => status >= 400 && !blocked && message.endsWith(url));
  return !!failed && !exchanges.some(({ id }) => id === failed.id);
}

/** An app is right to say that a value that we made up was refused, though not to throw over it. */
function reportsOurGuess({ kind, after, precedesFailure }: Symptom, evidence: ActionEvidence): boolean {
  const guesses = evidence.exchanges.filter((exchange) => refusesOurGuess(exchange, evidence));
  if (kind === 'error-text') return !precedesFailure && guesses.length > 0;
  if (SHOWN_WARNINGS.has(kind)) return guesses.length > 0;
  return kind === 'console-error' && guesses.some(({ id }) => id === after);
}

/** Whether a symptom follows from one of our own blocks. `unclear`: it came after one that a stub could answer. */
function linkToGuard(
  symptom: Symptom,
  earlier: readonly Symptom[],
  evidence: ActionEvidence,
): 'clear' | 'unclear' | undefined {
  if (SHOWN.has(symptom.kind)) return linkOfScreen(symptom, earlier, evidence);
  if (!LOGGED.has(symptom.kind)) return undefined;
  const { message, after } = symptom;
  const { requests, refused } = evidence;
  const request = after ? requests.find(({ id }) => id === after) : undefined;
  if (request?.blocked) {
    if (NETWORK_FAILURE.test(message) || request.blocked === 'rate-limited') return 'clear';
    return request.type === 'Prefetch' ? undefined : 'unclear';
  }
  const hasBlocked = (type: string): boolean => requests.some((each) => each.blocked && each.type === type);
  const follows =
    (refused.length > 0 && !after && NETWORK_FAILURE.test(message)) ||
    (MISSING_CODE.test(message) && hasBlocked('Script')) ||
    (SOCKET_FAILURE.test(message) && !ENGINE_ERROR.test(message) && hasBlocked('WebSocket')) ||
    (mentionsTelemetryGlobal(message) && requests.some(({ isEmptied, type }) => isEmptied && type === 'Script'));
  return follows ? 'clear' : undefined;
}

function linkOfScreen(
  { kind, precedesFailure }: Symptom,
  earlier: readonly Symptom[],
  { refused }: ActionEvidence,
): 'clear' | 'unclear' | undefined {
  const missed = refused.filter(({ type }) => !OPTIONAL_TYPES.has(type));
  if (!missed.length || earlier.some(({ severity }) => severity === 'fail')) return undefined;
  // A page may clear itself and then wait for its data, but an error text that came first is no effect.
  if (precedesFailure && kind !== 'blank-screen') return undefined;
  if (missed.every((request) => isCall(request) && request.why !== 'rate-limited')) return 'unclear';
  return precedesFailure && !earlier.some(({ related }) => related) ? undefined : 'clear';
}

function explains(cause: Symptom, effect: Symptom): boolean {
  if (SHOWN.has(effect.kind))
    return (
      cause.severity === 'fail' ||
      (SHOWN_WARNINGS.has(effect.kind) &&
        cause.kind !== 'crawler-suppressed' &&
        cause.kind !== 'placeholder-text' &&
        (!!cause.request || cause.severity === 'warn'))
    );
  if (!LOGGED.has(effect.kind)) return false;
  if (cause.kind === 'failed-asset' && MISSING_CODE.test(effect.message)) return true;
  if (cause.request && cause.request === effect.after) {
    // An app that throws on a 404 has a fault of its own, worse than the 404. One that loses a third party has not.
    return (
      cause.severity === 'fail' ||
      effect.kind === 'console-error' ||
      (cause.severity === 'info' && NETWORK_FAILURE.test(effect.message))
    );
  }
  if (cause.kind === 'console-error') return effect.kind === cause.kind && logsSameException(cause, effect);
  return (
    THROWN.has(cause.kind) &&
    effect.kind === 'console-error' &&
    (effect.message.includes(cause.message) || /^The above error occurred/.test(effect.message))
  );
}

/** A framework and its router each log the exception that a boundary caught, one with a few words before it. */
function logsSameException(a: Symptom, b: Symptom): boolean {
  const [shorter = '', longer = ''] = [a.message, b.message].sort((x, y) => x.length - y.length);
  return a.severity === b.severity && shorter !== longer && /^\w*Error: /.test(shorter) && longer.endsWith(shorter);
}
