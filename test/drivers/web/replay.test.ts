import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { CLI, comber, runWithResult, serve, tempFolder } from '../../support/app.ts';
import { pingButtons, writesTo } from '../../support/wire.ts';

const routes = ({ zoom = `throw new TypeError('No lens')`, extra = pingButtons(['notes']) } = {}) => ({
  '/': `<a href="/map">Map</a>${extra}<button onclick="fetch('/like', { method: 'POST' })">Like</button>
    <button onclick="tools.hidden = false">Tools</button><div id="tools" hidden><button onclick="ping('zoom'); ${zoom}">Zoom</button></div>`,
  '/map': `<button onclick="ping('tiles'); fetch('/api/tiles')">Tiles</button><a href="/gone">Legend</a>`,
  '/api/tiles': { status: 500, body: 'Oops' },
});
const signatures = (run) => run.problems.map(({ signature, severity }) => `${severity} ${signature}`).sort();

let first = null;
let out = null;
let plan = null;
let found = null;
let lens = null;
beforeAll(async () => {
  first = await serve(routes());
  out = join(tempFolder(), "Ada's runs");
  plan = join(out, 'plan.json');
  const run = await comber(['check', first.url, '--out', out]);
  const { findings } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
  found = {
    ...run,
    problems: findings.filter(({ severity, kind }) => severity !== 'info' && !kind.startsWith('a11y')),
  };
  lens = findings.find(({ message }) => message.includes('No lens'));
});

async function replayOn(changes, flags = []) {
  const app = await serve(routes(changes));
  return { app, ...(await runWithResult(['replay', plan, '--url', app.url, ...flags])) };
}

test('a new port gives the same findings, with no discovery, no write and no visit to the old one', async () => {
  const before = first.received.length;
  const run = await replayOn({ extra: pingButtons(['notes', 'novelty']) }, ['--strict']);
  expect(found.problems).toHaveLength(3);
  expect(signatures(run)).toEqual(signatures(found));
  expect(run.result).toMatchObject({ exitCode: 1, command: 'replay', missing: [] });
  expect(run.app.pings()).toEqual(['notes', 'tiles', 'zoom']);
  expect(writesTo(run.app)).toEqual([]);
  expect(first.received).toHaveLength(before);
});

test('a control that is gone is listed, and its harmful successor is left alone', async () => {
  const run = await replayOn({ extra: `<button onclick="ping('bad')">Delete notes</button>` });
  expect(run.result.missing.map(({ step }) => step.control.name)).toEqual(['Show notes']);
  expect(run.stdout).toContain('Show notes');
  expect(run.app.pings()).toEqual(['tiles', 'zoom']);
});

test('--finding takes only its own steps, and passes once it is fixed', async () => {
  const run = await replayOn({ zoom: '' }, ['--finding', lens.signature, '--strict']);
  expect(run.app.pings()).toEqual(['zoom']);
  expect(run.problems).toEqual([]);
  expect(run.exitCode).toBe(0);
});

test('the printed command runs in a shell', async () => {
  expect(found.stdout).toContain(lens.replay);
  const { stdout } = await promisify(execFile)('sh', ['-c', `comber() { "$NODE" "$CLI" "$@"; }; ${lens.replay}`], {
    cwd: tempFolder(),
    env: { ...process.env, NODE: process.execPath, CLI },
  });
  expect(stdout).toContain('No lens');
  expect(stdout).not.toContain('/api/tiles');
});

test('a deploy that is down is exit 2, for the crawl and for a finding on an inner page', async () => {
  const down = await serve({ '*': ({ request }) => void request.socket.destroy() });
  const tiles = found.problems.find(({ message }) => message.includes('/api/tiles'));
  for (const flags of [[], ['--finding', tiles.signature]]) {
    const run = await runWithResult(['replay', plan, '--url', down.url, ...flags]);
    expect.soft(run.exitCode, flags.join(' ')).toBe(2);
  }
});

test('an edited plan cannot open a destructive address or another private host', async () => {
  const [app, other] = await Promise.all([serve({ '*': '<p>Fine</p>' }), serve({})]);
  const visits = [app.url, `${app.url}logout`, other.url].map((url) => ({
    steps: [{ type: 'navigate', url }],
  }));
  const edited = join(tempFolder(), 'plan.json');
  const recorded = JSON.parse(readFileSync(plan, 'utf8'));
  writeFileSync(
    edited,
    JSON.stringify({ ...recorded, target: { kind: 'web', address: app.url }, visits, findings: [] }),
  );
  await runWithResult(['replay', edited]);
  expect(app.requests()).toContain('GET /');
  expect(app.requests()).not.toContain('GET /logout');
  expect(other.requests()).toEqual([]);
});

test('an unknown finding is exit 2', async () => {
  const { exitCode, stderr } = await comber(['replay', plan, '--finding', 'feedface']);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('"feedface"');
});
