import { Redactor } from '../../safety/redact.ts';
import { BrowserLink } from '../browser/connection.ts';
import { Runs } from './audited-runs.ts';

/** What all calls to the daemon share. */
export class Bridge {
  readonly redactor = new Redactor([], { secretsOnly: true });
  readonly runs: Runs;
  readonly link: BrowserLink;
  /** The daemon exits once the current call is answered. */
  isDismissed = false;

  constructor(readonly folder: string) {
    this.runs = new Runs(folder, this.redactor);
    this.link = new BrowserLink(folder, () => this.runs.endHeld('fail', 'The browser has gone.'));
  }

  close(): Promise<unknown> {
    return this.runs.endAll('abort', 'The daemon was stopped.');
  }
}
