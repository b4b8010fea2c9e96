import { lastingViewportOf, VIEWPORT_FORMS } from '../browser/viewport.ts';
import type { Link } from '../page/extract.ts';
import { effectsOf } from './effects.ts';
import { keepViewport } from './loading.ts';
import { type Operation, text, toggle } from './operation.ts';
import { checkUrl, inPage, PAGE, type PageArgs, readyTab, statusOf } from './page-access.ts';
import { readText, readTree } from './read-page.ts';

interface Args extends PageArgs {
  content?: boolean;
  links?: boolean;
  tree?: boolean;
  part?: string;
  controls?: boolean;
  newTab?: boolean;
  viewport?: string;
}

export const browse: Operation<Args> = {
  description: 'Open a page, and give its title and what else is asked for.',
  args: {
    ...PAGE,
    content: toggle('Its text'),
    links: toggle('Its links'),
    tree: toggle('Its controls, with their references'),
    controls: toggle('The tree without its headings and text'),
    part: text('Only what this selector or reference finds'),
    newTab: toggle("Open it in a new tab, which becomes the caller's current one"),
    viewport: text(`Applies first, and lasts: ${VIEWPORT_FORMS}, or window`),
  },
  check(args) {
    checkUrl(args);
    if (args.viewport !== undefined) lastingViewportOf(args.viewport);
  },
  async run(args, call) {
    const hasTree = args.tree || args.controls || (args.part && !args.content);
    const isRead = !!(args.content || hasTree || args.links);
    const blank = await (args.newTab ? call.newTab() : call.tab(args.tab));
    if (args.viewport) await keepViewport(blank, args.viewport);
    const tab = await readyTab(call, { ...args, tab: blank.id }, isRead);
    return {
      ...(args.url && (await effectsOf(call, tab, { withView: false }))),
      ...(await tab.readInfo()),
      status: await statusOf(tab),
      content: args.content ? await readText(tab, args.part) : undefined,
      tree: hasTree ? await readTree(tab, { part: args.part, mode: args.controls ? 'controls' : 'tree' }) : undefined,
      links: args.links ? await inPage(tab, (frame) => frame.valueFrom<Link[]>('comberExtract.links')) : undefined,
      dialogs: tab.takeDialogs(),
    };
  },
};
