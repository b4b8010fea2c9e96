import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { embeddedEnvironment } from '../../src/browser/embedded-browser.ts';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { tempFolder } from '../support/app.ts';

/** Runs a folder of tests under the real @playwright/test, and gives the suites of its JSON report. */
export async function runPlaywright(folder, { browser, filter = [], env = {} } = {}) {
  const use = { launchOptions: { executablePath: browser ?? (await findBrowser()) } };
  const config = join(folder, 'playwright.config.mjs');
  writeFileSync(
    config,
    `export default ${JSON.stringify({ use, workers: 1, outputDir: tempFolder(), expect: { timeout: 300 } })}`,
  );
  const options = { cwd: folder, env: { ...process.env, ...embeddedEnvironment(await findBrowser()), ...env } };
  const args = [resolve('node_modules/@playwright/test/cli.js'), 'test', '-c', config, '--reporter=json', ...filter];
  const stdout = await new Promise((done) => execFile(process.execPath, args, options, (_, out) => done(out)));
  const { suites, errors } = JSON.parse(stdout);
  expect(errors).toEqual([]);
  return suites;
}

/** The error of a suite's only test, or '' if it passed. */
export function errorOf({ specs }) {
  return specs[0].tests[0].results[0].error?.message ?? '';
}
