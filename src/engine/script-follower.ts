import type { Script, ScriptStep } from '../model/script.ts';
import type { ControlStep, RetreatStep } from '../model/step.ts';
import type { Unit } from '../model/task.ts';
import { ControlMatcher } from './control-matcher.ts';
import type { PendingControls, PendingUnit } from './pending-controls.ts';
import { ScriptCursor } from './script-cursor.ts';
import type { StepExecutor } from './step-executor.ts';

/** What the follower has the page's explorer do, so that discovery and the ledger are those of any crawl. */
export interface PageMoves {
  /** The app shows another page. */
  readonly isAway: boolean;
  /** Going back leaves a state of the page, and not only another page. */
  readonly goesBack: boolean;
  reopen(): Promise<boolean>;
  goBack(): Promise<void>;
  /** `filled` has the keys of the fields that the script fills by itself. */
  test(unit: PendingUnit, step: ControlStep, filled: ReadonlySet<unknown>): Promise<void>;
  repeat(steps: readonly ControlStep[]): Promise<boolean>;
  retreat(type: RetreatStep['type']): Promise<void>;
  findLateControls(): Promise<boolean>;
  handOver(todo: Unit[], script: Script): void;
}

/** Takes the baseline's steps on one page, so that each record of this run has its like there. */
export class ScriptFollower {
  readonly cursor: ScriptCursor;
  private readonly matcher: ControlMatcher;
  private isFirstVisit = true;
  /** The baseline's last step led away too. It may have gone on from there, as when a search field changes the URL. */
  private hasLed = false;

  constructor(
    script: Script,
    private readonly executor: StepExecutor,
    private readonly pendingControls: PendingControls,
    private readonly moves: PageMoves,
  ) {
    this.cursor = new ScriptCursor(script);
    this.matcher = new ControlMatcher(executor, pendingControls, this.cursor.keys);
  }

  async next(): Promise<void> {
    const { cursor, executor, moves } = this;
    const { visit, step } = cursor.next();
    if (step) await this.take(step);
    else if (this.isFirstVisit) this.isFirstVisit = false;
    else {
      this.hasLed = false;
      await moves.reopen();
      executor.recorder?.follow(visit.follows);
    }
    if (executor.lost) cursor.leave(visit);
  }

  /** Work is handed over where the baseline did so, which gives each task the same controls as it had there. */
  handOverBranches(handOvers?: number): void {
    for (const { script, owns } of this.cursor.takeBranches(handOvers))
      this.moves.handOver(this.pendingControls.takeAll(owns), script);
  }

  private async take({ action, unit, group, follows, handOvers, destination }: ScriptStep): Promise<void> {
    const { executor, moves } = this;
    if (handOvers) this.handOverBranches(handOvers);
    if (!action) return void (await (unit ? moves.findLateControls() : executor.finishLateEffects()));
    const goesOn = this.hasLed && action.type !== 'back';
    this.hasLed = action.type !== 'back' && (!!destination || (goesOn && moves.isAway));
    if (moves.isAway && !goesOn) {
      await moves.goBack();
      if (action.type === 'back') executor.recorder?.mark({ follows });
      if (action.type === 'back' || executor.lost) return;
    }
    if ('control' in action) {
      const step = this.matcher.match(action, unit ? { group } : undefined);
      const pending =
        unit &&
        executor.find(step.control.key) &&
        this.pendingControls.takeByKey(step.control.key, unit, this.cursor.units);
      if (pending) await moves.test(pending, step, this.cursor.keys);
      else await moves.repeat([step]);
      executor.recorder?.mark({ follows, ...(!pending && { unit }) });
    } else if (action.type === 'dismiss' || moves.goesBack) {
      await moves.retreat(action.type);
      executor.recorder?.mark({ follows });
    }
  }
}
