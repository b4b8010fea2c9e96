import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { tempFolder, withConfiguredSeverities } from '../support/app.ts';
import { blocksOf } from './pages.ts';

withConfiguredSeverities();

test("`npm start` catches the demo's regressions, and prints the README's lines", async () => {
  const out = tempFolder();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['scripts/start.mjs', '--out', out]);
  const { findings, changes } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
  const fails = findings.filter(({ severity, status }) => severity === 'fail' && status === 'new');
  expect(fails.map(({ kind }) => kind).sort()).toEqual(['dead-control', 'placeholder-text', 'uncaught-exception']);
  expect(changes.map(({ kind }) => kind)).toEqual(['changed-text', 'control-renamed']);
  expect(stderr).not.toContain('received a write');

  // Which of the three plants comes first depends on the order in which pages load.
  const linesOf = (text) => text.replace(/\/plants\/\w+/g, '/plants/*').split('\n');
  const quoted = blocksOf('text').find(({ page }) => page === 'README.md').text;
  expect(linesOf(stdout)).toEqual(expect.arrayContaining(linesOf(quoted)));
});
