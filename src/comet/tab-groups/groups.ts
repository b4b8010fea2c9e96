import { withoutOwnerMark } from '../../steps/page/owner-mark.ts';
import { type Extension, extensionFolder } from '../browser/extension.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError } from '../errors.ts';

export interface Group {
  id: number;
  title: string;
  color: string;
  collapsed: boolean;
}

export interface GroupedTab {
  /** The extension's number for it. */
  id: number;
  /** The id that other tools take. */
  tab?: string;
  groupId: number;
  url: string;
  title: string;
}

/** A tab by either of its ids. */
export type TabName = number | string;

/** The browser's tab groups, as one call sees them. */
export class Groups {
  private constructor(
    private readonly call: Call,
    readonly extension: Extension,
  ) {}

  static async of(call: Call): Promise<Groups> {
    const extension = await (await call.browser()).extension();
    if (extension) return new Groups(call, extension);
    const folder = extensionFolder(call.caller.config.home);
    throw new BridgeError(
      'BLOCKED',
      `Tab groups need the Tab Groups Bridge extension. Load ${folder} unpacked on the browser's extensions page.`,
    );
  }

  async list(): Promise<Group[]> {
    const groups = await this.extension.call<Group[]>('tabGroups.query', {});
    return groups.map(({ id, title, color, collapsed }) => ({ id, title, color, collapsed }));
  }

  async group(groupId: number): Promise<Group> {
    const group = (await this.list()).find(({ id }) => id === groupId);
    if (group) return group;
    throw new BridgeError('BAD_INPUT', `There is no tab group ${groupId}. The action list shows them.`);
  }

  async tabs(groupId?: number): Promise<GroupedTab[]> {
    if (groupId !== undefined) await this.group(groupId);
    const [tabs, numbers] = await Promise.all([
      this.extension.call<(GroupedTab & { pendingUrl?: string })[]>('tabs.query', { groupId }),
      this.extension.tabNumbers(),
    ]);
    const targets = new Map([...numbers].map(([target, number]) => [number, target]));
    return tabs.map(({ id, groupId, url, pendingUrl, title }) => ({
      id,
      tab: targets.get(id),
      groupId,
      url: pendingUrl ?? url,
      title: withoutOwnerMark(title),
    }));
  }

  async named(names: TabName[]): Promise<GroupedTab[]> {
    const all = await this.tabs();
    return names.map((name) => {
      const found = all.find(
        ({ id, tab }) => id === name || (typeof name === 'string' && tab?.startsWith(name.toUpperCase())),
      );
      if (found) return found;
      throw new BridgeError('NO_TAB', `There is no tab ${name}. The action list_tabs shows them.`);
    });
  }

  /** Throws, before anything has changed, unless all of them are the caller's. */
  async requireOwned(tabs: GroupedTab[]): Promise<GuardedTab[]> {
    const guarded = await Promise.all(tabs.map(({ tab, id }) => this.call.tab(tab ?? `number ${id}`)));
    for (const tab of guarded) tab.check('group');
    return guarded;
  }

  /** The numbers of some tabs, which must be the caller's. */
  async numbersOf(tabs: GroupedTab[]): Promise<number[]> {
    await this.requireOwned(tabs);
    return tabs.map(({ id }) => id);
  }
}
