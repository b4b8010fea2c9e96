import { stepFor } from '../model/control.ts';
import { nameOfStep, type Script, type ScriptStep, testsIn, type VisitScript } from '../model/script.ts';
import { controlOf } from '../model/step.ts';
import type { Unit } from '../model/task.ts';

function keyOf({ action }: ScriptStep): string | undefined {
  return controlOf(action)?.key;
}

/** How far a task has come in its script, and which parts of it are yet to be handed to other tasks. */
export class ScriptCursor {
  /** The keys of all controls that the script uses. */
  readonly keys: ReadonlySet<string | undefined>;
  /** The ids of all units that it tests. */
  readonly units: ReadonlySet<string | undefined>;
  private readonly own: VisitScript[];
  private others: VisitScript[];
  /** Of the next step in the first of `own`. -1 is its opening. */
  private index = -1;

  constructor(private readonly script: Script) {
    this.own = script.visits.filter(({ branch }) => branch === script.branch);
    this.others = script.visits.filter(({ branch }) => branch !== script.branch);
    this.units = new Set(testsIn(script.visits).map(({ unit }) => unit));
    this.keys = new Set(script.visits.flatMap(({ steps }) => steps.map(keyOf)));
  }

  get isDone(): boolean {
    return !this.own.length;
  }

  /** Without a step, the visit is to be opened. */
  next(): { visit: VisitScript; step?: ScriptStep } {
    const visit = this.own[0] as VisitScript;
    const step = visit.steps[this.index++];
    if (this.index >= visit.steps.length) this.leave(visit);
    return { visit, step };
  }

  /** Leaves out the rest of a visit. */
  leave(visit: VisitScript): void {
    if (this.own[0] !== visit) return;
    this.own.shift();
    this.index = -1;
  }

  /** The scripts of the tasks that the baseline had made after so many hand-overs, each with a test for its units. */
  takeBranches(handOvers = Infinity): { script: Script; owns(unit: Unit): boolean }[] {
    const isDue = ({ branch }: VisitScript): boolean =>
      Number.parseInt(branch.slice(this.script.branch.length), 10) <= handOvers;
    const due = this.others.filter(isDue);
    this.others = this.others.filter((visit) => !isDue(visit));
    const branches = [...new Set(due.map(({ branch }) => branch))];
    const tops = branches.filter((branch) => !branches.some((other) => other !== branch && branch.startsWith(other)));
    const namesOf = (tests: ScriptStep[]) => new Set(tests.map(({ action }) => nameOfStep(action)));
    const ownNames = namesOf(tops.length ? testsIn(this.own) : []);
    return tops.map((branch) => {
      const visits = due.filter((visit) => visit.branch.startsWith(branch));
      const tests = testsIn(visits);
      const [ids, names] = [new Set(tests.map(({ unit }) => unit)), namesOf(tests)];
      // Ids differ where the deploys lie in folders, or a heading has been renamed.
      const owns = ({ id, control }: Unit): boolean => {
        const name = nameOfStep(stepFor(control));
        return ids.has(id) || (!this.units.has(id) && names.has(name) && !ownNames.has(name));
      };
      return { script: { ...this.script, branch, visits }, owns };
    });
  }

  /** All that is left. A visit that has been begun is begun again, as its later steps may need the earlier ones. */
  takeRest(): Script | undefined {
    const visits = [...this.own.splice(0), ...this.others.splice(0)];
    return visits.length ? { ...this.script, visits } : undefined;
  }
}
