// A busy browser can report a frame's request late. That order cannot be forced, so it is simulated here.
import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from '../../src/browser/load/pacer.ts';
import { PendingLoads } from '../../src/browser/pending-loads.ts';
import { RequestLog } from '../../src/browser/request-log.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

test.each([
  ['it has loaded', (session) => session.emit('Page.frameStoppedLoading', { frameId: 'inner' })],
  ['it is removed', (session) => session.emit('Page.frameDetached', { frameId: 'inner' })],
  ['no request has come of it', () => vi.advanceTimersByTime(1000)],
])('a frame that has begun to navigate is waited for until %s', (_name, end) => {
  const session = new EventEmitter();
  const pendingLoads = new PendingLoads(session, 'main', new RequestLog(session, 'main'), new Pacer());
  session.emit('Page.frameRequestedNavigation', {
    frameId: 'inner',
    url: 'http://app.test/',
    disposition: 'currentTab',
  });
  expect(pendingLoads.pending()).toBeGreaterThan(0);
  end(session);
  expect(pendingLoads.pending()).toBe(0);
});
