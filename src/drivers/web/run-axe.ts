import axeSource from 'axe-core/axe.min.js?raw';
import { SCRIPT_URL } from '../../browser/page/protocol.ts';
import type { Tab } from '../../browser/tab.ts';
import type { AxeViolation } from './checks/accessibility.ts';

const RUN_AXE = '__comberAxe';
// axe would register with a page's AMD loader, and must not replace a copy that the page has.
const AXE_SCRIPT = `Reflect.defineProperty(window, '${RUN_AXE}', { async value(define) {
  const theirs = window.axe;
  ${axeSource}
  const { axe } = window;
  window.axe = theirs;
  const critical = axe._audit.rules.filter((rule) => rule.impact === 'critical' && rule.enabled && !rule.tags.includes('experimental'));
  const { violations } = await axe.run(document, {
    runOnly: critical.map((rule) => rule.id),
    resultTypes: ['violations'],
    iframes: false,
    preload: false,
  });
  return violations.map(({ id, help, nodes }) => ({ id, help, targets: nodes.slice(0, 5).map((node) => node.target.flat().join(' ')) }));
} })\n//# sourceURL=${SCRIPT_URL}`;

/** Sending axe to the browser takes longer than running it on a small page, so a tab gets it once for all its pages. */
const tabsWithAxe = new WeakSet<Tab>();

/** Runs axe-core's critical rules. */
export async function runAxe(tab: Tab): Promise<AxeViolation[]> {
  if (!tabsWithAxe.has(tab))
    tab.session.post('Page.addScriptToEvaluateOnNewDocument', { source: AXE_SCRIPT, runImmediately: true });
  tabsWithAxe.add(tab);
  return tab.evaluate<AxeViolation[]>(`${RUN_AXE}()`);
}
