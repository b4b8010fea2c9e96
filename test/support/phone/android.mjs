// Stand-ins for adb and for the commands of an Android device. Each gives its output, or `{ run }` with shell code.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP, Shop } from './shop.mjs';
import { dumpsysWindows, uiautomatorXml } from './trees.mjs';

export const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
export const failure = (message) => ({ run: `printf '%s\\n' ${quote(message)} >&2; exit 1` });
export const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** The device's clock is a year behind the host's. */
const now = () => Date.now() / 1000 - 31_536_000;

export class Android {
  pid = 4000;
  installs = 0;
  state = 'device';
  looksWhileHung = 0;
  readsSinceAnr = 0;
  shop = new Shop({
    started: () => this.pid++,
    stopped: () => {},
    crashed: () => this.logCrash(APP, `Sensor@${this.pid.toString(16)}af is closed`),
  });

  constructor(id, root) {
    this.id = id;
    this.folder = join(root, id);
    this.logFile = join(this.folder, 'log');
    mkdirSync(this.folder);
    this.logCrash(APP, 'A crash of yesterday', now() - 86_400);
  }

  log(pid, tag, lines, time = now()) {
    appendFileSync(
      this.logFile,
      lines.map((line) => `${time.toFixed(3).padStart(19)} ${pid}  ${pid} E ${tag}: ${line}\n`).join(''),
    );
  }

  logCrash(app, message, time) {
    const frames = [
      `\tat ${app}.Diagnostics.lambda$run$${this.pid % 3}(Diagnostics.java:${this.pid % 90})`,
      '\tat android.view.View.performClick(View.java:7659)',
    ];
    const lines = [
      'FATAL EXCEPTION: main',
      `Process: ${app}, PID: ${this.pid}`,
      `java.lang.IllegalStateException: ${message}`,
      ...frames,
    ];
    this.log(this.pid, 'AndroidRuntime', lines, time);
  }

  /** Time passes with each look at the screen: a hung app gets its dialog. */
  look() {
    const { shop } = this;
    if (shop.taps.length === 3) this.logCrash(`${APP}ping`, 'A crash of another app');
    this.looksWhileHung = shop.hung ? this.looksWhileHung + 1 : 0;
    if (this.looksWhileHung === 2) shop.front = 'anr';
  }

  logAnr() {
    const reason = `Reason: Input dispatching timed out (${this.pid}b ${APP}/${APP}.MainActivity (server) is not responding. Waited 5003ms for MotionEvent)`;
    this.log(612, 'ActivityManager', [`ANR in ${APP} (${APP}/.MainActivity)`, `PID: ${this.pid}`, reason]);
  }

  adb([command, ...args], bin) {
    if (this.state === 'stuck') return { run: 'exec sleep 100' };
    if (this.state !== 'device') return failure(`adb: device '${this.id}' not found`);
    if (command === 'get-state') return 'device\n';
    if (command === 'logcat') return this.logcat(args);
    if (command === 'install') {
      if (readFileSync(args.at(-1), 'utf8') !== 'an app')
        return failure('adb: failed to install: Failure [INSTALL_PARSE_FAILED_NOT_APK]');
      if (args.includes('-g')) this.shop.mistakes.push('granted');
      this.installs++;
      return 'Performing Streamed Install\nSuccess\n';
    }
    if (command !== 'shell' && command !== 'exec-out') return failure(`adb: unknown command ${command}`);
    // As adb does, it joins the words unquoted and hands them to a real shell. Only the temporary folder is moved.
    const line = args.join(' ').replaceAll('/data/local/tmp', this.folder);
    return {
      run: `cd ${quote(this.folder)}; DEVICE=${quote(this.id)} PATH=${quote(bin)}:$PATH exec sh -c ${quote(line)}`,
    };
  }

  logcat(args) {
    // The lines of an ANR come some time after its dialog.
    this.readsSinceAnr = this.shop.front === 'anr' ? this.readsSinceAnr + 1 : 0;
    if (this.readsSinceAnr === 3) this.logAnr();
    const since = Number(args[args.indexOf('-T') + 1]);
    const lines = readFileSync(this.logFile, 'utf8').split(/(?<=\n)/);
    const first = lines.filter((line) => Number.parseFloat(line) < since).length;
    return args.includes('-d')
      ? lines.slice(first).join('')
      : { run: `exec tail -n +${first + 1} -f ${quote(this.logFile)}` };
  }

  input([verb, ...args]) {
    if (this.refusesInput)
      return failure('java.lang.SecurityException: Injecting to another application requires INJECT_EVENTS permission');
    if (verb === 'tap') this.shop.tap(+args[0], +args[1]);
    else if (verb === 'swipe') this.shop.swipe(+args[1], +args[3]);
    else if (verb === 'text') this.shop.type(args[0].replaceAll('%s', ' '));
    else if (verb !== 'keyevent') return failure(`Unknown command: ${verb}`);
    else if (args[0] === '4') this.shop.back();
    return '';
  }

  uiautomator([, file]) {
    if (this.hasMaestro) return { run: 'exit 137' };
    this.look();
    const { shop } = this;
    const isBlind = shop.moving || (shop.hung && shop.front === 'app');
    // It waits for a second of quiet, so only a new process is caught before its first window.
    shop.moving = false;
    if (this.neverIdle) return { run: 'echo "ERROR: could not get idle state." >&2' };
    if (isBlind && (shop.hung || shop.stack.length === 1))
      return { run: 'echo "ERROR: null root node returned by UiTestAutomationBridge." >&2' };
    writeFileSync(file, uiautomatorXml(shop));
    return `UI hierchary dumped to: ${file}\n`;
  }

  am([verb, ...args]) {
    if (verb === 'force-stop') return this.shop.stop() ?? '';
    const link = args.includes('-d') ? args[args.indexOf('-d') + 1] : undefined;
    if (link && !link.startsWith('shop:')) return failure('Error: Activity not started, unable to resolve Intent');
    this.shop.launch(link);
    return 'Starting: Intent { }\nStatus: ok\nComplete\n';
  }

  pm([verb, ...args]) {
    if (verb === 'path') return args[0] === APP ? `package:/data/app/${APP}/base.apk\n` : { run: 'exit 1' };
    if (verb === 'list' && !args.includes('--user'))
      return 'java.lang.SecurityException: Shell does not have permission to access user 150\n';
    if (verb === 'list')
      return `package:/data/app/~~a${this.installs}==/${APP}-b==/base.apk=${APP}\npackage:/system/app/Chrome.apk=com.android.chrome\n`;
    this.shop.mistakes.push(`pm ${verb}`);
    return '';
  }

  cmd = (args) =>
    args.at(-1) === APP ? `priority=0 preferredOrder=0 match=0x108000\n${APP}/.MainActivity\n` : 'No activity found\n';
  dumpsys = ([service]) => (service === 'window' ? dumpsysWindows(this.shop) : '    versionName=3.1.4\n');
  date = () => `${Math.floor(now())}\n`;
  screencap = () => ({ run: `echo ${PNG} | base64 -d` });
  getprop = () =>
    Object.entries({
      'ro.product.model': 'SM-S918B',
      'ro.product.manufacturer': 'samsung',
      'ro.build.version.release': '14',
      'ro.build.version.sdk': '34',
      'ro.build.version.oneui': '60100',
      'ro.build.fingerprint': 'samsung/dm3q:14/UP1A/S918B:user/release-keys',
    })
      .map(([name, value]) => `[${name}]: [${value}]\n`)
      .join('');
}

export const DEVICE_COMMANDS = [
  'input',
  'uiautomator',
  'am',
  'pm',
  'cmd',
  'dumpsys',
  'date',
  'getprop',
  'logcat',
  'screencap',
];
