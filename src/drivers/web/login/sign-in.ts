import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '../../../browser/cdp.ts';
import { deadlineIn } from '../../../model/deadline.ts';
import { ComberError } from '../../../model/errors.ts';
import { SAYS_REFUSED } from '../../../model/login-words.ts';
import { REDACTED } from '../../../safety/secret-patterns.ts';
import { type LoginRecipe, secretsIn } from '../../../settings/login.ts';
import type { StorageState } from '../../../settings/storage-state.ts';
import { storedSecrets } from '../../../settings/stored-secrets.ts';
import { withoutQuery } from '../../../steps/navigation.ts';
import { StepError } from '../../../steps/retry.ts';
import type { Site } from '../site.ts';
import { FormLogin } from './fill-form.ts';
import { findLoginCheckUrl, hasNewItems } from './login-status.ts';
import { type FrameSurvey, LoginTab, SIGNED_OUT } from './login-tab.ts';
import { firstUrlOf, runStepFile } from './run-step-file.ts';

const DEADLINE_MS = 180_000;
/** An app may still be finishing its login when the form has gone. */
const RECHECK_MS = 1500;

export interface SignedIn {
  state: StorageState;
  /** A page that shows whether the login still holds. */
  loginCheckUrl: string;
}

/** One attempt, in a tab whose writes alone may reach the target and the allowed hosts. */
class LoginAttempt {
  private form?: FormLogin;

  constructor(
    private readonly site: Site,
    private readonly recipe: LoginRecipe,
    private readonly loginTab: LoginTab,
    private readonly secrets: Set<string>,
    private readonly signal: AbortSignal,
  ) {}

  async run(): Promise<SignedIn> {
    const { site, recipe, loginTab, signal } = this;
    const entry = ('script' in recipe && firstUrlOf(recipe.script.file, site)) || recipe.entry;
    const error = await loginTab.load(entry);
    if (error) throw new StepError(`could not open ${withoutQuery(entry)} (${error})`);
    const onEntry = await loginTab.state();
    if ('account' in recipe) this.form = new FormLogin(loginTab, site, recipe.account, signal);
    else {
      const onSecret = (value: string): void => void this.secrets.add(value);
      const { tab, stepTarget } = loginTab;
      const failure = await runStepFile(recipe.script, {
        site,
        tab,
        stepTarget,
        signal,
        onSecret,
        settle: () => loginTab.settle(),
      });
      if (failure) throw new StepError(`failed: ${failure.replace(/\.$/, '')}`);
    }
    for (const pause of [0, RECHECK_MS]) {
      await sleep(pause);
      await this.form?.run();
      await loginTab.settle();
      const surveys = await loginTab.surveyFrames();
      const isRefused = this.isRefused(surveys);
      const signedIn = await this.verify(entry, surveys, !isRefused, this.form?.before.state ?? onEntry);
      if (signedIn) return signedIn;
      if (isRefused || surveys.some(({ asks }) => asks)) break;
    }
    const last = this.form ? `gave ${this.form.lastGiven}` : 'took its steps';
    throw new StepError(`${last}, and is still not signed in`);
  }

  /** What is in view and what was refused, for an error. */
  async describe(): Promise<string[]> {
    const { loginTab } = this;
    const surveys = await loginTab
      .settle()
      .then(() => loginTab.surveyFrames())
      .catch(() => []);
    const [top] = surveys;
    const notices = this.newNotices(surveys).slice(0, 3);
    const asksAgain = surveys.some(({ showsPassword }) => showsPassword);
    return [
      surveys.some(({ captcha }) => captcha) &&
        'The page has a captcha: turn it off for tests, or use `comber save-session`.',
      notices.length > 0 && `The page says ${notices.map((text) => JSON.stringify(text)).join(', ')}.`,
      loginTab.refusalAfter(0),
      this.form &&
        top &&
        `The page is ${withoutQuery(top.url)}, titled ${JSON.stringify(top.title.slice(0, 100))}${asksAgain ? ', with a password field' : ''}.`,
      ...loginTab.describeBlocks(),
      this.form && 'Check the account and the login URL, or record it for --login-steps.',
    ].filter((sentence) => typeof sentence === 'string');
  }

  private newNotices(surveys: FrameSurvey[]): string[] {
    return surveys.flatMap(({ notices }) => notices).filter((text) => !this.form?.before.notices.includes(text));
  }

  private isRefused(surveys: FrameSurvey[]): boolean {
    const isSaid = this.newNotices(surveys).some((text) => SAYS_REFUSED.test(text));
    return isSaid || !!this.loginTab.refusalAfter(this.form?.before.exchanges ?? 0);
  }

  private async verify(
    entry: string,
    surveys: FrameSurvey[],
    seemsAccepted: boolean,
    before: StorageState,
  ): Promise<SignedIn | undefined> {
    const { site, loginTab } = this;
    const state = await loginTab.state();
    for (const secret of storedSecrets(state)) site.redactor.learn(secret);
    const { url } = site.settings;
    const finalUrl = surveys.find(({ frame }) => frame.page === loginTab.stepTarget.page)?.url ?? url;
    const { loginCheckUrl, closed } = await findLoginCheckUrl(
      site,
      [url, finalUrl, entry, new URL('/', url).href],
      state,
    );
    if (loginCheckUrl) return { state, loginCheckUrl };
    // Some apps show the same pages when logged out. Then every other sign of a login must agree.
    const isClosed = closed.includes(finalUrl) || (url !== entry && closed.includes(url));
    const asksStill = surveys.some(({ asks, showsPassword }) => showsPassword || asks === 'code');
    return seemsAccepted && !isClosed && !asksStill && hasNewItems(before, state)
      ? { state, loginCheckUrl: finalUrl }
      : undefined;
  }
}

/** Logs in, or throws a ComberError that says what was seen. */
export async function signIn(site: Site, recipe: LoginRecipe, ending: AbortSignal): Promise<SignedIn> {
  const secrets = new Set(secretsIn(recipe));
  const signal = deadlineIn(DEADLINE_MS, ending);
  const loginTab = await LoginTab.open(site, SIGNED_OUT, site.policy.forLogin(secrets));
  const attempt = new LoginAttempt(site, recipe, loginTab, secrets, signal);
  const close = (): void => loginTab.tab.close();
  signal.addEventListener('abort', close);
  try {
    return await attempt.run();
  } catch (error) {
    if (!(error instanceof StepError || error instanceof ProtocolError || signal.aborted)) throw error;
    const what =
      error instanceof StepError && !signal.aborted ? error.message : `did not finish (${(error as Error).message})`;
    let seen = (await attempt.describe()).join(' ');
    // The redactor ignores short values, and an app may quote what it was given.
    for (const secret of secrets)
      seen = seen.replace(/"(?:[^"\\]|\\.)*"/g, (quoted) =>
        quoted.replaceAll(JSON.stringify(secret).slice(1, -1), REDACTED),
      );
    throw new ComberError('login-failed', `The login ${what}. ${seen}`.trim());
  } finally {
    signal.removeEventListener('abort', close);
    close();
  }
}
