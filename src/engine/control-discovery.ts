import { type Control, stepFor } from '../model/control.ts';
import type { Refusal } from '../model/ledger.ts';
import { nameOfStep, testsIn } from '../model/script.ts';
import { type ControlStep, isGesture } from '../model/step.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import { unitId } from './outcome-builder.ts';
import type { StepExecutor } from './step-executor.ts';
import type { WorkerContext } from './worker-context.ts';

/** How many sibling openers may each have their own copy of one control, as in a shared menu or dialog. */
const MAX_COPIES = 12;
const MAX_PANEL_CONTROLS = 10;
/** A page that makes up new controls for ever is followed this far. */
const MAX_DEPTH = 25;

/** The step that brought up a state. */
export interface Opening {
  opener: Unit;
  path: ControlStep[];
  before: ReadonlyMap<string, Control>;
  /** The controls that it replaced with their like. Worked out when first needed. */
  redrawn?: Control[];
}

export interface NewControl {
  unit: Unit;
  /** Another opener has shown its like in the same place. */
  isCopy: boolean;
  refusal?: Refusal;
}

/** Decides which controls in view are new to the crawl, and which of those to use. */
export class ControlDiscovery {
  /** For each key, the openers that have shown it. Empty for a control that the page starts with. */
  private readonly openers = new Map<string, Unit[]>();
  private readonly covered: Set<string>;
  private readonly preferred: Set<string>;
  private readonly scripted: Set<string | undefined>;
  /** The keys of controls that other tasks cover. */
  private readonly taken = new Set<string>();
  private readonly disabled = new Set<string>();
  private readonly samplesTaken = new Map<string, number>();
  private readonly states: Set<string>[] = [];
  /** The ids of all units met, for a task that takes over part of this one. */
  readonly met: string[] = [];
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly page: { id: string; scope: string },
    { covered, preferred, script }: Pick<ExploreTask, 'covered' | 'preferred' | 'script'>,
    private readonly executor: StepExecutor,
    private readonly settings: WorkerContext['settings'],
  ) {
    this.covered = new Set(covered);
    this.preferred = new Set(preferred);
    this.scripted = new Set(testsIn(script?.visits ?? []).map(({ action }) => nameOfStep(action)));
  }

  findNew(opening?: Opening, except?: ReadonlyMap<string, Control>): NewControl[] {
    const newControls: NewControl[] = [];
    for (const control of this.executor.snapshot.controls) {
      if (except?.has(control.key)) continue;
      const isCopy = this.openers.has(control.key);
      const unit = this.admit(control, opening);
      if (unit) newControls.push({ unit, isCopy, refusal: this.refusalOf(unit) });
    }
    const usable = () => newControls.filter(({ refusal }) => !refusal);
    if (newControls.length && this.isNearDuplicate()) for (const twin of usable()) twin.refusal = { reason: 'twin' };
    this.sample(usable());
    const actions = usable().filter(({ unit }) => unit.control.action !== 'follow');
    for (const extra of actions.slice(this.settings.maxPerState)) {
      extra.refusal = { reason: 'capped', detail: 'maxPerState' };
    }
    return newControls;
  }

  idOf(key: string): string | undefined {
    return this.ids.get(key);
  }

  private refusalOf({ control, path }: Unit): Refusal | undefined {
    if (control.disabled) return { reason: 'disabled' };
    const refusal = this.executor.refusalOf(control);
    if (refusal) return refusal;
    if ((this.openers.get(control.key)?.length ?? 0) > MAX_COPIES) return { reason: 'sampled' };
    const clicks = new Set(
      path.filter(({ type }) => type === 'click' || isGesture(type)).map((step) => step.control.key),
    );
    return clicks.size > MAX_DEPTH ? { reason: 'capped', detail: `more than ${MAX_DEPTH} clicks deep` } : undefined;
  }

  private admit(control: Control, opening?: Opening): Unit | undefined {
    const { key } = control;
    const earlier = this.openers.get(key);
    if (earlier && !(opening && this.isAnotherCopy(control, earlier, opening))) return undefined;
    if (control.disabled && this.disabled.has(key)) return undefined;
    if (control.disabled) this.disabled.add(key);
    else this.openers.set(key, opening ? [...(earlier ?? []), opening.opener] : []);

    // A phone's menu is part of the header that many pages share.
    const opener = opening?.opener.control.action === 'resize' ? undefined : opening?.opener;
    const owner = opener?.owner ?? control.region ?? this.page.scope;
    const parent = opening?.opener.id ?? this.page.id;
    const id = unitId(earlier ? parent : owner, key);
    this.ids.set(key, id);
    if (this.covered.has(id) || (!opener && this.covered.has(owner))) {
      this.openers.set(key, []);
      this.taken.add(key);
      return undefined;
    }
    if (!control.disabled) this.met.push(id);
    return { id, control, path: opening?.path ?? [], parent, owner };
  }

  /** Sibling openers often fill one menu or panel in turn. What each puts there acts on something else. */
  private isAnotherCopy(control: Control, earlier: Unit[], opening: Opening): boolean {
    const { opener, before } = opening;
    if (control.disabled || control.href || control.group || control.purpose === 'closes') return false;
    if (opener.control.action !== 'click' || earlier.some(({ id }) => id === opener.id)) return false;
    // Leaving a menu or a dialog only uncovers what was there.
    if ((control.depth ?? 0) < (opener.control.depth ?? 0)) return false;
    const [first] = earlier;
    const previous = before.get(control.key);
    if (first && (first.parent !== opener.parent || first.control.action !== 'click')) return false;
    if (!previous) return !!first;
    if (previous.instance === control.instance || this.taken.has(control.key)) return false;
    // An app that draws everything anew has not put anything new there.
    opening.redrawn ??= this.executor.snapshot.controls.filter(
      ({ key, instance }) => before.has(key) && before.get(key)?.instance !== instance,
    );
    return (
      opening.redrawn.length <= MAX_PANEL_CONTROLS && !opening.redrawn.some(({ key }) => key === opener.control.key)
    );
  }

  /** Keys are hashes that survive deploys, so their order picks the same sample on every run. */
  private sample(newControls: NewControl[]): void {
    const repeats = newControls.filter(({ unit }) => unit.control.group);
    const rank = ({ unit: { id, control } }: NewControl): string =>
      [!this.preferred.has(id), !this.scripted.has(nameOfStep(stepFor(control)))].map(Number).join('') + control.key;
    const ranked = repeats.map((newControl) => ({ newControl, rank: rank(newControl) }));
    for (const { newControl } of ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1))) {
      const group = newControl.unit.control.group as string;
      const taken = this.samplesTaken.get(group) ?? 0;
      if (taken >= this.settings.samples) newControl.refusal = { reason: 'sampled' };
      else this.samplesTaken.set(group, taken + 1);
    }
  }

  private isNearDuplicate(): boolean {
    if (this.settings.nearDup >= 1) return false;
    const keys = this.executor.snapshot.controls.filter(({ covered }) => !covered).map(({ key }) => key);
    const alike = this.states.some((state) => {
      const shared = keys.filter((key) => state.has(key)).length;
      return shared / (keys.length + state.size - shared) >= this.settings.nearDup;
    });
    if (!alike) this.states.push(new Set(keys));
    return alike;
  }
}
