import type { PendingWork } from './pending-work.ts';
import { wrap } from './wrap-native.ts';

/** A source that is never given to a media element never opens. */
const TIMEOUT_MS = 1000;
/** A player goes on appending for as long as its stream lasts. */
const MAX_UPDATES = 4;
const listen = EventTarget.prototype.addEventListener;

/** Makes an action wait for the events with which a player built on Media Source Extensions starts. */
export function trackMediaSources(pendingWork: PendingWork): void {
  if (!window.MediaSource) return;
  const waitFor = (target: EventTarget, type: string): void =>
    listen.call(target, type, pendingWork.waitFor(window, TIMEOUT_MS), { once: true });

  wrap(URL, 'createObjectURL', (create, [source]) => {
    if (source instanceof MediaSource && source.readyState === 'closed') waitFor(source, 'sourceopen');
    return create();
  });
  const updates = new WeakMap<SourceBuffer, number>();
  for (const method of ['appendBuffer', 'remove'] as const) {
    wrap(SourceBuffer.prototype, method, (update, _args, buffer) => {
      update();
      const count = (updates.get(buffer) ?? 0) + 1;
      updates.set(buffer, count);
      if (count <= MAX_UPDATES) waitFor(buffer, 'updateend');
    });
  }
}
