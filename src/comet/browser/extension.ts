// Tab groups are out of the DevTools protocol's reach, so they are managed from a hidden page of a small extension.

import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Session } from '../../browser/cdp.ts';
import { VERSION } from '../../model/version.ts';
import { BridgeError } from '../errors.ts';

/** A public key, which fixes the extension's id wherever its folder is. */
const KEY =
  'MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQDFhNHUNEbSl7E0IoJ/wf2Fic36w4vbBkGq/RjLYU9Y/iyAF8z9XcZurKpLhMDY6CNvkyfNICfunPFEyCVbgzFhJYVeOsGy9G6BcbBey4NGFhwcEglr4mGlb58ToVRsGxRLN4liGIcQY1iHOj2uZCNmyueAoU9VMT3nyzpg1P2IgQIDAQAB';
const ID = [...createHash('sha256').update(Buffer.from(KEY, 'base64')).digest('hex').slice(0, 32)]
  .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)))
  .join('');
const MANIFEST = {
  manifest_version: 3,
  name: 'Comet Tab Groups Bridge',
  description: 'Lets the comet command manage tab groups.',
  version: VERSION.replace(/[-+].*/, ''),
  key: KEY,
  // `debugger` is only for the list that pairs targets with tabs.
  permissions: ['tabs', 'tabGroups', 'debugger'],
  background: { service_worker: 'worker.js' },
};
const FILES = { 'manifest.json': JSON.stringify(MANIFEST, null, 2), 'worker.js': '', 'bridge.html': '<!doctype html>' };
const LOAD_ATTEMPTS = 100;

/** Writes the extension, for a browser or a person to load, and says where. */
export function extensionFolder(home: string): string {
  const folder = join(home, 'extension');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
  return folder;
}

export class Extension {
  private readonly groups = new Map<string, number>();
  /** Serialises grouping, so that concurrent calls of one caller create one group. */
  private readonly groupQueue = pLimit(1);

  private constructor(private readonly page: Session) {}

  /** Loads it, if it is missing and the browser allows that. */
  static async find(root: Session, home: string): Promise<Extension | undefined> {
    const load = (): Promise<unknown> => root.send('Extensions.loadUnpacked', { path: extensionFolder(home) });
    const open = (): Promise<Extension | undefined> => Extension.open(root).catch(() => undefined);
    return (await open()) ?? load().then(open, () => undefined);
  }

  private static async open(root: Session): Promise<Extension | undefined> {
    const url = `chrome-extension://${ID}/bridge.html`;
    const { targetId } = await root.send('Target.createTarget', { url, hidden: true, background: true });
    const page = root.child((await root.send('Target.attachToTarget', { targetId, flatten: true })).sessionId);
    const expression = "globalThis.chrome?.tabGroups ? 'ready' : location.protocol";
    for (let attempt = 0; attempt < LOAD_ATTEMPTS; attempt++) {
      const state = await page.send('Runtime.evaluate', { expression }).catch(() => undefined);
      if (state?.result.value === 'ready') return new Extension(page);
      if (state?.result.value === 'chrome-error:' || page.detached) break;
      await sleep(20);
    }
    root.post('Target.closeTarget', { targetId });
    return undefined;
  }

  get isAlive(): boolean {
    return !this.page.detached;
  }

  /** Calls a function of the extension API, such as `tabGroups.update`. */
  async call<Value>(name: `${'tabs' | 'tabGroups' | 'debugger'}.${string}`, ...args: unknown[]): Promise<Value> {
    const expression = `chrome.${name}(...${JSON.stringify(args)})`;
    const { result, exceptionDetails } = await this.page.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (!exceptionDetails) return result.value;
    const [errorText] = (exceptionDetails.exception?.description ?? exceptionDetails.text).split('\n');
    throw new BridgeError('FAILED', `The browser refused ${name}: ${errorText}`);
  }

  /** The extension's number for each tab, by its target id. */
  async tabNumbers(): Promise<Map<string, number>> {
    const targets = await this.call<{ id: string; tabId?: number }[]>('debugger.getTargets');
    return new Map(targets.flatMap(({ id, tabId }) => (tabId === undefined ? [] : [[id, tabId]])));
  }

  /** Puts a tab in its caller's group, which is made if there is none, and gives the group's id. */
  addToGroup(callerKey: string, title: string, targetId: string): Promise<number> {
    return this.groupQueue(async () => {
      const tabIds = [(await this.tabNumbers()).get(targetId)];
      const known = this.groups.get(callerKey);
      const group = (groupId?: number): Promise<number> => this.call('tabs.group', { tabIds, groupId });
      const groupId = await group(known).catch(() => group());
      if (groupId !== known) await this.call('tabGroups.update', groupId, { title });
      this.groups.set(callerKey, groupId);
      return groupId;
    });
  }
}
