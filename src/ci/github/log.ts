import * as core from '@actions/core';
import { explainFailure } from '../../deliver/github/client.ts';
import { plainText } from '../../report/plain-text.ts';
import { Redactor } from '../../safety/redact.ts';

/** Masking a shorter value would blank ordinary words and numbers all over the log. */
const SHORTEST_MASK = 8;

/** The job's log, with secrets masked. Notes and warnings are also collected for the summary. */
export class Log {
  readonly notes: string[] = [];
  private readonly secrets: string[] = [];

  mask(values: readonly (string | undefined)[]): void {
    for (const value of values) {
      if (!value || this.secrets.includes(value)) continue;
      this.secrets.push(value);
      if (value.length >= SHORTEST_MASK) core.setSecret(value);
    }
  }

  clean(text: string): string {
    return plainText(new Redactor(this.secrets).text(text));
  }

  info(text: string): void {
    core.info(this.clean(text));
  }

  note(text: string): void {
    this.notes.push(this.clean(text));
    this.info(text);
  }

  warn(text: string): void {
    this.notes.push(this.clean(text));
    core.warning(this.clean(text));
  }

  /** On failure, logs a warning and returns undefined. `failureText` is such as "The check was not posted". */
  async attempt<T>(failureText: string, permission: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.warn(`${failureText}: ${explainFailure(error, permission).replace(/\.$/, '')}.`);
      return undefined;
    }
  }
}
