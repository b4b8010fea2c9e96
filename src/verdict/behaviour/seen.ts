import type { Item, RequestRecord, VisitRecord } from '../../model/records.ts';
import { describeRequest } from './describe.ts';
import type { Normaliser } from './normaliser.ts';

export function shapeOf(request: RequestRecord, normaliser: Normaliser): string {
  return `${describeRequest(request, normaliser)} ${request.fields}`;
}

/** All that one deploy has shown or done at any time. Something that merely came at another moment is no change. */
export class Seen {
  readonly signatures = new Set<string>();
  /** As `METHOD /path`, and again with their fields after it. */
  readonly requests = new Set<string>();
  /** Where its links and steps led. */
  readonly paths = new Set<string>();
  /** The identities of all controls outside rows. */
  readonly controls = new Set<string>();
  /** The names of all controls. */
  readonly names = new Set<string>();
  private readonly items = new Set<string>();
  /** For each alert, whether a page has shown it on loading. */
  private readonly alerts = new Map<string, boolean>();
  private readonly unprompted = new Set<string>();

  constructor(
    visits: readonly VisitRecord[],
    private readonly normaliser: Normaliser,
  ) {
    const listed = new Map<Item[], string>();
    for (const { address, steps } of visits) {
      const family = normaliser.family(address);
      for (const [
        index,
        { action, destination, isPassive, alerts = [], added = [], removed = [], signals = [], requests = [] },
      ] of steps.entries()) {
        if (destination) this.paths.add(normaliser.path(destination));
        for (const alert of alerts) this.alerts.set(normaliser.text(alert), !index || this.hasAlertOnLoad(alert));
        for (const { signature } of signals) this.signatures.add(signature);
        for (const request of requests)
          this.requests.add(describeRequest(request, normaliser)).add(shapeOf(request, normaliser));
        // A media query shows and hides things without touching the page.
        if (index && (!action || (isPassive && action.type !== 'resize')))
          for (const item of [...added, ...removed]) this.unprompted.add(this.keyOf(family, item));
        if (listed.get(added) === family) continue;
        listed.set(added, family);
        for (const item of added) {
          this.items.add(this.keyOf(family, item));
          if (item.role && item.role !== 'clickable') this.names.add(item.text);
          if (item.path) this.paths.add(normaliser.path(item.path));
          if (item.role && item.list === undefined) this.controls.add(normaliser.identityOf(item));
        }
      }
    }
  }

  has(family: string, item: Item): boolean {
    return this.items.has(this.keyOf(family, item));
  }

  hasAlert(text: string): boolean {
    return this.alerts.has(this.normaliser.text(text));
  }

  hasAlertOnLoad(text: string): boolean {
    return !!this.alerts.get(this.normaliser.text(text));
  }

  /** It has come or gone with no action as its cause, as a toast or a slide does. */
  isUnprompted(family: string, item: Item): boolean {
    return this.unprompted.has(this.keyOf(family, item));
  }

  private keyOf(family: string, item: Item): string {
    return `${family}\n${this.normaliser.identityOf(item)}`;
  }
}
