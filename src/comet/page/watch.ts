// Runs in a tab's own world, and gives comet the crawl's way of waiting. It never puts the page's clock forward.
import { EffectLog } from '../../browser/page/effect-log.ts';
import { PendingWork } from '../../browser/page/pending-work.ts';
import { type Rendering, settle } from '../../browser/page/settle.ts';
import { trackTimers } from '../../browser/page/timers.ts';
import { trackRequests } from '../../browser/page/track-requests.ts';
import { watchRejections } from '../../browser/page/unhandled-rejections.ts';
import { trackViewTransitions } from '../../browser/page/view-transitions.ts';
import { readResponses } from './read-responses.ts';

const PARSE_TIMEOUT_MS = 8000;

export interface PageWatch {
  begin(): void;
  settle(endless: string[]): Promise<void>;
}

function watch(): PageWatch {
  const pendingWork = new PendingWork();
  const effectLog = new EffectLog(pendingWork);
  // Listeners are not tracked, so a frame is drawn after each animation that is ended.
  const rendering: Rendering = {
    version: 0,
    drawnAt: 0,
    markChanged: () => void rendering.version++,
    roots: () => [document],
    hasListener: () => false,
    reactsToFrames: () => true,
  };
  watchRejections();
  trackTimers(pendingWork);
  readResponses(pendingWork);
  trackRequests(pendingWork, { held: false }, effectLog);
  trackViewTransitions(pendingWork, rendering);
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', pendingWork.waitFor(window, PARSE_TIMEOUT_MS));
  return {
    begin() {
      pendingWork.beginAction();
      effectLog.beginAction();
    },
    settle: (endless) => settle(pendingWork, rendering, { realClock: true, endless }, () => {}),
  };
}

// A later daemon runs this again in the same document.
if (window === top && !('__cometWatch' in window)) Object.defineProperty(window, '__cometWatch', { value: watch() });
