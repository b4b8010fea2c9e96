import { setTimeout as pause } from 'node:timers/promises';
import { ComberError } from '../../../model/errors.ts';
import type { Signal } from '../../../model/finding.ts';
import type { DeviceReading } from '../../device/device.ts';
import type { Phone } from '../phone.ts';
import { unreadable } from '../screen-layers.ts';
import type { Input } from '../touch.ts';
import { type Adb, command } from './adb.ts';
import type { AndroidApp } from './app.ts';
import { anrIn, CrashLog, logcatArguments } from './crash-log.ts';
import { layerOf, systemDialogAmong } from './layer.ts';
import type { AndroidScreenReader, ScreenDump } from './screen-reader.ts';

/** NEW_TASK and CLEAR_TASK, so that a browser tab which the app had opened is not what comes up. */
const FRESH_TASK = '0x10008000';
const STOP_MS = 5000;
const LOG_POLL_MS = 500;
const USE_MAESTRO = 'never stops moving, so adb cannot read it. Turn animations off, or use --transport maestro';

export class AndroidPhone implements Phone {
  readonly backLeaves = ['screen', 'dialog', 'menu', 'foreign'] as const;
  private readonly app: string;
  private readonly log: CrashLog;
  private hasShown = false;
  private showsAnr = false;

  constructor(
    private readonly adb: Adb,
    private readonly screenReader: AndroidScreenReader,
    private readonly appInfo: AndroidApp,
    private readonly actMs: number,
  ) {
    this.app = appInfo.observed.app;
    this.log = new CrashLog(this.app);
  }

  /** The crashes and ANRs that have not been reported yet. */
  async readLog(signal?: AbortSignal): Promise<Signal[]> {
    const read = command('logcat', '-d', ...logcatArguments(this.appInfo.since));
    return this.log.newSignals((await this.adb.shell([read], signal, signal && this.actMs / 3))[0] ?? '');
  }

  async start(link: string | undefined, signal: AbortSignal): Promise<DeviceReading | undefined> {
    const intent = link
      ? ['-a', 'android.intent.action.VIEW', '-d', link, '-p', this.app]
      : ['-a', 'android.intent.action.MAIN', '-c', 'android.intent.category.LAUNCHER', '-n', this.appInfo.component];
    const preamble = `${command('am', 'force-stop', this.app)}; ${command('am', 'start', '-W', '-f', FRESH_TASK, ...intent)}`;
    this.showsAnr = false;
    const dump = await this.screenReader.sendAndRead(preamble, [], signal);
    const refusal = /^(?:Error|java\.lang\.SecurityException): .*/m.exec(dump.preambleOutput)?.[0];
    if (!refusal) return this.readingOf(dump, signal);
    const fix = link ? 'Give --deeplink a link that its intent filters take.' : 'Check that it opens from its icon.';
    throw new ComberError('bad-input', `${this.app} did not open${link ? ` ${link}` : ''} (${refusal}). ${fix}`);
  }

  async sendAndRead(inputs: Input[], signal: AbortSignal): Promise<DeviceReading | undefined> {
    return this.readingOf(await this.screenReader.sendAndRead('', inputs, signal), signal);
  }

  /** Android logs an ANR only once it has collected every stack, seconds after its dialog. */
  async diagnose(signal: AbortSignal): Promise<Signal[]> {
    const deadline = Date.now() + this.actMs / 2;
    do {
      const signals = await this.readLog(signal);
      if (signals.length) return signals;
      await pause(LOG_POLL_MS);
    } while (Date.now() < deadline && !signal.aborted);
    return this.showsAnr ? [anrIn(this.app)] : [];
  }

  async screenshot(signal: AbortSignal): Promise<string | undefined> {
    const { ok, bytes } = await this.adb.run(['exec-out', 'screencap', '-p'], 0, signal);
    return ok && bytes.toString('latin1', 1, 4) === 'PNG' ? bytes.toString('base64') : undefined;
  }

  async stop(): Promise<void> {
    await this.adb.run(['shell', command('am', 'force-stop', this.app)], Math.min(STOP_MS, this.actMs));
  }

  private async readingOf(
    dump: ScreenDump,
    signal: AbortSignal,
    mayHideKeyboard = true,
  ): Promise<DeviceReading | undefined> {
    const { window, others = [], front, frontTitle } = dump;
    const signals = this.log.newSignals(dump.log);
    this.showsAnr ||= frontTitle?.split(/: ?/, 2).join() === `Application Not Responding,${this.app}`;
    if (signals.some(({ kind }) => kind === 'crash')) return { state: 'gone', layers: [], signals };
    const isOurs = front === this.app;
    // An ANR that is logged late may be of a hang that is over.
    if (this.showsAnr || (signals.length && !(isOurs && window))) return { state: 'frozen', layers: [], signals };
    if (isOurs && dump.isAnimating) return this.animatingScreen();
    if (!isOurs) {
      const dialog = systemDialogAmong(window ? [window, ...others] : []);
      if (dialog) return { state: 'shown', layers: [dialog] };
      return front && (window || dump.isAnimating) ? { state: 'left', layers: [] } : undefined;
    }
    // The keyboard lies over controls that the tree still lists. Back hides it, and does no more.
    if (dump.hasKeyboard && mayHideKeyboard && !signals.length)
      return this.readingOf(await this.screenReader.sendAndRead('', [{ type: 'back' }], signal), signal, false);
    const layer = window && layerOf(window, others);
    this.hasShown ||= !!layer;
    return layer && { state: 'shown', layers: [layer], signals };
  }

  private animatingScreen(): DeviceReading {
    if (!this.hasShown) throw new ComberError('unreachable', `The app's first screen ${USE_MAESTRO}.`);
    return unreadable('Moving screen', `it ${USE_MAESTRO}`);
  }
}
