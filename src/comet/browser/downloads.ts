// The files that the browser's pages save.
import { mkdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Session } from '../../browser/cdp.ts';

const MAX_KEPT = 100;

export interface Download {
  frameId: string;
  name: string;
  state: 'inProgress' | 'completed' | 'canceled';
  file?: string;
  ended: Promise<void>;
}

export class Downloads {
  private unreported: Download[] = [];
  private readonly endings = new Map<string, (state: Download['state'], file?: string) => void>();

  /** Without a `folder`, as in a browser that is a person's own, they go where the browser puts them. */
  constructor(root: Session, folder?: string) {
    if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
    const behavior = folder ? 'allowAndName' : 'default';
    root.post('Browser.setDownloadBehavior', { behavior, downloadPath: folder, eventsEnabled: true });
    root.on('Browser.downloadWillBegin', ({ frameId, guid, suggestedFilename }) => {
      const name = basename(suggestedFilename) || 'download';
      const ended = new Promise<void>((resolve) => {
        this.endings.set(guid, (state, file) => {
          Object.assign(download, {
            state,
            file: folder && state === 'completed' ? giveName(folder, guid, name) : file,
          });
          resolve();
        });
      });
      const download: Download = { frameId, name, state: 'inProgress', ended };
      this.unreported = [...this.unreported.slice(-MAX_KEPT), download];
    });
    root.on('Browser.downloadProgress', ({ guid, state, filePath }) => {
      if (state === 'inProgress') return;
      this.endings.get(guid)?.(state, filePath);
      this.endings.delete(guid);
    });
  }

  /** Those of some frames. One that is still under way is given again. */
  of(isOwn: (frameId: string) => boolean): Download[] {
    return this.unreported.filter(({ frameId }) => isOwn(frameId));
  }

  forget(reported: readonly Download[]): void {
    this.unreported = this.unreported.filter((each) => each.state === 'inProgress' || !reported.includes(each));
  }
}

/** The browser saves it under its id, so that no download replaces another. */
function giveName(folder: string, guid: string, name: string): string {
  const [saved, named] = [guid, `${guid.slice(0, 8)}-${name}`].map((each) => join(folder, each)) as [string, string];
  try {
    renameSync(saved, named);
    return named;
  } catch {
    return saved;
  }
}
