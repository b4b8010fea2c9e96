import { unlessAborted } from '../model/deadline.ts';
import type { Selectors } from '../model/step-file.ts';
import type { Found, Frame, Handle } from './frame.ts';
import type { Filter } from './page/main.ts';
import { RetryableStepError, StepError } from './retry.ts';
import type { StepTarget } from './step-target.ts';

const ARIA_ATTRIBUTE = /\[\s*(name|role)\s*=\s*(["'])(.*?)\2\s*\]/gs;
const NOT_ELEMENTS = ['StaticText', 'InlineTextBox', 'RootWebArea'];
const MAX_FRAME_DEPTH = 3;
const FRAME_DEADLINE_MS = 1000;

/** Recorder takes names and roles from the browser's accessibility tree, so they are looked up there. */
async function byAria(frame: Frame, selector: string, within?: Found): Promise<Found> {
  const roots = await (within ? frame.handlesIn(within) : frame.find('root'));
  const given = Object.fromEntries([...selector.matchAll(ARIA_ATTRIBUTE)].map(([, name, , value]) => [name, value]));
  const name = given.name ?? selector.replace(ARIA_ATTRIBUTE, '');
  const query = { role: given.role, accessibleName: name || undefined };
  const trees = await Promise.all(
    roots.map(({ objectId }) => frame.session.send('Accessibility.queryAXTree', { objectId, ...query })),
  );
  const nodes = trees
    .flatMap((tree) => tree.nodes)
    .filter(({ ignored, role }) => !ignored && !NOT_ELEMENTS.includes(role?.value));
  const handles = await Promise.all(nodes.flatMap(({ backendDOMNodeId: id }) => (id ? frame.adopt(id) : [])));
  return frame.list('gather', ...handles);
}

async function follow(frame: Frame, path: string[]): Promise<Found> {
  let found: Found | undefined;
  for (const part of path)
    found = await (part.startsWith('aria/') ? byAria(frame, part.slice(5), found) : frame.list('search', part, found));
  return found as Found;
}

export function describeSelectors(selectors: Selectors): string {
  const shown = selectors.slice(0, 3).map((path) => JSON.stringify(path.join(' > ').slice(0, 100)));
  return shown.join(' or ') + (selectors.length > 3 ? ' or the others' : '');
}

export function nothingFor(selectors: Selectors, filter?: Filter): RetryableStepError {
  return new RetryableStepError(`found nothing ${filter ? 'in view ' : ''}for ${describeSelectors(selectors)}`);
}

/** Looks up each alternative in turn, until one has an element that `pick` takes. */
async function firstOf<Picked>(
  frame: Frame,
  selectors: Selectors,
  pick: (all: Found) => Promise<Picked | undefined>,
): Promise<Picked | undefined> {
  for (const path of selectors) {
    const all = await follow(frame, path);
    const picked = all.count && (await pick(all));
    if (picked) return picked;
  }
  return undefined;
}

/** The elements of the first alternative that has any. */
export async function locateAll(frame: Frame, selectors: Selectors, filter?: Filter): Promise<Found> {
  const found = await firstOf(frame, selectors, async (all) => {
    const sifted = filter ? await frame.list('sift', all, filter) : all;
    return sifted.count ? sifted : undefined;
  });
  return found ?? frame.list('gather');
}

export async function locate(frame: Frame, selectors: Selectors, filter?: Filter): Promise<Handle> {
  const element = await firstOf(frame, selectors, (all) => frame.first(all, filter));
  if (!element) throw await whyNotFound(frame, selectors, filter);
  return element;
}

/** An element that has lost its reference does not get it back, so it is not waited for. */
export async function whyNotFound(frame: Frame, selectors: Selectors, filter?: Filter): Promise<StepError> {
  const [path = []] = selectors;
  if (selectors.length > 1 || !path[0]?.startsWith('ref/')) return nothingFor(selectors, filter);
  return (await follow(frame, path)).count
    ? new RetryableStepError('found that the element of this reference is hidden')
    : new StepError('has a stale reference: its element is no longer in the page. Read the page again');
}

export function isByName(path: string[]): boolean {
  return /^(?:aria|text)\//.test(path[0] ?? '');
}

/** The first frame in which the selectors find something, if the page has frames. */
export async function frameHolding(
  frame: Frame,
  selectors: Selectors,
  stepTarget: StepTarget,
  depth = 0,
): Promise<Frame | undefined> {
  const inner =
    depth < MAX_FRAME_DEPTH ? await frame.handlesIn(await locateAll(frame, [['pierce/iframe,frame']], 'visible')) : [];
  if (!depth && !inner.length) return undefined;
  if ((await locateAll(frame, selectors, 'handles')).count) return frame;
  for (const element of inner) {
    const search = frame
      .inside(element, stepTarget)
      .then((each) => frameHolding(each, selectors, stepTarget, depth + 1));
    const found = await unlessAborted(search, AbortSignal.timeout(FRAME_DEADLINE_MS)).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}
