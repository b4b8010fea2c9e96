import type { Observation } from '../../model/driver.ts';
import { ComberError, type Failure } from '../../model/errors.ts';
import { routeTemplate } from '../../model/route-template.ts';
import { itemsIn, type StorageState } from '../../settings/storage-state.ts';
import type { ActionEvidence } from './checks/action-evidence.ts';
import { expirySign, refusedCalls } from './checks/expired-session.ts';
import type { InSecondTab } from './second-tab.ts';

const SESSION_NAME = /sid|sess|auth|token|jwt|login|user/i;
/** The controls of an expiry notice, which a visitor with no session does not get. */
const NOTICE_CONTROL = /(?:log|sign) ?in|^(?:ok|close|reload|refresh)$/i;

/** Finds out whether a session that the user gave still works, where the app shows no login form to say so. */
export class SessionCheck {
  /** For each sign of expiry, whether it is true. */
  private readonly answers = new Map<string, Promise<boolean>>();
  private readonly refusedRoutes = new Set<string>();

  constructor(
    private readonly start: string,
    private readonly state: StorageState,
  ) {}

  /** A page that shows signs of expiry is opened again with no session. If that shows as much, the session has expired. */
  async check(
    address: string,
    seen: Observation,
    evidence: ActionEvidence,
    inSecondTab: InSecondTab,
  ): Promise<Failure | undefined> {
    const isStart = address === this.start;
    const sign = expirySign(evidence, !isStart || !this.looksLikeSession);
    if (!sign) return undefined;
    const key = `${routeTemplate(address)} ${sign}`;
    if (!this.answers.has(key)) this.answers.set(key, showsAsMuchWithoutSession(address, seen, evidence, inSecondTab));
    if (!(await this.answers.get(key))) return undefined;
    const message = `The session does not work at ${address}: ${sign}, just as without one. Save a new session, or log in with --login.`;
    if (!isStart) throw new ComberError('login-lost', message);
    return { code: 'login-wall', message };
  }

  /** True once for each refused route, so that each triggers one check of the session. */
  isNewRefusal(evidence: ActionEvidence): boolean {
    const { size } = this.refusedRoutes;
    for (const route of refusedCalls(evidence)) this.refusedRoutes.add(route);
    return this.refusedRoutes.size > size;
  }

  /** A storage state may hold no more than a consent or a setting. */
  private get looksLikeSession(): boolean {
    const { cookies, origins } = this.state;
    const items = [...cookies, ...origins.flatMap(itemsIn)];
    return cookies.some(({ httpOnly }) => httpOnly) || items.some(({ name }) => SESSION_NAME.test(name));
  }
}

function showsAsMuchWithoutSession(
  address: string,
  ours: Observation,
  evidence: ActionEvidence,
  inSecondTab: InSecondTab,
): Promise<boolean> {
  return inSecondTab({}, async (driver) => {
    const theirs = await driver.enter(address, {}, { state: { cookies: [], origins: [] } });
    if (theirs.status !== 'done' || theirs.startPageError || !driver.evidence) return false;
    const refused = refusedCalls(evidence, true);
    const keys = new Set(theirs.snapshot.controls.map(({ key }) => key));
    return (
      refusedCalls(driver.evidence, true).every((route) => refused.includes(route)) &&
      ours.snapshot.controls.every(({ key, name }) => keys.has(key) || NOTICE_CONTROL.test(name))
    );
  });
}
