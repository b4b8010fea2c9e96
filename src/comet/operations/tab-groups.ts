import type { Call } from '../daemon/call.ts';
import { BridgeError } from '../errors.ts';
import { type Archive, findArchive, listArchives, saveArchive } from '../tab-groups/archive.ts';
import { Groups, type TabName } from '../tab-groups/groups.ts';
import { requireUrl } from './loading.ts';
import { integer, type Operation, text, toggle } from './operation.ts';

const COLORS = ['grey', 'blue', 'red', 'yellow', 'green', 'pink', 'purple', 'cyan', 'orange'];
const OPENING_MS = 5000;

interface Args {
  action: string;
  groupId?: number;
  tabIds?: TabName[];
  title?: string;
  color?: string;
  collapsed?: boolean;
  index?: number;
  taskThreadId?: string;
  closeTabs?: boolean;
}

type Handler = (args: Args, groups: Groups, call: Call) => Promise<object>;

function needed<Name extends keyof Args>(args: Args, name: Name): NonNullable<Args[Name]> {
  const value = args[name];
  if (value === undefined) throw new BridgeError('BAD_INPUT', `The action ${args.action} needs "${name}".`);
  return value;
}

function threadOf(args: Args, { caller }: Call): string {
  return args.taskThreadId ?? caller.identity.taskThreadId ?? needed(args, 'taskThreadId');
}

async function restyle(groups: Groups, groupId: number, { title, color, collapsed }: Partial<Args>): Promise<object> {
  await groups.extension.call('tabGroups.update', groupId, { title, color, collapsed });
  return { group: await groups.group(groupId) };
}

/** With no `groupId`, the group is that of the caller's current tab. */
async function save(
  args: Args,
  groups: Groups,
  call: Call,
  status: Archive['status'],
): Promise<{ groupId: number; archive: Archive }> {
  const taskThreadId = threadOf(args, call);
  const current = (await call.browser()).tabs.currentTabOf(call.callerKey);
  const groupId = args.groupId ?? (current && (await groups.named([current.id]))[0]?.groupId) ?? -1;
  if (groupId < 0) needed(args, 'groupId');
  const [{ title, color }, tabs] = await Promise.all([groups.group(groupId), groups.tabs(groupId)]);
  await groups.requireOwned(tabs);
  const content = {
    taskThreadId,
    owner: call.owner,
    status,
    title,
    color,
    tabs: tabs.map(({ url, title }) => ({ url, title })),
  };
  return { groupId, archive: saveArchive(call.caller.config.home, content) };
}

async function closeAll(groups: Groups, groupId: number): Promise<number> {
  const tabs = await groups.requireOwned(await groups.tabs(groupId));
  for (const tab of tabs) tab.checkClosable();
  await Promise.all(tabs.map((tab) => tab.close()));
  return tabs.length;
}

const ACTIONS: Record<string, Handler> = {
  list: async (_, groups) => ({ groups: await groups.list() }),
  list_tabs: async ({ groupId }, groups) => ({ tabs: await groups.tabs(groupId) }),

  async create(args, groups, call) {
    const tabIds = await groups.numbersOf(await groups.named(args.tabIds ?? [(await call.newTab()).id]));
    return restyle(groups, await groups.extension.call('tabs.group', { tabIds }), args);
  },

  async update(args, groups) {
    await groups.requireOwned(await groups.tabs(needed(args, 'groupId')));
    return restyle(groups, needed(args, 'groupId'), args);
  },

  /** Tabs into a group, or with no tabs the group to another place. */
  async move(args, groups) {
    const groupId = needed(args, 'groupId');
    await groups.requireOwned(await groups.tabs(groupId));
    if (args.tabIds)
      await groups.extension.call('tabs.group', {
        groupId,
        tabIds: await groups.numbersOf(await groups.named(args.tabIds)),
      });
    else await groups.extension.call('tabGroups.move', groupId, { index: needed(args, 'index') });
    return { tabs: await groups.tabs(groupId) };
  },

  async ungroup(args, groups) {
    const tabIds = await groups.numbersOf(
      await (args.tabIds ? groups.named(args.tabIds) : groups.tabs(needed(args, 'groupId'))),
    );
    await groups.extension.call('tabs.ungroup', tabIds);
    return { ungrouped: tabIds };
  },

  delete: async (args, groups) => ({ closed: await closeAll(groups, needed(args, 'groupId')) }),
  save_group: (args, groups, call) => save(args, groups, call, 'saved'),

  async archive_group(args, groups, call) {
    const saved = await save(args, groups, call, 'archived');
    if (args.closeTabs) return { ...saved, closed: await closeAll(groups, saved.groupId) };
    return { ...saved, ...(await restyle(groups, saved.groupId, { collapsed: true })) };
  },

  async restore_group(args, groups, call) {
    const { tabs, title, color } = await findArchive(call.caller.config.home, call.owner, threadOf(args, call));
    const opened: string[] = [];
    const loads: Promise<unknown>[] = [];
    for (const { url } of tabs) {
      const tab = await call.newTab({ isCurrent: !opened.length });
      opened.push(tab.id);
      // A site that is down or slow gives a warning, and the other tabs are still restored.
      const load = tab.act('goto', async ({ page }) => page.send('Page.navigate', { url: requireUrl(url) }), {
        deadlineMs: OPENING_MS,
      });
      loads.push(load.catch(({ message }) => call.warnings.push(message)));
    }
    await Promise.all(loads);
    const groupId = await groups.extension.call<number>('tabs.group', {
      tabIds: await groups.numbersOf(await groups.named(opened)),
    });
    return { ...(await restyle(groups, groupId, { title, color })), tabs: await groups.tabs(groupId) };
  },
};

export const tabGroups: Operation<Args> = {
  description:
    "Manage tab groups. Only the caller's own tabs can be changed. Archives are kept by task thread, and survive restarts.",
  args: {
    action: { enum: [...Object.keys(ACTIONS), 'list_archived'] },
    groupId: { type: 'integer' },
    tabIds: {
      type: 'array',
      minItems: 1,
      items: { type: ['integer', 'string'], minLength: 1 },
      description: 'From list_tabs',
    },
    title: text("The group's title"),
    color: { enum: COLORS },
    collapsed: { type: 'boolean' },
    index: integer('For move with no tabIds: where the group goes; -1 is the end', -1, 100_000),
    taskThreadId: text("The name of an archive (default: the caller's task thread)"),
    closeTabs: toggle('For archive_group: close its tabs, and not only collapse it'),
  },
  required: ['action'],
  async run(args, call) {
    const handle = ACTIONS[args.action];
    if (handle) return handle(args, await Groups.of(call), call);
    const archives = await listArchives(call.caller.config.home, (message) => call.warnings.push(message));
    return { archives: archives.filter(({ owner }) => !call.owner || owner === call.owner) };
  },
};
