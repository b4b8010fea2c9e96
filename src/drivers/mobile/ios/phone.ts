import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ComberError } from '../../../model/errors.ts';
import type { Signal } from '../../../model/finding.ts';
import { isRunning } from '../../../safety/processes.ts';
import type { DeviceReading } from '../../device/device.ts';
import { type Output, runTool } from '../external-tools.ts';
import { usableDevices } from '../list-devices.ts';
import type { Maestro } from '../maestro.ts';
import { type Phone, POLL_MS } from '../phone.ts';
import { unreadable } from '../screen-layers.ts';
import type { Input } from '../touch.ts';
import type { IosApp } from './app.ts';
import { findCrashReport } from './crash-report.ts';
import { IosReader } from './layer.ts';

const STOP_MS = 5000;
const ENDED: Signal = { kind: 'crash', severity: 'fail', message: 'The app ended with no crash report' };

/** A simulator's app is a local process, so checking that it runs needs no call to a tool. */
export class IosPhone implements Phone {
  readonly backLeaves = [];
  private readonly app: string;
  private readonly id: string;
  private readonly reader: IosReader;
  private pid = 0;
  private startedAt = 0;
  /** The latest tree had no app name, as for SpringBoard and for a screen too deep for one snapshot. */
  private isNameless = false;

  constructor(
    private readonly maestro: Maestro,
    { observed, names }: IosApp,
    private readonly env: NodeJS.ProcessEnv,
    private readonly actMs: number,
  ) {
    this.app = observed.app;
    this.id = observed.deviceId as string;
    this.reader = new IosReader(names);
  }

  async start(link: string | undefined, signal: AbortSignal): Promise<DeviceReading | undefined> {
    this.startedAt = Date.now();
    const launched = await this.simctl(['launch', '--terminate-running-process', this.id, this.app], signal);
    this.pid = Number(/: (\d+)$/m.exec(launched.text)?.[1]);
    const opened = this.pid && link ? await this.simctl(['openurl', this.id, link], signal) : launched;
    if (signal.aborted) return undefined;
    if (this.pid && opened.ok) return this.sendAndRead([], signal);
    await this.diagnose();
    const fix = this.pid ? `Give --deeplink a link that it takes, not ${link}.` : 'Check that it opens from its icon.';
    throw new ComberError('bad-input', `${this.app} did not open (${opened.errorText}). ${fix}`);
  }

  async sendAndRead(inputs: Input[], signal: AbortSignal): Promise<DeviceReading | undefined> {
    await this.maestro.send(inputs, signal);
    const reading = await this.read(signal);
    if (reading?.state !== 'left') return reading;
    const ledToNameless = inputs.length > 0 && this.isNameless;
    // iOS has no Back. Launching an app that runs brings it to the front as it was.
    const { text } = await this.simctl(['launch', this.id, this.app], signal);
    if (!text.trim().endsWith(` ${this.pid}`)) return this.crashed(signal);
    const again = await this.read(signal);
    return again?.state === 'left' && ledToNameless && this.isNameless
      ? unreadable('Nameless screen', "Maestro does not tell whether it is the app's or the system's")
      : again;
  }

  async diagnose(): Promise<Signal[]> {
    await usableDevices('ios', this.env, this.id);
    return [];
  }

  async screenshot(signal: AbortSignal): Promise<string | undefined> {
    const folder = await mkdtemp(join(tmpdir(), 'comber-'));
    const file = join(folder, 'screen.png');
    await this.simctl(['io', this.id, 'screenshot', file], signal);
    const png = await readFile(file, 'base64').catch(() => undefined);
    await rm(folder, { recursive: true });
    return png;
  }

  async stop(): Promise<void> {
    await runTool('xcrun', ['simctl', 'terminate', this.id, this.app], this.env, STOP_MS);
  }

  private async read(signal: AbortSignal): Promise<DeviceReading | undefined> {
    const windows = await this.maestro.windows(signal, (all) => all.slice(0, 1));
    if (!isRunning(this.pid)) return this.crashed(signal);
    this.isNameless = !windows?.[0]?.description;
    const layer = windows && this.reader.layerOf(windows);
    return windows && (layer ? { state: 'shown', layers: [layer] } : { state: 'left', layers: [] });
  }

  private async crashed(signal: AbortSignal): Promise<DeviceReading> {
    const deadline = Date.now() + this.actMs / 2;
    do {
      const crash = await findCrashReport(this.env.HOME ?? homedir(), this.pid, this.startedAt);
      if (crash) return { state: 'gone', layers: [], signals: [crash] };
      await pause(POLL_MS);
    } while (Date.now() < deadline && !signal.aborted);
    // The app also ends when its simulator is shut down.
    await this.diagnose();
    return { state: 'gone', layers: [], signals: [ENDED] };
  }

  private simctl(args: string[], signal: AbortSignal): Promise<Output> {
    return runTool('xcrun', ['simctl', ...args], this.env, 0, signal);
  }
}
