import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/steps/step-target.ts
var AttachedStepTarget = class {
  constructor(page) {
    this.page = page;
  }
  page;
  targets = /* @__PURE__ */ new Map();
  add(session, { targetId, type }) {
    this.targets.set(targetId, { session, type });
    session.once("detached", () => this.targets.get(targetId)?.session === session && this.targets.delete(targetId));
    session.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => this.add(session.child(sessionId), targetInfo)
    );
  }
  popups() {
    return [...this.targets.values()].flatMap(({ session, type }) => type === "page" ? session : []);
  }
  frame(frameId) {
    return this.targets.get(frameId)?.session;
  }
};

export {
  AttachedStepTarget
};
