import { type Control, refOf } from '../model/control.ts';
import type { Observation } from '../model/driver.ts';
import { stableHash } from '../model/hash.ts';
import type { PictureSubject } from '../model/picker.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import type { ControlDiscovery, NewControl } from './control-discovery.ts';
import { type OutcomeBuilder, wayOf } from './outcome-builder.ts';
import { mayGoFirst } from './pending-controls.ts';
import type { StepExecutor } from './step-executor.ts';
import type { WorkerContext } from './worker-context.ts';

const SUBJECTS_PER_TASK = 4;
/** Validation messages about fields that have not been filled yet. */
const UNFILLED = /required|fill (?:in|out)|(?:blank|empty)\b/i;

/** Collects a task's questions for the picker in its outcome. Only a task with `advice` has one. */
export class LlmQuestions {
  /** The validation messages of each form so far, including those shown before any input. */
  private readonly messages = new Map<string, Set<string>>();
  private readonly asked = new Set<string>();
  private readonly subjects: { unit: string; subject: PictureSubject; key?: string }[] = [];
  private pictured = 0;

  constructor(
    /** With the URL and route by which the page was reached. */
    private readonly task: ExploreTask,
    private readonly context: WorkerContext,
    private readonly executor: StepExecutor,
    private readonly outcomeBuilder: OutcomeBuilder,
    private readonly discovery: ControlDiscovery,
  ) {}

  noteNewControls(newControls: readonly NewControl[]): void {
    const controls = newControls.flatMap(({ unit: { control }, refusal }) =>
      !refusal && control.name && mayGoFirst(control) ? [refOf(control)] : [],
    );
    if (controls.length)
      this.outcomeBuilder.outcome.questions.push({ kind: 'order', controls: this.context.redactor.deep(controls) });
    for (const { id, control } of newControls.map(({ unit }) => unit)) {
      if (control.role === 'canvas') this.subjects.push({ unit: id, subject: 'canvas', key: control.key });
    }
  }

  async beforeUse({ control }: Unit): Promise<void> {
    const id = idOf(this.textFields(control));
    if (!id || this.messages.has(id)) return;
    this.messages.set(id, new Set((await this.context.driver.readForm?.(control.key))?.complaints));
  }

  async afterUse(unit: Unit, seen: Observation): Promise<void> {
    if (seen.status !== 'done' || seen.moved || seen.destination || this.executor.lost) return;
    const { action } = unit.control;
    if (action === 'dropFile' || seen.stepDetails?.file) this.subjects.push({ unit: unit.id, subject: 'upload' });
    else if (action === 'drag') this.subjects.push({ unit: unit.id, subject: 'drag' });
    await this.askAboutForm(unit, seen.blocked.length > 0);
  }

  /** Takes screenshots of new canvases, uploads and drags, which the DOM does not describe. */
  async picture(): Promise<void> {
    for (const { unit, subject, key } of this.subjects.splice(0)) {
      if (!this.context.settings.screenshots || this.executor.lost || this.pictured++ >= SUBJECTS_PER_TASK) return;
      const png = await this.context.driver.screenshot?.(key);
      if (!png) continue;
      this.outcomeBuilder.outcome.screenshots.push({ unit, png, way: wayOf(this.executor.trail) });
      this.outcomeBuilder.outcome.questions.push({ kind: 'picture', unit, subject });
    }
  }

  private async askAboutForm(unit: Unit, wasBlocked: boolean): Promise<void> {
    const { driver, redactor } = this.context;
    const control = this.executor.find(unit.control.key);
    const typed = control ? this.textFields(control) : [];
    const id = idOf(typed);
    const messages = this.messages.get(id);
    const reading = control && messages && !this.asked.has(id) && (await driver.readForm?.(control.key));
    if (!reading) return;
    const complaints = reading.complaints.filter(
      (text) => !messages.has(text) && !(control.field && UNFILLED.test(text)),
    );
    // A form that complains of a request that we blocked has accepted our values.
    if (wasBlocked) for (const text of complaints) messages.add(text);
    const fields = typed.flatMap((field) => {
      const rules = reading.rules[field.key];
      return rules === undefined ? [] : [{ ...refOf(field), rules, tried: field.value ?? '' }];
    });
    if (wasBlocked || !complaints.length || !fields.length) return;
    this.asked.add(id);
    const retry = this.retryOf(unit, control, id);
    this.outcomeBuilder.outcome.questions.push({ kind: 'form', id, ...redactor.deep({ complaints, fields }), retry });
  }

  /** Goes through the form once more, fields first, and on to whatever that brings up. */
  private retryOf({ path, parent, owner }: Unit, control: Control, id: string): ExploreTask {
    const formControls = this.controlsOfForm(control);
    const way = path.filter(
      (step) => step.type !== 'change' || !formControls.some(({ key }) => key === step.control.key),
    );
    const buttons = formControls.filter(({ action, role, purpose }) =>
      action === 'click' ? role === 'button' && purpose !== 'closes' : action === 'submit',
    );
    const todo = [...this.textFields(control), ...buttons].flatMap((formControl): Unit[] => {
      const unit = this.discovery.idOf(formControl.key);
      return unit ? [{ id: unit, control: formControl, path: way, parent, owner }] : [];
    });
    const covered = [...this.task.covered, ...this.discovery.met];
    return { ...this.task, id: `form ${id}`, todo, covered, handedBack: true, advice: undefined, script: undefined };
  }

  private controlsOfForm({ form }: Control): Control[] {
    if (!form) return [];
    return this.executor.snapshot.controls.filter(
      (formControl) => formControl.form === form && !formControl.disabled && !this.executor.refusalOf(formControl),
    );
  }

  private textFields(control: Control): Control[] {
    return this.controlsOfForm(control).filter(({ action, role }) => action === 'change' && role !== 'option');
  }
}

/** The same for a form on any page. Empty for one with nothing to type in. */
function idOf(fields: readonly Control[]): string {
  return fields.length ? stableHash(fields.map(({ key }) => key).join()) : '';
}
