import { type Control, refOf, stepFor } from '../model/control.ts';
import type { ControlStep } from '../model/step.ts';
import type { PendingControls } from './pending-controls.ts';
import type { StepExecutor } from './step-executor.ts';

/** Finds the control in view that stands for one of the baseline's. */
export class ControlMatcher {
  /** Keys on this deploy, by the baseline's. */
  private readonly substitutes = new Map<string, string>();

  constructor(
    private readonly executor: StepExecutor,
    private readonly pendingControls: PendingControls,
    /** The keys of the controls that the baseline used. */
    private readonly known: ReadonlySet<string | undefined>,
  ) {}

  /** The step with that control, or as it was if there is none. Only the test of a control looks for a substitute. */
  match(step: ControlStep, test?: { group?: string }): ControlStep {
    const { executor, substitutes } = this;
    const same = executor.resolve(step.control, step.type);
    if (same) return { ...step, control: refOf(same) };
    const other = executor.find(substitutes.get(step.control.key) ?? '') ?? (test && this.substitute(step, test.group));
    if (!other) return step;
    substitutes.set(step.control.key, other.key);
    return { ...stepFor(other), stay: step.stay };
  }

  /** One of the same name, another row of its list, or else the only new control of its kind, which is probably it renamed. */
  private substitute({ type, control: { role, name } }: ControlStep, group?: string): Control | undefined {
    const unknown = this.executor.snapshot.controls.filter(
      (control) =>
        control.role === role &&
        control.action === type &&
        !control.covered &&
        !this.known.has(control.key) &&
        this.pendingControls.has(control.key),
    );
    const alike = unknown.filter((control) => control.group === group);
    return unknown.find((control) => control.name === name) ?? (group || alike.length === 1 ? alike[0] : undefined);
  }
}
