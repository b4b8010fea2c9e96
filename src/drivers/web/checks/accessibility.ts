import axeSource from 'axe-core/axe.min.js?raw';
import { SCRIPT_URL } from '../../../browser/page/protocol.ts';
import type { Tab } from '../../../browser/tab.ts';
import type { Signal } from '../../../model/finding.ts';

interface Violation {
  id: string;
  help: string;
  targets: string[];
}

const AUDIT = '__comberAudit';
// axe would register with a page's AMD loader, and must not replace a copy that the page has.
const AUDIT_SCRIPT = `Reflect.defineProperty(window, '${AUDIT}', { async value(define) {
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
const equipped = new WeakSet<Tab>();

/** axe-core's critical rules. One broken rule is one finding, on however many elements and pages. */
export async function checkAccessibility(tab: Tab): Promise<Signal[]> {
  if (!equipped.has(tab))
    tab.session.post('Page.addScriptToEvaluateOnNewDocument', { source: AUDIT_SCRIPT, runImmediately: true });
  equipped.add(tab);
  const violations = await tab.evaluate<Violation[]>(`${AUDIT}()`);
  return violations.map(({ id, help, targets }) => ({
    kind: `a11y-${id}`,
    severity: 'warn',
    message: help,
    identity: id,
    related: targets,
  }));
}
