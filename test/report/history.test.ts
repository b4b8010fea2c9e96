import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { historyOf } from '../../src/report/history/history.ts';
import { storedRunOf } from '../../src/report/history/stored-run.ts';
import { branchOf } from '../../src/run/branch.ts';
import { comber, crawl, tempFolder } from '../support/app.ts';
import { writeFiles } from '../support/repository.ts';
import { mixedResult } from './api-results.ts';
import { button, expectTexts, openFile, overflows, violationsIn } from './browser.ts';
import { finding, page, result } from './results.ts';

const named = (signature, more = {}) => finding({ signature, message: signature, ...more });
const DOWN = { exitCode: 2, error: { code: 'unreachable', message: 'It answered 503.' } };

/** Runs on main, a day and a commit apart. Each is the signatures of its findings, or the fields that it differs in. */
const runsOf = (...runs) =>
  runs.map((run, index) =>
    result({
      runId: `run-${index}`,
      commit: `c${index}`,
      branch: 'main',
      startedAt: new Date(Date.UTC(2026, 2, 1 + index, 12)).toISOString(),
      ...(Array.isArray(run) ? { findings: run.map((signature) => named(signature)) } : run),
    }),
  );
const historyFrom = (runs, branch?) => historyOf(runs.map(storedRunOf), branch);
const findingsOf = (...runs) => historyFrom(runsOf(...runs)).targets[0].findings;
const linesOf = (runs) => runs.map((run) => JSON.stringify(run));

describe('a finding', () => {
  test('comes and goes with commits, and under a new signature is still the same', () => {
    const renamed = { findings: [named('b', { aliases: ['a'] })] };
    expect(findingsOf([], ['a'], renamed, [], ['b'])).toMatchObject([
      { signature: 'b', flaky: undefined, spans: [{ came: 1, went: 3 }, { came: 4 }] },
    ]);
  });

  test.each(
    Object.entries({
      'had no verdict': DOWN,
      'met a cap': { stoppedBy: 'max-ms' },
      'could not recheck it': { baselineOnly: [named('a', { status: 'not-rechecked' })] },
      'did not open its page': { exhaustivenessLedger: [page('/cart', '/', 'login-required')] },
      'was a replay': { command: 'replay' },
      'was a shard': { part: { shard: { index: 1, count: 2 } } },
      'was of a pull request': { pullRequest: 7 },
      'was of another branch': { branch: 'next' },
    }),
  )('does not go with a run that %s', (_, run) => {
    expect(findingsOf(['a'], run, ['a'])[0].spans).toEqual([{ came: 0, lastSeen: expect.any(Number) }]);
  });

  test('goes with a capped run that shows it to be fixed', () => {
    const capped = { stoppedBy: 'max-ms', baselineOnly: [named('a', { status: 'fixed' })] };
    expect(findingsOf(['a'], capped)[0].spans).toMatchObject([{ went: 1 }]);
  });

  test('does not come with a pull request, or with a new run of an old commit', () => {
    const again = { commit: 'c0', findings: [named('a')] };
    const proposed = { pullRequest: 7, findings: [named('b')] };
    expect(findingsOf(['a'], [], again, proposed)).toMatchObject([{ flaky: undefined, spans: [{ came: 0, went: 1 }] }]);
  });

  test.each([
    ['same-commit', [['a'], { commit: 'c0' }]],
    ['returns', [['a'], [], ['a'], [], ['a']]],
    ['not-reproduced', [{ findings: [named('a', { severity: 'warn', confirmation: 'not-reproduced' })] }]],
  ])('comes and goes by itself: %s', (flaky, runs) => expect(findingsOf(...runs)).toMatchObject([{ flaky }]));
});

test('deploys that follow each other are one target, and apps that are tested in turn are two', () => {
  const namesFor = (...hosts) =>
    historyFrom(
      runsOf(...hosts.map((host) => ({ target: { kind: 'web', address: `http://${host}.test/` } }))),
    ).targets.map(({ name }) => name);
  expect(namesFor('a', 'a', 'b', 'c', 'c')).toEqual(['web']);
  expect(namesFor('a', 'b', 'a', 'b')).toEqual(['web http://a.test/', 'web http://b.test/']);
});

test('shows main unless another branch is named', () => {
  const runs = runsOf([], { branch: 'next' }, { branch: 'next' }, { branch: undefined });
  expect(historyFrom(runs)).toMatchObject({ branch: 'main', runs: { shown: 2, unnamed: 1, ofOtherBranches: 2 } });
  expect(historyFrom(runs, 'next').runs.shown).toBe(3);
  expect(() => historyFrom(runs.slice(0, 3), 'mian')).toThrow('Give --branch one of "next", "main".');
});

test.each([
  [{ env: { GITHUB_HEAD_REF: '', GITHUB_REF: 'refs/heads/main', GITHUB_REF_NAME: 'main' } }, { branch: 'main' }],
  [
    { env: { GITHUB_HEAD_REF: 'fix', GITHUB_REF: 'refs/pull/7/merge', GITHUB_REF_NAME: '7/merge' } },
    { branch: 'fix', pullRequest: 7 },
  ],
  [{ env: { CI_COMMIT_REF_NAME: 'fix', CI_MERGE_REQUEST_IID: '7' } }, { branch: 'fix', pullRequest: 7 }],
  [{ env: { GITHUB_REF_NAME: 'main' }, pullRequest: 7 }, { pullRequest: 7 }],
  [{ env: {} }, {}],
])('a run with %j is for %j', (options, expected) => expect(branchOf(options)).toEqual(expected));

describe('comber history', () => {
  test('reads sink files, run folders and the first format, counts each run once, and names what is damaged', async () => {
    const cwd = tempFolder();
    const env = {
      COMBER_SINK_FILE: join(cwd, 'runs/sink.jsonl'),
      GITHUB_REF: '',
      GITHUB_HEAD_REF: '',
      GITHUB_REF_NAME: 'main',
    };
    const real = await crawl('<a href="/logout">Leave</a><a href="/a">A</a>', ['--max-states', '1'], { env });
    expect(JSON.parse(readFileSync(env.COMBER_SINK_FILE, 'utf8'))).toMatchObject({
      branch: 'main',
      pages: [{ paths: { opened: ['/'] } }],
    });
    const { exhaustivenessLedger: _, ...released } = JSON.parse(
      readFileSync('test/fixtures/format-1/result.json', 'utf8'),
    );
    const [sound, damaged, newer] = linesOf(runsOf([], { findings: [{}] }, { formatVersion: 2 }));
    writeFiles(cwd, {
      'runs/old/more.jsonl': `\uFEFF${[JSON.stringify(released), '', sound.slice(0, 80), sound, damaged, newer, 'null'].join('\r\n')}`,
      'runs/cut/result.json': '{\n "formatVersion": 1,\n',
    });
    const { exitCode, stdout, stderr } = await comber(
      ['history', 'runs', real.out, resolve('test/fixtures/format-1')],
      { cwd },
    );
    expect(stderr.trim().split('\n')).toEqual([
      'comber: "runs/cut/result.json" is not valid JSON, and is skipped.',
      'comber: "runs/old/more.jsonl", line 3, is not valid JSON, and is skipped.',
      'comber: "runs/old/more.jsonl", line 5, is damaged at findings, and is skipped.',
      'comber: "runs/old/more.jsonl", line 6, has format 2, which needs a newer Comber, and is skipped.',
      'comber: "runs/old/more.jsonl", line 7, is no run record or result, and is skipped.',
    ]);
    expect(stdout).toContain('History of main. Made from 3 runs. 1 of them names no branch');
    expect(exitCode).toBe(0);
  });

  test.each([
    [['nowhere'], '"nowhere" does not exist'],
    [['empty.jsonl'], 'No run could be read'],
    [['empty.jsonl', '--out', 'site'], "is not Comber's, and would be replaced"],
  ])('refuses %j', async (args, message) => {
    const cwd = writeFiles(tempFolder(), { 'empty.jsonl': '\n', 'site/index.html': '<h1>Docs</h1>' });
    expect(await comber(['history', ...args], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("draws each target's commits, findings and unreached pages, and the app's text stays text", async () => {
    const hostile = `</script><img src=x onerror="document.title=1">${'w'.repeat(200)}`;
    const exhaustivenessLedger = [page('/'), page('/admin', '/', 'login-required'), page('/cart', '/', 'capped')];
    const runs = runsOf(
      { findings: [named('old'), named('unsteady')], exhaustivenessLedger },
      { findings: [named('old')], commit: 'c0' },
      DOWN,
      [hostile],
      { pullRequest: 7, branch: hostile, findings: [named('proposed')] },
      {
        ...mixedResult(),
        runId: 'merge',
        commit: 'm',
        startedAt: '2026-04-01T12:00:00.000Z',
        findings: [],
        stoppedBy: 'max-ms',
      },
    );
    runs.at(-1).targets[1].stoppedBy = 'max-ms';
    const cwd = writeFiles(tempFolder(), { 'runs.jsonl': linesOf(runs).join('\n') });
    await comber(['history', 'runs.jsonl', '--out', 'site'], { cwd });
    const tab = await openFile(join(cwd, 'site/index.html'), {
      viewport: { width: 360, height: 800 },
      timezoneId: 'UTC',
    });

    await expectTexts(tab, ':is(#open, #flaky, #gone) h3').toEqual([hostile, 'unsteady', 'old']);
    await expectTexts(tab, ':is(#open, #gone) li').toEqual([
      expect.stringMatching(/^Came with c3 of Mar 4, 2026.*; not checked since c3/),
      expect.stringMatching(/^Already in c0 of Mar 1, 2026.*; went with c3 of Mar 4/),
    ]);
    await expectTexts(tab, '#unreached code').toEqual(['/admin']);
    await expectTexts(tab, '#pull-requests li').toEqual([expect.stringContaining(`#7 ${hostile}1 new fail`)]);
    await tab.getByRole('slider').press('ArrowLeft');
    await expectTexts(tab, '.plots strong').toEqual(['1', '66%', '4.2 s']);
    await tab.getByRole('slider').press('ArrowLeft');
    await expectTexts(tab, '.slider p').toEqual([expect.stringMatching(/^c2 .* had no verdict. It answered 503/)]);
    expect([await tab.locator('img').count(), await overflows(tab)]).toEqual([0, false]);
    for (const colorScheme of ['light', 'dark']) {
      await tab.emulateMedia({ colorScheme });
      expect(await violationsIn(tab)).toEqual([]);
    }

    await tab.getByLabel('Search all findings').fill('unsteady');
    await expectTexts(tab, 'h3').toEqual(['unsteady']);
    await button(tab, 'api').click();
    await expectTexts(tab, '#unreached code').toContain('DELETE /v1/pets/{id}');
  });
});
