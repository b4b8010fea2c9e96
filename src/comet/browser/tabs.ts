import type { Protocol } from 'devtools-protocol';
import type { Session } from '../../browser/cdp.ts';
import { readState, writeState } from '../daemon/state-file.ts';
import { BridgeError } from '../errors.ts';
import { BridgeTab } from './tab.ts';

interface Saved {
  /** By target id, which survives a navigation and a new daemon, but not a new browser. */
  owners: Record<string, string>;
  seats: [string, string][];
}

/** The browser's tabs, and who owns each. */
export class Tabs {
  private readonly tabs = new Map<string, BridgeTab>();
  /** The current tab of each caller. */
  private readonly seats: Map<string, string>;
  private readonly opening = new Map<string, Promise<BridgeTab>>();
  private readonly earlierOwners: Saved['owners'];

  constructor(
    private readonly root: Session,
    private readonly file: string,
  ) {
    const saved = readState<Saved>(file);
    this.earlierOwners = saved?.owners ?? {};
    this.seats = new Map(saved?.seats);
    root.on('Target.targetCreated', ({ targetInfo }) => this.meet(targetInfo));
    root.on('Target.targetInfoChanged', ({ targetInfo }) => this.meet(targetInfo));
    root.on('Target.targetDestroyed', ({ targetId }) => {
      this.tabs.get(targetId)?.gone.abort();
      this.tabs.delete(targetId);
    });
    root.once('detached', () => {
      for (const tab of this.all) tab.gone.abort();
    });
  }

  get all(): BridgeTab[] {
    return [...this.tabs.values()];
  }

  /** The start of an id will do. */
  named(id: string): BridgeTab {
    const [tab, other] = this.all.filter((each) => each.id.startsWith(id.toUpperCase()));
    if (tab && !other) return tab;
    throw new BridgeError(
      'NO_TAB',
      `${tab ? 'More than one tab has' : 'No tab has'} the id ${JSON.stringify(id)}. \`comet session status\` lists them.`,
    );
  }

  seatedAt(seat: string): BridgeTab | undefined {
    return this.tabs.get(this.seats.get(seat) ?? '');
  }

  /** Calls that come at once get the same new tab. */
  async currentOf(seat: string, open: () => Promise<BridgeTab>): Promise<BridgeTab> {
    const current = this.seatedAt(seat) ?? this.opening.get(seat);
    if (current) return current;
    const opening = open()
      .then((tab) => this.select(seat, tab))
      .finally(() => this.opening.delete(seat));
    this.opening.set(seat, opening);
    return opening;
  }

  select(seat: string, tab: BridgeTab): BridgeTab {
    this.seats.set(seat, tab.id);
    this.save();
    return tab;
  }

  async open(owner: string): Promise<BridgeTab> {
    const { targetId } = await this.root.send('Target.createTarget', { url: 'about:blank', background: true });
    // The browser tells of a new target before it answers.
    const tab = this.named(targetId);
    tab.owner = owner;
    this.save();
    return tab;
  }

  private meet(info: Protocol.Target.TargetInfo): void {
    const known = this.tabs.get(info.targetId);
    if (known) known.info = info;
    if (known || info.type !== 'page' || info.subtype || /^(?:chrome-extension|devtools):/.test(info.url)) return;
    const opener = this.tabs.get(info.openerId ?? '');
    const tab = new BridgeTab(this.root, info, this.earlierOwners[info.targetId] ?? opener?.owner);
    this.tabs.set(tab.id, tab);
    if (tab.owner === undefined) return;
    // Only a client that was attached when a dialog opened can answer it.
    (opener?.adoptPopup(tab) ?? tab.attach()).catch(() => {});
    if (!(tab.id in this.earlierOwners)) this.save();
  }

  private save(): void {
    const owned = this.all.flatMap(({ id, owner }) => (owner === undefined ? [] : [[id, owner]]));
    const seats = [...this.seats].filter(([, id]) => this.tabs.has(id));
    writeState(this.file, { owners: Object.fromEntries(owned), seats } satisfies Saved);
  }
}
