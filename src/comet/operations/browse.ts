import type { Link } from '../page/extract.ts';
import { type Operation, toggle } from './operation.ts';
import { checkUrl, inPage, PAGE, type PageArgs, readyTab, statusOf } from './page-access.ts';
import { readOutline, readText } from './read-page.ts';

interface Args extends PageArgs {
  content?: boolean;
  links?: boolean;
  tree?: boolean;
  newTab?: boolean;
}

export const browse: Operation<Args> = {
  description: 'Open a page, and give its title and what else is asked for.',
  args: {
    ...PAGE,
    content: toggle('Its text'),
    links: toggle('Its links'),
    tree: toggle('Its controls, with their references'),
    newTab: toggle("Open it in a new tab, which becomes the caller's current one"),
  },
  check: checkUrl,
  async run(args, call) {
    const isRead = !!(args.content || args.tree || args.links);
    const tab = await readyTab(call, args.newTab ? { ...args, tab: (await call.newTab()).id } : args, isRead);
    return {
      ...(await tab.readInfo()),
      status: await statusOf(tab),
      content: args.content ? await readText(tab) : undefined,
      tree: args.tree ? await readOutline(tab) : undefined,
      links: args.links ? await inPage(tab, (frame) => frame.valueFrom<Link[]>('comberExtract.links')) : undefined,
      dialogs: tab.takeDialogs(),
    };
  },
};
