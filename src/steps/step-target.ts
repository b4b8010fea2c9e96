import type { Protocol } from 'devtools-protocol';
import type { Session } from '../browser/cdp.ts';

/** A tab, as much as the step runner needs of it. Each session must have the Page domain enabled. */
export interface StepTarget {
  page: Session;
  /** The open popups, oldest first. */
  popups(): Session[];
  /** The session of a frame that runs in a process of its own. */
  frame(frameId: string): Session | undefined;
}

/** A step target that is given its popups and frames by whoever attaches to them. */
export class AttachedStepTarget implements StepTarget {
  private readonly targets = new Map<string, { session: Session; type: string }>();

  constructor(readonly page: Session) {}

  add(session: Session, { targetId, type }: Protocol.Target.TargetInfo): void {
    this.targets.set(targetId, { session, type });
    session.once('detached', () => this.targets.get(targetId)?.session === session && this.targets.delete(targetId));
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) =>
      this.add(session.child(sessionId), targetInfo),
    );
  }

  popups(): Session[] {
    return [...this.targets.values()].flatMap(({ session, type }) => (type === 'page' ? session : []));
  }

  frame(frameId: string): Session | undefined {
    return this.targets.get(frameId)?.session;
  }
}
