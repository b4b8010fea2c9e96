import { type Control, refOf, type Snapshot, stepFor } from '../model/control.ts';
import type { Observation, OpenOptions } from '../model/driver.ts';
import type { Refusal } from '../model/ledger.ts';
import type { Visit } from '../model/outcome.ts';
import { type Replayed, type ReplayOptions, replayActions } from '../model/replay-actions.ts';
import type { NavigateStep } from '../model/step.ts';
import { type Action, type ControlRef, isGesture, type Route, routeTo, type StepDetails } from '../model/step.ts';
import { labelsOfLink } from '../safety/checkout-links.ts';
import { isSameName, refuseName } from '../safety/names.ts';
import { REDACTED } from '../safety/secret-patterns.ts';
import type { VisitRecorder } from './visit-recorder.ts';
import type { WorkerContext } from './worker-context.ts';

const OPEN_ATTEMPTS = 5;
/** How many of an overlay's own controls are tried, to get it out of the way. */
const MAX_DISMISS_CONTROLS = 3;

/** Takes steps through a driver. Every step of every task passes here, so this is where the names rule holds. */
export class StepExecutor {
  snapshot: Snapshot = { address: '', controls: [], content: '' };
  /** Every step taken since the last `open`. */
  trail: Route = routeTo('');
  /** The app must be opened before the next step. */
  lost = true;
  readonly visits: Omit<Visit, 'id'>[] = [];
  controls: ReadonlyMap<string, Control> = new Map();
  /** What showed between the steps that were asked for: as something was dismissed, or late. The caller empties it. */
  readonly betweenSteps: { seen: Observation; steps: Route }[] = [];
  private hasLateEffects = false;
  private lastTaken?: Observation;
  /** What the latest use of each control showed, by key. */
  private readonly stepDetails = new Map<string, StepDetails>();

  constructor(
    private readonly context: WorkerContext,
    private readonly signal: AbortSignal,
    /** What to type in place of the driver's own values, by key. */
    private readonly values?: Record<string, string>,
    readonly recorder?: VisitRecorder,
  ) {}

  async open(start: NavigateStep, options: OpenOptions = {}): Promise<Observation> {
    const address = start.url.includes(REDACTED) ? await this.findAddress(start, options) : start.url;
    let seen = this.notTaken('lost');
    if (!address) seen.refusal = { reason: 'redacted' };
    for (let attempt = 1; address && attempt <= OPEN_ATTEMPTS && !this.signal.aborted; attempt++) {
      seen = await this.context.driver.open(address, options);
      const browserDied = seen.status === 'lost' && !seen.signals.length && attempt === 1;
      if (seen.status !== 'throttled' && !browserDied) break;
    }
    this.trail = [start];
    this.visits.push({ route: this.trail });
    return this.take(seen);
  }

  /** Opens a page and takes steps on it, for as long as they can be taken. */
  async openRoute(route: Route, options?: OpenOptions): Promise<Observation> {
    this.recorder?.end();
    const { last } = await this.replay(route, { ...options, onFailure: 'stop' });
    this.recorder?.begin(route, last);
    return last;
  }

  replay(
    [start, ...actions]: Route,
    { realClock, tracesSteps, ...options }: OpenOptions & ReplayOptions,
  ): Promise<Replayed> {
    const target = {
      open: () => this.open(start, { realClock, tracesSteps }),
      perform: (action: Action) => this.perform(action),
    };
    return replayActions(target, actions, options);
  }

  /** A redacted URL is never sent. The app gives a working one again by the steps that first led to it. */
  private async findAddress({ via }: NavigateStep, options: OpenOptions): Promise<string | undefined> {
    const { length } = this.betweenSteps;
    const seen = via && (await this.replay(via, { ...options, onFailure: 'stop' })).last;
    // What shows on the way was reported when the link was found.
    this.betweenSteps.length = length;
    if (seen?.status !== 'done') return undefined;
    const address = seen.leads[0] ?? seen.destination ?? seen.snapshot.address;
    const hasLed = via?.length === 1 || seen.moved || address !== seen.snapshot.address;
    return hasLed && !this.context.urlScope.refuse(address) ? address : undefined;
  }

  /** Waits for what earlier steps have left pending, and says whether there was anything. Call it before leaving a page. */
  async finishLateEffects(): Promise<boolean> {
    return this.hasLateEffects && this.linger();
  }

  async linger(): Promise<boolean> {
    const seen = this.lost || this.signal.aborted ? undefined : await this.context.driver.linger?.();
    if (!seen) return false;
    this.recorder?.add(undefined, seen);
    this.betweenSteps.push({ seen: this.take(seen), steps: [...this.trail] });
    return true;
  }

  /** Runs the checks that a page needs only once. */
  async runPageChecks(): Promise<Observation | undefined> {
    const seen = await this.context.driver.runPageChecks?.();
    (this.visits.at(-1) as Omit<Visit, 'id'>).auditAfter = this.trail.length;
    return seen && this.take(seen);
  }

  /** What can still show a finding after a route's last step: the page that it links to, the page checks, late effects. */
  followUps({ leads: [lead] }: Observation, audit = false): (() => Promise<Observation | undefined>)[] {
    const { driver, urlScope } = this.context;
    const follows = lead && this.trail.length > 1 && !urlScope.refuse(lead);
    return [
      async () => (follows ? this.open({ type: 'navigate', url: lead }, { realClock: true }) : undefined),
      async () => (audit ? this.runPageChecks() : undefined),
      async () => driver.linger?.(),
    ];
  }

  /** Takes a step, first moving aside whatever covers its control. The last record is then that of the step. */
  async perform(action: Action): Promise<Observation> {
    const seen = await this.uncoverAndAttempt(action);
    if (seen !== this.lastTaken) this.recorder?.add(action, seen);
    return seen;
  }

  private async uncoverAndAttempt(action: Action): Promise<Observation> {
    let seen = await this.attempt(action);
    // A timer may have yet to bring up the control.
    if (seen.status === 'missing' && 'control' in action && (await this.finishLateEffects()))
      seen = await this.attempt(action);
    // A page that shifts as the mouse arrives has shifted by the second try.
    if (seen.status === 'missed') seen = await this.attempt(action);
    const tried = new Set<string>();
    for (let round = 0; seen.status === 'covered' && !seen.refusal && round <= MAX_DISMISS_CONTROLS; round++) {
      const dismissAction = round ? this.dismissAction(tried, seen.coveredBy) : { type: 'dismiss' as const };
      if (!dismissAction) break;
      const cleared = await this.attempt(dismissAction);
      this.betweenSteps.push({ seen: cleared, steps: [...this.trail] });
      if (this.lost || cleared.moved) return { ...this.notTaken('covered'), moved: cleared.moved };
      seen = await this.attempt(action);
    }
    return seen;
  }

  /** The control in view that a reference means: by its key or, on a changed page, by a role and name that only it has. */
  resolve(ref: ControlRef, type = 'click'): Control | undefined {
    const exact = this.controls.get(ref.key);
    if (exact || !ref.name) return exact;
    const alike = this.snapshot.controls.filter(({ role, name }) => role === ref.role && name === ref.name);
    // An element's other actions share its role and name.
    const [only, ...others] = alike.filter((control) => stepFor(control).type === type);
    return others.length ? undefined : only;
  }

  /** A step with all that is known of it from when it was taken. */
  detailed(action: Action): Action {
    return 'control' in action ? { ...action, ...this.stepDetails.get(action.control.key) } : action;
  }

  find(key: string): Control | undefined {
    return this.controls.get(key);
  }

  isUsable(key: string): boolean {
    const control = this.controls.get(key);
    return !!control && !control.covered && !control.disabled;
  }

  refusalOf(control: Control): Refusal | undefined {
    if (control.refusal) return control.refusal;
    if (['hover', 'scroll', 'resize'].includes(control.action)) return undefined;
    const { urlScope, settings } = this.context;
    const { action, href, method, name } = control;
    if (settings.allowControls.some((allowed) => isSameName(allowed, name)))
      return href ? urlScope.refuse(href, method) : undefined;
    const writeRisk = action === 'follow' ? 'writes-blocked' : this.context.writeRisk;
    const labels =
      href && !method && writeRisk === 'writes-blocked' ? labelsOfLink(control.labels, href) : control.labels;
    return refuseName(labels, writeRisk) ?? (href ? urlScope.refuse(href, method, labels) : undefined);
  }

  /** The fields of a control's form that are to be filled before it is used. */
  fieldsBefore(control: Control): Control[] {
    if (!control.form || control.href || control.purpose === 'closes') return [];
    const formControls = this.snapshot.controls.filter(({ form }) => form === control.form);
    const end = control.field ? formControls.findIndex(({ key }) => key === control.key) : formControls.length;
    // A made-up filter would take away the options that are to be chosen.
    const hides = (formControl: Control): boolean => control.role === 'option' && formControl.purpose === 'filters';
    return formControls
      .slice(0, Math.max(end, 0))
      .filter(
        (formControl) =>
          formControl.field && !formControl.disabled && !hides(formControl) && !this.refusalOf(formControl),
      );
  }

  private async attempt(action: Action): Promise<Observation> {
    if (this.lost || this.signal.aborted) return this.notTaken('lost');
    if ('control' in action) {
      const control = this.resolve(action.control, action.type);
      if (!control || control.disabled || this.refusalOf(control)) return this.notTaken('missing');
      if (control.covered) return this.notTaken('covered');
      // A recorded step cannot do more to a control than the crawl would.
      if (action.type !== stepFor(control).type) return this.notTaken('missing');
      const takesOwnValue = isGesture(action.type) || action.value?.includes(REDACTED);
      action = { ...action, control: refOf(control), ...(takesOwnValue && { value: control.value }) };
    }
    const seen = await this.context.driver.perform(action);
    if (seen.stepDetails && 'control' in action) this.stepDetails.set(action.control.key, seen.stepDetails);
    const isTaken = !['missing', 'covered', 'missed'].includes(seen.status);
    if (!isTaken) return this.take(seen);
    action = this.detailed(action);
    this.trail.push(seen.destination || !('stay' in action) ? action : { ...action, stay: undefined });
    this.recorder?.add(action, seen, 'control' in action ? this.find(action.control.key) : undefined);
    this.lastTaken = this.take(seen);
    return this.lastTaken;
  }

  private dismissAction(tried: Set<string>, coveredBy?: string[]): Action | undefined {
    const candidates = this.snapshot.controls.filter(
      (control) =>
        control.action === 'click' &&
        !control.href &&
        (coveredBy?.includes(control.key) ?? true) &&
        !tried.has(control.key) &&
        this.isUsable(control.key) &&
        !this.refusalOf(control),
    );
    const choice = candidates.findLast(({ purpose }) => purpose === 'closes') ?? candidates.at(-1);
    if (!choice) return undefined;
    tried.add(choice.key);
    return stepFor(choice);
  }

  private notTaken(status: Observation['status']): Observation {
    return { status, snapshot: this.snapshot, signals: [], blocked: [], leads: [] };
  }

  /** The control, with the value that this task has for it. */
  withValue(control: Control): Control {
    const value = control.action === 'change' ? this.values?.[control.key] : undefined;
    return value === undefined ? control : { ...control, value };
  }

  private take(seen: Observation): Observation {
    if (this.values)
      seen = {
        ...seen,
        snapshot: { ...seen.snapshot, controls: seen.snapshot.controls.map((each) => this.withValue(each)) },
      };
    this.hasLateEffects = !!seen.hasLateEffects;
    this.lost = seen.status === 'lost' || seen.status === 'throttled';
    if (seen.snapshot.controls !== this.snapshot.controls) {
      this.controls = new Map(seen.snapshot.controls.map((control) => [control.key, control]));
    }
    this.snapshot = seen.snapshot;
    return seen;
  }
}
