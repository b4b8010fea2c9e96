// Which of a baseline's pages and controls a change affects, by the source files that they ran.
import type { Behaviour } from '../model/difference.ts';
import type { UrlIdentity, UrlScope } from '../model/driver.ts';
import { groupBy } from '../model/group-by.ts';
import { type LedgerEntry, ledgerEntry, type Refusal, wasTried } from '../model/ledger.ts';
import { pageOf, type StepRecord, type VisitRecord } from '../model/records.ts';
import type { Script } from '../model/script.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import { auditLabel } from './outcome-builder.ts';

export const UNAFFECTED: Refusal = { reason: 'unaffected' };

export interface ImpactOptions {
  visits: readonly VisitRecord[];
  ledger: readonly LedgerEntry[];
  /** By their names in the baseline's source maps. */
  changedFiles: ReadonlySet<string>;
  urlScope: UrlScope;
  /** Rebases one of the baseline's URLs onto this deploy. */
  move(address: string): string;
  /** What is not affected is left out. Otherwise it only comes later. */
  leavesOut: boolean;
}

/** A step whose coverage is not known may have run anything. */
export function isAffected({ files }: StepRecord, changedFiles: ReadonlySet<string>): boolean {
  return !files || files.some((file) => changedFiles.has(file));
}

/** Pages are known by their ids on this deploy. */
export class ChangeImpact {
  /** The pages whose opening is affected, and so are all their controls. */
  private readonly wholePages = new Set<string>();
  /** The affected units, and those on the way to them. */
  private readonly wanted = new Set<string>();
  /** The units that the baseline has steps for, by their ids there and here. */
  private readonly recorded = new Map<string, string>();
  /** For each of the baseline's templates, whether it has a wanted page. */
  private readonly templates = new Map<string, boolean>();
  private readonly entries: LedgerEntry[];
  /** The pages that were opened with a part of their script. */
  private readonly partlyTested = new Map<string, string>();

  constructor(private readonly options: ImpactOptions) {
    const { visits, ledger, changedFiles, urlScope, move } = options;
    const locate = (address: string): UrlIdentity => urlScope.locate(move(address));
    const placed = ledger.filter(({ address }) => URL.canParse(address));
    const ids = new Map(placed.map(({ id, role, address }) => [id, role === 'page' ? locate(address).id : id]));
    const idOf = (id: string): string => ids.get(id) ?? id;
    this.entries = placed.map((entry) => ({
      ...entry,
      id: idOf(entry.id),
      parent: entry.parent && idOf(entry.parent),
      address: move(entry.address),
    }));
    for (const visit of visits) {
      const pages = [locate(pageOf(visit)).id, locate(visit.address).id];
      let unit = '';
      for (const [index, step] of visit.steps.entries()) {
        // A step that tests nothing, such as a wait for timers, belongs to the control before it.
        unit = step.unit ?? unit;
        this.recorded.set(unit, idOf(unit));
        if (!isAffected(step, changedFiles)) continue;
        for (const id of [...pages, idOf(unit)]) this.wanted.add(id);
        if (!index || pages.includes(idOf(unit))) for (const id of pages) this.wholePages.add(id);
      }
      for (const id of pages) this.recorded.set(id, id);
    }
    const parents = new Map(this.entries.map(({ id, parent }) => [id, parent]));
    // Iterating a set also visits what is added to it.
    for (const id of this.wanted) this.wanted.add(parents.get(id) ?? id);
    for (const visit of visits) {
      const { id, template } = locate(pageOf(visit));
      this.templates.set(template, !!this.templates.get(template) || this.wanted.has(id));
    }
  }

  /** A page that the baseline did not open goes by the others of its template. One of a new template is wanted. */
  wants({ address }: ExploreTask): boolean {
    const { id, template } = this.options.urlScope.locate(address);
    return this.recorded.has(id) ? this.wanted.has(id) : (this.templates.get(template) ?? true);
  }

  refuse(task: ExploreTask): Refusal | undefined {
    return this.options.leavesOut && !this.wants(task) ? UNAFFECTED : undefined;
  }

  /** Ends each visit of a page's script with its last wanted step. The steps before that make the state that it was recorded in. */
  narrow(task: ExploreTask): ExploreTask {
    const { script, address } = task;
    const { id } = this.options.urlScope.locate(address);
    if (!this.options.leavesOut || !script || !this.recorded.has(id) || this.wholePages.has(id)) return task;
    const opening = script.visits.find(({ branch }) => !branch);
    const visits = script.visits.flatMap((visit): Script['visits'] => {
      const length = visit.steps.findLastIndex(({ unit = '' }) => this.wanted.has(unit) && unit !== id) + 1;
      return length || visit === opening ? [{ ...visit, steps: visit.steps.slice(0, length) }] : [];
    });
    this.partlyTested.set(id, address);
    return { ...task, script: { ...script, visits, isPartial: true }, isOpeningUnaffected: true };
  }

  /** Of the controls that a narrowed script left, those that need no test. New controls do. */
  unaffectedOf({ todo = [], isDeferred, isOpeningUnaffected }: ExploreTask): Unit[] {
    if (!isDeferred || !isOpeningUnaffected) return [];
    return todo.filter(({ id }) => this.recorded.has(id) && !this.wanted.has(id));
  }

  /** The entries of the page checks that were left out, and of all that the baseline found behind a unit that was. */
  entriesBeyond(ledger: readonly LedgerEntry[]): LedgerEntry[] {
    const children = groupBy(this.entries, ({ parent }) => (parent ? [parent] : []));
    const entered = new Set(ledger.map(({ id }) => id));
    const left = new Set(ledger.filter(({ reason }) => reason === 'unaffected').map(({ id }) => id));
    const added = [...this.partlyTested].map(([unit, address]) =>
      ledgerEntry(auditLabel({ unit, address }), UNAFFECTED),
    );
    for (const id of left) {
      for (const entry of children.get(id)?.filter((child) => !entered.has(child.id)) ?? []) {
        left.add(entry.id);
        added.push(wasTried(entry) ? ledgerEntry(entry, UNAFFECTED) : entry);
      }
    }
    return added;
  }

  /** What was left out on purpose is not missing from the comparison. */
  withoutLeftOut(behaviour: Behaviour): Behaviour {
    const compared = new Set(behaviour.compared);
    const isOwed = (unit: string): boolean => compared.has(unit) || this.wanted.has(this.recorded.get(unit) ?? unit);
    return this.options.leavesOut ? { ...behaviour, recorded: behaviour.recorded.filter(isOwed) } : behaviour;
  }
}
