// The checks of mobile and desktop apps, on plain data. Crash logs are in ../mobile/reading.test.ts.
import { expect, test } from 'vitest';
import { checkExit } from '../../../src/drivers/desktop/app-process.ts';
import { errorTexts, FROZEN, withCause } from '../../../src/drivers/device/error-texts.ts';
import { checkFlowOutput } from '../../../src/drivers/mobile/flows.ts';
import { readCrashReport } from '../../../src/drivers/mobile/ios/crash-report.ts';

const showing = (name, kind = 'screen') => [{ kind, root: { role: 'text', name, children: [] } }];

test.each([
  ['an error message', showing('Failed to load orders'), ['Failed to load orders']],
  ['an exception', showing('java.io.IOException'), ['java.io.IOException']],
  ['a validation message', showing('Name is required'), []],
  ["an error in the system's dialog", showing('Unknown error', 'foreign'), []],
  ['no screen', [], []],
])('error-text on %s', (_, after, messages) => {
  expect(errorTexts(showing('Orders'), after).map(({ message }) => message)).toEqual(messages);
});

test('only a signal with no identity is named after the action before it', () => {
  const cause = { words: 'after button "Sync 3"', identity: 'Sync' };
  expect(withCause(FROZEN, cause)).toMatchObject({
    message: 'The app stopped answering after button "Sync 3"',
    identity: 'The app stopped answering Sync',
  });
  const anr = { kind: 'anr', severity: 'warn', message: 'ANR in shop', identity: 'ANR in shop' };
  expect(withCause(anr, cause)).toEqual(anr);
});

test.each([
  [{ code: null, signal: 'SIGSEGV' }, 'The app crashed (SIGSEGV)'],
  [{ code: 3 }, 'The app crashed (exit code 3)'],
  [{ code: 0xc0000005 }, 'The app crashed (exit code 0xC0000005)'],
  [{ code: 0, signal: null }, undefined],
  [{}, undefined],
])('the exit %j gives %s', (exit, message) => {
  expect(checkExit(exit, 'trace')).toEqual(message && { kind: 'crash', severity: 'fail', message, stack: 'trace' });
});

test('an iOS crash report counts only if it is complete, and of this process', () => {
  const text = `{}\n${JSON.stringify({ pid: 7, exception: { type: 'EXC_CRASH', signal: 'SIGABRT' } })}`;
  expect(readCrashReport(text, 7)).toMatchObject({ kind: 'crash', message: 'EXC_CRASH (SIGABRT)' });
  expect(readCrashReport(text, 8)).toBeUndefined();
  expect(readCrashReport(text.slice(0, -5), 7)).toBeUndefined();
});

test('a Maestro flow warns for a failed assertion, and throws if it could not run', () => {
  const failed = (error) => ({ ok: false, text: JSON.stringify({ results: [{ error }] }) });
  expect(checkFlowOutput('flows/cart.yaml', failed('Assertion is false\ndetails'))).toMatchObject([
    { kind: 'assertion-fail', severity: 'warn', message: 'cart.yaml: Assertion is false' },
  ]);
  expect(checkFlowOutput('cart.yaml', { ok: true, text: '' })).toEqual([]);
  expect(() => checkFlowOutput('cart.yaml', failed('Parsing Failed'))).toThrow('The flow cart.yaml could not be run');
});
