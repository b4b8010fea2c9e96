// Runs in a page, and reports what a login needs of it: the form, the controls that lead to one, captchas and errors.
import { collapseSpaces, isLargerThan, renderedText } from '../../../browser/page/dom.ts';
import { BUTTONS, findLoginForm, type LoginForm, namesOf, PASSWORDS } from '../../../browser/page/login-form.ts';
import * as words from '../../../model/login-words.ts';
import { search } from '../../../steps/page/query-selectors.ts';

const CLICKABLES = `a,${BUTTONS},[role=link],[role=menuitem],[role=tab],[onclick]`;
const CAPTCHAS =
  'iframe:is([src*=captcha i],[title*=captcha i],[src*="challenges.cloudflare"]):not([src*="size=invisible"]),.g-recaptcha,.h-captcha,.cf-turnstile,:is(input,img,div,canvas):is([name*=captcha i],[id*=captcha i],[class*=captcha i],[src*=captcha i]):not([class*=badge],[class*=badge] *)';
const NOTICES =
  '[role=alert],[aria-live=assertive],[class*=error i],[class*=danger i],[class*=invalid i],[id*=error i]';

export interface Survey {
  url: string;
  origin: string;
  title: string;
  asks?: LoginForm['asks'];
  /** Any password field is in view, a login's or not. */
  showsPassword: boolean;
  /** The controls that lead to a login, best first. */
  loginLinks: { name: string; href?: string; isShown: boolean }[];
  captcha: boolean;
  /** Error messages in view. */
  notices: string[];
}

export type LoginElement = 'user' | 'password' | 'code' | 'submit' | 'loginLinks';

const all = (selector: string): HTMLInputElement[] => search(`pierce/${selector}`, document) as HTMLInputElement[];

/** Honeypots, and fields kept for password managers, are hidden in all these ways. */
function isSeen(element: Element): boolean {
  const { right, bottom } = element.getBoundingClientRect();
  const isOnPage = isLargerThan(element, 2) && right + scrollX > 0 && bottom + scrollY > 0;
  return (
    isOnPage && element.checkVisibility({ opacityProperty: true }) && !element.closest('[inert],[aria-hidden=true]')
  );
}

const shown = (selector: string): HTMLInputElement[] => all(selector).filter(isSeen);

/** A sign-up form is never filled in, as that would make an account. */
function findForm(): LoginForm | undefined {
  const form = findLoginForm({ all, shown });
  return form?.asks === 'sign-up' ? undefined : form;
}

function findLoginLinks(): HTMLElement[] {
  const score = (loginLink: HTMLElement): number => {
    const names = namesOf(loginLink).filter((name) => name.length < 60);
    const link = loginLink instanceof HTMLAnchorElement && loginLink.href.startsWith('http') ? loginLink : undefined;
    const leads = !!link && words.LOGIN_FORM_PATH.test(link.pathname + link.hash);
    const isNamed = names.some(
      (name) =>
        words.isSignInName(name) ||
        (words.BY_PASSWORD.test(name) && (words.SAYS_SIGN_IN.test(name) || words.CONTINUES.test(name))),
    );
    if (!isSeen(loginLink)) return link && (leads || isNamed) ? 1 : 0;
    return (isNamed ? 3 : 0) + (leads ? 2 : 0);
  };
  const scored = all(CLICKABLES).map((loginLink) => ({ loginLink, points: score(loginLink) }));
  return scored
    .filter(({ points }) => points)
    .sort((a, b) => b.points - a.points)
    .map(({ loginLink }) => loginLink);
}

function findNotices(): string[] {
  const marked = shown(NOTICES).map(renderedText);
  const worded = renderedText(document.body)
    .split('\n')
    .filter((line) => words.SAYS_REFUSED.test(line));
  return [...new Set([...marked, ...worded].map(collapseSpaces))].filter((text) => text && text.length < 300);
}

Object.assign(globalThis, {
  comberLogin: {
    part: (part: LoginElement): Element[] => (part === 'loginLinks' ? findLoginLinks() : (findForm()?.[part] ?? [])),
    survey: (): Survey => ({
      url: location.href,
      origin: globalThis.origin,
      title: document.title,
      asks: findForm()?.asks,
      showsPassword: shown(PASSWORDS).length > 0,
      loginLinks: findLoginLinks().map((loginLink) => ({
        name: namesOf(loginLink)[0] ?? '',
        href: loginLink instanceof HTMLAnchorElement ? loginLink.href : undefined,
        isShown: isSeen(loginLink),
      })),
      captcha: all(CAPTCHAS).some((part) => isSeen(part) || part.matches('.g-recaptcha,.h-captcha,.cf-turnstile')),
      notices: findNotices(),
    }),
  },
});
