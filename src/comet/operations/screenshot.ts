import { extname } from 'node:path';
import { unlessAborted } from '../../model/deadline.ts';
import type { Frame } from '../../steps/frame.ts';
import { type Box, clipOf, LONGEST_SIDE } from '../../steps/screenshot-clip.ts';
import { restoreViewport, whileRendering } from '../browser/keep-rendering.ts';
import { resize, VIEWPORT_FORMS, VIEWPORTS, type Viewport, viewportOf } from '../browser/viewport.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { refuse } from '../errors.ts';
import { integer, type Operation, text, toggle } from './operation.ts';
import { checkUrl, elementsAt, inPage, PAGE, type PageArgs, painted, readyTab, settle } from './page-access.ts';

interface Args extends PageArgs {
  full?: boolean;
  selector?: string;
  clip?: string;
  viewport?: string;
  multi?: boolean;
  format?: 'png' | 'jpeg' | 'webp';
  quality?: number;
  output?: string;
  inline?: boolean;
}

function boxOf(clip: string): Box {
  const [x = 0, y = 0, width = 0, height = 0] = /^\d+(?:, ?\d+){3}$/.test(clip) ? clip.split(',').map(Number) : [];
  return width && height
    ? { x, y, width, height }
    : refuse(`The clip ${JSON.stringify(clip)} is not X,Y,WIDTH,HEIGHT.`);
}

function formatOf({ format, output = '' }: Args): NonNullable<Args['format']> {
  return format ?? (/\.jpe?g$/i.test(output) ? 'jpeg' : /\.webp$/i.test(output) ? 'webp' : 'png');
}

function areaOf(tab: GuardedTab, { full, selector, clip, timeout }: Args): Promise<Box | undefined> {
  const read = async (frame: Frame): Promise<Box | undefined> => {
    if (full) return (await frame.page.send('Page.getLayoutMetrics')).cssContentSize;
    if (!selector) return clip ? boxOf(clip) : undefined;
    return frame.valueFrom('comberExtract.box', [await frame.first(await elementsAt(frame, selector, 'visible'))]);
  };
  return inPage(tab, read, timeout);
}

/** Returns base64. */
async function takeScreenshot(call: Call, tab: GuardedTab, args: Args): Promise<string> {
  const capture = async (box: Box | undefined): Promise<string> => {
    const clip = box && clipOf(box);
    const options = { format: formatOf(args), quality: args.quality, clip, captureBeyondViewport: !!clip };
    return (await tab.read(({ page }) => whileRendering(page, () => page.send('Page.captureScreenshot', options))))
      .data;
  };
  // The first capture beyond the viewport takes the page's scrollbar away, which moves what is centred.
  if (args.full || args.selector) await capture({ x: 0, y: 0, width: 1, height: 1 });
  const area = await areaOf(tab, args);
  if (area && Math.max(area.width, area.height) > LONGEST_SIDE)
    call.warnings.push(`The image is cut at ${LONGEST_SIDE} pixels. Take the rest with --clip.`);
  return capture(area);
}

function inViewport(tab: GuardedTab, viewport: Viewport, work: () => Promise<string>): Promise<string> {
  return tab.act(
    'emulate',
    ({ page }, signal) => {
      const resized = async (): Promise<string> => {
        page.post('Emulation.setScrollbarsHidden', { hidden: true });
        resize(page, viewport);
        await whileRendering(page, () => painted(tab));
        // Another width may call for other images.
        await settle(tab, 50);
        return work();
      };
      return unlessAborted(resized(), signal).finally(() => restoreViewport(page));
    },
    { deadlineMs: Infinity },
  );
}

export const screenshot: Operation<Args> = {
  description: 'Take a screenshot of what is in view, and save it.',
  args: {
    full: toggle('Of the whole page'),
    selector: text('Of one element, by a selector or a reference'),
    clip: text('Of an area of the page: X,Y,WIDTH,HEIGHT'),
    viewport: text(`For this screenshot only: ${VIEWPORT_FORMS}`),
    multi: toggle('One in each named viewport'),
    format: { enum: ['png', 'jpeg', 'webp'] },
    quality: integer('For jpeg and webp', 1, 100),
    output: text('The file to write'),
    inline: toggle('Also give the first image itself (default: true)'),
    ...PAGE,
  },
  check(args) {
    checkUrl(args);
    if (args.clip !== undefined) boxOf(args.clip);
    if (args.viewport !== undefined) viewportOf(args.viewport);
    if ([args.full, args.selector, args.clip].filter(Boolean).length > 1)
      refuse('Give one of full, selector and clip.');
    if (args.multi && args.viewport) refuse('Give one of multi and viewport.');
  },
  async run(args, call) {
    const { multi, output, inline = true } = args;
    const format = formatOf(args);
    const tab = await readyTab(call, args);
    const shots = [];
    for (const viewport of multi ? Object.keys(VIEWPORTS) : [args.viewport]) {
      const take = (): Promise<string> => takeScreenshot(call, tab, args);
      const data = await (viewport ? inViewport(tab, viewportOf(viewport), take) : take());
      const ending = extname(output ?? '');
      const path =
        multi && output
          ? `${output.slice(0, output.length - ending.length)}-${viewport}${ending || `.${format}`}`
          : output;
      const file = call.save(
        Buffer.from(data, 'base64'),
        'screenshots',
        multi ? `${viewport}.${format}` : format,
        path,
      );
      shots.push({ viewport, file, data });
    }
    return {
      ...(await tab.readInfo()),
      screenshots: shots.map(({ viewport, file }) => ({ viewport, file })),
      image: inline ? { data: shots[0]?.data, mimeType: `image/${format}` } : undefined,
    };
  },
};
