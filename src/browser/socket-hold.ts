import type { Session } from './cdp.ts';
import { HOLD_SOCKETS } from './page/protocol.ts';

/** Makes a page hold back its WebSocket frames, from its first action until it is loaded anew. */
export class SocketHold {
  /** The id of the init script that holds them in new documents. */
  private script?: Promise<string | undefined>;

  constructor(private readonly page: Session) {}

  holdInThisDocument(): void {
    this.page.post('Runtime.evaluate', { expression: `${HOLD_SOCKETS}()` });
  }

  /** An action may queue a frame for the next document to send. */
  holdInNewDocuments(): void {
    this.script ??= this.page.send('Page.addScriptToEvaluateOnNewDocument', { source: `${HOLD_SOCKETS}()` }).then(
      ({ identifier }) => identifier,
      () => undefined,
    );
  }

  release(): void {
    void this.script?.then(
      (identifier) => identifier && this.page.post('Page.removeScriptToEvaluateOnNewDocument', { identifier }),
    );
    this.script = undefined;
  }
}
