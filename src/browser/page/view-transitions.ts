import type { PendingWork } from './pending-work.ts';
import { nextFrame, type Rendering } from './settle.ts';
import { wrap } from './wrap-native.ts';

/** The browser gives up on a transition's update after 4 s. */
const TIMEOUT_MS = 5000;

/** Makes an action wait for its view transitions. Their update comes a frame later, and no click lands until they end. */
export function trackViewTransitions(pendingWork: PendingWork, registry: Rendering): void {
  async function finish(transition: ViewTransition): Promise<void> {
    // Only `ready` is watched at first. A handler on the other promises would hide an error in the app's update.
    const isRunning = await transition.ready.then(
      () => true,
      () => false,
    );
    await nextFrame();
    if (!isRunning) return;
    for (const animation of document.getAnimations()) {
      const effect = animation.effect as KeyframeEffect | null;
      if (!effect?.pseudoElement?.startsWith('::view-transition')) continue;
      if (animation.playbackRate && Number.isFinite(effect.getComputedTiming().endTime)) animation.finish();
      else animation.cancel();
    }
    await transition.finished;
  }

  function track(transition: ViewTransition): ViewTransition {
    const end = pendingWork.waitFor(window, TIMEOUT_MS);
    void finish(transition).finally(() => {
      registry.markChanged();
      end();
    });
    return transition;
  }

  for (const owner of [Document.prototype, Element.prototype])
    wrap(owner as Document, 'startViewTransition', (start) => track(start()));
  addEventListener('pagereveal', ({ viewTransition }) => viewTransition && track(viewTransition));
}
