// Warnings that are regressions, because the baseline got through the same step without them.
import type { StepDifference } from '../../model/difference.ts';
import { ERROR_BOUNDARY } from '../../model/error-wording.ts';
import { isPageFault } from '../../model/finding-kinds.ts';
import { unsharedItems } from './check-content.ts';
import { isInRow } from './check-lists.ts';
import { counterpartOf, isAnswered } from './check-requests.ts';
import { describeEffects, describeItem } from './describe.ts';
import type { StepPair } from './step-pair.ts';

/** A refused request beside those that still work may be a new feature's probe. */
function hasLostAnswer(pair: StepPair): boolean {
  const { base, now, label } = pair;
  if (!label && !now.page) return true;
  return !!base.requests?.some((request) => {
    const counterpart = counterpartOf(request, pair);
    return isAnswered(request) && !(counterpart && isAnswered(counterpart));
  });
}

/** An error boundary logs the exception, and draws less than the part that threw, in any words. */
function hasLostContent(pair: StepPair): boolean {
  const { gone, come } = unsharedItems(pair);
  const [lost = 0, won = 0] = [gone, come].map((items) => items.filter((item) => !isInRow(item)).length);
  return lost > 1 && lost > won;
}

function becomesFail({ kind, isCodeError }: { kind: string; isCodeError?: true }, pair: StepPair): boolean {
  if (kind === 'console-error') return !!isCodeError && hasLostContent(pair);
  if (kind === 'http-4xx' || kind === 'request-failed') return hasLostAnswer(pair);
  if (kind === 'error-text') return pair.divergence.extra.some(({ text }) => ERROR_BOUNDARY.test(text));
  return isPageFault(kind) || ['placeholder-text', 'endless-loading', 'frozen'].includes(kind);
}

export function checkWarnings(pair: StepPair): StepDifference[] {
  const { base, now, seen, label, divergence, normaliser } = pair;
  const hadFault = (kind: string): boolean =>
    !!base.signals?.some((signal) => signal.kind === kind || isPageFault(signal.kind));
  return (now.signals ?? [])
    .filter(({ kind, signature, isFail }) => !isFail && !seen.base.signatures.has(signature) && !hadFault(kind))
    .filter((signal) => becomesFail(signal, pair))
    .map(({ kind, signature }) => {
      const isOfText = kind === 'placeholder-text' || kind === 'endless-loading';
      const before = isOfText
        ? divergence.missing.slice(0, 3).map((item) => `showed ${describeItem(item)}`)
        : label
          ? describeEffects(base, 'past', normaliser)
          : ['loaded without this fault'];
      const after = divergence.extra.slice(0, 3).map((item) => `shows ${describeItem(item)}`);
      return { kind, cause: signature, summary: '', before, after, raises: signature };
    });
}
