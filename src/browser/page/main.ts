// Runs in every frame before the app's own scripts.

import { PageAgent } from './agent.ts';
import { watchCookies } from './cookies.ts';
import { watchCspViolations } from './csp-violations.ts';
import { watchEffects } from './effect-log.ts';
import { removeHostToolbars } from './host-toolbars.ts';
import { watchWindow } from './listener-registry.ts';
import { trackMediaSources } from './media-sources.ts';
import { AGENT, type PageConfig } from './protocol.ts';
import { watchMediaQueries } from './responsive.ts';
import { guardSockets } from './socket-guard.ts';
import { denySpeculationSupport, removeSpeculationRules } from './speculation-rules.ts';
import { fillStubs } from './stubbed-answers.ts';
import { trackTimers } from './timers.ts';
import { trackRequests } from './track-requests.ts';
import { watchRejections } from './unhandled-rejections.ts';
import { trackViewTransitions } from './view-transitions.ts';
import { watchVue } from './vue-errors.ts';

declare const config: PageConfig;

const PARSE_TIMEOUT_MS = 15_000;
const LOAD_TIMEOUT_MS = 3000;

/** One agent serves a page and all its same-origin frames. */
function findAgent(): PageAgent | undefined {
  if (config.guardOnly) return undefined;
  if (window === top)
    return Object.defineProperty(window as unknown as Record<string, PageAgent>, AGENT, {
      value: new PageAgent(!!config.scansAllRows),
      configurable: true,
    })[AGENT];
  try {
    return Reflect.get(top as Window, AGENT);
  } catch {
    return undefined;
  }
}

function instrument({ pendingWork, effectLog, registry, hitTarget, fileChooser, socketGuard }: PageAgent): void {
  if (window === top) {
    watchRejections();
    removeHostToolbars();
    const parsed = pendingWork.waitFor(window, PARSE_TIMEOUT_MS);
    document.addEventListener('DOMContentLoaded', () => {
      addEventListener('load', pendingWork.waitFor(window, LOAD_TIMEOUT_MS));
      parsed();
    });
  }
  hitTarget.watch(window);
  fileChooser.watch();
  trackTimers(pendingWork);
  trackRequests(pendingWork, socketGuard, effectLog);
  trackViewTransitions(pendingWork, registry);
  trackMediaSources(pendingWork);
  watchEffects(effectLog);
  watchWindow(registry);
  watchVue();
  watchMediaQueries();
  watchCspViolations();
  watchCookies();
  if (config.hasStubs) fillStubs();
}

const agent = findAgent();
removeSpeculationRules(document);
denySpeculationSupport();
guardSockets(config, agent?.socketGuard ?? { held: true });
window.print = () => {};
if (agent) instrument(agent);
