import { unlessAborted } from '../../../model/deadline.ts';
import type { Observation, OpenOptions } from '../../../model/driver.ts';
import { ComberError } from '../../../model/errors.ts';
import { isSignInName } from '../../../model/login-words.ts';
import { replayActions } from '../../../model/replay-actions.ts';
import type { Action } from '../../../model/step.ts';
import { isLoginUrl } from '../checks/start-page.ts';
import { emptyObservation } from '../evidence-collector.ts';
import type { Site } from '../site.ts';
import type { TargetHealthCheck } from '../target-health-check.ts';
import { LeadInDriver } from './lead-in-driver.ts';
import type { LoginSession } from './login-session.ts';

const REFUSALS = [401, 403, 404, 419, 440];

/** A driver that never reports what it saw while signed out: it logs in again, and repeats its steps. */
export class SignedInDriver extends LeadInDriver {
  /** The login that the page was opened with. */
  private serial = 0;
  private path = { address: '', options: {} as OpenOptions, actions: [] as Action[] };
  private offeredSignIn = false;

  constructor(
    site: Site,
    private readonly loginSession: LoginSession,
    healthCheck?: TargetHealthCheck,
  ) {
    super(site, healthCheck);
  }

  override open(address: string, options: OpenOptions): Promise<Observation> {
    this.path = { address, options, actions: [] };
    return this.signedIn(address, () => this.replayPath());
  }

  override async perform(action: Action): Promise<Observation> {
    const subject = `${this.path.address} ${'control' in action ? action.control.key : action.type}`;
    const seen = await this.signedIn(
      subject,
      () => super.perform(action),
      async () => {
        const there = await this.replayPath();
        return there.status === 'done' ? super.perform(action) : emptyObservation(there.snapshot.address, 'lost');
      },
    );
    if (seen.status === 'done') this.path.actions.push(action);
    return seen;
  }

  /** If the login was lost, the late timers' findings are dropped and not replayed. */
  override async linger(): Promise<Observation | undefined> {
    const seen = await super.linger();
    return seen?.signals.length && (await this.loginSession.renewIfLost(this.serial))
      ? emptyObservation(seen.snapshot.address, 'lost')
      : seen;
  }

  private async replayPath(): Promise<Observation> {
    const { address, options, actions } = this.path;
    const { signal } = this.closing;
    this.serial = await this.loginSession.ready();
    signal.throwIfAborted();
    this.offeredSignIn = false;
    const target = { open: () => super.open(address, options), perform: (action: Action) => super.perform(action) };
    return (await replayActions(target, actions, { onFailure: 'skip' })).last;
  }

  private async signedIn(subject: string, work: () => Promise<Observation>, again = work): Promise<Observation> {
    const { loginSession } = this;
    const { signal } = this.closing;
    const { address } = this.path;
    const refused: Observation = {
      ...emptyObservation(address, 'lost'),
      refusal: { reason: 'login-required', detail: 'it ends the login' },
    };
    const attempt = async (): Promise<Observation> => {
      if (loginSession.logoutCauses.has(subject)) return refused;
      const seen = await this.unlessSignedOut(work, signal);
      if (seen) return seen;
      const second = await loginSession.serially(() => this.unlessSignedOut(again, signal));
      // Twice may be chance, where sessions are short or another tab has found a way out.
      const last = second ?? (await loginSession.serially(() => this.unlessSignedOut(again, signal)));
      if (last) return last;
      if (address === this.site.settings.url && !this.path.actions.length && subject === address)
        throw new ComberError(
          'login-lost',
          `The login is lost each time that ${address} is opened. Give the account sessions that several tabs may share.`,
        );
      loginSession.logoutCauses.add(subject);
      return refused;
    };
    return unlessAborted(attempt(), signal).catch((error) => {
      if (signal.aborted) return emptyObservation(address, 'lost');
      throw error;
    });
  }

  /** Gives nothing if the login was lost, and a new one is ready. */
  private async unlessSignedOut(
    work: () => Promise<Observation>,
    signal: AbortSignal,
  ): Promise<Observation | undefined> {
    const { loginSession } = this;
    signal.throwIfAborted();
    this.evidence = undefined;
    let seen: Observation;
    try {
      seen = await work();
    } catch (error) {
      if (error instanceof ComberError && error.code === 'step-failed' && (await loginSession.renewIfLost(this.serial)))
        return undefined;
      throw error;
    }
    signal.throwIfAborted();
    const signs = this.signsOfLostLogin(seen).filter((sign) => !loginSession.falseAlarms.has(sign));
    if (!signs.length && !loginSession.isOverdue) return seen;
    if (await loginSession.renewIfLost(this.serial)) return undefined;
    for (const sign of signs) loginSession.falseAlarms.add(sign);
    return seen;
  }

  /** Everything in an observation that a lost login could cause. Each sign triggers one check of the login. */
  private signsOfLostLogin({ signals, snapshot, refusal, leads, destination }: Observation): string[] {
    const { evidence, site } = this;
    if (!evidence) return [];
    const offers = snapshot.controls.some(({ name }) => isSignInName(name));
    const isNewOffer = offers && !this.offeredSignIn;
    this.offeredSignIn = offers;
    const here = site.urlScope.locate(snapshot.address).template;
    const isRedirected = !evidence.before && site.urlScope.locate(this.path.address).template !== here;
    return [
      ...signals.filter(({ severity }) => severity !== 'info').map(({ kind, message }) => `${kind} ${message}`),
      ...evidence.exchanges
        .filter(({ status = 0, url }) => REFUSALS.includes(status) && site.ownHosts.isOwn(url))
        .map(({ status, url }) => `${status} ${url}`),
      ...[...leads, destination ?? '']
        // A link whose own target is the login page is not a redirect to it.
        .filter((url) => url && isLoginUrl(url) && !snapshot.controls.some(({ href }) => href === url))
        .map((url) => `${here} leads to ${url}`),
      ...(isNewOffer || refusal || (evidence.view?.loginForm && !evidence.before?.loginForm)
        ? [`${this.path.address} asks at ${here}`]
        : []),
      ...(isRedirected ? [`${this.path.address} turns to ${here}`] : []),
    ];
  }
}
