import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import type { Device, DeviceReading, Gesture, UiNode } from '../device/device.ts';
import { hasScreenCoordinates } from './bounds.ts';
import { type ChildClient, ChildTimeoutError } from './child-client.ts';
import { DesktopInput } from './input.ts';
import type { Launcher } from './launcher.ts';
import { type DesktopLayer, layersOf } from './layers.ts';
import type { OtherAppWindows } from './other-app-windows.ts';
import type { Element } from './protocol.ts';
import type { System } from './roles.ts';
import { isStillThere, type Move, PAUSE_MS, SettleDetector } from './settle.ts';

/** If the last reading is older than this, the control is checked again before it is used. */
const FRESH_MS = 200;
/** GTK 4 shows a pressed button for 250 ms before it acts, and Qt for 100. */
const PRESS_MS = 280;
/** How long an app with no window, or with read errors, gets to show a window or exit. */
const GRACE = { reads: 15, pauseMs: 200 };
/** On Windows the library leaks elements, so its process is restarted after this many actions. */
const ACTIONS_PER_CHILD = 200;
const MAY_BE_BLOCKED: Signal = {
  kind: 'frozen',
  severity: 'info',
  message: 'The app stopped answering, or opened a dialog that blocks accessibility,',
};

/** A Windows, macOS or Linux app, as a device. */
export class Desktop implements Device {
  readonly backLeaves = ['dialog', 'menu', 'foreign'] as const;
  readonly deadlines = { launchMs: 90_000, actMs: 45_000 };
  readonly isAttached: boolean;
  private readonly settleDetector = new SettleDetector();
  private roots: Element[] = [];
  private layers: DesktopLayer[] = [];
  private readAt = 0;
  private actions = 0;
  private hasHung = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly childClient: ChildClient,
    private readonly otherApps: OtherAppWindows,
    private readonly system: System,
  ) {
    this.isAttached = launcher.isAttached;
  }

  async launch(_link: string | undefined, signal: AbortSignal): Promise<DeviceReading> {
    // An attached app that hung cannot be restarted, and each remaining control would wait for the full timeout.
    if (this.isAttached && this.hasHung) return { state: 'frozen', layers: [] };
    await this.launcher.launch(signal);
    return this.look(signal);
  }

  async act(gesture: Gesture, signal: AbortSignal): Promise<DeviceReading> {
    const { pid } = this.launcher;
    const layer = this.layers.at(-1);
    if (!layer) return this.look(signal);
    const input = new DesktopInput(
      this.childClient,
      this.system,
      pid,
      () => this.otherApps.windowsExcept(pid),
      (node) => this.isStillThere(node),
    );
    const made = await input.make(gesture, layer, this.roots).catch(() => undefined);
    if (!made) return this.lost();
    if (++this.actions % ACTIONS_PER_CHILD === 0) this.childClient.end();
    const isPressed = made !== 'made' && gesture.type === 'tap' && gesture.node.role !== 'menuitem';
    await sleep(isPressed && this.system.host === 'linux' ? PRESS_MS : PAUSE_MS);
    const reading = await this.look(signal, { gesture, before: this.layers });
    if (reading.state === 'frozen' && made === 'blocking') return { ...reading, signals: [MAY_BE_BLOCKED] };
    return reading.state === 'shown' && made === 'missed' ? { ...reading, state: 'missed' } : reading;
  }

  /** Reads until the app has settled. */
  async look(signal: AbortSignal, move?: Move): Promise<DeviceReading> {
    const start = Date.now();
    this.settleDetector.begin(move);
    let isRereading = false;
    for (let blanks = 0; !signal.aborted && this.launcher.isRunning(); ) {
      const began = Date.now() - start;
      const failure = await this.read(isRereading);
      isRereading = !failure && this.layers.length > 0;
      if (failure instanceof ChildTimeoutError) break;
      if (!isRereading) {
        if (++blanks > GRACE.reads) return failure ? this.lost() : { state: 'left', layers: [] };
        await sleep(GRACE.pauseMs);
        continue;
      }
      const wait = this.settleDetector.waitAfter(this.layers, began, Date.now() - start);
      if (wait) await sleep(wait);
      else if (this.launcher.isRunning()) return { state: 'shown', layers: this.layers };
    }
    return this.lost();
  }

  /**
   * Captures the app's window. Skipped if its position is unknown and other windows exist, as it could show another
   * app.
   */
  async screenshot(): Promise<string | undefined> {
    const layer = this.layers.findLast(({ kind }) => kind !== 'menu');
    if (!layer?.window.bounds) return undefined;
    if (!hasScreenCoordinates(layer.window) && (await this.otherApps.windowsExcept(this.launcher.pid)).length)
      return undefined;
    return this.childClient.call('picture', layer.window.bounds).catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.childClient.end();
    this.otherApps.end();
    await this.launcher.stop();
  }

  /** Returns the failure, if any. A repeated reading is skipped if the app's signals show that it would be the same. */
  private async read(isRereading: boolean): Promise<unknown> {
    const { launcher, system } = this;
    let roots: Element[];
    try {
      if (isRereading && (await this.childClient.call('isUnchanged'))) return undefined;
      roots = await this.childClient.call('read', launcher.pid, system.hasMenuBarApart);
    } catch (error) {
      return error;
    }
    if (roots[0]?.nativeRole && !system.nativeRole.test(roots[0].nativeRole))
      refuse('The app is not one of the system that --platform names. Leave that option out.');
    this.roots = this.ownAmong(roots);
    this.layers = layersOf(this.roots, system);
    this.readAt = Date.now();
    return undefined;
  }

  private ownAmong(roots: Element[]): Element[] {
    return roots.filter(({ name = '' }) => !this.launcher.otherTitles.includes(name));
  }

  private async isStillThere(node: UiNode): Promise<boolean> {
    if (Date.now() - this.readAt <= FRESH_MS) return true;
    const roots = await this.childClient.call('peek', this.launcher.pid, this.system.hasMenuBarApart);
    return isStillThere(node, this.layers, layersOf(this.ownAmong(roots), this.system));
  }

  private async lost(): Promise<DeviceReading> {
    this.layers = [];
    if (!this.launcher.isRunning()) return { state: 'gone', layers: [], signals: await this.launcher.exitSignals() };
    this.hasHung = true;
    return { state: 'frozen', layers: [] };
  }
}
