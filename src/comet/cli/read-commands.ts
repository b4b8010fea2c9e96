// The commands that read a page: browse, scrape, screenshot and pdf.
import type { Command } from 'commander';
import type { Effects } from '../operations/effects.ts';
import type { Link } from '../page/extract.ts';
import { callDaemon, daemonCommand, print } from './call-daemon.ts';
import { argsOf, note, number, pageCommand, withWaiting } from './flags.ts';
import { noteEffects } from './print-effects.ts';

interface Page extends Effects {
  url: string;
  title: string;
  status?: number;
  content?: string;
  tree?: string;
  links?: Link[];
}

function addBrowse(program: Command): void {
  const command = withWaiting(pageCommand(program, 'browse', 'open a page, and print its title, text or links'))
    .option('--content', 'print its text')
    .option('--links', 'print its links')
    .option('--title', 'print its title')
    .option('--tree', 'print its controls, with the references that `comet interact` takes')
    .option('--controls', 'as --tree, without headings and text')
    .option('--part <selector>', 'print only this part of the tree or the text')
    .option('--new-tab', 'open it in a new tab, which becomes the current one')
    .option(
      '--viewport <size>',
      'keep the tab at WIDTHxHEIGHT, desktop, laptop, tablet or mobile, or go back to window',
    )
    .action(async (_, flags) => {
      const answer = await callDaemon<Page>(
        command,
        'browse',
        argsOf(command, 'content', 'links', 'tree', 'controls', 'part', 'newTab', 'viewport'),
      );
      const { status = 0 } = print(command, answer, ({ url, title, content, tree, links, ...effects }) => {
        noteEffects(effects);
        if (!(flags.title || flags.content || flags.links || tree !== undefined)) return `${title}\n${url}`;
        const list = links?.map(({ text, href }) => `${href} ${text}`.trim()).join('\n');
        return [flags.title && title, content, tree, list].filter(Boolean).join('\n\n');
      });
      if (status >= 400) note(`The server answered ${status}.`);
    });
}

function addLogs(program: Command): void {
  const command = daemonCommand(program, 'logs', "list a tab's latest console messages and requests")
    .option('--kind <kind>', 'console or requests (default: both)')
    .option('--filter <text>', 'only those that hold this text')
    .option('--problems', 'only errors, warnings and failed requests')
    .option('--limit <n>', 'of each kind (default: 30)', number)
    .option('--request <number>', "one request's headers and bodies", number)
    .option('--tab <id>', 'another tab than the current one')
    .action(async () => {
      const args = argsOf(command, 'kind', 'filter', 'problems', 'limit', 'request');
      print(command, await callDaemon<{ content: string }>(command, 'logs', args), ({ content }) => content);
    });
}

function addScrape(program: Command): void {
  const command = withWaiting(pageCommand(program, 'scrape', "save a page's tables, JSON-LD or elements as data"))
    .option('--table', 'its tables, or those at --selector')
    .option('--json-ld', 'its JSON-LD')
    .option('--meta', 'its meta tags')
    .option('-s, --selector <selector>', 'the text of each element that this finds')
    .option('--attribute <name>', 'this attribute in place of the text')
    .option('--html', 'the HTML in place of the text')
    .option('-o, --output <file>', 'JSON, or CSV if its name ends so (default: a file in scraped/, and stdout)')
    .action(async (_, { html, output }) => {
      const args = { ...argsOf(command, 'table', 'jsonLd', 'meta', 'selector', 'attribute', 'output'), markup: html };
      const answer = await callDaemon<{ file: string }>(command, 'scrape', args);
      print(command, answer, (data) => (output ? data.file : JSON.stringify(data, null, 2)));
    });
}

function addScreenshot(program: Command): void {
  const command = withWaiting(pageCommand(program, 'screenshot', 'save an image of what is in view'))
    .option('--full', 'of the whole page')
    .option('-s, --selector <selector>', 'of one element')
    .option('--clip <x,y,width,height>', 'of an area of the page')
    .option('--viewport <size>', 'in WIDTHxHEIGHT, desktop, laptop, tablet or mobile')
    .option('--multi', 'one in each of the four named viewports')
    .option('--format <format>', "png, jpeg or webp (default: by the file's name, else png)")
    .option('--quality <1-100>', 'for jpeg and webp', number)
    .option('-o, --output <file>', 'default: a file in screenshots/')
    .action(async () => {
      const args = argsOf(command, 'full', 'selector', 'clip', 'viewport', 'multi', 'format', 'quality', 'output');
      type Shots = { screenshots: { file: string }[] };
      const answer = await callDaemon<Shots>(command, 'screenshot', { ...args, inline: false });
      print(command, answer, ({ screenshots }) => screenshots.map(({ file }) => file).join('\n'));
    });
}

function addPdf(program: Command): void {
  const command = withWaiting(pageCommand(program, 'pdf', 'print a page to a PDF file'))
    .option('--format <paper>', 'letter, legal, tabloid, a3, a4 or a5', (paper) => paper.toLowerCase())
    .option('--landscape', 'turn the paper')
    .option('--no-background', 'leave out backgrounds')
    .option('--margin <mm>', 'default: 10', number)
    .option('--scale <0.1-2>', 'default: 1', number)
    .option('--pages <ranges>', 'such as 1-3,5')
    .option('-o, --output <file>', 'default: a file in pdfs/')
    .action(async () => {
      const args = argsOf(command, 'format', 'landscape', 'background', 'margin', 'scale', 'pages', 'output');
      print(command, await callDaemon<{ file: string }>(command, 'pdf', args), ({ file }) => file);
    });
}

export function addReadCommands(program: Command): void {
  for (const add of [addBrowse, addLogs, addScrape, addScreenshot, addPdf]) add(program);
}
