// Reports each cause once: what merely follows from another symptom, or from our own guard, is folded into it.
import type { Refused } from '../../../browser/guard.ts';
import type { Signal } from '../../../model/finding.ts';
import { routeTemplate } from '../../../model/template.ts';
import { mentionsTelemetryGlobal } from '../../../safety/third-parties.ts';
import { refusesOurGuess } from './requests.ts';
import type { Scene, Symptom } from './scene.ts';

const THROWN = new Set(['uncaught-exception', 'unhandled-rejection']);
const LOGGED = new Set([...THROWN, 'console-error']);
const SHOWN = new Set(['error-screen', 'blank-screen', 'error-text']);
/** A page works as well without these. */
const UNMISSED = new Set(['Image', 'Ping', 'Prefetch']);
const NETWORK_FAILURE = /failed to fetch|network ?error|network request failed|load failed|ERR_BLOCKED_BY_CLIENT/i;
const MISSING_CODE =
  /is not defined|dynamically imported module|loading (css )?chunk|unable to preload|Unexpected token '<'/i;
const SOCKET_FAILURE = /socket|isTrusted/i;

export function summaryOf({ method, url }: Refused, show: Scene['show']): string {
  return `${method} ${show(url.replace(/\?.*/, ''))}`;
}

export function reduceToCauses(symptoms: readonly Symptom[], scene: Scene): Signal[] {
  const suppressed = new Map<string, Symptom>();
  for (const refused of scene.refused) {
    const summary = summaryOf(refused, scene.show);
    const message = refused.why === 'rate-limited' ? `${summary} always answers 429` : `Comber blocked ${summary}`;
    const identity = `${refused.method} ${routeTemplate(refused.url).replace(/\?.*/, '')}`;
    suppressed.set(identity, { kind: 'crawler-suppressed', severity: 'info', message, identity, request: refused.url });
  }
  const blocks = [...suppressed.values()];
  const causes = [...blocks];
  const own = (): Symptom => {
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
    if (isCutOff(symptom, scene) || reportsOurGuess(symptom, scene)) continue;
    const cause = followsFromGuard(symptom, causes, scene)
      ? (blocks.find(({ request }) => request === symptom.after) ?? own())
      : causes.find((earlier) => explains(earlier, symptom));
    if (!cause) causes.push({ ...symptom });
    else if (cause.message !== symptom.message) cause.related = [...(cause.related ?? []), symptom.message].slice(0, 5);
  }
  return causes.map(({ request: _request, after: _after, precedesFailure: _precedes, ...signal }) => signal);
}

/** A request that the page gave up by leaving fails in the page, though no server or network did. */
function isCutOff({ message, after }: Symptom, { exchanges, withheld }: Scene): boolean {
  if (!after || withheld.has(after) || !NETWORK_FAILURE.test(message)) return false;
  return !exchanges.some(({ firstUrl, error, status = 0 }) => firstUrl === after && (error || status >= 400));
}

/** An app is right to say that a value that we made up was refused, though not to throw over it. */
function reportsOurGuess({ kind, after, precedesFailure }: Symptom, scene: Scene): boolean {
  const guesses = scene.exchanges.filter((exchange) => refusesOurGuess(exchange, scene));
  if (kind === 'error-text') return !precedesFailure && guesses.length > 0;
  return kind === 'console-error' && guesses.some(({ firstUrl }) => firstUrl === after);
}

function followsFromGuard(
  { kind, message, after, precedesFailure }: Symptom,
  earlier: readonly Symptom[],
  { withheld, refused }: Scene,
): boolean {
  // A page that clears itself and then waits for data stays blank only because the data never came.
  if (precedesFailure && (kind !== 'blank-screen' || !earlier.some(({ related }) => related))) return false;
  if (SHOWN.has(kind))
    return refused.some(({ type }) => !UNMISSED.has(type)) && !earlier.some(({ severity }) => severity === 'fail');
  if (!LOGGED.has(kind) || !withheld.size) return false;
  if (after && withheld.has(after)) return withheld.get(after) !== 'Prefetch' || NETWORK_FAILURE.test(message);
  const types = new Set(withheld.values());
  return (
    (refused.length > 0 && !after && NETWORK_FAILURE.test(message)) ||
    (types.has('Script') && MISSING_CODE.test(message)) ||
    (types.has('WebSocket') && SOCKET_FAILURE.test(message)) ||
    (types.has('empty Script') && mentionsTelemetryGlobal(message))
  );
}

function explains(cause: Symptom, effect: Symptom): boolean {
  if (SHOWN.has(effect.kind))
    return (
      cause.severity === 'fail' ||
      (effect.kind === 'error-text' &&
        cause.kind !== 'crawler-suppressed' &&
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
  return (
    THROWN.has(cause.kind) &&
    effect.kind === 'console-error' &&
    (effect.message.includes(cause.message) || /^The above error occurred/.test(effect.message))
  );
}
