import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { comber, crawl, runWithResult, serve, tempFolder, withConfiguredSeverities } from '../support/app.ts';

withConfiguredSeverities();

const button = (name, script = '') => `<button onclick="${script}">${name}</button>`;
const broken = (name, message) => button(name, `throw new Error('${message}')`);
const statuses = ({ result }) =>
  Object.fromEntries(
    [...result.findings, ...result.baselineOnly]
      .filter(({ severity }) => severity !== 'info')
      .map(({ message, status }) => [message.replace('Error: ', ''), status]),
  );

async function compare(before, after, { beforeFlags = [], flags = [] } = {}) {
  const first = await crawl(before, beforeFlags);
  return crawl(after, ['--strict', '--baseline', join(first.out, 'result.json'), ...flags]);
}

describe.concurrent('a stored baseline', () => {
  test('tells known, new, fixed and gone apart, on another port', async () => {
    const run = await compare(
      broken('Stays', 'old') + broken('Mended', 'mended') + broken('Leaves', 'left') + button('Breaks'),
      broken('Stays', 'old') + button('Mended') + broken('Breaks', 'fresh') + broken('Added', 'added'),
    );
    expect(statuses(run)).toEqual({ old: 'known', fresh: 'new', added: 'new', mended: 'fixed', left: 'gone' });
    expect(run.exitCode).toBe(1);
    expect(run.result.baseline.kind).toBe('result');
  });

  test('a fail that moves to a control with a like name is new, and the old one fixed', async () => {
    const app = (down) => ({
      '/': ['bats', 'apes'].map((name) => button(name, `fetch('/${name}')`)).join(''),
      '/bats': { status: down === 'bats' ? 500 : 200 },
      '/apes': { status: down === 'apes' ? 500 : 200 },
    });
    expect(statuses(await compare(app('bats'), app('apes')))).toEqual({
      'GET /apes answered 500': 'new',
      'GET /bats answered 500': 'fixed',
    });
  });

  test('a known fail does not gate, unless it spreads to a control that worked', async () => {
    const before = broken('One', 'shared') + button('Two');
    expect((await compare(before, before)).exitCode).toBe(0);
    const spread = await compare(before, broken('One', 'shared') + broken('Two', 'shared'));
    expect(statuses(spread)).toEqual({ shared: 'new' });
    expect(spread.problems[0].steps.at(-1).control.name).toBe('Two');
    const other = await compare(
      button('One') + broken('Two', 'shared'),
      broken('One', 'shared') + broken('Two', 'shared'),
    );
    expect(other.problems[0].steps.at(-1).control.name).toBe('One');
  });

  test('an old error from a timer is not new for landing on another control', async () => {
    const slow = () => new Promise((done) => setTimeout(done, 1500, { body: '{}' }));
    const page = (wait) => button('Arm', "setTimeout(() => { throw new Error('late') }, 1200)") + wait;
    const run = await compare(
      { '/': page(button('First', "fetch('/slow')") + button('Second')), '/slow': slow },
      { '/': page(button('First', "ping('first')") + button('Second', "fetch('/slow')")), '/slow': slow },
    );
    expect(statuses(run)).toEqual({ late: 'known' });
  });

  test('what a cap kept the baseline from is newly reached, and does not gate', async () => {
    const page = `${button('First')}<details><summary>More</summary>${broken('Deep', 'deep')}</details>`;
    const run = await compare(page, page, { beforeFlags: ['--max-actions', '1'] });
    expect(statuses(run)).toEqual({ deep: 'newly-reached' });
    expect(run.exitCode).toBe(0);
  });

  test('a finding that a capped run does not reach is rechecked by its steps', async () => {
    const page = button('First') + button('Second') + broken('Last', 'still');
    const run = await compare(page, page, { flags: ['--max-actions', '1'] });
    expect(statuses(run)).toEqual({ still: 'known' });
    expect(run.result.findings[0].steps[0].url).toBe(run.app.url);
  });

  test('a dead link is fixed when its page exists, and gone when the link is', async () => {
    const run = await compare(
      { '/': '<a href="/soon">Soon</a> <a href="/never">Never</a>' },
      { '/': '<a href="/soon">Soon</a>', '/soon': 'Here' },
    );
    expect(statuses(run)).toEqual({ 'GET /soon answered 404': 'fixed', 'GET /never answered 404': 'gone' });
  });

  test('an accessibility finding is rechecked too', async () => {
    const image = (alt) =>
      `<img ${alt} width="9" height="9" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
    const run = await compare(image(''), image('alt="Logo"'));
    expect(run.result.baselineOnly.map(({ kind, status }) => [kind, status])).toEqual([['a11y-image-alt', 'fixed']]);
  });

  test('steps that redaction changed are not rechecked', async () => {
    const routes = (body) => ({ '/': '<a href="/file?access_token=abcdef123456">File</a>', '/file': body });
    const run = await compare(routes(broken('Open', 'signed')), routes(button('Open')));
    expect(statuses(run)).toEqual({ signed: 'not-rechecked' });
  });

  test("the baseline's samples are taken again when a list grows", async () => {
    const list = (size) => ({
      '/': `<table>${Array.from({ length: size }, (_, id) => `<tr><td>Row ${id}<td>${button('View', `ping(${id})`)}<td><a href="/rows/${id}">Open</a>`).join('')}</table>`,
      '*': 'A row',
    });
    const first = await crawl(list(6));
    const second = await crawl(list(24), ['--baseline', join(first.out, 'result.json')]);
    const pages = ({ app }) => [...new Set(app.requests().filter((line) => line.includes('/rows/')))].sort();
    expect(pages(first)).toHaveLength(3);
    expect(pages(second)).toEqual(pages(first));
    expect(second.app.pings()).toEqual(first.app.pings());
  });

  test('a run that could not test the app calls nothing fixed', async () => {
    const run = await compare(broken('One', 'old'), { '/': { status: 401, body: 'No' } });
    expect(run.exitCode).toBe(2);
    expect(run.result.baselineOnly.map(({ status }) => status)).toEqual(['not-rechecked']);
  });

  test('a missing baseline makes all new, and the comment says so', async () => {
    const comment = join(tempFolder(), 'comment.md');
    const run = await crawl(broken('One', 'old'), ['--strict', '--baseline', 'none.json', '--pr-comment', comment]);
    expect([run.exitCode, statuses(run), run.result.baseline.kind]).toEqual([1, { old: 'new' }, 'missing']);
    expect(readFileSync(comment, 'utf8')).toMatch(/no baseline/i);
  });

  test('a baseline saved with a BOM and CRLF is the same baseline', async () => {
    const first = await crawl(broken('One', 'old'));
    const file = join(tempFolder(), 'baseline.json');
    writeFileSync(file, `\uFEFF${readFileSync(join(first.out, 'result.json'), 'utf8').replaceAll('\n', '\r\n')}`);
    expect(statuses(await crawl(broken('One', 'old'), ['--baseline', file]))).toEqual({ old: 'known' });
  });

  const sound = { formatVersion: 1, target: { address: 'http://a.test/' }, findings: [], exhaustivenessLedger: [] };
  test.each([
    ['{"formatVersion": 1, "findings": [', /not valid JSON/],
    [JSON.stringify({ ...sound, formatVersion: 2 }), /format 2, which is newer/],
    [JSON.stringify({ formatVersion: 1, visits: [], findings: [] }), /is not a result/],
    [JSON.stringify({ ...sound, findings: [{ signature: 'a' }] }), /damaged at findings\[0\]/],
    [JSON.stringify({ ...sound, exhaustivenessLedger: [null] }), /damaged at exhaustivenessLedger\[0\]/],
  ])('%s is refused before the crawl', async (content, cause) => {
    const app = await serve({ '/': 'App' });
    const file = join(tempFolder(), 'baseline.json');
    writeFileSync(file, content);
    const { exitCode, stderr } = await comber(['check', app.url, '--baseline', file]);
    expect([exitCode, app.requests()]).toEqual([2, []]);
    expect(stderr).toMatch(cause);
  });
});

describe.concurrent('the base deploy as baseline', () => {
  test('what shows there too is known', async () => {
    const base = await serve({ '/': `${broken('Stays', 'old')}${button('Breaks')}<a href="/dead">Dead</a>` });
    const links = '<a href="/dead">Dead</a> <a href="/typo">Typo</a>';
    const run = await crawl(
      { '/': broken('Stays', 'old') + broken('Breaks', 'fresh') + broken('Added', 'added') + links },
      ['--baseline-url', base.url],
    );
    expect(statuses(run)).toEqual({
      old: 'known',
      fresh: 'new',
      added: 'new',
      'GET /dead answered 404': 'known',
      'GET /typo answered 404': 'new',
    });
    expect(run.result.baseline).toMatchObject({ kind: 'deploy', address: base.url });
  });

  test('a known fail that spreads is new', async () => {
    const base = await serve({ '/': broken('One', 'shared') + button('Two') });
    const run = await crawl(broken('One', 'shared') + broken('Two', 'shared'), ['--baseline-url', base.url]);
    expect(statuses(run)).toEqual({ shared: 'new' });
  });

  test('it is only read, and with its own credentials', async () => {
    const page = {
      '/': button('Like', "fetch('/like', { method: 'POST' }).catch(() => {}); throw new Error('old')"),
      '/like': { body: '{}' },
    };
    const base = await serve(page);
    const env = { COMBER_HEADERS: 'x-key: preview-secret-1', COMBER_BASELINE_HEADERS: 'x-key: base-secret-22' };
    const run = await crawl(page, ['--allow-writes', '--allow-request', 'POST /like', '--baseline-url', base.url], {
      env,
    });
    expect(statuses(run)).toEqual({ old: 'known' });
    expect(run.app.requests()).toContain('POST /like');
    expect(base.requests()).not.toContain('POST /like');
    const keys = ({ received }) => [...new Set(received.map(({ headers }) => headers['x-key']))];
    expect([keys(run.app), keys(base)]).toEqual([['preview-secret-1'], ['base-secret-22']]);
  });

  test('a base that is locked leaves all new, and the result says why', async () => {
    const base = await serve({ '*': { status: 401, body: 'Locked' } });
    const run = await crawl(broken('One', 'old'), ['--strict', '--baseline-url', base.url]);
    expect([run.exitCode, run.result.baseline.kind]).toEqual([1, 'missing']);
    expect(run.result.baseline.note).toContain(base.url);
  });
});

describe.concurrent('ignore rules', () => {
  async function withRules(ignore) {
    const app = await serve({
      '/': `${broken('One', 'first')}<a href="/admin/x">Admin</a>`,
      '/admin/x': broken('Two', 'second'),
    });
    const config = join(tempFolder(), 'config.json');
    writeFileSync(config, JSON.stringify({ ignore }));
    return runWithResult(['check', app.url, '--strict', '--config', config]);
  }
  const reasons = ({ result }) => result.findings.map(({ ignored }) => ignored?.reason);

  test('an ignored fail stays in the result and does not gate', async () => {
    const run = await withRules([
      { message: 'FIRST', kind: 'uncaught-exception', reason: 'a', expires: '2999-01-01' },
      { path: '/admin', reason: 'b' },
    ]);
    expect([run.exitCode, reasons(run)]).toEqual([0, ['a', 'b']]);
  });

  test('an expired rule no longer applies, and the run says so', async () => {
    const run = await withRules([{ kind: 'uncaught-exception', reason: 'for now', expires: '2020-02-29' }]);
    expect([run.exitCode, reasons(run)]).toEqual([1, [undefined, undefined]]);
    expect(run.stderr).toContain('"for now" expired on 2020-02-29');
  });

  test.each([
    [{ kind: 'frozen' }, 'a rule has no reason'],
    [{ reason: 'all' }, 'the rule "all" says nothing of what to ignore'],
    [{ kind: 'frozen', reason: 'a', expires: '2030-02-30' }, '"expires" is "2030-02-30"'],
    [{ knd: 'x', reason: 'a' }, 'the unknown key "knd"'],
  ])('%j is refused', async (rule, cause) => {
    const run = await withRules([rule]);
    expect(run.exitCode).toBe(2);
    expect(run.stderr).toContain(cause);
  });
});
