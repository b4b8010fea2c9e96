// One Chromium for a test file, in which it opens reports from disk.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { embeddedEnvironment } from '../../src/browser/embedded-browser.ts';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { renderHtml } from '../../src/report/html.ts';

export const folder = mkdtempSync(join(tmpdir(), 'comber-report-'));
let browser: Browser;

beforeAll(async () => {
  const executablePath = await findBrowser();
  browser = await chromium.launch({ executablePath, env: { ...process.env, ...embeddedEnvironment(executablePath) } });
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export function open(result, options = {}) {
  const file = join(folder, 'report.html');
  writeFileSync(file, renderHtml(result));
  return openFile(file, options);
}

/** Its test fails on any page error, breach of the CSP or use of the network. */
export async function openFile(file, { hash = '', ...options } = {}) {
  const tab = await browser.newPage(options);
  const trouble = [];
  tab.on('pageerror', (error) => trouble.push(error.message));
  tab.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  tab.on('request', (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
  onTestFinished(async () => {
    await tab.close();
    expect(trouble).toEqual([]);
  });
  await tab.goto(pathToFileURL(file).href + hash);
  return tab;
}

export const button = (tab, name) => tab.getByRole('button', { name });
export const expectTexts = (tab, selector) =>
  expect.poll(() => tab.locator(selector).allTextContents(), { timeout: 20_000 });
export const overflows = (tab) => tab.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** What axe finds wrong in a part of the page, or in all of it. */
export async function violationsIn(tab, selector = 'html') {
  await tab.evaluate(axe.source);
  const { violations } = await tab.evaluate((context) => window.axe.run(context), selector);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
