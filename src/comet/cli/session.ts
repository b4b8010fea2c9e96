import type { Command } from 'commander';
import { callDaemon, daemonCommand, print } from './call-daemon.ts';

interface Status {
  running: boolean;
  stopped?: boolean;
  port?: number;
  browser?: string;
  tabs?: { tab: string; url: string; owner?: string; current?: boolean }[];
}

function describe({ running, port, browser, tabs = [] }: Status): string {
  if (!running) return `No browser runs, and none answers on port ${port}.`;
  const rows = tabs.map(
    ({ tab, url, owner, current }) => `${current ? '*' : ' '} ${tab.slice(0, 8)} ${url}${owner ? ` (${owner})` : ''}`,
  );
  return [`${browser} runs ${port ? `on port ${port}` : 'with no debugging port'}.`, ...rows].join('\n');
}

function describeEnd(status: Status): string {
  if (status.stopped) return 'The browser has been closed.';
  return status.running
    ? `The browser on port ${status.port} was not started by comet, so it keeps running.`
    : describe(status);
}

export function addSession(program: Command): void {
  const session = program.command('session').description('start, check or stop the browser');
  for (const [name, description] of Object.entries({
    start: 'start the browser, unless it runs',
    status: 'say whether it runs, and list its tabs',
    connect: 'check that it answers',
    kill: 'stop the daemon, and the browser if comet started it',
  })) {
    const command = daemonCommand(session, name, description).action(async ({ port }) => {
      const args = name === 'start' && port ? { rememberPort: true } : {};
      const answer = await callDaemon<Status>(command, `session.${name}`, args);
      const { running } = print(command, answer, name === 'kill' ? describeEnd : describe);
      if (name === 'status' && !running) process.exitCode = 1;
    });
    if (name === 'kill') command.alias('stop');
  }
}
