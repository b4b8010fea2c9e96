// A consent wall is often a vendor's frame. The page script cannot see into it, so it is closed from outside.
import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../../browser/cdp.ts';
import { click } from '../../browser/input.ts';
import type { ButtonDescription } from '../../browser/page/consent-main.ts';
import consentScript from '../../browser/page/consent-main.ts?bundle';
import { AGENT, type Covered } from '../../browser/page/protocol.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Locator, StepDetails } from '../../model/step.ts';
import { refuseName } from '../../safety/names.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import { Frame } from '../../steps/frame.ts';
import { aimAt } from '../../steps/input.ts';
import { RetryableStepError } from '../../steps/retry.ts';

/** No event tells the page that a foreign frame has drawn its buttons, or has handled a click. */
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 700, 1000];
const OPAQUE: Covered = { coveredBy: [], refusal: { reason: 'opaque' } };

/** Clicks the button that closes the frame with this key, if its host is allowed and the names rule passes the button. */
export async function closeFrame(
  tab: Tab,
  key: string,
  policy: RequestPolicy,
  onAim: (stepDetails: StepDetails) => void,
): Promise<'done' | 'missing' | Covered> {
  const outer = await tab.call('aimAtFrame', key);
  if (!outer) return 'missing';
  const { documents } = tab;
  let result: 'done' | Covered | undefined;
  await poll(async () => {
    result = await clickCloser(tab, policy, (inner) => onAim({ locator: within(outer, inner) }));
    return !!result;
  });
  if (result === 'done') await poll(async () => tab.documents > documents || !(await tab.call('showsFrame')));
  return result ?? OPAQUE;
}

/** Returns nothing while the frame has yet to draw a button. */
async function clickCloser(
  tab: Tab,
  policy: RequestPolicy,
  onAim: (locator: Locator) => void,
): Promise<'done' | Covered | undefined> {
  const frame = (await enterFrame(tab)).with(consentScript);
  const { origin } = await frame.ask('pageInfo');
  if (!(await frame.valueFrom('comberConsent.hasButtons'))) return undefined;
  // The frame may have been redirected from the URL in its `src`.
  if (!policy.trusts(origin)) return OPAQUE;
  for (const button of await frame.nodesFrom('comberConsent.closers')) {
    const { labels, locator } = await frame.valueFrom<ButtonDescription>('comberConsent.describe', [button]);
    if (refuseName(labels, policy.writeRisk)) continue;
    const point = await aimAt(frame, button);
    onAim(locator);
    await click(tab.session, point, true);
    return 'done';
  }
  return OPAQUE;
}

async function enterFrame(tab: Tab): Promise<Frame> {
  const { session } = tab;
  const { result } = await session.send('Runtime.evaluate', { expression: `${AGENT}.aimedFrame` });
  const { node } = await session.send('DOM.describeNode', { objectId: result.objectId });
  const top = await Frame.top(session);
  return top.inside(await top.adopt(node.backendNodeId), { frame: (id) => tab.sessionOfFrame(id) });
}

function within({ css = 'iframe', testId, frames = [] }: Locator, inner: Locator): Locator {
  return { ...inner, frames: [...frames, testId ? `[data-testid=${JSON.stringify(testId)}]` : css] };
}

/** A try fails while the frame or the page loads a document. */
async function poll(isDone: () => Promise<boolean>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      if (await isDone()) return;
    } catch (error) {
      if (!(error instanceof ProtocolError || error instanceof RetryableStepError)) throw error;
    }
    await sleep(pause);
  }
}
