// A page that newly shows an error as it opens, or as a router draws it. No check can tell, as a page may talk of errors.
import type { StepDifference } from '../../model/difference.ts';
import { ERROR_BOUNDARY, STATUS_HEADING } from '../../model/error-wording.ts';
import { controlOf } from '../../model/step.ts';
import { isFindable } from './check-control.ts';
import { describeItem, firstLines } from './describe.ts';
import type { StepPair } from './step-pair.ts';

export function checkAlerts(pair: StepPair): StepDifference | undefined {
  const { base, now, label, seen, divergence, normaliser, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before !== after || base.signals?.some(({ isFail }) => isFail)) return undefined;
  const fresh = (now.alerts ?? []).filter((text) => !seen.base.hasAlert(text));
  const error = fresh.find((text) => (ERROR_BOUNDARY.test(text) || STATUS_HEADING.test(text)) && isFindable({ text }));
  if (!label) {
    const [lost] = divergence.missing;
    if (!error || !lost || !divergence.extra.some(({ text }) => text === error)) return undefined;
    return {
      kind: 'error-text',
      cause: normaliser.text(error),
      summary: `showed ${describeItem(lost)}, now shows ${describeItem({ text: error })}`,
      before: firstLines(divergence.missing.map(describeItem)),
      after: firstLines(divergence.extra.map(describeItem)),
      expected: { type: 'text', text: error, isShown: false },
    };
  }
  // What the page also shows when it is loaded is told there.
  const text = error ?? fresh[0];
  if (!text || seen.now.hasAlertOnLoad(text) || (!error && hasOtherData)) return undefined;
  const isOfControl = !!controlOf(now.action);
  return {
    kind: error ? 'error-text' : 'changed-effect',
    cause: `${after} ${normaliser.text(text)}`,
    summary: `${isOfControl ? '' : `${label} `}leads to ${after}, which now shows ${describeItem({ text })}`,
    isOfControl,
    before: [`led to ${before}`],
    after: [`shows ${describeItem({ text })}`],
    expected: error ? { type: 'text', text, isShown: false } : undefined,
  };
}
