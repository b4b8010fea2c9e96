import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { crawl, tempFolder } from '../../support/app.ts';
import { pingButtons, script } from '../../support/wire.ts';

const names = (count) => [...'abcdefghijkl'].slice(0, count).map((letter) => `${letter}part`);

function processes() {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, state, ...args]) => ({ pid: Number(pid), parent: Number(parent), state, args: args.join(' ') }))
    .filter(({ state }) => !state.startsWith('Z'));
}

function descendants(pid, all = processes()) {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendants(child.pid, all)]);
}

/** Crawls a page whose middle button makes the server call `strike` with the CLI's process, once. */
async function crawlAndStrike(strike) {
  const temp = tempFolder();
  let cli = null;
  let family = null;
  const run = await crawl(
    {
      '/': `${pingButtons(['first'])}<button onclick="fetch('/strike')">Middle</button>${pingButtons(['last'])}`,
      '/strike': () => {
        if (family) return { body: '{}' };
        family = descendants(cli.pid);
        strike(cli, family);
      },
    },
    ['--concurrency', '1'],
    { env: { TMPDIR: temp }, onStart: (child) => (cli = child) },
  );
  expect(family.length).toBeGreaterThan(0);
  await vi.waitFor(
    () => expect(processes().filter(({ pid }) => family.some((one) => one.pid === pid))).toEqual([]),
    3000,
  );
  expect(readdirSync(temp).filter((name) => name.startsWith('comber-'))).toEqual([]);
  return run;
}

function expectWholeFiles({ out }) {
  expect(JSON.parse(readFileSync(join(out, 'plan.json'), 'utf8')).visits).toBeInstanceOf(Array);
  expect(readFileSync(join(out, 'report.html'), 'utf8').trimEnd()).toMatch(/<\/html>$/);
}

test.each(['SIGINT', 'SIGTERM'])('%s leaves whole files, and no process or profile', async (signal) => {
  const run = await crawlAndStrike((cli) => cli.kill(signal));
  expect(run.exitCode).toBe(2);
  expect(run.result).toMatchObject({ stoppedBy: 'signal', exhaustive: false, error: { code: 'interrupted' } });
  expect(run.problems).toEqual([]);
  for (const name of ['Show first', 'Middle', 'Show last']) expect(run.entry(name), name).toBeDefined();
  expectWholeFiles(run);
});

test('a killed browser costs one action at most, and is no finding', async () => {
  const run = await crawlAndStrike((cli, family) =>
    process.kill(family.find(({ parent }) => parent === cli.pid).pid, 'SIGKILL'),
  );
  expect(run.exitCode).toBe(0);
  expect(run.app.pings()).toEqual(['first', 'last']);
  expect(run.problems).toEqual([]);
});

test('a tab that crashes once is a warning, and the rest is still used', async () => {
  const run = await crawlAndStrike((_, family) => {
    for (const { pid, args } of family) if (args.includes('--type=renderer')) process.kill(pid, 'SIGKILL');
  });
  expect(run.app.pings()).toEqual(['first', 'last']);
  expect(run.problems).toMatchObject([{ kind: expect.stringContaining('crash'), severity: 'warn' }]);
});

test.concurrent('a page that freezes, on a click or as it loads, costs only that', async () => {
  const { app, problems, exitCode } = await crawl({
    '/': `<a href="/stuck">Stuck</a>${pingButtons(['first'])}<button onclick="for (;;);">Spin</button>${pingButtons(['last'])}`,
    '/stuck': '<script>for (;;);</script>',
  });
  expect(exitCode).toBe(0);
  expect(app.pings()).toEqual(['first', 'last']);
  expect(new Set(problems.map(({ kind, severity }) => `${severity} ${kind}`))).toEqual(new Set(['warn frozen']));
});

test.concurrent('long polls, streams, dialogs and hanging requests do not stall the crawl', async () => {
  const { app, problems, result } = await crawl(
    {
      '/': `<button onclick="fetch('/hang')">Wait</button><button onclick="alert('a'); prompt('b'); print()">Talk</button>
        ${pingButtons(names(6))}<a href="/more">More</a>
        <script>(async () => { for (;;) await fetch('/poll') })(); new EventSource('/events'); onbeforeunload = (e) => e.preventDefault()</script>`,
      '/more': `<img alt="" src="/hang">${pingButtons(['more'])}`,
      '/hang': () => {},
      '/poll': () => {},
      '/events': ({ response }) =>
        void response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
    },
    ['--max-ms', '40000'],
  );
  expect(result.stoppedBy).toBeUndefined();
  expect(app.pings()).toEqual([...names(6), 'more']);
  expect(problems).toEqual([]);
});

test.concurrent('a 429 is waited out and is no finding', async () => {
  const limited = (answer) => {
    let opensAt = null;
    return () => {
      opensAt ??= Date.now() + 900;
      return Date.now() < opensAt ? { status: 429, headers: { 'retry-after': '1' }, body: 'Slow down' } : answer;
    };
  };
  const { app, problems, result } = await crawl({
    '/': limited(
      `<a href="/list">List</a><button onclick="fetch('/data').then((r) => r.json()).then(() => ping('data'))">Data</button>`,
    ),
    '/list': limited(pingButtons(['list'])),
    '/data': limited({ body: '{}' }),
  });
  expect(problems).toEqual([]);
  expect(app.pings()).toEqual(['data', 'list']);
  expect(app.requests().filter((line) => line === 'GET /list')).toHaveLength(2);
  expect(result).toMatchObject({ exitCode: 0, exhaustive: true });
});

test('--max-actions stops at the cap and lists the rest', async () => {
  const run = await crawl(pingButtons(names(9)), ['--max-actions', '4']);
  expect(run.app.pings()).toHaveLength(4);
  expect(run.result).toMatchObject({ exitCode: 0, stoppedBy: 'max-actions', exhaustive: false });
  expect(run.result.exhaustivenessLedger.filter(({ reason }) => reason === 'capped')).toHaveLength(5);
  expectWholeFiles(run);
});

test('--max-states stops at the cap', async () => {
  const links = names(8).map((name) => `<a href="/${name}">${name}</a>`);
  const { result } = await crawl({ '*': ({ url }) => `<p>${url.pathname}</p>${links.join(' ')}` }, [
    '--max-states',
    '3',
  ]);
  expect(result).toMatchObject({ exitCode: 0, stoppedBy: 'max-states', exhaustive: false, counts: { states: 3 } });
});

test.concurrent('--max-ms ends a crawl that waits, and what it found still gates', async () => {
  const run = await crawl(
    { '/': `<script>throw new Error('Early')</script><a href="/never">Never</a>`, '/never': () => {} },
    ['--max-ms', '5000', '--strict'],
  );
  expect(run.result).toMatchObject({ exitCode: 1, stoppedBy: 'max-ms', exhaustive: false });
  expect(run.problems).toHaveLength(1);
  expectWholeFiles(run);
});

test.concurrent("a shared worker's script is not waited for as if it never came", async () => {
  const { app, result } = await crawl(
    { '/': `${pingButtons(['after'])}<script>new SharedWorker('/shared.js')</script>`, '/shared.js': script('') },
    ['--max-ms', '10000'],
  );
  expect(result.stoppedBy).toBeUndefined();
  expect(app.pings()).toEqual(['after']);
});
