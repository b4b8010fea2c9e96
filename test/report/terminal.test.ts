import { stripVTControlCharacters } from 'node:util';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createProgress } from '../../src/report/progress.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { busyResult, changedResult, finding, result } from './results.ts';

const plain = { colour: false, outDir: 'out' };

test('gives findings, gaps, advice and the summary, with the verdict last', () => {
  expect(renderTerminal(busyResult(), plain).replace('out\\', 'out/')).toMatchInlineSnapshot(`
    "FAIL uncaught-exception
      TypeError: Cannot read properties of undefined (reading 'rate')
      Also: Coupon could not be applied
      At button "Apply coupon" on http://shop.test/cart
      Confirmed: it happened again on a clean page.
        1. Open http://shop.test/cart
        2. Click button "Apply coupon"
      comber replay out/plan.json --finding a1b2c3

    WARN http-4xx
      GET /api/orders answered 404
      At button "Orders" on http://shop.test/account
        1. Open http://shop.test/account
        2. Click button "Orders"
      comber replay out/plan.json --finding d4e5f6

    Notes
      auth-refused: GET /me answered 401

    Gaps and skips
      2 unsafe-name      Its name suggests harm: button "Pay now", …
      1 request-blocked  It sent a request that the guard held back: button "Save"
      1 disabled         It never became enabled: button "Next"
      1 sampled          A sample stands for it: button "Order 4"

    Comber held back requests while pages loaded. If they only read, these options let them through:
      --allow-request 'POST /api/search'

    Controls no longer found
      Click tab "Gifts" on http://shop.test/cart

    Summary
      Target    http://shop.test/
      Explored  4 pages, 6 states, 4 actions
      Coverage  66% (8 of 12), not exhaustive
      Report    out/report.html

    Not tested, or only in part: 2 controls (its name suggests harm), 1 control (it sent a request that the guard held back).
    1 recorded control could not be found.
    Found 1 fail, 1 warning (4.2 s). The exit code is 0 only because --strict is off.
    "
  `);
});

test("ends with the error's message when the run cannot be trusted", () => {
  const error = { code: 'login-wall', message: 'The start page is a login form. Set COMBER_STORAGE_STATE.' };
  const lines = renderTerminal(result({ exitCode: 2, error }), plain).split('\n');
  expect(lines.slice(-2)).toEqual([`No verdict (4.2 s). ${error.message}`, '']);
});

test('tells what broke, what changed, what was accepted and how much was compared', () => {
  const text = renderTerminal(changedResult(), plain);
  expect(text).toMatch(
    /Before: sent POST.*Now: does nothing.*What changed.*\$36\.00.*1 change is ignored.*Accepted by @ann.*Compared 1,196 of 1,204/s,
  );
  expect(text).not.toContain('the tip of the day');
});

test('colour changes no word', () => {
  const coloured = renderTerminal(busyResult(), { ...plain, colour: true });
  expect(coloured).toContain('\x1b[1;31mFAIL');
  expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(busyResult(), plain));
});

describe('progress', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function watch(stream, env, ms) {
    let output = '';
    const { listen, stop } = createProgress({ ...stream, write: (text) => (output += text) }, env);
    listen({ type: 'start', target: result().target, concurrency: 4 });
    for (let actions = 0; actions <= 1200; actions++) {
      const findings = { fail: 1, warn: 0, info: 3 };
      listen({ type: 'progress', progress: { pages: 2, states: 3, actions, pending: 5, findings } });
    }
    listen({ type: 'warning', message: 'slow\n::error::x' });
    vi.advanceTimersByTime(ms);
    stop();
    vi.advanceTimersByTime(60_000);
    return output;
  }

  test.each([
    ['a pipe', {}, {}],
    ['a terminal in CI', { isTTY: true }, { CI: 'true' }],
    ['a dumb terminal', { isTTY: true }, { TERM: 'dumb' }],
  ])('writes occasional plain lines to %s', (_, stream, env) => {
    expect(watch(stream, env, 15_000).split('\n')).toEqual([
      'Combing http://shop.test/ (concurrency 4)',
      'Warning: slow : :error::x',
      '10.0 s: 2 pages, 3 states, 1,200 actions, 5 to do; 1 fail',
      '',
    ]);
  });

  test('redraws one line that fits the terminal, and erases it at the end', () => {
    const frames = watch({ isTTY: true, columns: 17 }, {}, 200).split('\r\x1b[K');
    expect(frames.slice(-3)).toEqual(['⠋ 0.1 s: 2 pages', '⠙ 0.2 s: 2 pages', '']);
  });
});

test('thousands of findings leave room in a log for the verdict', () => {
  const text = renderTerminal(result({ findings: Array.from({ length: 5000 }, () => finding()) }), plain);
  expect(text.match(/^FAIL/gm)).toHaveLength(100);
  expect(text).toMatch(/4,890 more in the report.*Found 5,000 fails/s);
});
