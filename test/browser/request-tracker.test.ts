import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { RequestTracker } from '../../src/browser/request-tracker.ts';

function track(...sessions) {
  const ended = [];
  const tracker = new RequestTracker({
    onRequest: ({ request }, previous = []) => (request.url === 'ignored' ? undefined : [...previous, request.url]),
    onEnd: (urls) => ended.push(urls),
  });
  for (const session of sessions) tracker.listen(session);
  return { tracker, ended };
}

const send = (session, requestId, url, loaderId = 'old') =>
  session.emit('Network.requestWillBeSent', { requestId, loaderId, request: { url } });

test('a request is followed through a redirect and into another session, and ends once', () => {
  const [page, frame] = [new EventEmitter(), new EventEmitter()];
  const { tracker, ended } = track(page, frame);
  send(page, '1', '/a');
  send(page, '1', '/b');
  send(page, '2', 'ignored');
  for (const requestId of ['1', '1', '2']) frame.emit('Network.loadingFinished', { requestId });
  expect([ended, tracker.open.size]).toEqual([[['/a', '/b']], 0]);
});

test("an unloaded document's requests are dropped, and the new document's are kept", () => {
  const page = new EventEmitter();
  const { tracker, ended } = track(page);
  send(page, '1', '/poll');
  send(page, '2', '/next', 'new');
  tracker.dropAll('new');
  expect([ended, [...tracker.open.keys()]]).toEqual([[['/poll']], ['2']]);
});
