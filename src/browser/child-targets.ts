import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';
import { dismissDialog, setDialogHandler } from './dialogs.ts';
import { setFakeDevices } from './fake-devices.ts';
import { scriptForPage, scriptForWorker } from './init-scripts.ts';
import { BINDING, HOLD_SOCKETS } from './page/protocol.ts';
import { type PageEvents, recordScripts } from './page-events.ts';

export const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

/** The workers, foreign frames and popups of a tab. Each gets the socket guard before its first line runs. */
export class ChildTargets {
  readonly ids = new Set<string>();
  readonly popups = new Set<string>();
  /** The frames that run in a process of their own, by id. */
  readonly frames = new Map<string, Session>();
  private readonly workers = new Set<Session>();
  private held = false;

  constructor(
    private readonly socketPatterns: string[],
    private readonly pageEvents: () => PageEvents,
  ) {}

  adopt(session: Session, { type, targetId }: Protocol.Target.TargetInfo): void {
    const { socketPatterns } = this;
    this.ids.add(targetId);
    if (type === 'page') {
      this.popups.add(targetId);
      setFakeDevices(session);
    }
    if (type === 'iframe') this.frames.set(targetId, session);
    session.once('detached', () => {
      this.workers.delete(session);
      if (this.frames.get(targetId) === session) this.frames.delete(targetId);
    });
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) =>
      this.adopt(session.child(sessionId), targetInfo),
    );
    session.post('Target.setAutoAttach', AUTO_ATTACH);
    if (type === 'page' || type === 'iframe') {
      setDialogHandler(session, dismissDialog);
      session.post('Page.enable');
      session.post('Page.addScriptToEvaluateOnNewDocument', {
        source: scriptForPage({ socketPatterns, guardOnly: true }),
      });
    } else {
      this.workers.add(session);
      recordScripts(session, this.pageEvents);
      session.post('Runtime.enable');
      session.post('Runtime.addBinding', { name: BINDING });
      session.post('Runtime.evaluate', { expression: scriptForWorker({ socketPatterns, guardOnly: this.held }) });
    }
    session.post('Runtime.runIfWaitingForDebugger');
  }

  /** Call before a page's first action. A busy worker runs this command before any message that the action sends it. */
  async holdSockets(): Promise<void> {
    if (this.held) return;
    this.held = true;
    if (!this.workers.size) return;
    const commands = [...this.workers].map((worker) =>
      worker.send('Runtime.evaluate', { expression: `${HOLD_SOCKETS}()` }),
    );
    await Promise.race([Promise.allSettled(commands), new Promise((resolve) => setTimeout(resolve, 1000).unref())]);
  }

  /** The tab has been loaded anew. */
  releaseSockets(): void {
    this.held = false;
  }
}
