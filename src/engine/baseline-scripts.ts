import type { UrlScope } from '../model/driver.ts';
import { groupBy } from '../model/group-by.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import { pageOf, type VisitRecord, wasTaken } from '../model/records.ts';
import { type Script, scriptOf, type VisitScript } from '../model/script.ts';
import { owns, type Shard } from '../model/shard.ts';
import type { Route } from '../model/step.ts';
import type { ExploreTask } from '../model/task.ts';

/** A shard takes the visits that its like made, or a share of them if the baseline was split in another way. */
function isShareOf(shard: Shard | undefined, visit: VisitRecord): boolean {
  return shard && visit.shard?.count === shard.count ? visit.shard.index === shard.index : owns(shard, visit.id);
}

/** Steps after the last test of a control were ways back to controls that are tested in another visit. */
function testsOf(visit: VisitRecord): VisitScript {
  const last = visit.steps.findLastIndex((step) => step.unit && wasTaken(step));
  return scriptOf(visit, Math.max(last, 0));
}

/** The baseline's steps on each page. */
export class BaselineScripts {
  private readonly byPage: Map<string, VisitRecord[]>;
  /** Ids of pages. The one that was lent longest ago comes first. */
  private readonly byTemplate: Map<string, string[]>;
  /** The ids of the pages and controls that the baseline found. */
  private readonly known = new Set<string>();
  private readonly wasCapped: boolean;

  /** `move` rebases one of the baseline's routes onto this deploy. */
  constructor(
    visits: readonly VisitRecord[],
    ledger: readonly LedgerEntry[],
    private readonly urlScope: UrlScope,
    private readonly move: (route: Route) => Route,
  ) {
    const locate = (url: string) => urlScope.locate(move([{ type: 'navigate', url }])[0].url);
    const placed = ledger.filter(({ address }) => URL.canParse(address));
    this.byPage = groupBy(visits, (visit) => [locate(pageOf(visit)).id]);
    this.byTemplate = groupBy(this.byPage.keys(), (id) => [
      locate(pageOf(this.byPage.get(id)?.[0] as VisitRecord)).template,
    ]);
    for (const { id, role, address } of placed) this.known.add(role === 'page' ? locate(address).id : id);
    this.wasCapped = ledger.some(({ reason, detail }) => reason === 'capped' && /^max-/.test(detail ?? ''));
  }

  /** The part of a task that is to be done at once, and the part that a capped baseline found and left. */
  split(task: ExploreTask): { now?: ExploreTask; later?: ExploreTask } {
    const { id, todo = [], isDeferred } = task;
    if (!isDeferred)
      return this.wasCapped && this.known.has(id) && !this.byPage.has(id) ? { later: task } : { now: task };
    const part = (name: string, isKnown: boolean): ExploreTask | undefined => {
      const units = todo.filter((unit) => this.known.has(unit.id) === isKnown);
      return units.length ? { ...task, id: `${id} ${name}`, todo: units } : undefined;
    };
    return { now: part('now', false), later: part('later', true) };
  }

  /** A page that the baseline never saw, as with other data, gets the steps of one with the same template. */
  scriptFor({ address, route, shard }: ExploreTask): Script | undefined {
    const { id, template } = this.urlScope.locate(address);
    const own = this.byPage.get(id);
    const recorded = own ?? (this.known.has(id) ? undefined : this.borrow(template));
    const all = recorded?.filter((visit) => isShareOf(shard, visit)).map(testsOf) ?? [];
    const first = all.filter(({ branch }) => !branch);
    const opening = first.find(({ steps }) => steps.length) ?? first[0];
    const visits = all
      .filter((visit) => visit === opening || visit.steps.length)
      .map((visit) => ({ ...visit, route: own ? this.move(visit.route) : route }));
    if (!visits.length) return undefined;
    return { branch: '', visits, isPartial: this.wasCapped };
  }

  private borrow(template: string): VisitRecord[] | undefined {
    const pages = this.byTemplate.get(template);
    const page = pages?.shift();
    if (!page) return undefined;
    pages?.push(page);
    return this.byPage.get(page);
  }
}
