import { ComberError, toFailure } from '../../../model/errors.ts';
import { storedSecrets } from '../../../settings/stored-secrets.ts';
import type { Site } from '../site.ts';
import { loginStatusAt } from './login-status.ts';
import { signIn } from './sign-in.ts';

/** Enough for a session of 15 s to last through the default five minutes. */
const MAX_LOGINS = 20;
/** A login that is lost with no sign of it is noticed after this long. */
const TRUSTED_FOR_MS = 10_000;

/** Logs in once for all the tabs of a target, and again when the login is lost. The login is kept in `site.credentials`. */
export class LoginSession {
  /** Signs of a lost login that turned out to be the app's normal behaviour. */
  readonly falseAlarms = new Set<string>();
  /** The URLs and controls that end the login. */
  readonly logoutCauses = new Set<string>();
  onFailure?: (message: string) => void;
  /** Counts the logins. */
  private serial = 0;
  private signingIn?: Promise<void>;
  private nextProbe?: Promise<boolean>;
  private probing: Promise<unknown> = Promise.resolve();
  private retrying: Promise<unknown> = Promise.resolve();
  private checkedAt = Date.now();
  private readonly ending = new AbortController();

  constructor(private readonly site: Site) {}

  get isOverdue(): boolean {
    return Date.now() - this.checkedAt > TRUSTED_FOR_MS;
  }

  /** Gives the serial number of a login that is ready. One that failed is never tried again. */
  async ready(): Promise<number> {
    if (!this.serial && this.site.credentials.login) this.signIn();
    const { serial } = this;
    await this.signingIn;
    return serial === this.serial ? serial : this.ready();
  }

  /** Whether the login of this number has been lost. If so, a new one is ready. */
  async renewIfLost(serial: number): Promise<boolean> {
    if (serial === this.serial && (await this.probe()) && serial === this.serial) this.signIn();
    return (await this.ready()) !== serial;
  }

  /** Runs the retries after a lost login one at a time, so that the one that ends the login can be identified. */
  serially<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.retrying.then(work);
    this.retrying = done.catch(() => {});
    return done;
  }

  close(): void {
    this.ending.abort();
  }

  /** A probe that is under way may have begun before the loss, so callers share the next one. */
  private probe(): Promise<boolean> {
    this.checkedAt = Date.now();
    this.nextProbe ??= this.probing.then(async () => {
      this.nextProbe = undefined;
      await this.ready();
      const { site } = this;
      return (
        !this.ending.signal.aborted &&
        (await loginStatusAt(site, site.credentials.loginCheckUrl as string, site.credentials)) === 'out'
      );
    });
    this.probing = this.nextProbe.catch(() => {});
    return this.nextProbe;
  }

  private signIn(): void {
    const { credentials } = this.site;
    const { login, loginCheckUrl } = credentials;
    const lost = `The login was lost during the crawl: ${loginCheckUrl} now asks for one.`;
    if (!login) throw new ComberError('login-lost', lost);
    if (this.serial >= MAX_LOGINS)
      throw new ComberError(
        'login-lost',
        `${lost} That has happened ${MAX_LOGINS} times. Give the account longer sessions, which several tabs may share.`,
      );
    this.serial++;
    this.signingIn = signIn(this.site, login, this.ending.signal).then(({ state, loginCheckUrl }) => {
      Object.assign(credentials, state, { loginCheckUrl });
      credentials.secrets.push(...storedSecrets(state));
      this.checkedAt = Date.now();
    });
    this.signingIn.catch((error) => this.ending.signal.aborted || this.onFailure?.(toFailure(error).message));
  }
}
