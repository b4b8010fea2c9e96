import type { Observation } from '../../model/driver.ts';
import { ComberError } from '../../model/errors.ts';

/**
 * Tells a fault of one page from the loss of the whole target. One page may ask for more rights than the login has,
 * or drop its connection, but pages that opened before must still open.
 */
export class TargetHealthCheck {
  first?: string;
  private latest?: string;
  private checking?: Promise<void>;

  constructor(
    private readonly openInSecondTab: (address: string) => Promise<Observation>,
    private readonly watchesLogin: boolean,
  ) {}

  noteOpenedElsewhere(address: string | undefined): void {
    this.first ??= address;
  }

  noteOpened(address: string): void {
    this.first ??= address;
    this.latest = address;
  }

  /** Ends the run if the login or the server has gone. */
  check(): Promise<void> {
    this.checking ??= this.reopen().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  private async reopen(): Promise<void> {
    for (const address of new Set([this.first, this.latest])) {
      if (!address) continue;
      const { startPageError, refusal } = await this.openInSecondTab(address);
      if (startPageError?.code === 'login-wall' && this.watchesLogin) {
        const message = `The login was lost during the crawl: ${address} now asks for one. Save a new session that lasts for the whole run, or log in with --login.`;
        throw new ComberError('login-lost', message);
      }
      if (startPageError && refusal?.reason === 'unanswered' && address === this.first) {
        throw new ComberError('unreachable', `The target went down during the crawl. ${startPageError.message}`);
      }
    }
  }
}
