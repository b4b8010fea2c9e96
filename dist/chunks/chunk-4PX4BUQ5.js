import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/replay-actions.ts
async function replayActions(target, actions, { onFailure, until }) {
  const opened = await target.open();
  let last = opened;
  let failure;
  for (const [index, action] of actions.entries()) {
    if (until?.(last)) return { opened, last, failure, isEarly: true };
    const isLost = last.status === "lost" || last.status === "throttled";
    if (onFailure === "stop" ? last.status !== "done" : isLost && onFailure === "skip") break;
    if (isLost) last = await target.open();
    last = await target.perform(action, index) ?? last;
    if (last.status !== "done") failure ??= last.status;
  }
  return { opened, last, failure };
}

// src/model/control.ts
var FRAME_CLOSER = "frame closer";
function refOf({ key, role, name }) {
  return { key, role, name };
}
function stepFor(control) {
  const type = control.action === "follow" ? "click" : control.action;
  return { type, control: refOf(control), ...control.value !== void 0 && { value: control.value } };
}

export {
  FRAME_CLOSER,
  refOf,
  stepFor,
  replayActions
};
