import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadAll } from 'js-yaml';
import { expect, it } from 'vitest';
import { command } from '../../../src/drivers/mobile/android/adb.ts';
import { CrashLog } from '../../../src/drivers/mobile/android/crash-log.ts';
import { readWindows } from '../../../src/drivers/mobile/android/windows.ts';
import { runFlow } from '../../../src/drivers/mobile/flows.ts';
import { findCrashReport, readCrashReport } from '../../../src/drivers/mobile/ios/crash-report.ts';
import { flowOf } from '../../../src/drivers/mobile/maestro.ts';
import { inputsFor } from '../../../src/drivers/mobile/touch.ts';
import { readUiautomator } from '../../../src/drivers/mobile/ui-hierarchy.ts';
import { signatureOf } from '../../../src/model/signature.ts';
import { tempFolder } from '../../support/app.ts';
import { APP, HOSTILE } from '../../support/phone/shop.mjs';
import { dumpsysWindows } from '../../support/phone/trees.mjs';

const logOf = (tag, pid, lines) => lines.map((line) => `1700000000.123 ${pid} ${pid} F ${tag}: ${line}\n`).join('');
const signatures = (...logs) => logs.map((log) => signatureOf(new CrashLog(APP).newSignals(log)[0]));

function jvm({
  process = APP,
  pid = 100,
  site = 'com.example.shop.Cart.lambda$add$0',
  line = 10,
  object = 'Cart@1f2e3d',
} = {}) {
  return logOf('AndroidRuntime', pid, [
    'FATAL EXCEPTION: worker-2',
    `Process: ${process}, PID: ${pid}`,
    'java.lang.RuntimeException: Unable to start activity',
    '\tat android.app.ActivityThread.main(ActivityThread.java:1)',
    `Caused by: java.lang.IllegalStateException: ${object} is empty`,
    '\tat java.util.ArrayList.get(ArrayList.java:2)',
    `\tat ${site}(Cart.java:${line})`,
  ]);
}

function tombstone({ pid = 100, pc = '0004a1c8', folder = '~~Ab1==', symbol = 'decode(char const*)+24' } = {}) {
  return logOf('DEBUG   ', pid + 9, [
    '*** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***',
    `pid: ${pid}, tid: ${pid}, name: om.example.shop  >>> ${APP}:player <<<`,
    `signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x${pc}`,
    'backtrace:',
    `      #00 pc ${pc}  /apex/com.android.runtime/lib64/bionic/libc.so (strlen+16) (BuildId: ${pc})`,
    `      #01 pc ${pc}  /data/app/${folder}/base.apk!libcodec.so (offset 0x5000) (${symbol}) (BuildId: ${pc})`,
  ]);
}

it('takes the crashes of the app and its own processes, once each', () => {
  const log = new CrashLog(APP);
  const text = jvm({ process: `${APP}.beta`, pid: 1 }) + jvm({ process: `${APP}:sync`, pid: 2 }) + tombstone();
  expect(log.newSignals(text).map(({ message }) => message)).toEqual([
    'java.lang.IllegalStateException: Cart@1f2e3d is empty',
    'Native crash: SIGSEGV in libcodec.so decode(char const*)',
  ]);
  expect(log.newSignals(text)).toEqual([]);
});

it('waits for the rest of a report that is being written', () => {
  const log = new CrashLog(APP);
  expect(log.newSignals(tombstone().split('backtrace')[0])).toEqual([]);
  expect(log.newSignals(tombstone())[0].stack).toContain('libcodec.so');
});

it('gives a crash one signature in every build, and another crash another', () => {
  const rebuilt = jvm({ pid: 7, site: 'com.example.shop.Cart.lambda$add$3', line: 99, object: 'Cart@abcdef' });
  const same = [
    signatures(jvm(), rebuilt),
    signatures(jvm({ site: 'a.b.c' }), jvm({ site: 'k3.d.a' })),
    signatures(tombstone(), tombstone({ pid: 7, pc: '00ffee10', folder: '~~Zz9==', symbol: 'decode(char const*)+88' })),
  ];
  for (const [one, other] of same) expect(one).toBe(other);
  const different = signatures(
    jvm(),
    jvm({ site: 'com.example.shop.Cart.remove' }),
    tombstone(),
    tombstone({ symbol: 'seek(int)+4' }),
  );
  expect(new Set(different).size).toBe(4);
});

/** The first frame is the system's, and the others are the app's. */
function ips(...symbols) {
  const frames = symbols.map((symbol, index) => ({ symbol, imageIndex: index && 1 }));
  const exception = { type: 'EXC_BREAKPOINT', signal: 'SIGTRAP' };
  const usedImages = [{ name: 'libswiftCore.dylib' }, { name: 'Shop.debug.dylib' }];
  return `{}\n${JSON.stringify({ pid: 7, procName: 'Shop', exception, threads: [{ frames }], usedImages })}`;
}

it("knows an iOS crash by the app's own frame, and never by one that all crashes have", () => {
  const identityOf = (...symbols) => readCrashReport(ips('_assertionFailure', ...symbols), 7).identity;
  expect(identityOf('Swift runtime failure: Index out of range', 'Cart.total()', 'main')).toMatch(/in Cart.total\(\)$/);
  expect(identityOf('static ShopApp.$main()', '__debug_main_executable_dylib_entry_point', 'main')).toBeUndefined();
  expect(identityOf(undefined)).toBeUndefined();
});

it('takes no report of a fault that the app lived through for its crash', async () => {
  const home = tempFolder();
  const folder = join(home, 'Library/Logs/DiagnosticReports');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'ExcUserFault_Shop-1.ips'), ips('os_fault_with_payload', 'Help.open()'));
  writeFileSync(join(folder, 'Shop-2.ips'), ips('_assertionFailure', 'Cart.total()'));
  expect((await findCrashReport(home, 7, 1)).message).toContain('Cart.total()');
});

it.each([false, true])('finds the front window and the keyboard (in numbers: %s)', (printsNumbers) => {
  for (const keyboard of [false, true])
    expect(readWindows(dumpsysWindows({ front: 'app', keyboard, printsNumbers }))).toMatchObject({
      front: APP,
      hasKeyboard: keyboard,
    });
});

it('reads a dump by its content', () => {
  const dump =
    '<hierarchy><node text="a&#10;b\u0001 &amp; c" bounds="[-5,0][10,20]" /></hierarchy>UI hierchary dumped to: /x';
  expect(readUiautomator(dump)).toMatchObject([
    { text: 'a\nb\u0001 & c', box: { x: -5, y: 0, width: 15, height: 20 } },
  ]);
  expect(readUiautomator(dump.slice(0, 60))).toBeUndefined();
});

it('keeps any text as text, in a real shell and in a flow', () => {
  const unit = fc.constantFrom(...'\'"`$\\{}();&|<> \n#-a', '${', '\n---\n');
  const texts = [HOSTILE, ...fc.sample(fc.string({ unit }), { numRuns: 200, seed: 1 })];
  const printed = execFileSync('sh', ['-c', command('printf', '%s\\0', ...texts)], { encoding: 'utf8' });
  expect(printed.split('\0').slice(0, -1)).toEqual(texts);
  for (const text of texts) {
    const flow = flowOf(APP, [{ type: 'text', text }]);
    expect(flow).not.toContain('${');
    expect(loadAll(flow)).toEqual([{ appId: APP }, [{ inputText: text.replaceAll('${', '$ {') }]]);
  }
});

it('taps a row beside the button in its middle, and not at all where it is covered', () => {
  const box = (x, width) => ({ x, y: 0, width, height: 50 });
  const row = (button) => ({
    role: 'item',
    bounds: box(0, 400),
    children: [{ role: 'button', bounds: button, children: [] }],
  });
  const tap = (node) => inputsFor({ type: 'tap', node }, node);
  expect(tap(row(box(150, 100)))).toEqual([{ type: 'tap', at: [100, 25] }]);
  expect(tap(row(box(0, 400)))).toBeUndefined();
});

it.each([
  ['Missing Command Options at /app/flow.yaml:3:9', 'bad-input'],
  ['Config Parse Error at /app/flow.yaml:1:1', 'bad-input'],
  ['Media File Not Found at /app/flow.yaml:4:3', 'bad-input'],
  ['Environment variable has no value: USER at /app/flow.yaml:2:1', 'bad-input'],
  ["Device server died during 'tap' on R5CT0 (20ms since last byte, connection age 900ms): EOF", 'no-device'],
  ["Device R5CT0 is unreachable during 'tap' (20ms since last byte, connection age 900ms): EOF", 'no-device'],
  ['Assertion is false: "Device A is unreachable" is visible', 'assertion-fail'],
])('takes a flow that ends with "%s" as %s', async (error, verdict) => {
  const maestro = { call: async () => ({ ok: false, text: JSON.stringify({ results: [{ error }] }) }) };
  const outcome = runFlow(maestro, 'flow.yaml', new AbortController().signal);
  expect(
    await outcome.then(
      ([{ kind }]) => kind,
      ({ code }) => code,
    ),
  ).toBe(verdict);
});
