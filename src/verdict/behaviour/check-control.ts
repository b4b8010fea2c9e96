// A control that has stopped working, or that does something else.
import type { StepDifference } from '../../model/difference.ts';
import type { Expectation } from '../../model/expectation.ts';
import { type Item, isWrite, type OtherEffect, type StepRecord } from '../../model/records.ts';
import { controlOf } from '../../model/step.ts';
import { describeEffects, describeRequest } from './describe.ts';
import { isVolatile } from './normaliser.ts';
import type { StepPair } from './step-pair.ts';

/** Effects that a user is sure to notice. */
const PLAIN_EFFECTS: readonly OtherEffect[] = ['reload', 'dialog', 'download', 'clipboard'];
/** An exported test can find only a short text that is the same each time. */
export const isFindable = ({ text }: Item): boolean =>
  !!text && text.length < 200 && !isVolatile(text) && !/\[redacted/i.test(text);

function plainEffectsOf({ others = [] }: StepRecord): OtherEffect[] {
  return others.filter((effect) => PLAIN_EFFECTS.includes(effect));
}

/** Focus rings, ripples, tooltips and a box's own tick come with any click, so they are no sign that a control works. */
export function isAlive({
  action,
  destination,
  requests,
  others,
  isPassive,
  added = [],
  removed = [],
}: StepRecord): boolean {
  const control = controlOf(action);
  const isTick = ({ role, text }: Item): boolean =>
    role === control?.role && (role === 'radio' || (role === 'checkbox' && text === control?.name));
  const isTelling = (items: Item[]): boolean => {
    const telling = items.filter((item) => item.role !== 'clickable' && !isTick(item));
    return telling.length > 1 || telling.some(({ role }) => role);
  };
  return !!(
    destination ||
    requests ||
    others?.some((effect) => effect !== 'document') ||
    (!isPassive && (isTelling(added) || isTelling(removed)))
  );
}

function doesNothing({ now, family, seen, divergence }: StepPair): boolean {
  const [added, removed] = [now.added, now.removed].map((items) =>
    items?.filter((item) => !seen.now.isUnprompted(family, item)),
  );
  return !isAlive({ ...now, added, removed }) && (!!now.isPassive || !divergence.extra.length);
}

/** The most telling thing that the base did at this step, and the preview did not. */
function lostEffectOf({ base, now, divergence, normaliser, view }: StepPair): Expectation | undefined {
  if (base.destination) return { type: 'destination', path: normaliser.path(base.destination) };
  const requests = (base.requests ?? []).filter(({ method }) => method !== 'WS');
  const request = (write: boolean): Expectation | undefined => {
    const { method = '', path } = requests.find((each) => isWrite(each) === write) ?? {};
    return path === undefined ? undefined : { type: 'request', method, path: normaliser.path(path) };
  };
  const { missing = [], kept = [] } = base.isPassive ? {} : divergence;
  const identities = [missing, kept].map((items) => new Set(items.map((item) => normaliser.identityOf(item))));
  const isToggled = (item: Item): boolean => identities.every((set) => set.has(normaliser.identityOf(item)));
  const inView = (items: Item[], isShown: boolean): Expectation | undefined => {
    const others = items.filter((item) => isFindable(item) && !view.shows(isShown ? 'now' : 'base', item));
    const { role, text } =
      others.find((item) => item.role && item.role !== 'option') ?? others.find((item) => !item.role) ?? {};
    if (text === undefined) return undefined;
    return role ? { type: 'control', role, name: text, isShown } : { type: 'text', text, isShown };
  };
  // A page that still changes may show the state in a way that records do not hold.
  const toggled = now.others
    ? undefined
    : [...missing, ...kept].find((item) => item.state && item.state !== 'disabled' && isToggled(item));
  const state: Expectation | undefined = toggled && {
    type: 'state',
    role: toggled.role as string,
    name: toggled.text,
    state: toggled.state?.split(' ')[0] as string,
    isOn: missing.includes(toggled),
  };
  const hasOther =
    plainEffectsOf(base).length > 0 ||
    isAlive({ added: missing.filter((item) => !isToggled(item)), removed: kept.filter((item) => !isToggled(item)) }) ||
    (missing.some((item) => !item.role) && !now.others);
  return (
    request(true) ??
    inView(missing, true) ??
    inView(kept, false) ??
    state ??
    request(false) ??
    (hasOther ? { type: 'any-effect' } : undefined)
  );
}

/** A tooltip, a shortcut or search-as-you-type is often taken away on purpose. A button that stays is meant to work. */
function isMeantToWork({ base: { action, signals } }: StepPair): boolean {
  const isChoice = action?.type === 'change' && action.control.role === 'option';
  const hadFault = signals?.some(({ isFail, kind }) => isFail || kind === 'error-text');
  return !hadFault && (isChoice || action?.type === 'click' || action?.type === 'submit');
}

/** Other records, or an earlier step that could not be taken, may leave a control with nothing to do. */
function mayBeIdle(pair: StepPair, expected: Expectation): boolean {
  const { base, hasOtherData, lacksEarlierStep } = pair;
  const touchesRows = [...(base.added ?? []), ...(base.removed ?? [])].some(({ list }) => list !== undefined);
  if (hasOtherData && (touchesRows || (expected.type === 'request' && expected.method === 'GET'))) return true;
  return lacksEarlierStep && !pair.isLive && expected.type !== 'control' && expected.type !== 'state';
}

function comparing(
  pair: StepPair,
  base: StepRecord,
  now: StepRecord,
  otherwise: string,
): Omit<StepDifference, 'kind' | 'cause'> {
  const before = describeEffects(base, 'past', pair.normaliser);
  const after = describeEffects(now, 'present', pair.normaliser);
  const summary = before[0] ? `${before[0]}, now ${after[0] ?? otherwise}` : `now also ${after[0]}`;
  return { summary, before, after: after.length ? after : [otherwise], isOfControl: true };
}

export function checkCovered({ now, view, label, family, lacksEarlierStep }: StepPair): StepDifference | undefined {
  if (now.problem !== 'covered') return undefined;
  const texts = { before: [`${label} could be used`], after: [`${label} is covered`], isOfControl: true };
  const summary = 'is now covered, and cannot be used';
  // New controls on top are a dialog or a banner that someone put there.
  return view.hasExtraControls || lacksEarlierStep
    ? { kind: 'changed-layout', cause: `covered ${family}`, summary, ...texts }
    : { kind: 'covered-control', cause: family, summary, ...texts, expected: { type: 'usable' } };
}

function isLoud(expected: Expectation): boolean {
  return (
    expected.type === 'destination' ||
    (expected.type === 'control' && expected.isShown && expected.role !== 'clickable')
  );
}

export function checkDead(pair: StepPair): StepDifference | undefined {
  const { base, now, controlId, hasOtherData, hasNewField } = pair;
  if (!doesNothing(pair)) return undefined;
  const expected = lostEffectOf(pair);
  // One line may be a tooltip, or else the control's whole effect, beside which another line has been taken away.
  const showsLine = !now.isPassive && [...(now.added ?? []), ...(now.removed ?? [])].some(({ role }) => !role);
  if (showsLine && (!expected || !(isLoud(expected) || plainEffectsOf(base).length))) return undefined;
  const texts = comparing(pair, base.isPassive ? { ...base, added: [], removed: [] } : base, {}, 'does nothing');
  const change = { kind: 'changed-effect', cause: `dead ${controlId}`, hasStopped: true, ...texts };
  if (!expected) {
    const isDeclared = base.action?.type === 'click' && base.action.control.role !== 'clickable';
    const wasQuiet = isDeclared && base.others && !now.others;
    return (wasQuiet || base.requests) && !hasOtherData ? change : undefined;
  }
  // A line may have gone on a timer. Only a regression is checked under the real clock, which would show that.
  const told =
    'isShown' in expected && !expected.isShown && (expected.type === 'text' || expected.role === 'clickable')
      ? undefined
      : change;
  if (mayBeIdle(pair, expected)) return hasOtherData ? undefined : told;
  // A choice may now wait for a new Apply button.
  const mayWait = pair.view.hasExtraControls && /^(?:checkbox|radio|option) /.test(pair.label);
  if (!isMeantToWork(pair) || mayWait || (base.inForm && hasNewField)) return told;
  const isForm = base.inForm && expected.type === 'request' && expected.method !== 'GET';
  return { ...texts, kind: isForm ? 'form-not-sent' : 'dead-control', cause: controlId, expected };
}

/** A form that now answers our values with a message, and brings up no further step. */
export function checkForm(pair: StepPair): StepDifference | undefined {
  const { base, now, divergence, controlId, normaliser, hasNewField, lacksEarlierStep } = pair;
  const write = base.requests?.find((request) => request.fields && isWrite(request));
  if (!write || now.requests?.some(isWrite)) return undefined;
  const texts = comparing(pair, { requests: [write] }, { ...now, removed: [] }, 'sends nothing');
  const summary = `sent ${describeRequest(write, normaliser)}, now does not and ${texts.after[0]}`;
  const goesOn = now.destination || now.others?.some((effect) => effect !== 'document' && effect !== 'scroll');
  if (
    !base.inForm ||
    goesOn ||
    hasNewField ||
    lacksEarlierStep ||
    divergence.extra.some(({ role, state }) => role && !state)
  )
    return { kind: 'changed-effect', cause: `unsent ${controlId}`, hasStopped: true, ...texts };
  const expected: Expectation = { type: 'request', method: write.method, path: normaliser.path(write.path) };
  return { kind: 'form-not-sent', cause: controlId, ...texts, summary, expected };
}

export function checkDestination(pair: StepPair): StepDifference | undefined {
  const { base, now, normaliser, label, family, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before === after || hasOtherData) return undefined;
  if (label)
    return {
      kind: 'changed-link',
      cause: `${label} ${before} ${after}`,
      ...comparing(pair, base, now, 'stays on the page'),
      ...(!before && { summary: `now leads to ${after}` }),
    };
  const summary = `ended at ${before}, now ends at ${after}`;
  return { kind: 'changed-link', cause: `${family} ${summary}`, summary, before: [before ?? ''], after: [after ?? ''] };
}

/**
 * The step leaves another view, though both deploys have all that is in it. `isRewritten`: so much is new that it is
 * better told as the control's effect.
 */
export function checkEffect(pair: StepPair, isRewritten: boolean): StepDifference | undefined {
  const { base, now, divergence, family, seen, controlId, normaliser } = pair;
  const { missing, extra, kept, dropped } = divergence;
  const isActive = !base.isPassive || !now.isPassive;
  const moved = [
    ...missing.filter((item) => seen.now.has(family, item) && item.state !== 'disabled'),
    ...extra.filter((item) => seen.base.has(family, item) && item.state !== 'disabled'),
    // Text often goes on a timer, and so at no certain step.
    ...[...kept, ...dropped].filter(({ role }) => role && role !== 'clickable'),
  ].filter((item) => !extra.some((each) => each.state === 'disabled' && each.text === item.text));
  const shared = (base.added?.length ?? 0) + (base.removed?.length ?? 0) - missing.length - kept.length;
  // A detail beside an effect that is otherwise the same may have been chance in the baseline, which is read only once.
  const isMoved = moved.length * 2 > shared;
  const [before, after] = [plainEffectsOf(base), plainEffectsOf(now)];
  if (before.join() === after.join() && !(isActive && ((moved.length && isMoved) || isRewritten))) return undefined;
  const only = (own: OtherEffect[], other: OtherEffect[]): OtherEffect[] => own.filter((each) => !other.includes(each));
  const texts = comparing(
    pair,
    { added: missing, removed: kept, others: only(before, after) },
    { added: extra, removed: dropped, others: only(after, before) },
    'does not',
  );
  // The cause holds what differs, so that it shows again only if the same does.
  const keys = [...moved, ...(isRewritten ? extra : [])].map((item) => normaliser.keyOf(item)).sort();
  return { kind: 'changed-effect', cause: [controlId, before, after, ...keys].join(), ...texts };
}
