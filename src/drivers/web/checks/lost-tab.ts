import type { CloseReason } from '../../../browser/tab.ts';
import type { Observation } from '../../../model/driver.ts';
import type { Signal } from '../../../model/finding.ts';
import { routeTemplate } from '../../../model/route-template.ts';
import { type Action, controlOf, describeControl } from '../../../model/step.ts';

export interface LostTabEvidence {
  address: string;
  /** Absent when the page was loading. */
  action?: Action;
  closeReason?: CloseReason;
  /** The addresses of a redirect loop, as a finding shows them. */
  loop?: string[];
  frozenMs: number;
  /** What the command that failed said. */
  error: string;
}

/** Only a fault of the page's own is a signal. */
export function checkLostTab(evidence: LostTabEvidence): Pick<Observation, 'signals' | 'gap' | 'startPageError'> {
  const { address, action, closeReason, loop = [], frozenMs, error } = evidence;
  const control = controlOf(action);
  const occasion = control ? `after ${describeControl(control)} was used` : 'as it loaded';
  const identity = `${routeTemplate(address)} ${control?.key}`;
  const frozen = `The page was frozen for ${Math.round(frozenMs / 1000)} s ${occasion}`;
  const signals: Record<string, Signal | undefined> = {
    frozen: { kind: 'frozen', severity: 'warn', message: frozen, identity },
    crashed: { kind: 'page-crash', severity: 'fail', message: `The page crashed ${occasion}`, identity },
    looping: {
      kind: 'redirect-loop',
      severity: 'warn',
      message: loop.length > 1 ? `The page redirects without end: ${loop.join(', ')}` : `${loop} reloads without end`,
      identity: loop.map((each) => routeTemplate(new URL(each, address).href)).join(' '),
    },
  };
  const signal = signals[closeReason ?? ''];
  const message = `${address} did not finish loading (${signal?.message ?? error.split('\n')[0]}). Check that it opens in a browser.`;
  return {
    signals: signal ? [signal] : [],
    gap: signal && { reason: 'unfinished', detail: signal.message },
    startPageError: action ? undefined : { code: 'unreachable', message },
  };
}
