import type { Frame, ScriptReport } from '../../../browser/evidence.ts';
import type { Severity } from '../../../model/finding.ts';
import { mentionsBotChallenge, thirdPartyKind } from '../../../safety/third-parties.ts';
import type { Scene, Symptom } from './scene.ts';

const OWN_KINDS: Record<ScriptReport['source'], [string, Severity]> = {
  exception: ['uncaught-exception', 'fail'],
  rejection: ['unhandled-rejection', 'fail'],
  console: ['console-error', 'warn'],
};
/** The browser's own notices, which come of crawling fast or without a screen. */
const HARMLESS = /^ResizeObserver loop|The play\(\) request was interrupted|Transition was (skipped|aborted)/i;
/** Shorter names are a minifier's, and change with every build. */
const MIN_STABLE_NAME = 4;

/** What scripts threw, rejected or logged as an error. */
export function checkScripts(scene: Scene): Symptom[] {
  return scene.reports
    .filter(({ text }) => !HARMLESS.test(text.replace(/^\w*Error: /, '')))
    .map((report) => {
      const { text, frames, after } = report;
      const [kind, severity] = classify(report, scene);
      const thrower = report.source === 'console' ? '' : (frames[0]?.functionName.split('.').at(-1) ?? '');
      const isStable = thrower.length >= MIN_STABLE_NAME && !/^on[a-z]+$/.test(thrower);
      const stack = frames.map(formatFrame).join('\n') || undefined;
      return {
        kind,
        severity,
        message: text || '(no message)',
        identity: isStable ? `${text} in ${thrower}` : text,
        stack,
        after,
      };
    });
}

function classify({ source, text, frames, isUnhandled }: ScriptReport, scene: Scene): [string, Severity] {
  if (mentionsBotChallenge(text)) return ['bot-challenge', 'info'];
  const files = frames.map(({ url }) => url).filter((url) => url.startsWith('http'));
  // A library that throws when the app calls it wrongly shows the app's fault.
  if (!files.length || files.some((url) => scene.isOwn(url) && !thirdPartyKind(url)))
    return isUnhandled ? ['console-error', 'fail'] : OWN_KINDS[source];
  const service = thirdPartyKind(files[0] as string);
  return [service === 'telemetry' ? 'third-party-telemetry' : (service ?? 'third-party-failure'), 'info'];
}

function formatFrame({ functionName, url, line, column }: Frame): string {
  const position = `${url || '<anonymous>'}:${line}:${column}`;
  return functionName ? `at ${functionName} (${position})` : `at ${position}`;
}
