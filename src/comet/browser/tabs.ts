import type { Protocol } from 'devtools-protocol';
import type { Session } from '../../browser/cdp.ts';
import { readState, writeState } from '../daemon/state-file.ts';
import { BridgeError } from '../errors.ts';
import { DaemonTab } from './tab.ts';

interface Saved {
  /** By target id, which survives a navigation and a new daemon, but not a new browser. */
  owners: Record<string, string>;
  seats: [string, string][];
}

/** The browser's tabs, and who owns each. */
export class Tabs {
  private readonly tabs = new Map<string, DaemonTab>();
  /** The current tab of each caller. */
  private readonly currentTabs: Map<string, string>;
  private readonly opening = new Map<string, Promise<DaemonTab>>();
  private readonly earlierOwners: Saved['owners'];

  constructor(
    private readonly root: Session,
    private readonly file: string,
  ) {
    const saved = readState<Saved>(file);
    this.earlierOwners = saved?.owners ?? {};
    this.currentTabs = new Map(saved?.seats);
    root.on('Target.targetCreated', ({ targetInfo }) => this.trackTarget(targetInfo));
    root.on('Target.targetInfoChanged', ({ targetInfo }) => this.trackTarget(targetInfo));
    root.on('Target.targetDestroyed', ({ targetId }) => {
      this.tabs.get(targetId)?.gone.abort();
      this.tabs.delete(targetId);
    });
    root.once('detached', () => {
      for (const tab of this.all) tab.gone.abort();
    });
  }

  get all(): DaemonTab[] {
    return [...this.tabs.values()];
  }

  /** Accepts a unique prefix of the id. */
  byId(id: string): DaemonTab {
    const [tab, other] = this.all.filter((each) => each.id.startsWith(id.toUpperCase()));
    if (tab && !other) return tab;
    throw new BridgeError(
      'NO_TAB',
      `${tab ? 'More than one tab has' : 'No tab has'} the id ${JSON.stringify(id)}. \`comet session status\` lists them.`,
    );
  }

  currentTabOf(callerKey: string): DaemonTab | undefined {
    return this.tabs.get(this.currentTabs.get(callerKey) ?? '');
  }

  /** Concurrent calls get the same new tab. */
  async currentOf(callerKey: string, open: () => Promise<DaemonTab>): Promise<DaemonTab> {
    const current = this.currentTabOf(callerKey) ?? this.opening.get(callerKey);
    if (current) return current;
    const opening = open()
      .then((tab) => this.select(callerKey, tab))
      .finally(() => this.opening.delete(callerKey));
    this.opening.set(callerKey, opening);
    return opening;
  }

  select(callerKey: string, tab: DaemonTab): DaemonTab {
    this.currentTabs.set(callerKey, tab.id);
    this.save();
    return tab;
  }

  async open(owner: string): Promise<DaemonTab> {
    const { targetId } = await this.root.send('Target.createTarget', { url: 'about:blank', background: true });
    // `Target.targetCreated` arrives before this response, so the tab is known.
    const tab = this.byId(targetId);
    tab.owner = owner;
    this.save();
    return tab;
  }

  private trackTarget(info: Protocol.Target.TargetInfo): void {
    const known = this.tabs.get(info.targetId);
    if (known) known.info = info;
    if (known || info.type !== 'page' || info.subtype || /^(?:chrome-extension|devtools):/.test(info.url)) return;
    const opener = this.tabs.get(info.openerId ?? '');
    const tab = new DaemonTab(this.root, info, this.earlierOwners[info.targetId] ?? opener?.owner);
    this.tabs.set(tab.id, tab);
    if (tab.owner === undefined) return;
    // Only a client that was attached when a dialog opened can answer it.
    (opener?.adoptPopup(tab) ?? tab.attach()).catch(() => {});
    if (!(tab.id in this.earlierOwners)) this.save();
  }

  private save(): void {
    const owned = this.all.flatMap(({ id, owner }) => (owner === undefined ? [] : [[id, owner]]));
    const seats = [...this.currentTabs].filter(([, id]) => this.tabs.has(id));
    writeState(this.file, { owners: Object.fromEntries(owned), seats } satisfies Saved);
  }
}
