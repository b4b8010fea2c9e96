import type { UrlScope } from '../model/driver.ts';
import { type LedgerEntry, wasTried } from '../model/ledger.ts';

/** The samples that a baseline took, so that this run takes the same and the two can be compared. */
export class BaselineSamples {
  private readonly pages = new Set<string>();
  private readonly controls = new Map<string, string[]>();

  /** `move` rebases one of the baseline's URLs onto this deploy. */
  constructor(ledger: readonly LedgerEntry[], urlScope: UrlScope, move: (address: string) => string) {
    const sampledAt = new Set(ledger.filter(({ reason }) => reason === 'sampled').map(({ address }) => address));
    for (const entry of ledger) {
      const { id, role, address } = entry;
      if (!wasTried(entry)) continue;
      // A page's id holds its path, which differs where the deploys lie in folders.
      if (role === 'page')
        this.pages
          .add(id)
          .add(address.startsWith('http') && URL.canParse(address) ? urlScope.locate(move(address)).id : id);
      else if (sampledAt.has(address) && URL.canParse(address)) {
        const { scope } = urlScope.locate(move(address));
        const ids = this.controls.get(scope) ?? [];
        this.controls.set(scope, ids);
        ids.push(id);
      }
    }
  }

  hasPage(id: string): boolean {
    return this.pages.has(id);
  }

  controlsIn(scope: string): string[] | undefined {
    return this.controls.get(scope);
  }
}
