import type { Observation } from '../model/driver.ts';
import type { Place, Signal } from '../model/finding.ts';
import { needsPageChecks } from '../model/finding-kinds.ts';
import { stableHash } from '../model/hash.ts';
import { ledgerEntry, type Refusal, type UnitLabel } from '../model/ledger.ts';
import { describe } from '../model/match-findings.ts';
import { emptyOutcome, type Outcome } from '../model/outcome.ts';
import { withSeverities } from '../model/severity.ts';
import { formerSignatureOf, signatureOf } from '../model/signature.ts';
import type { Route } from '../model/step.ts';
import type { ExploreTask } from '../model/task.ts';
import { throwSiteOf } from '../model/throw-sites.ts';
import type { Supervisor } from '../model/worker.ts';
import type { StepExecutor } from './step-executor.ts';
import type { VisitRecorder } from './visit-recorder.ts';
import type { WorkerContext } from './worker-context.ts';

/** Gathers a task's outcome, redacted, and reports it in parts so that new work can start at once. */
export class OutcomeBuilder {
  outcome: Outcome;
  actions = 0;
  readonly states = new Set<string>();
  /** Present if the task keeps records. */
  recorder?: VisitRecorder;
  private readonly occurred = new Set<string>();

  constructor(
    private readonly task: string,
    private readonly context: WorkerContext,
    private readonly supervisor: Supervisor,
  ) {
    this.outcome = emptyOutcome(task);
  }

  enter(unit: UnitLabel, refusal: Refusal, children?: number): void {
    this.outcome.ledger.push(this.context.redactor.deep(ledgerEntry(unit, refusal, children)));
  }

  /** Records a page that was asked for, whether or not it loaded. */
  enterPage(page: UnitLabel, seen: Observation, isOwn = true): void {
    if (seen.status === 'done' && !seen.refusal) this.outcome.pages.push(page.id);
    this.actions += seen.actions ?? 0;
    this.outcome.suggestedFlags.push(...seen.blocked.flatMap(({ flag }) => flag ?? []));
    this.enter(page, seen.refusal ?? failureReason(seen) ?? { reason: isOwn ? 'opened' : 'other-shard' });
    for (const { name, refusal } of seen.untested ?? [])
      this.enter({ id: unitId(page.id, name), address: page.address, role: 'check', name, parent: page.id }, refusal);
  }

  enterPageChecks(seen: Observation | undefined, place: Place, route: Route): void {
    if (!seen) return;
    this.addSignals(seen.signals, place, route);
    const wasCut = seen.status === 'lost' && this.supervisor.signal.aborted;
    const failure: Refusal | undefined = wasCut ? { reason: 'capped' } : (seen.refusal ?? failureReason(seen));
    if (failure) this.enter(auditLabel(place), failure);
  }

  /** Adds the task of a page that has been found. */
  lead(task: ExploreTask): void {
    const [start, ...actions] = task.route;
    const isSecret = !actions.length && this.context.redactor.text(start.url) !== start.url;
    this.outcome.tasks.push(isSecret ? { ...task, route: [{ ...start, via: task.referrer?.route }] } : task);
  }

  signatureOf(signal: Signal): string {
    return signatureOf(this.masked(signal));
  }

  private masked(signal: Signal): Signal {
    const { redactor } = this.context;
    const { message, identity, formerIdentity } = signal;
    return {
      ...signal,
      message: redactor.forSignature(message),
      identity: identity && redactor.forSignature(identity),
      formerIdentity: formerIdentity && redactor.forSignature(formerIdentity),
    };
  }

  hasOccurred(signal: Signal): boolean {
    return this.occurred.has(`${this.signatureOf(signal)} ${throwSiteOf(signal.stack)}`);
  }

  /**
   * `trail` is all that was done since the page loaded: a fail may depend on more than its shortest steps.
   * It is false where another shard confirms the fail.
   */
  addSignals(signals: readonly Signal[], place: Place, steps: Route, trail: Route | false = steps): void {
    // The config applies here already, so that a kind that it raises is confirmed as any fail is.
    for (const raw of withSeverities(signals, this.context.settings.severity)) {
      const signature = this.signatureOf(raw);
      const id = `${signature} ${place.unit}`;
      const site = throwSiteOf(raw.stack);
      if (this.occurred.has(`${id} ${site}`)) continue;
      this.occurred.add(`${id} ${site}`).add(`${signature} ${site}`);
      const { identity: _, formerIdentity: _former, ...shown } = raw;
      const former = formerSignatureOf(this.masked(raw));
      const occurrence = this.context.redactor.deep({
        signal: { ...shown, ...(former !== signature && { aliases: [former] }) },
        place: site ? { ...place, throwSites: [site] } : place,
        steps,
      });
      const { signal } = occurrence;
      this.outcome.occurrences.push({ signature, ...occurrence });
      if (signal.severity !== 'fail' || !trail) continue;
      const routes: Route[] = trail.length > steps.length ? [steps, [...trail]] : [steps];
      this.outcome.tasks.push({
        kind: 'confirm',
        id: `confirm ${id}`,
        signature,
        description: describe(signal),
        needsPageChecks: needsPageChecks(signal.kind),
        routes,
      });
    }
  }

  /** Counts the current state, and takes a screenshot if it is new. One that is another shard's is only remembered. */
  async noteState(
    { snapshot, trail }: Pick<StepExecutor, 'snapshot' | 'trail'>,
    unit: string,
    isOwn = true,
  ): Promise<void> {
    const keys = snapshot.controls.filter((control) => !control.covered).map((control) => control.key);
    const state = stableHash(this.context.urlScope.locate(snapshot.address).scope + keys.join());
    if (this.states.has(state)) return;
    this.states.add(state);
    if (!isOwn) return;
    this.outcome.states.push(state);
    const png = this.context.settings.screenshots && (await this.context.driver.screenshot?.());
    if (png) this.outcome.screenshots.push({ unit, png, way: wayOf(trail) });
  }

  /** With `--screenshots`, pictures the fails that a control has just caused, unless this task has met them before. */
  async pictureFails(signals: readonly Signal[], unit: string, key: string): Promise<void> {
    const { settings, driver } = this.context;
    if (!settings.screenshots) return;
    const fails = withSeverities(signals, settings.severity).filter(
      (signal) => signal.severity === 'fail' && !this.hasOccurred(signal),
    );
    const png = fails.length > 0 && (await driver.screenshot?.(key, 'outline'));
    if (png) for (const fail of fails) this.outcome.screenshots.push({ unit, png, signature: this.signatureOf(fail) });
  }

  flush(): void {
    const learning = this.context.driver.shareLearning?.({}) ?? {};
    const outcome = { ...this.outcome, actions: this.actions, learning, records: this.recorder?.takeFinished() ?? [] };
    this.outcome = emptyOutcome(this.task);
    this.supervisor.report(outcome);
  }
}

/** Why a step could not be taken or seen to its end, if so. */
export function failureReason({ status, blocked, signals, gap }: Observation): Refusal | undefined {
  if (status === 'missing') return { reason: 'not-found' };
  if (status === 'covered' || status === 'missed') return { reason: 'obscured' };
  if (status === 'throttled') return { reason: 'rate-limited' };
  if (status === 'lost' && !signals.length) return { reason: 'fault' };
  if (blocked.length) return { reason: 'request-blocked', detail: blocked[0]?.summary };
  return gap;
}

export function leadsElsewhere({ moved, destination, leads }: Observation): boolean {
  return !!(moved || destination || leads.length);
}

export function wayOf([, ...actions]: Route): string | undefined {
  const taken = actions.map((action) => ('control' in action ? `${action.control.key} ${action.value}` : action.type));
  return taken.length ? stableHash(taken.join()) : undefined;
}

export function unitId(owner: string, key: string): string {
  return stableHash(`${owner} ${key}`);
}

/** The unit that stands for a page's once-a-page checks. */
export function auditLabel({ unit, address }: Place): UnitLabel {
  return { id: unitId(unit, 'audit'), address, role: 'check', name: 'audit', parent: unit };
}
