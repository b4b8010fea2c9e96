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
  private readonly known = new Set<string>();
  /** By page. */
  private readonly capped: Map<string, LedgerEntry[]>;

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
    for (const { role, address } of placed) if (role === 'page') this.known.add(locate(address).id);
    this.capped = groupBy(placed, ({ reason, address }) => (reason === 'capped' ? [locate(address).id] : []));
  }

  /** The baseline found this page, and a cap kept it from opening it. */
  wasCapped(page: string): boolean {
    return !this.byPage.has(page) && this.capped.has(page);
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
    return { branch: '', visits, capped: this.capped.get(id)?.map((entry) => entry.id) ?? [] };
  }

  private borrow(template: string): VisitRecord[] | undefined {
    const pages = this.byTemplate.get(template);
    const page = pages?.shift();
    if (!page) return undefined;
    pages?.push(page);
    return this.byPage.get(page);
  }
}
