import { unlessAborted } from '../../../model/deadline.ts';
import type { Observation, OpenOptions } from '../../../model/driver.ts';
import { ComberError } from '../../../model/errors.ts';
import type { Action } from '../../../model/step.ts';
import { isLoginAddress } from '../checks/start-page.ts';
import { unseen } from '../evidence-collector.ts';
import type { Site } from '../site.ts';
import type { Lookout } from '../target-health-check.ts';
import { LedDriver } from './lead-in-driver.ts';
import type { LoginKeeper } from './login-session.ts';
import { IS_SIGN_IN } from './words.ts';

const REFUSALS = [401, 403, 404, 419, 440];

/** A driver that never reports what it saw while signed out: it logs in again, and repeats its steps. */
export class SignedInDriver extends LedDriver {
  /** The login that the page was opened with. */
  private serial = 0;
  private trail = { address: '', options: {} as OpenOptions, actions: [] as Action[] };
  private offeredSignIn = false;

  constructor(
    site: Site,
    private readonly keeper: LoginKeeper,
    lookout?: Lookout,
  ) {
    super(site, lookout);
  }

  override open(address: string, options: OpenOptions): Promise<Observation> {
    this.trail = { address, options, actions: [] };
    return this.signedIn(address, () => this.retrace());
  }

  override async perform(action: Action): Promise<Observation> {
    const subject = `${this.trail.address} ${'control' in action ? action.control.key : action.type}`;
    const seen = await this.signedIn(
      subject,
      () => super.perform(action),
      async () => {
        const there = await this.retrace();
        return there.status === 'done' ? super.perform(action) : unseen(there.surface.address, 'lost');
      },
    );
    if (seen.status === 'done') this.trail.actions.push(action);
    return seen;
  }

  /** Late effects are not worth repeating. */
  override async linger(): Promise<Observation | undefined> {
    const seen = await super.linger();
    return seen?.signals.length && (await this.keeper.renewIfLost(this.serial))
      ? unseen(seen.surface.address, 'lost')
      : seen;
  }

  private async retrace(): Promise<Observation> {
    const { address, options, actions } = this.trail;
    const { signal } = this.closing;
    this.serial = await this.keeper.ready();
    signal.throwIfAborted();
    this.offeredSignIn = false;
    let seen = await super.open(address, options);
    for (const action of actions) if (seen.status !== 'lost') seen = await super.perform(action);
    return seen;
  }

  private async signedIn(subject: string, work: () => Promise<Observation>, again = work): Promise<Observation> {
    const { keeper } = this;
    const { signal } = this.closing;
    const { address } = this.trail;
    const left: Observation = {
      ...unseen(address, 'lost'),
      refusal: { reason: 'login-required', detail: 'it ends the login' },
    };
    const attempt = async (): Promise<Observation> => {
      if (keeper.exits.has(subject)) return left;
      const seen = await this.unlessSignedOut(work, signal);
      if (seen) return seen;
      const second = await keeper.inTurn(() => this.unlessSignedOut(again, signal));
      // Twice may be chance, where sessions are short or another tab has found a way out.
      const last = second ?? (await keeper.inTurn(() => this.unlessSignedOut(again, signal)));
      if (last) return last;
      if (address === this.site.settings.url && !this.trail.actions.length && subject === address)
        throw new ComberError(
          'login-lost',
          `The login is lost each time that ${address} is opened. Give the account sessions that several tabs may share.`,
        );
      keeper.exits.add(subject);
      return left;
    };
    return unlessAborted(attempt(), signal).catch((error) => {
      if (signal.aborted) return unseen(address, 'lost');
      throw error;
    });
  }

  /** Gives nothing if the login was lost, and a new one is ready. */
  private async unlessSignedOut(
    work: () => Promise<Observation>,
    signal: AbortSignal,
  ): Promise<Observation | undefined> {
    const { keeper } = this;
    signal.throwIfAborted();
    this.scene = undefined;
    let seen: Observation;
    try {
      seen = await work();
    } catch (error) {
      if (error instanceof ComberError && error.code === 'step-failed' && (await keeper.renewIfLost(this.serial)))
        return undefined;
      throw error;
    }
    signal.throwIfAborted();
    const signs = this.signsIn(seen).filter((sign) => !keeper.falseAlarms.has(sign));
    if (!signs.length && !keeper.isOverdue) return seen;
    if (await keeper.renewIfLost(this.serial)) return undefined;
    for (const sign of signs) keeper.falseAlarms.add(sign);
    return seen;
  }

  /** All that a lost login could be the cause of. Each is worth one look at whether it holds. */
  private signsIn({ signals, surface, refusal, leads, destination }: Observation): string[] {
    const { scene, site } = this;
    if (!scene) return [];
    const offers = surface.controls.some(({ name }) => IS_SIGN_IN.test(name));
    const isNewOffer = offers && !this.offeredSignIn;
    this.offeredSignIn = offers;
    const here = site.geography.locate(surface.address).template;
    const isTurned = !scene.before && site.geography.locate(this.trail.address).template !== here;
    return [
      ...signals.filter(({ severity }) => severity !== 'info').map(({ kind, message }) => `${kind} ${message}`),
      ...scene.exchanges
        .filter(({ status = 0, url }) => REFUSALS.includes(status) && scene.isOwn(url))
        .map(({ status, url }) => `${status} ${url}`),
      ...[...leads, destination ?? '']
        // A link that leads where it says has not been turned away.
        .filter((url) => url && isLoginAddress(url) && !surface.controls.some(({ href }) => href === url))
        .map((url) => `${here} leads to ${url}`),
      ...(isNewOffer || refusal || (scene.view?.loginForm && !scene.before?.loginForm)
        ? [`${this.trail.address} asks at ${here}`]
        : []),
      ...(isTurned ? [`${this.trail.address} turns to ${here}`] : []),
    ];
  }
}
