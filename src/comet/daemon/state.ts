import { Redactor } from '../../safety/redact.ts';
import { BrowserConnection } from '../browser/connection.ts';
import { Runs } from './audited-runs.ts';

/** What all calls to the daemon share. */
export class DaemonState {
  readonly redactor = new Redactor([], { secretsOnly: true });
  readonly runs: Runs;
  readonly connection: BrowserConnection;
  /** The daemon exits once the current call is answered. */
  shouldExit = false;

  constructor(readonly folder: string) {
    this.runs = new Runs(folder, this.redactor);
    this.connection = new BrowserConnection(folder, () => this.runs.endNamed('fail', 'The browser has exited.'));
  }

  async close(): Promise<void> {
    await this.runs.endAll('abort', 'The daemon was stopped.');
    const { dependent } = this.connection;
    if (dependent) await this.connection.stop(dependent);
  }
}
