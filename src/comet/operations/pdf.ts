import { type Operation, text, toggle } from './operation.ts';
import { checkUrl, PAGE, type PageArgs, readyTab } from './page-access.ts';

const MM_PER_INCH = 25.4;
const DEADLINE_MS = 120_000;
/** In inches. */
const PAPERS = {
  letter: [8.5, 11],
  legal: [8.5, 14],
  tabloid: [11, 17],
  a3: [11.69, 16.54],
  a4: [8.27, 11.69],
  a5: [5.83, 8.27],
};

interface Args extends PageArgs {
  format?: keyof typeof PAPERS;
  landscape?: boolean;
  background?: boolean;
  margin?: number;
  scale?: number;
  pages?: string;
  output?: string;
}

export const pdf: Operation<Args> = {
  description: 'Print a page to a PDF file.',
  args: {
    ...PAGE,
    format: { enum: Object.keys(PAPERS), description: "Default: the page's own size, else letter" },
    landscape: toggle('Turn the paper'),
    background: toggle('Print backgrounds (default: true)'),
    margin: { type: 'number', minimum: 0, maximum: 70, description: 'In millimetres (default: 10)' },
    scale: { type: 'number', minimum: 0.1, maximum: 2 },
    pages: { type: 'string', pattern: '^[\\d, -]+$', description: 'Such as 1-3,5' },
    output: text('The file to write'),
  },
  check: checkUrl,
  async run(args, call) {
    const { format, landscape, background = true, margin = 10, scale, pages, output } = args;
    const [paperWidth, paperHeight] = PAPERS[format ?? 'letter'];
    const inches = margin / MM_PER_INCH;
    const margins = { marginTop: inches, marginRight: inches, marginBottom: inches, marginLeft: inches };
    const paper = { paperWidth, paperHeight, landscape, preferCSSPageSize: !format, ...margins };
    const tab = await readyTab(call, args);
    const { data } = await tab.read(
      ({ page }) => page.send('Page.printToPDF', { ...paper, printBackground: background, scale, pageRanges: pages }),
      { deadlineMs: DEADLINE_MS },
    );
    return { ...(await tab.readInfo()), file: call.save(Buffer.from(data, 'base64'), 'pdfs', 'pdf', output) };
  },
};
