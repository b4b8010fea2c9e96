import type { Command } from 'commander';
import { refuse } from '../errors.ts';
import type { RequestLine } from '../operations/network/network.ts';
import { callDaemon, print, printText } from './call-daemon.ts';
import { argsOf, note, number, pageCommand, repeated } from './flags.ts';

/** A pattern may have a query, so it ends at the `=` before JSON or HTML, else at the last. */
function mockOf(text: string): object {
  const [, url, answer = ''] = /^(.+?)=([[{"<].*)$/s.exec(text) ?? /^(.+)=(.*)$/s.exec(text) ?? [];
  if (!url) refuse('--mock needs PATTERN=BODY or PATTERN=STATUS.');
  return /^[2-5]\d\d$/.test(answer) ? { url, status: Number(answer) } : { url, body: answer };
}

function headerOf(text: string): [string, string] {
  const [, name, value = ''] = /^([^:]+):(.*)$/s.exec(text) ?? [];
  return name ? [name.trim(), value.trim()] : refuse('--header needs NAME: VALUE.');
}

async function mocksIn(path: string): Promise<unknown[]> {
  const { readJsonFile } = await import('../../settings/json-file.ts');
  return [await readJsonFile(path, 'mock file')].flat();
}

function describe({ method, url, status, error, verdict }: RequestLine): string {
  const remark = verdict ?? error;
  return `${status ?? '---'} ${method} ${url}${remark ? ` (${remark})` : ''}`;
}

export function addNetwork(program: Command): void {
  const command = pageCommand(program, 'network', "record a page's requests, and block, mock or change some")
    .option('--har', 'write a HAR file')
    .option('-o, --output <file>', 'the HAR file (default: one in har/)')
    .option('--bodies', 'put the response bodies in it')
    .option('--unmasked', 'keep cookies and secrets in it')
    .option('--filter <pattern>', 'record only these: any part of a URL, with * for anything', repeated)
    .option('--block <pattern>', 'fail these requests', repeated)
    .option('--mock <pattern=answer>', 'answer these with a body or a status', repeated)
    .option('--mocks <file>', 'a JSON list of { url, method, status, headers, body }')
    .option('--header <name: value>', "add a header to requests for the page's own origin", repeated)
    .option('--intercept <pattern>', 'add the headers to these requests instead', repeated)
    .option('--reload', "load the tab's page again")
    .option('--duration <seconds>', 'how long to listen (default: until a load is quiet, or 10 with none)', number)
    .action(async (_, { mock = [], mocks, header, json, har, output, bodies }) => {
      const isListed = !(json || har || output || bodies);
      const args = {
        ...argsOf(command, 'har', 'output', 'bodies', 'unmasked', 'filter', 'block', 'intercept', 'reload', 'duration'),
        mocks: [...mock.map(mockOf), ...(mocks ? await mocksIn(mocks) : [])],
        headers: header && Object.fromEntries(header.map(headerOf)),
      };
      const answer = await callDaemon<{ file?: string }>(command, 'network', args, ({ request, duration }) => {
        if (request) (isListed ? printText : note)(describe(request as RequestLine));
        else if (duration) note(`Listening for ${duration} s. Ctrl-C ends it sooner.`);
      });
      print(command, answer, ({ file = '' }) => file);
    });
}
