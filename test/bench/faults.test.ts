import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { isFieldUnused, shuffleFaults } from '../../bench/faults/choose.mjs';
import { serve } from '../support/app.ts';

const bench = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, ['bench/faults.mjs', ...args], (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    ),
  );
const typed = (type, body) => ({ headers: { 'content-type': type }, body });

test('each kind of fault reaches an app with a strict security policy, and is counted', async () => {
  const app = await serve({
    '/': {
      headers: { 'content-security-policy': "default-src 'self'" },
      body: `<!doctype html><html lang="en"><title>Tides</title><link rel="stylesheet" href="/app.css">
        <button>Show the tide</button><p></p><script src="/app.js"></script>`,
    },
    '/app.css': typed('text/css', 'body { margin: 2rem }'),
    '/app.js': typed(
      'text/javascript',
      `document.querySelector('button').onclick = async () =>
        (document.querySelector('p').textContent = (await (await fetch('/tide')).json()).state)`,
    ),
    '/tide': typed('application/json', '{"state":"Rising fast","station":"never shown"}'),
  });
  const { exitCode, stdout, stderr } = await bench('--url', app.url, '--unchanged', '0', '--', '--concurrency', '1');
  expect(stderr).toMatch(/gated .*deafen button "Show the tide": dead-control/);
  expect(stderr).toMatch(/told .*drop \.state from GET \/tide: .*Rising fast/);
  expect(stderr).toMatch(/gated .*empty \/app\.css: styles-lost/);
  expect(stdout.replace(/ +/g, ' ')).toContain('| All | 3 | 3 | 2 | 1 | 0 |');
  expect(exitCode).toBe(0);
});

test('a URL that is not HTTP on loopback is refused', async () => {
  const { exitCode, stderr } = await bench('--url', 'localhost');
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('Give an http URL on loopback')]);
});

test('the draw depends on the seed, and not on the order of the crawl', () => {
  const faults = [...'abcdefgh'].map((label) => ({ label }));
  const order = (controls, seed) =>
    shuffleFaults({ controls, sheets: [{ label: 'S' }] }, seed).map(({ label }) => label);
  expect(order(faults.toReversed(), 1)).toEqual(order(faults, 1));
  expect(order(faults, 2)).not.toEqual(order(faults, 1));
  expect(order(faults, 1)[1]).toBe('S');
});

test('a dropped field is excused only if its step was repeated and still shows the value', () => {
  const records = (visit) => ({ items: [{ text: 'Rising' }], lists: [[0]], visits: [visit] });
  const base = records({ id: 'a', steps: [{}, { added: 0 }] });
  const isUnused = (...steps) =>
    isFieldUnused({ texts: new Set(['Rising']) }, base, records({ follows: 'a', steps: [{}, ...steps] }));
  expect([isUnused({ follows: 1, added: 0 }), isUnused({ follows: 1 }), isUnused()]).toEqual([true, false, false]);
});
