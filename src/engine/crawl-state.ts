import type { Learning } from '../model/driver.ts';
import type { Failure } from '../model/errors.ts';
import { type Confirmation, type Finding, ledBy, type Place, SEVERITIES, type Signal } from '../model/finding.ts';
import { type LedgerEntry, ledgerEntry, REASONS, type Refusal } from '../model/ledger.ts';
import type { Occurrence, Outcome, Recheck, Visit } from '../model/outcome.ts';
import type { VisitRecord } from '../model/records.ts';
import { controlOf, type Route } from '../model/step.ts';

const REASON_ORDER = Object.keys(REASONS);

/** Keeps the better of two values. Ties go by content, so that the order of arrival never matters. */
function keepBest<T>(map: Map<string, T>, key: string, value: T, rank: (value: T) => number = () => 0): void {
  const held = map.get(key);
  const order =
    held === undefined ? -1 : rank(value) - rank(held) || compare(JSON.stringify(value), JSON.stringify(held));
  if (order < 0) map.set(key, value);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function inKeyOrder<T>(map: Map<string, T>): T[] {
  return [...map].sort(([a], [b]) => compare(a, b)).map(([, value]) => value);
}

function bucket<T>(map: Map<string, Map<string, T>>, key: string): Map<string, T> {
  return map.get(key) ?? (map.set(key, new Map()).get(key) as Map<string, T>);
}

/** The worst comes first, and then the one with the fewest steps. */
function rankOf({ signal, steps }: Pick<Occurrence, 'signal' | 'steps'>): number {
  return SEVERITIES.indexOf(signal.severity) * 1e6 + steps.length;
}

/** A replay may have left out steps, so routes are compared by where they start and by the control that they end on. */
function likeness(a: Route, b: Route): number {
  return 2 * Number(a[0].url === b[0].url) + Number(controlOf(a.at(-1))?.key === controlOf(b.at(-1))?.key);
}

export type BareFinding = Omit<Finding, 'status' | 'source' | 'replay'> & Pick<Signal, 'command'>;

/** The merge of all outcomes so far. It is idempotent and independent of order. */
export class CrawlState {
  readonly states = new Set<string>();
  readonly pages = new Set<string>();
  readonly regions = new Set<string>();
  readonly learning: Learning = {};
  actions = 0;
  private readonly actionsByTask = new Map<string, number>();
  private readonly entries = new Map<string, LedgerEntry>();
  private readonly occurrences = new Map<string, Occurrence>();
  private readonly places = new Map<string, Map<string, Omit<Occurrence, 'signature'>>>();
  /** By signature and unit. */
  private readonly throwSites = new Map<string, Set<string>>();
  private readonly rechecks = new Map<string, Map<string, Recheck>>();
  private readonly visitsById = new Map<string, Visit>();
  private readonly recordsById = new Map<string, VisitRecord>();
  private readonly missingSteps = new Map<string, Outcome['missing'][number]>();
  private readonly flags = new Map<string, string>();
  private readonly failures = new Map<string, Failure>();

  merge(outcome: Outcome): void {
    const counted = this.actionsOf(outcome.task);
    this.actionsByTask.set(outcome.task, Math.max(counted, outcome.actions));
    this.actions += Math.max(0, outcome.actions - counted);
    for (const state of outcome.states) this.states.add(state);
    for (const page of outcome.pages) this.pages.add(page);
    for (const region of outcome.regions) this.regions.add(region);
    for (const flag of outcome.suggestedFlags) this.flags.set(flag, flag);
    for (const entry of outcome.ledger) this.enter(entry);
    for (const visit of outcome.visits) keepBest(this.visitsById, visit.id, visit, ({ route }) => -route.length);
    for (const visit of outcome.records) keepBest(this.recordsById, visit.id, visit, ({ steps }) => -steps.length);
    for (const missing of outcome.missing) this.missingSteps.set(JSON.stringify(missing), missing);
    for (const occurrence of outcome.occurrences) {
      const { signature, steps, signal } = occurrence;
      keepBest(this.occurrences, signature, occurrence, rankOf);
      const { throwSites = [], ...place } = occurrence.place;
      const key = `${signature} ${place.unit}`;
      for (const site of throwSites) this.throwSites.set(key, (this.throwSites.get(key) ?? new Set()).add(site));
      keepBest(bucket(this.places, signature), place.unit, { place, steps, signal }, rankOf);
    }
    for (const recheck of outcome.rechecks) {
      if (recheck.lacksControl) continue;
      keepBest(bucket(this.rechecks, recheck.signature), recheck.task, recheck, (held) => (held.reproducedBy ? 0 : 1));
    }
    for (const [name, values] of Object.entries(outcome.learning)) {
      this.learning[name] = [...new Set([...(this.learning[name] ?? []), ...values])].sort();
    }
    if (outcome.failure) keepBest(this.failures, 'first', outcome.failure);
  }

  enter(entry: LedgerEntry): void {
    keepBest(this.entries, entry.id, entry, ({ reason }) => REASON_ORDER.indexOf(reason));
  }

  /** Takes back a finding that was not the app's fault. What lies behind each of its places is untested. */
  withdraw(signature: string, refusal: Refusal): void {
    for (const unit of bucket(this.places, signature).keys()) {
      const entry = this.entries.get(unit);
      if (entry) this.entries.set(unit, ledgerEntry(entry, refusal));
    }
    this.occurrences.delete(signature);
  }

  actionsOf(task: string): number {
    return this.actionsByTask.get(task) ?? 0;
  }

  occurrenceOf(signature: string): Occurrence | undefined {
    return this.occurrences.get(signature);
  }

  stepsTo(signature: string, unit: string): Route {
    return (bucket(this.places, signature).get(unit) as Occurrence).steps;
  }

  confirmationOf(signature: string): Confirmation {
    const rechecks = [...(this.rechecks.get(signature)?.values() ?? [])];
    if (!rechecks.length) return 'not-replayed';
    return rechecks.some(({ reproducedBy }) => reproducedBy) ? 'confirmed' : 'not-reproduced';
  }

  get failure(): Failure | undefined {
    return this.failures.get('first');
  }

  get ledger(): LedgerEntry[] {
    const isControl = ({ role }: LedgerEntry): number => Number(role !== 'page');
    return [...this.entries.values()].sort(
      (a, b) =>
        compare(a.address, b.address) || isControl(a) - isControl(b) || compare(a.name, b.name) || compare(a.id, b.id),
    );
  }

  get visits(): Visit[] {
    return inKeyOrder(this.visitsById);
  }

  get records(): VisitRecord[] {
    return inKeyOrder(this.recordsById);
  }

  get missing(): Outcome['missing'] {
    return inKeyOrder(this.missingSteps);
  }

  get suggestedFlags(): string[] {
    return inKeyOrder(this.flags);
  }

  /** Worst first. */
  get findings(): BareFinding[] {
    const findings = inKeyOrder(this.occurrences).map((best) => this.findingOf(best));
    return findings.sort(
      (a, b) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        compare(a.kind, b.kind) ||
        compare(a.message, b.message),
    );
  }

  /** Its message, its stack, its steps and its first place are all of one occurrence: the confirmed one, else the best. */
  private findingOf(best: Occurrence): BareFinding {
    const { signature } = best;
    const isFail = best.signal.severity === 'fail';
    const occurrences = inKeyOrder(bucket(this.places, signature));
    const rechecks = isFail ? inKeyOrder(bucket(this.rechecks, signature)) : [];
    const proofs = rechecks.flatMap(({ reproducedBy }) => (reproducedBy ? [reproducedBy] : []));
    const steps = proofs.sort((a, b) => a.length - b.length)[0] ?? best.steps;
    const { signal, place: lead } = occurrences
      .filter((each) => each.signal.severity === best.signal.severity)
      .reduce((held, each) => (likeness(each.steps, steps) > likeness(held.steps, steps) ? each : held), best);
    const places = occurrences.map(({ place, signal: { message } }): Place => {
      const sites = this.throwSites.get(`${signature} ${place.unit}`);
      return {
        ...place,
        ...(sites && { throwSites: [...sites].sort() }),
        ...(place.unit !== lead.unit && { message }),
      };
    });
    const first = places.find(({ unit }) => unit === lead.unit) as Place;
    const finding = ledBy(first, { ...signal, signature, steps, places });
    if (!isFail) return finding;
    const confirmation = this.confirmationOf(signature);
    const messagePattern = rechecks.find((recheck) => recheck.messagePattern)?.messagePattern;
    return {
      ...finding,
      ...(messagePattern && { messagePattern }),
      confirmation,
      severity: confirmation === 'not-reproduced' ? 'warn' : 'fail',
    };
  }
}
