import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { perfReportOf } from '../../src/comet/cli/perf/findings.ts';
import { mediansOf, regressionOf } from '../../src/comet/cli/perf/metrics.ts';
import { runWithResult, serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const THRESHOLDS = { size: 20, time: 50 };

test.each([
  ['one quick load among slow ones', 300, [310, 4000, 5000], undefined],
  ['a large share of a short time', 20, [300, 300, 300], undefined],
  ['a small share of a long time', 4000, [5000, 5000, 5000], undefined],
  ['what a busy machine could add', 600, [1200, 1300, 1400], 'warn'],
  ['more than that', 600, [1700, 1800, 1900], 'fail'],
])('LCP: %s', (_, from, times, severity) => {
  const loads = times.map((lcp) => ({ lcp }));
  expect(mediansOf(loads)).toEqual({ lcp: times[1] });
  expect(regressionOf(loads, 'lcp', from, THRESHOLDS)[0]?.severity).toBe(severity);
});

test('a regression is measured from where it began, and a further one from the baseline', () => {
  const next = (earlier, bytes) =>
    perfReportOf(
      { address: 'http://app/', routes: [{ url: 'http://app/', loads: [{ bytes, requests: 1 }] }] },
      earlier,
      THRESHOLDS,
    );
  const heavy = next(next(undefined, 1e5), 2e5);
  const levels = (bytes) => next(heavy, bytes).routes[0].regressions.map(({ from }) => from);
  expect([levels(1e5), levels(2e5), levels(4e5)]).toEqual([[], [1e5], [1e5, 2e5]]);
});

test('comber merge joins an audit with a crawl, and is the baseline of the next on another preview', async () => {
  const box = await cometSandbox();
  const script = (size) => ({ headers: { 'content-type': 'text/javascript' }, body: `//${'x'.repeat(size)}` });
  const home = `<script src="/app.js"></script><script>console.error('Old trouble')</script>`;
  async function pipeline(name, routes, baseline = []) {
    const app = await serve({ '/': home, ...routes });
    const out = join(box.home, name);
    // Timings are left out of it, as tests share their machine.
    const flags = ['--routes', '/,/cart', '--loads', '1', '--time-threshold', '1000000', '--out', out, ...baseline];
    const [audit, crawl] = await Promise.all([
      box.json(['perf-audit', app.url, ...flags]),
      runWithResult(['check', app.url]),
    ]);
    const comment = join(box.home, `${name}.md`);
    const merge = await runWithResult(['merge', crawl.out, out, '--strict', '--pr-comment', comment, ...baseline]);
    expect(existsSync(join(out, 'report.html'))).toBe(true);
    return { audit, merge, comment: readFileSync(comment, 'utf8') };
  }
  const statuses = ({ findings, baselineOnly }) =>
    [...findings, ...baselineOnly]
      .map(({ target, kind, status }) => `${target.split(' ')[0]} ${kind} ${status}`)
      .sort();

  const first = await pipeline('main', { '/app.js': script(50_000), '/cart': { status: 500, body: 'Oops' } });
  const { bytes, requests, cls, ...timings } = first.audit.routes[0].medians;
  expect([Math.round(bytes / 10_000), requests, cls, Object.keys(timings)]).toEqual([5, 2, 0, ['ttfb', 'fcp', 'lcp']]);
  expect(statuses(first.merge.result)).toEqual(['web console-error new', 'web-perf http-5xx new']);

  const baseline = ['--baseline', join(first.merge.out, 'result.json')];
  const second = await pipeline('pr', { '/app.js': script(300_000), '/cart': 'Cart' }, baseline);
  expect(statuses(second.merge.result)).toEqual([
    'web console-error known',
    'web-perf http-5xx fixed',
    'web-perf perf-bytes new',
  ]);
  expect([second.audit.exitCode, second.merge.exitCode]).toEqual([0, 1]);
  expect(second.comment).toMatch(/Bytes of \/ rose from 5\d\.\d kB to 30\d\.\d kB/);
});
