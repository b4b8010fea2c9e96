import { isRegression, type StepDifference } from '../../model/difference.ts';
import { type Item, isWrite } from '../../model/records.ts';
import { foldVolatile } from '../../model/route-template.ts';
import { checkAlerts } from './check-alerts.ts';
import { changeOf, checkPlaceholders, stateEdits, unsharedItems } from './check-content.ts';
import { checkCovered, checkDead, checkDestination, checkEffect, checkForm, isAlive } from './check-control.ts';
import { changedData, checkEmptyList, isInRow, sortRowEdits } from './check-lists.ts';
import { checkPage } from './check-page.ts';
import { checkRefused, checkRequests, checkUnanswered } from './check-requests.ts';
import { checkWarnings } from './check-warnings.ts';
import { type Edit, pairItems } from './pair-items.ts';
import type { StepPair } from './step-pair.ts';

/** When more than this differs in what a control brings up, it is told as one change of that control. */
const MAX_EDITS = 6;

export interface StepComparison {
  differences: StepDifference[];
  /** The two deploys are now in other states, so what differs next may only follow from this step. */
  diverges?: boolean;
  hasOtherData?: boolean;
}

function onlyCounts({ before, after }: Edit): boolean {
  return !!before && !!after && foldVolatile(before.text) === foldVolatile(after.text) && before.path === after.path;
}

/** On a busy machine the baseline may have missed an effect. So one counts only if it brings something that is new. */
function isIdleOnBaseOnly({ base, now, divergence, family, seen, normaliser }: StepPair): boolean {
  if (base.destination || base.added?.some(({ role }) => role !== 'clickable')) return false;
  if (now.destination) return seen.base.paths.has(normaliser.path(now.destination)) && !base.requests?.some(isWrite);
  return !isAlive(base) && divergence.extra.length > 0 && divergence.extra.every((item) => seen.base.has(family, item));
}

function compareContent(given: StepPair): StepComparison {
  const { gone, come } = unsharedItems(given);
  const rows = sortRowEdits(gone.filter(isInRow), come.filter(isInRow), given);
  const pair = { ...given, hasOtherData: given.hasOtherData || rows.data.length > 0 };
  const { hasOtherData, label } = pair;
  // The preview may rewrite a line that the base leaves as it is.
  const rewritten = new Set(come.length ? pair.divergence.dropped.filter((item) => !item.role && !isInRow(item)) : []);
  const others = pairItems(
    [...gone.filter((item) => !isInRow(item)), ...rewritten],
    come.filter((item) => !isInRow(item)),
  ).filter(({ before, after }) => after || !rewritten.has(before as Item));
  const placeholder = checkPlaceholders([...others, ...rows.edits, ...(given.hasOtherData ? [] : rows.data)]);
  if (placeholder) return { differences: [placeholder], diverges: true };
  const effect =
    label && pair.now.action?.type !== 'resize' && !hasOtherData
      ? checkEffect(pair, others.length > MAX_EDITS)
      : undefined;
  if (effect) return { differences: [effect], diverges: true };
  // Beside other records, totals differ too, and so does what a row's control shows.
  const isData = (edit: Edit): boolean =>
    hasOtherData && (onlyCounts(edit) || (!!label && !edit.before?.role && !edit.after?.role));
  const edits = [...others, ...rows.edits, ...(hasOtherData ? [] : stateEdits(pair, !!label))];
  // Whether a toast is seen at all depends on timing, so only its wording is compared.
  const isToast = ({ before, after }: Edit): boolean => !(before && after) && pair.toasts.has(before ?? after);
  const data = [...rows.data, ...edits.filter(isData)];
  const changes = edits.filter((edit) => !isData(edit) && !isToast(edit)).map((edit) => changeOf(edit, pair));
  return { differences: data.length ? [...changes, changedData(data, pair)] : changes, hasOtherData };
}

/** All that differs at one step. A fault explains whatever else differs there, so it is told alone. */
export function compareStep(pair: StepPair): StepComparison {
  const { now, seen, label } = pair;
  if (now.signals?.some(({ isFail, signature }) => isFail && !seen.base.signatures.has(signature)))
    return { differences: [], diverges: true };
  const raised = checkWarnings(pair);
  if (raised.length) return { differences: raised, diverges: true };
  const stopped = checkCovered(pair) ?? checkUnanswered(pair) ?? checkRefused(pair);
  if (stopped || now.problem) return { differences: stopped ? [stopped] : [], diverges: true };
  if (label && isIdleOnBaseOnly(pair)) return { differences: [], diverges: true };
  const broken =
    (label && now.action?.type !== 'resize' ? (checkDead(pair) ?? checkForm(pair)) : undefined) ??
    checkDestination(pair) ??
    checkAlerts(pair);
  if (broken) return { differences: [broken], diverges: true };
  const page = checkPage(pair);
  if (page.some(isRegression)) return { differences: page, diverges: true };
  const empty = checkEmptyList(pair);
  if (empty) return { differences: [empty, ...page], diverges: true, hasOtherData: !empty.expected };
  const content = compareContent(pair);
  const withData = { ...pair, hasOtherData: pair.hasOtherData || !!content.hasOtherData };
  return { ...content, differences: [...checkRequests(withData), ...checkPage(withData), ...content.differences] };
}
