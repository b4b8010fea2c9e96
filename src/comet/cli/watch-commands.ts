// The commands that poll a page: monitor and keepalive.
import type { Command } from 'commander';
import { toWire } from '../errors.ts';
import type { Change } from '../operations/monitor.ts';
import { callDaemon, print, printText } from './call-daemon.ts';
import { argsOf, note, number, pageCommand, repeated, withWaiting } from './flags.ts';

const WEBHOOK_MS = 30_000;

type Check = { at?: string; check?: number; change?: Change; problem?: string };

/** The URL is often a secret, so it stays in this process and out of the audit. */
async function notifier(written: string): Promise<(change: Change) => Promise<unknown>> {
  const [{ endpoint }, { postJson }, { default: pLimit }] = await Promise.all([
    import('../../deliver/connectors/context.ts'),
    import('../../deliver/connectors/post-json.ts'),
    import('p-limit'),
  ]);
  const url = endpoint(written, 'The webhook');
  const inOrder = pLimit(1);
  return (change) => {
    // Chat services display `text`. It holds no page text, which could contain mentions.
    const text = `${change.url} has changed: +${change.added} -${change.removed} lines.`;
    return inOrder(() => postJson(url, { event: 'change', text, ...change }, AbortSignal.timeout(WEBHOOK_MS)));
  };
}

function addMonitor(program: Command): void {
  const command = withWaiting(pageCommand(program, 'monitor', "print a diff whenever a page's text changes"))
    .option('-s, --selector <selector>', 'watch only these elements')
    .option('--ignore <words>', 'leave out lines with these words', repeated)
    .option('--interval <seconds>', 'default: 60', number)
    .option('--duration <minutes>', 'default: until Ctrl-C', number)
    .option('--count <checks>', 'stop after this many checks', number)
    .option('--until-change', 'stop at the first change')
    .option('--webhook <url>', 'post each change there as JSON (env: COMET_WEBHOOK_URL)')
    .option('-o, --output <file>', 'the log of changes (default: a file in scraped/)')
    .action(async (_, { json, webhook = process.env.COMET_WEBHOOK_URL }) => {
      const notify = webhook ? await notifier(webhook) : undefined;
      let lastPost: Promise<unknown> | undefined;
      const onCheck = ({ at, check, change, problem }: Check): void => {
        note(`${at} Check ${check}: ${problem ?? (change ? 'changed' : check === 1 ? 'watching' : 'no change')}`);
        if (!change) return;
        if (!json) printText(change.diff);
        lastPost = notify?.(change).catch((error) => {
          note(`The change was not delivered to the webhook. ${toWire(error).message}`);
          process.exitCode = 1;
        });
      };
      const args = argsOf(command, 'selector', 'ignore', 'interval', 'duration', 'count', 'untilChange', 'output');
      type Watched = { checks: number; changed: number; file: string };
      const answer = await callDaemon<Watched>(command, 'monitor', args, onCheck).finally(() => lastPost);
      print(command, answer, ({ checks, changed, file }) => `Checks: ${checks}. Changes: ${changed}. Log: ${file}`);
    });
}

function addKeepalive(program: Command): void {
  const command = pageCommand(program, 'keepalive', 'load a page now and then, so that its login lasts')
    .option('--interval <seconds>', 'default: 300', number)
    .option('--duration <minutes>', 'default: 60', number)
    .option('-s, --selector <selector>', 'something that only the signed-in page has')
    .option('--timeout <ms>', 'how long to wait for it (default: 10000)', number)
    .action(async () => {
      const onCheck = ({ at, check, problem }: Check): void =>
        note(`${at} Refresh ${check}: ${problem ?? 'signed in'}`);
      const args = argsOf(command, 'interval', 'duration', 'selector');
      const answer = await callDaemon<{ url: string; refreshes: number }>(command, 'keepalive', args, onCheck);
      print(command, answer, ({ url, refreshes }) => `Refreshes of ${url}: ${refreshes}.`);
    });
}

export function addWatchCommands(program: Command): void {
  addMonitor(program);
  addKeepalive(program);
}
