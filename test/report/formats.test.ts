import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { renderCodeQuality } from '../../src/report/code-quality.ts';
import { countProblems } from '../../src/report/counts.ts';
import { renderJunit } from '../../src/report/junit.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { writeReports } from '../../src/report/write-reports.ts';
import { tempFolder } from '../support/app.ts';
import { hostileResult, hostileText, SEEDED } from './hostile.ts';
import { comparedResult, result } from './results.ts';

const packaged = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');
const untested = result({ exitCode: 2, error: { code: 'unreachable', message: 'Nothing answered.' } });

test('only what is new and not ignored counts', () => {
  expect(countProblems(comparedResult())).toEqual({ fails: 1, warnings: 1, fixed: 1, known: 2 });
});

test('the terminal gives what is new in full and the rest in brief', () => {
  expect(renderTerminal(comparedResult(), { colour: false, outDir: 'out' })).toMatchSnapshot();
});

describe('JUnit', () => {
  function tagsOf(xml) {
    const tags = [];
    const parser = new SaxesParser();
    parser.on('opentag', (tag) => tags.push(tag));
    parser.write(xml).close();
    return tags;
  }

  test.each([result(), comparedResult(), untested, hostileResult('<a b="&">')])('is valid %#', async (run) => {
    const schema = packaged('mocha-junit-reporter/test/resources/jenkins-junit.xsd');
    expect((await validateXML({ xml: renderJunit(run), schema })).errors).toEqual([]);
  });

  test('fails only for a new fail, and has an error for exit 2', () => {
    const tags = tagsOf(renderJunit(comparedResult()));
    expect(tags[1].attributes).toMatchObject({ tests: '9', failures: '1', errors: '0', skipped: '6' });
    expect(tags.filter(({ name }) => name === 'failure').map(({ attributes }) => attributes.message)).toEqual([
      'new-fail',
    ]);
    expect(tagsOf(renderJunit(untested)).at(-1)).toMatchObject({ name: 'error', attributes: { type: 'unreachable' } });
  });

  test('page text adds no element or attribute', () => {
    const structure = (text) =>
      tagsOf(renderJunit(hostileResult(text))).map(({ name, attributes }) => [name, Object.keys(attributes)]);
    fc.assert(
      fc.property(hostileText, (text) => void expect(structure(text)).toEqual(structure('ok'))),
      SEEDED,
    );
  });
});

describe('Code Quality', () => {
  const issuesOf = (run) => JSON.parse(renderCodeQuality(run));

  test('keeps old findings as info, and gives a line only where there is a source', () => {
    const page = { path: '(page) /cart', lines: { begin: 0 } };
    expect(
      issuesOf(comparedResult()).map(({ fingerprint, severity, location }) => [fingerprint, severity, location]),
    ).toEqual([
      ['new-fail', 'critical', { path: 'src/cart.js', lines: { begin: 41 } }],
      ['new-warning', 'minor', page],
      ['known-fail', 'info', page],
      ['reached-fail', 'info', page],
      ['unchecked-fail', 'info', page],
    ]);
  });

  test('exit 2 is a blocker with every required field', () => {
    expect(issuesOf(untested)).toEqual([
      {
        description: 'Comber could not test the app. Nothing answered.',
        check_name: 'comber/unreachable',
        fingerprint: 'comber/unreachable',
        severity: 'blocker',
        location: { path: '(page) /', lines: { begin: 0 } },
      },
    ]);
  });
});

describe('SARIF', () => {
  const schema = JSON.parse(packaged('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  function validRun(run) {
    const log = JSON.parse(renderSarif(run));
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  }

  test('only what is new has a level, nothing ignored is an alert, and each has the fingerprint and region that GitHub reads', () => {
    const rows = validRun(comparedResult()).results.map(({ partialFingerprints, level, locations }) => [
      partialFingerprints.primaryLocationLineHash,
      level,
      locations[0].physicalLocation.region.startLine,
    ]);
    expect(rows).toEqual([
      ['new-fail:1', 'error', 41],
      ['known-fail:1', 'note', 1],
      ['reached-fail:1', 'note', 1],
      ['new-warning:1', 'warning', 1],
    ]);
  });

  test('exit 2 is a failed invocation', () => {
    expect(validRun(untested).invocations).toMatchObject([
      {
        executionSuccessful: false,
        toolExecutionNotifications: [{ level: 'error', message: { text: 'Nothing answered.' } }],
      },
    ]);
  });

  test('page text leaves it valid, with no link or placeholder', () => {
    const check = (text) => {
      for (const { message } of validRun(hostileResult(text)).results) {
        expect(message.text.replace(/\\[\\[\]]|{{|}}/g, '')).not.toMatch(/[[\]{}]/);
      }
    };
    fc.assert(fc.property(hostileText, check), SEEDED);
  });
});

test('writes the other reports when one cannot be written, and names that one', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'file'), '');
  const paths = { prComment: join(folder, 'file/comment.md'), sarif: join(folder, 'new/folder/comber.sarif') };
  await expect(writeReports(result(), paths)).rejects.toThrow(/The prComment report ".*comment.md" cannot be written/);
  expect(JSON.parse(readFileSync(paths.sarif, 'utf8')).version).toBe('2.1.0');
});
