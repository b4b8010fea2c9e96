// Input and screen reading on Android, by adb or by Maestro. A run uses only one, as Maestro's driver kills
// uiautomator.
import type { ChildProcess } from 'node:child_process';
import { ComberError } from '../../../model/errors.ts';
import type { Maestro } from '../maestro.ts';
import type { Input } from '../touch.ts';
import { flatten, layoutHashOf, readUiautomator, type Widget } from '../ui-hierarchy.ts';
import { type Adb, command, commandFor } from './adb.ts';
import { LIST_WINDOWS, readWindows, type Windows } from './windows.ts';

const MAX_KILLS = 3;
const DUMP_FILE = '/data/local/tmp/comber-window.xml';
/** A failed dump must not leave the one before it to be read. */
const DUMP = `rm -f ${DUMP_FILE}; uiautomator dump ${DUMP_FILE}; echo exit $?; cat ${DUMP_FILE}; rm -f ${DUMP_FILE}`;

export interface ScreenDump extends Windows {
  /** What the preamble printed. */
  preambleOutput: string;
  log: string;
  /** The window in front, if it could be read, and the others. */
  window?: Widget;
  others?: Widget[];
  /** The screen never stops moving, which uiautomator cannot read. */
  isAnimating?: boolean;
}

export interface AndroidScreenReader {
  /** Runs a shell preamble, makes the inputs, and looks. */
  sendAndRead(preamble: string, inputs: Input[], signal: AbortSignal): Promise<ScreenDump>;
  close?(): void;
}

/** All in one round trip. uiautomator itself waits until the screen has been still for a second. */
export function adbScreenReader(adb: Adb, logcat: string[]): AndroidScreenReader {
  let kills = 0;
  return {
    async sendAndRead(preamble, inputs, signal) {
      const parts = [
        preamble,
        inputs.map(commandFor).join('; '),
        DUMP,
        LIST_WINDOWS,
        command('logcat', '-d', ...logcat),
      ];
      const [preambleOutput = '', touched = '', dump = '', listing = '', log = ''] = await adb.shell(parts, signal);
      // Input is denied while reading still works, so every control would wrongly count as used.
      if (touched.includes('INJECT_EVENTS'))
        throw new ComberError(
          'no-device',
          `${adb.id} takes no taps from adb. Turn on "USB debugging (Security settings)" in its developer options, and restart it.`,
        );
      const [window] = readUiautomator(dump) ?? [];
      kills = !window && /^exit 137$/m.test(dump) ? kills + 1 : 0;
      if (kills === MAX_KILLS)
        throw new ComberError(
          'no-device',
          `Another tool is driving ${adb.id}, so its screen cannot be read. Stop Maestro or Appium there.`,
        );
      const windows = readWindows(listing);
      const isAnimating = !window && dump.includes('could not get idle state');
      return { ...windows, front: window?.owner ?? windows.front, preambleOutput, log, window, isAnimating };
    },
  };
}

/** Maestro's tree has no package names, so the foreground app is inferred from resource ids, or else asked of adb. */
export class MaestroScreenReader implements AndroidScreenReader {
  private readonly stream: ChildProcess;
  private streamed = '';
  /** The layout hashes of screens that adb has confirmed as the app's. */
  private readonly own = new Set<string>();

  constructor(
    private readonly maestro: Maestro,
    private readonly adb: Adb,
    private readonly logcat: string[],
    private readonly app: string,
  ) {
    this.stream = adb.follow(['logcat', ...logcat]).on('error', () => {});
    this.stream.stdout?.setEncoding('utf8').on('data', (chunk) => {
      this.streamed += chunk;
    });
  }

  async sendAndRead(preamble: string, inputs: Input[], signal: AbortSignal): Promise<ScreenDump> {
    const [preambleOutput = ''] = preamble ? await this.adb.shell([preamble], signal) : [];
    await this.maestro.send(inputs, signal);
    const all = (await this.maestro.windows(signal, withoutBars)) ?? [];
    const windows = withoutBars(all);
    const layoutHash = layoutHashOf(windows);
    const isPlain = windows.length === 1 && (this.own.has(layoutHash) || ownersOf(windows).join() === this.app);
    const found = (window?: Widget): Pick<ScreenDump, 'window' | 'others'> => ({
      window,
      others: all.filter((other) => other !== window && other.children.length),
    });
    if (isPlain && this.stream.exitCode === null) {
      const log = this.streamed.slice(0, this.streamed.lastIndexOf('\n') + 1);
      return { preambleOutput, log, front: this.app, hasKeyboard: false, ...found(windows[0]) };
    }
    const [listing = '', log = ''] = await this.adb.shell(
      [LIST_WINDOWS, command('logcat', '-d', ...this.logcat)],
      signal,
    );
    const state = readWindows(listing);
    const isOurs = state.front === this.app;
    if (isOurs && windows.length === 1) this.own.add(layoutHash);
    const candidates = windows.filter(
      (window) => !isOurs || !ownersOf([window]).length || ownersOf([window]).includes(this.app),
    );
    // A dialog or a popup is smaller than what lies under it.
    const size = ({ box }: Widget): number => (box ? box.width * box.height : 0);
    return { ...state, preambleOutput, log, ...found(candidates.sort((one, other) => size(one) - size(other))[0]) };
  }

  close(): void {
    this.stream.kill('SIGKILL');
  }
}

function ownersOf(windows: Widget[]): string[] {
  const owners = flatten(windows).flatMap(({ id = '' }) => /^([\w.]+):id\//.exec(id)?.[1] ?? []);
  return [...new Set(owners)].filter((owner) => owner !== 'android');
}

/** Maestro lists a toast as a window too. */
function withoutBars(windows: Widget[]): Widget[] {
  const isBar = (window: Widget): boolean =>
    /systemui/.test(ownersOf([window]).join()) && !!window.box && window.box.height < window.box.width / 3;
  return windows.filter((window) => window.children.length && !isBar(window));
}
