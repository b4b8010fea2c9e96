import { setTimeout as sleep } from 'node:timers/promises';
import type { Control } from '../../model/control.ts';
import type { Driver, Observation } from '../../model/driver.ts';
import { ComberError } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import { stableHash } from '../../model/hash.ts';
import type { Refusal } from '../../model/ledger.ts';
import { type Action, type ControlStep, describeControl } from '../../model/step.ts';
import { stableName } from './control-keys.ts';
import type { Device, DeviceReading, Gesture, UiNode } from './device.ts';
import { dismissGestures } from './dismiss-controls.ts';
import { type Cause, errorTexts, FROZEN, withCause } from './error-texts.ts';
import { type DeviceScreen, screenControlsOf } from './screen-controls.ts';
import { linkAt } from './url-scope.ts';

const MAX_LEVELS = 8;
/** How often to read again a screen with no controls, such as a splash screen or a spinner. */
const EMPTY_SCREEN_RETRIES = { onLaunch: 20, onAction: 2, pauseMs: 250 };
const LINGER_MS = 1000;
const AT_START: Cause = { words: 'as it started', identity: 'start' };
const ON_BACK: Cause = { words: 'on going back', identity: 'back' };
const NOT_RELAUNCHED: Refusal = { reason: 'not-relaunched', detail: 'the app has ended or hangs' };
/** A synthetic control that dismisses a dialog shown at launch, whose own buttons may all be refused. */
const DISMISS_START_DIALOG: Control = {
  key: stableHash('way in'),
  role: 'button',
  name: 'Dismiss',
  labels: ['Dismiss'],
  action: 'click',
  purpose: 'closes',
};

export interface DriverOptions {
  /** A reason to leave every control alone, as in a dry run. */
  refuse?(control: Control): Refusal | undefined;
  onReading?(reading: DeviceReading): void;
  /** The user's own checks. Each begins at the app's start, and may leave it anywhere. */
  checks?: ((signal: AbortSignal) => Promise<Signal[]>)[];
}

/** Drives any mobile or desktop app through its `Device`. */
export class DeviceDriver implements Driver {
  readonly goesBack = true;
  private address = '';
  private reading: DeviceReading = { state: 'gone', layers: [] };
  private screen: DeviceScreen = screenControlsOf('', []);
  /** What the app started with. Going back from there would leave it. */
  private home?: DeviceScreen;
  /** The first screen of a launch with no deep link. */
  private start?: DeviceScreen;
  private signals: Signal[] = [];
  private cause = AT_START;
  private ended = new AbortController();
  private stopping?: Promise<void>;

  constructor(
    private readonly device: Device,
    private readonly options: DriverOptions = {},
  ) {}

  async open(address: string): Promise<Observation> {
    const { device } = this;
    await this.stopping;
    if (this.ended.signal.aborted) this.ended = new AbortController();
    this.address = address;
    this.cause = AT_START;
    const wasLost = device.isAttached && this.home && this.isLost;
    await this.callDevice((signal) => device.launch(linkAt(address), signal), device.deadlines.launchMs);
    await this.settle(EMPTY_SCREEN_RETRIES.onLaunch);
    if (device.isAttached && this.home) {
      for (let level = 0; level < MAX_LEVELS && (await this.goBack()); level++);
      if (wasLost) this.signals = [];
      return { ...this.observe(), refusal: this.isLost ? NOT_RELAUNCHED : undefined };
    }
    this.home = this.screen;
    if (!linkAt(address)) this.start = this.screen;
    if (!this.isLost && !this.screen.top && !linkAt(address) && !this.ended.signal.aborted)
      throw new ComberError(
        'unreachable',
        'The app started, but shows nothing. Check that it opens when started by hand.',
      );
    return this.observe();
  }

  async perform(action: Action): Promise<Observation> {
    if (!('control' in action) || action.control.key === DISMISS_START_DIALOG.key) {
      this.cause = ON_BACK;
      return this.observe((await this.goBack('control' in action)) ? 'done' : 'missing');
    }
    const node = this.screen.nodes.get(action.control.key);
    if (!node) return this.observe('missing');
    const before = this.reading.layers;
    const { control } = action;
    this.cause = { words: `after ${describeControl(control)}`, identity: node.id ?? stableName(control.name) };
    await this.act(gestureFor(action, node));
    if (this.reading.state === 'missed') return this.observe('missed');
    await this.settle(EMPTY_SCREEN_RETRIES.onAction);
    this.signals.push(...errorTexts(before, this.reading.layers));
    return this.observe();
  }

  async runPageChecks(): Promise<Observation> {
    for (const check of linkAt(this.address) ? [] : (this.options.checks ?? [])) {
      const failures = await check(this.ended.signal);
      if (this.ended.signal.aborted) break;
      const { signals } = await this.open(this.address);
      this.signals.push(...failures, ...signals);
    }
    return this.observe();
  }

  async linger(): Promise<Observation> {
    const before = this.reading.layers;
    await this.lookAfter(LINGER_MS);
    this.signals.push(...errorTexts(before, this.reading.layers));
    return this.observe();
  }

  async screenshot(): Promise<string | undefined> {
    const { device, ended, screen } = this;
    // With the app out of view, the picture would be of something else.
    if (!screen.top) return undefined;
    return withDeadline(device.deadlines.actMs, ended.signal, async (signal) => device.screenshot?.(signal));
  }

  close(): Promise<void> {
    this.ended.abort();
    this.stopping = this.device.stop();
    return this.stopping;
  }

  private get isLost(): boolean {
    return this.reading.state === 'gone' || this.reading.state === 'frozen';
  }

  /** Leaves the top layer or the screen. Returns whether anything changed. */
  private async goBack(evenFromHome = false): Promise<boolean> {
    const before = this.screen;
    if (!before.top || (!evenFromHome && before.top.kind !== 'foreign' && this.isHome())) return false;
    for (const index of dismissGestures(before.top, this.device).keys()) {
      // A node is valid for one reading only, so look the gesture up again.
      const gesture = this.screen.top && dismissGestures(this.screen.top, this.device)[index];
      if (gesture) await this.act(gesture);
      if (this.isLost || !this.screen.top || keysIn(this.screen) !== keysIn(before)) return true;
    }
    return this.screen.snapshot.content !== before.snapshot.content;
  }

  /** Going back from a deep link reaches the app's start screen, whose controls are tested only once. */
  private asTwin({ key, role }: Control): Refusal | undefined {
    const isKnown = linkAt(this.address) && this.start?.nodes.has(key) && (role === 'tab' || this.isHome(this.start));
    return isKnown ? { reason: 'twin' } : undefined;
  }

  private isHome(home = this.home): boolean {
    const { screen } = this;
    if (!home || home.top?.kind !== screen.top?.kind || home.top?.name !== screen.top?.name) return false;
    return [...home.nodes.keys()].filter((key) => screen.nodes.has(key)).length >= home.nodes.size * 0.8;
  }

  /** Gets out of the system's dialogs and other apps, and waits for a screen that is still loading. */
  private async settle(retries: number): Promise<void> {
    for (let level = 0; level < MAX_LEVELS && this.screen.top?.kind === 'foreign' && (await this.goBack()); level++);
    if (this.reading.state === 'left' && this.device.backLeaves.includes('screen')) await this.act({ type: 'back' });
    for (let looks = 0; looks < retries && this.reading.state === 'shown' && !this.screen.nodes.size; looks++)
      await this.lookAfter(EMPTY_SCREEN_RETRIES.pauseMs);
  }

  private async lookAfter(ms: number): Promise<void> {
    await sleep(ms);
    await this.callDevice((signal) => this.device.look(signal));
  }

  private act(gesture: Gesture): Promise<void> {
    return this.callDevice((signal) => this.device.act(gesture, signal));
  }

  private async callDevice(
    call: (signal: AbortSignal) => Promise<DeviceReading>,
    ms = this.device.deadlines.actMs,
  ): Promise<void> {
    const { device } = this;
    const ended = this.ended.signal;
    const reading: DeviceReading = (await withDeadline(ms, ended, call)) ?? {
      state: ended.aborted ? 'gone' : 'frozen',
      layers: [],
    };
    let signals = reading.signals ?? [];
    if (reading.state === 'frozen' && !signals.length) {
      const diagnosed = await withDeadline(device.deadlines.actMs, ended, async (signal) => device.diagnose?.(signal));
      signals = diagnosed?.length ? diagnosed : [FROZEN];
    }
    this.signals.push(...signals.map((signal) => withCause(signal, this.cause)));
    this.reading = reading;
    this.screen = screenControlsOf(
      this.address,
      reading.state === 'shown' || reading.state === 'missed' ? reading.layers : [],
    );
    this.options.onReading?.(reading);
  }

  /** A clean exit is no finding. The snapshot then has no controls, so the engine relaunches the app. */
  private observe(status: Observation['status'] = 'done'): Observation {
    const signals = this.signals.splice(0);
    const { snapshot, top } = this.screen;
    const hasStartDialog = top && top.kind !== 'screen' && this.isHome();
    const controls = [
      ...(top?.kind === 'foreign' ? [] : snapshot.controls),
      ...(hasStartDialog ? [DISMISS_START_DIALOG] : []),
    ].map((control) => ({
      ...control,
      refusal: control.refusal ?? this.options.refuse?.(control) ?? this.asTwin(control),
    }));
    const isLost = this.isLost && (signals.length > 0 || this.cause === AT_START || this.ended.signal.aborted);
    return { status: isLost ? 'lost' : status, snapshot: { ...snapshot, controls }, signals, blocked: [], leads: [] };
  }
}

function keysIn({ nodes, top }: DeviceScreen): string {
  return [top?.kind, top?.name, ...nodes.keys()].join();
}

function gestureFor({ type, value = '' }: ControlStep, node: UiNode): Gesture {
  if (type === 'scroll') return { type, node };
  if (type !== 'change') return { type: 'tap', node };
  return node.role === 'slider' ? { type: 'adjust', node } : { type: 'type', node, text: value };
}

/** The result of `work`, or undefined once `ms` have passed or `ended` aborts, even if the work ignores its signal. */
async function withDeadline<Answer>(
  ms: number,
  ended: AbortSignal,
  work: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer | undefined> {
  if (ended.aborted) return undefined;
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, ms);
  ended.addEventListener('abort', abort);
  const late = new Promise<undefined>((resolve) => limit.signal.addEventListener('abort', () => resolve(undefined)));
  try {
    return await Promise.race([late, work(limit.signal)]);
  } finally {
    clearTimeout(timer);
    ended.removeEventListener('abort', abort);
  }
}
