import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const linesOf = (file) => readFileSync(file, 'utf8').trim().split('\n');

/** What every crawl of test/fixtures/desktop/app.json must give, on any system. */
export function expectThePlantedFindings(run, log) {
  const findings = run.result.findings.map(({ kind, severity, places }) => [kind, severity, places[0].control.name]);
  expect(findings).toEqual([
    ['crash', 'fail', 'Rebuild index'],
    ['frozen', 'warn', 'Sync'],
  ]);
  const [crash] = run.result.findings;
  expect(crash.confirmation).toBe('confirmed');
  expect(crash.stack).toContain('the index has no root');
  expect(crash.steps.slice(-3).map((step) => step.control.name)).toEqual(['Settings', 'Advanced', 'Rebuild index']);

  const used = new Set(linesOf(log));
  const harmless = ['title', 'pinned', 'count', 'wrap', 'spelling', 'verbose', 'import'];
  expect(harmless.filter((id) => !used.has(id))).toEqual([]);
  expect(['delete', 'quit', 'settings-ok', 'file-open', 'window-close'].filter((id) => used.has(id))).toEqual([]);
  expect(run.entry('Delete').reason).toBe('unsafe-name');
  expect(run.entry('Sketch').reason).toBe('desktop-opaque-subtree');
  expect(run.result.exhaustivenessLedger.filter(({ name }) => name.startsWith('Counted'))).toHaveLength(1);
}
