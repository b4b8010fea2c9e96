import type { Frame } from '../../steps/frame.ts';
import { BridgeError } from '../errors.ts';
import type { Table } from '../page/extract.ts';
import { type Operation, text, toggle } from './operation.ts';
import { checkUrl, elementsAt, inPage, PAGE, type PageArgs, readyTab } from './page-access.ts';

interface Args extends PageArgs {
  table?: boolean;
  jsonLd?: boolean;
  meta?: boolean;
  selector?: string;
  attribute?: string;
  markup?: boolean;
  output?: string;
}

const isCsv = ({ output = '' }: Args): boolean => /\.csv$/i.test(output);

/** A spreadsheet would run a cell that starts like a formula. */
function csvCell(cell: string): string {
  const inert = /^[=+@-]/.test(cell) && !/^[+-][\d.,\s%$€£]*$/.test(cell) ? `'${cell}` : cell;
  return /[",]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function csvOf({ headers, rows }: Table): string {
  return [...(headers.length ? [headers] : []), ...rows].map((row) => `${row.map(csvCell).join(',')}\r\n`).join('');
}

function parseBlocks(blocks: string[], warnings: string[]): unknown[] {
  return blocks.flatMap((block, index) => {
    try {
      return JSON.parse(block);
    } catch {
      warnings.push(`JSON-LD block ${index + 1} is not valid JSON, and was left out.`);
      return [];
    }
  });
}

async function extractData(frame: Frame, { table, jsonLd, meta, selector, attribute, markup }: Args) {
  const found = await (selector ? elementsAt(frame, selector) : frame.list('gather'));
  const readMatches = (): Promise<(string | null)[]> =>
    attribute
      ? frame.ask('read', attribute, found)
      : frame.valueFrom(`comberExtract.${markup ? 'markup' : 'texts'}`, [found]);
  return {
    matches: selector && !table ? await readMatches() : undefined,
    tables: table ? await frame.valueFrom<Table[]>('comberExtract.tables', [found]) : undefined,
    jsonLd: jsonLd ? await frame.valueFrom<string[]>('comberExtract.jsonLd') : undefined,
    meta: meta ? await frame.valueFrom<object>('comberExtract.meta') : undefined,
  };
}

export const scrape: Operation<Args> = {
  description: 'Read data out of a page, and save it. By default: its tables, JSON-LD and meta tags.',
  args: {
    ...PAGE,
    table: toggle('Its tables, or those at the selector'),
    jsonLd: toggle('Its JSON-LD'),
    meta: toggle('Its meta tags'),
    selector: text('The text of each element that this finds'),
    attribute: text('This attribute in place of the text'),
    markup: toggle('The HTML in place of the text'),
    output: text('The file to write: JSON, or CSV if its name ends so'),
  },
  check(args) {
    checkUrl(args);
    if ((args.attribute || args.markup) && (!args.selector || args.table))
      throw new BridgeError('BAD_INPUT', '--attribute and --html need --selector, without --table.');
    if (isCsv(args) && (!args.table || args.jsonLd || args.meta))
      throw new BridgeError('BAD_INPUT', 'A CSV file holds only tables. Give --table alone, or name a JSON file.');
  },
  async run(args, call) {
    const isChosen = args.table || args.jsonLd || args.meta || args.selector;
    const wanted = isChosen ? args : { table: true, jsonLd: true, meta: true };
    const tab = await readyTab(call, args);
    const found = await inPage(tab, (frame) => extractData(frame, wanted), args.timeout);
    if (args.table && !found.tables?.length)
      call.warnings.push('No table was found. If it comes late, use --wait-for.');
    const { url, title } = await tab.readInfo();
    const data = { url, title, ...found, jsonLd: found.jsonLd && parseBlocks(found.jsonLd, call.warnings) };
    const content = isCsv(args) ? (data.tables ?? []).map(csvOf).join('\r\n') : `${JSON.stringify(data, null, 2)}\n`;
    return { ...data, file: call.save(content, 'scraped', isCsv(args) ? 'csv' : 'json', args.output) };
  },
};
