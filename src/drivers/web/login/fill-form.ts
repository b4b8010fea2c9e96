import { setTimeout as sleep } from 'node:timers/promises';
import { SAYS_REFUSED } from '../../../model/login-words.ts';
import { type Account, TOTP_VARIABLE } from '../../../settings/login.ts';
import type { StorageState } from '../../../settings/storage-state.ts';
import { freshCode } from '../../../settings/totp.ts';
import type { Handle } from '../../../steps/frame.ts';
import { aimAt, StepInput } from '../../../steps/input.ts';
import { withoutQuery } from '../../../steps/navigation.ts';
import { RetryableStepError, retry, StepError } from '../../../steps/retry.ts';
import { isLoginUrl } from '../checks/start-page.ts';
import type { Site } from '../site.ts';
import { type FrameSurvey, type LoginTab, SIGNED_OUT } from './login-tab.ts';
import type { LoginElement } from './survey-page.ts';

/** How long a quiet page gets to show what comes next. */
const TIMEOUT_MS = 8000;
const POLL_MS = 150;
/** How long a button gets to become usable, before the keyboard is tried. */
const BUTTON_MS = 1500;
const MAX_LOGIN_LINKS = 4;

/** A link to the page itself, other than `#`, which a script takes. */
function isSamePage(href: string, url: string): boolean {
  return !href.endsWith('#') && withoutQuery(href) === withoutQuery(url) && isLoginUrl(url);
}

/** Finds a login form with no selectors, and fills it in. Each secret is given once, so a wrong one cannot lock the account. */
export class FormLogin {
  /** The storage, error messages and request count before the last submit. */
  before = { state: SIGNED_OUT as StorageState, notices: [] as string[], exchanges: 0 };
  private readonly input = new StepInput();
  private readonly linksTried = new Set<string>();
  /** Pages that had both a login link and a lone field. That field may be a newsletter's, so it is not filled. */
  private readonly unrelatedFieldPages = new Set<string>();
  private readonly given = new Set<LoginElement>();

  constructor(
    private readonly loginTab: LoginTab,
    private readonly site: Site,
    private readonly account: Account,
    private readonly signal: AbortSignal,
  ) {}

  /** Goes on until the password has been given, and the page has answered or stays as it is. */
  async run(): Promise<void> {
    for (let since = Date.now(); !this.signal.aborted; await sleep(POLL_MS)) {
      const surveys = await this.loginTab.surveyFrames();
      if (await this.advance(surveys)) since = Date.now();
      else {
        const isAnswered = this.given.has('password') && surveys.length && !this.askedIn(surveys, 'password', 'code');
        const timeoutMs = surveys.some(({ captcha }) => captcha) ? TIMEOUT_MS / 2 : TIMEOUT_MS;
        if (isAnswered || this.isRefused(surveys) || Date.now() - since > timeoutMs) break;
      }
      await this.loginTab.settle();
    }
    if (this.given.has('password')) return;
    throw new StepError(this.given.size ? 'gave the user name, and no password field came' : 'found no login form');
  }

  /** The last step, for errors. */
  get lastGiven(): string {
    return this.given.has('code') ? 'the one-time code' : 'the password';
  }

  private askedIn(surveys: FrameSurvey[], ...wanted: FrameSurvey['asks'][]): FrameSurvey | undefined {
    const asking = surveys.filter(({ asks }) => wanted.includes(asks));
    return asking.find(({ origin }) => this.site.policy.trusts(origin)) ?? asking[0];
  }

  private isRefused(surveys: FrameSurvey[]): boolean {
    const { notices, exchanges } = this.before;
    const isSaid = surveys.some((survey) =>
      survey.notices.some((text) => SAYS_REFUSED.test(text) && !notices.includes(text)),
    );
    return this.given.size > 0 && (isSaid || !!this.loginTab.refusalAfter(exchanges));
  }

  /** Takes the next step, if the page offers one. */
  private async advance(surveys: FrameSurvey[]): Promise<boolean> {
    const { given } = this;
    if (given.has('password')) {
      const form = given.has('code') ? undefined : this.askedIn(surveys, 'code');
      return !!form && this.submitForm(form, ['code']);
    }
    const form = this.askedIn(surveys, 'password') ?? (given.size ? undefined : this.askedIn(surveys, 'name'));
    if (form) return this.submitForm(form, ['user', 'password', 'code']);
    if (given.size) return false;
    const lone = this.askedIn(surveys, 'maybe-name');
    if (await this.followLoginLink(surveys)) {
      if (lone) this.unrelatedFieldPages.add(lone.url);
      return true;
    }
    const isLedHere =
      !!lone && (isLoginUrl(lone.url) || this.linksTried.size > 0) && !this.unrelatedFieldPages.has(lone.url);
    return isLedHere && this.submitForm(lone, ['user']);
  }

  private async followLoginLink(surveys: FrameSurvey[]): Promise<boolean> {
    for (const survey of this.linksTried.size < MAX_LOGIN_LINKS ? surveys : []) {
      const keyOf = ({ name, href }: FrameSurvey['loginLinks'][number]): string => `${name} ${href}`;
      const isWorthTrying = (loginLink: FrameSurvey['loginLinks'][number]): boolean =>
        !this.linksTried.has(keyOf(loginLink)) &&
        !(loginLink.href && isSamePage(loginLink.href, survey.url)) &&
        (loginLink.isShown || !isLoginUrl(survey.url));
      const index = survey.loginLinks.findIndex(isWorthTrying);
      const loginLink = survey.loginLinks[index];
      if (!loginLink || !this.site.policy.trusts(survey.origin)) continue;
      this.linksTried.add(keyOf(loginLink));
      const element = (await this.partOf(survey, 'loginLinks'))[index];
      if (!loginLink.isShown && loginLink.href) await survey.frame.page.send('Page.navigate', { url: loginLink.href });
      else if (element) await this.press(survey, element);
      // A dialog takes a moment to fade in.
      await sleep(POLL_MS * 2);
      return true;
    }
    return false;
  }

  private async submitForm(survey: FrameSurvey, parts: LoginElement[]): Promise<boolean> {
    if (!this.site.policy.trusts(survey.origin)) {
      const host = URL.parse(survey.origin)?.host;
      throw new StepError(`found its form on ${survey.origin}, which gets the password only with --allow-host ${host}`);
    }
    await this.loginTab.tab.holdAllSockets();
    this.before = {
      state: await this.loginTab.state(),
      notices: survey.notices,
      exchanges: this.loginTab.log.exchanges.length,
    };
    const filled: LoginElement[] = [];
    let last: Handle | undefined;
    for (const part of parts) {
      const fields = await this.partOf(survey, part);
      if (!fields.length || (part === 'code' && parts.length > 1 && !this.account.totpSecret)) continue;
      const value = await this.valueFor(part);
      try {
        for (const [index, field] of fields.entries())
          await this.input.fill(survey.frame, field, fields.length > 1 ? (value[index] ?? '') : value);
        filled.push(part);
      } catch (error) {
        if (!(error instanceof RetryableStepError)) throw error;
        // A second step shows the name again, in a field that cannot be changed.
        if (part !== 'user' || !this.given.has('user')) return false;
      }
      last = fields.at(-1);
    }
    if (!last) return false;
    for (const part of filled) this.given.add(part);
    // A field for a code often submits itself with the last digit.
    if (survey.asks === 'code') await this.loginTab.settle();
    if (survey.asks === 'code' && this.loginTab.hasWrittenAfter(this.before.exchanges)) return true;
    await this.press(survey, (await this.partOf(survey, 'submit'))[0], last);
    return true;
  }

  private async valueFor(part: LoginElement): Promise<string> {
    const { user, password, totpSecret } = this.account;
    if (part !== 'code') return part === 'user' ? user : password;
    if (!totpSecret) throw new StepError(`was asked for a one-time code, and ${TOTP_VARIABLE} is not set`);
    return freshCode(totpSecret, this.signal);
  }

  /** Clicks a button. If a banner covers it, presses Enter on it; if there is none, presses Enter in the field. */
  private async press({ frame }: FrameSurvey, button?: Handle, field?: Handle): Promise<void> {
    const point =
      button && (await retry(() => aimAt(frame, button), AbortSignal.timeout(BUTTON_MS)).catch(() => undefined));
    if (point) return this.input.click(frame.page, point);
    for (const element of [button ?? [], field ?? []].flat()) {
      const focusing = frame.ask('focus', element).then(() => frame.ask('hasFocus', element));
      if (await focusing.catch(() => false)) return this.input.press(frame.page, 'Enter');
    }
  }

  private partOf({ frame }: FrameSurvey, part: LoginElement): Promise<Handle[]> {
    return frame.nodesFrom('comberLogin.part', [part]).catch(() => []);
  }
}
