import type { Control, Snapshot } from '../model/control.ts';
import type { Observation } from '../model/driver.ts';
import type { Signal } from '../model/finding.ts';
import { foldRandomIds } from '../model/random-ids.ts';
import { type Item, isWrite, type StepRecord, type VisitRecord } from '../model/records.ts';
import { type Action, controlOf, type Route } from '../model/step.ts';
import type { WorkerContext } from './worker-context.ts';

/** Other actions are further ways to use an element that is listed already. */
const LISTED_ACTIONS = new Set(['click', 'follow', 'change']);

/** A failed `fetch` is a TypeError too. */
const CODE_ERROR = /\b(?:Type|Reference|Range)Error: (?!Failed to fetch)|Minified React error/;

const PROBLEMS: Record<Observation['status'], StepRecord['problem']> = {
  done: undefined,
  missing: 'missing',
  covered: 'covered',
  missed: 'lost',
  lost: 'lost',
  throttled: 'lost',
};

/** The items of `after` that `before` lacks, counting repeats. */
function subtract(after: readonly Item[], before: readonly Item[]): Item[] {
  if (after === before) return [];
  const left = new Map<Item, number>();
  for (const item of before) left.set(item, (left.get(item) ?? 0) + 1);
  return after.filter((item) => {
    const count = left.get(item);
    if (count) left.set(item, count - 1);
    return !count;
  });
}

function unlessEmpty<Value>(list: Value[] | undefined): Value[] | undefined {
  return list?.length ? list : undefined;
}

/** Writes down, redacted, what each step of one task did. */
export class VisitRecorder {
  /** Goes into the next step's record. */
  handOvers?: number;
  private visit?: VisitRecord;
  private finished: VisitRecord[] = [];
  private count = 0;
  private scope = '';
  private shown: { snapshot?: Snapshot; lines: Item[]; controls: Item[] } = { lines: [], controls: [] };
  /** By their unredacted text, so that each is redacted once and equal items are one object. */
  private readonly items = new Map<string, Item>();
  private readonly itemsOfControls = new WeakMap<Control, Item>();

  constructor(
    private readonly task: { id: string; branch?: string; realClock?: boolean },
    private readonly context: WorkerContext,
    private readonly signatureOf: (signal: Signal) => string,
  ) {}

  begin(route: Route, seen: Observation): void {
    const { redactor, urlScope } = this.context;
    const address = seen.snapshot.address || route[0].url;
    const { id, scope } = urlScope.locate(address);
    this.end();
    // Such a route has not led to any page.
    if (route.length > 1 && seen.status !== 'done') return;
    this.scope = scope;
    this.shown = { lines: [], controls: [] };
    this.visit = {
      // The order of the ids is that of the visits.
      id: `${this.task.id} ${String(this.count++).padStart(4, '0')}`,
      ...redactor.deep({ route, address }),
      branch: this.task.branch ?? '',
      steps: [],
    };
    this.add(undefined, seen);
    const offSite = seen.refusal?.reason === 'out-of-scope' ? seen.leads[0] : undefined;
    this.mark({ unit: id, destination: this.pathOf(offSite ?? address) });
  }

  /** Says which of the baseline's visits the present one repeats. */
  follow(id: string | undefined): void {
    if (this.visit) this.visit.follows = id;
  }

  /** `control` is the action's, as it was before. */
  add(action: Action | undefined, seen: Observation, control?: Control): void {
    const { visit, context, handOvers } = this;
    if (!visit) return;
    const { status, snapshot, gap, moved, leads, effects = {} } = seen;
    const destination = seen.destination ?? (moved ? snapshot.address : leads[0]);
    const isHere = status === 'done' && this.isHere(snapshot);
    const all = effects.requests?.map((each) =>
      each.fields && each.status !== undefined && !context.settings.allowWrites
        ? { ...each, isRead: true as const }
        : each,
    );
    // What another page reads belongs to that page's own record.
    const requests = isHere ? all : all?.filter(isWrite);
    const signals = seen.signals.filter(({ severity }) => severity !== 'info');
    this.handOvers = undefined;
    visit.steps.push({
      ...effects,
      ...context.redactor.deep({ action, requests: unlessEmpty(requests), page: effects.page }),
      problem: PROBLEMS[status] ?? (gap?.reason === 'unfinished' ? 'unfinished' : undefined),
      group: control?.group,
      inForm: (!!control?.form && !control.field && action?.type !== 'change') || undefined,
      handOvers,
      destination: destination && this.pathOf(destination),
      ...(isHere && this.changeTo(snapshot)),
      signals: unlessEmpty(
        signals.map((signal) => ({
          kind: signal.kind,
          signature: this.signatureOf(signal),
          isFail: signal.severity === 'fail' || undefined,
          isCodeError: CODE_ERROR.test(signal.message) || undefined,
        })),
      ),
    });
  }

  /** Adds to the last step's record. */
  mark(
    marks: Pick<StepRecord, 'unit' | 'follows' | 'destination'>,
    way?: readonly { control: { key: string } }[],
  ): void {
    const { steps = [] } = this.visit ?? {};
    const indexes = way?.map(({ control: { key } }) =>
      steps.findLastIndex(
        ({ action, problem }, index) => index < steps.length - 1 && !problem && controlOf(action)?.key === key,
      ),
    );
    Object.assign(steps.at(-1) ?? {}, marks, indexes && !indexes.includes(-1) && { way: indexes });
  }

  addCoverage(ran: StepRecord['ran']): void {
    const step = this.visit?.steps.at(-1);
    if (step && ran) step.ran = [...(step.ran ?? []), ...ran];
  }

  end(): void {
    if (this.visit) this.finished.push(this.visit);
    this.visit = undefined;
  }

  takeFinished(): VisitRecord[] {
    return this.finished.splice(0);
  }

  /** Another page has its own visits. A reading under the real clock is of wherever its steps lead. */
  private isHere({ address }: Snapshot): boolean {
    if (this.task.realClock) return true;
    return address === this.shown.snapshot?.address || this.context.urlScope.locate(address).scope === this.scope;
  }

  private changeTo(snapshot: Snapshot): Pick<StepRecord, 'added' | 'removed'> {
    const before = this.shown;
    const lines = snapshot.text === before.snapshot?.text ? before.lines : this.linesOf(snapshot.text);
    const controls =
      snapshot.controls === before.snapshot?.controls
        ? before.controls
        : snapshot.controls.filter(({ action }) => LISTED_ACTIONS.has(action)).map((each) => this.itemOf(each));
    this.shown = { snapshot, lines, controls };
    return {
      added: unlessEmpty([...subtract(lines, before.lines), ...subtract(controls, before.controls)]),
      removed: unlessEmpty([...subtract(before.lines, lines), ...subtract(before.controls, controls)]),
    };
  }

  private linesOf(text = ''): Item[] {
    return (text ? text.split('\n') : []).map((line) =>
      this.intern(line, () => {
        const [text = '', list] = line.split('\t');
        return { text, list };
      }),
    );
  }

  private itemOf(control: Control): Item {
    let item = this.itemsOfControls.get(control);
    if (!item) {
      const { role, name: text, href, inRow, group, disabled } = control;
      const state = [control.state, disabled && 'disabled'].filter(Boolean).join(' ') || undefined;
      const list = inRow || group ? '' : undefined;
      const make = (): Item => ({ role, text, list, path: href && this.pathOf(href), state });
      item = this.intern([role, text, href, state, list === ''].join('\n'), make);
      this.itemsOfControls.set(control, item);
    }
    return item;
  }

  private intern(key: string, make: () => Item): Item {
    if (!this.items.has(key)) this.items.set(key, this.context.redactor.deep(make()));
    return this.items.get(key) as Item;
  }

  /** Redaction comes first, as it would not know a secret whose digits have been folded. */
  private pathOf(address: string): string {
    const { redactor, urlScope } = this.context;
    const url = redactor.text(address);
    return URL.canParse(url) ? foldRandomIds(urlScope.locate(url).template) : url;
  }
}
