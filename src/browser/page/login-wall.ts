import { mentionsLogin } from '../../model/login-words.ts';
import type { Entry } from './describe-controls.ts';
import { findLoginForm, PASSWORDS } from './login-form.ts';
import type { PageReading } from './protocol.ts';

/** A page with more than this is more than its login form. */
const MAX_TEXT = 600;
const MAX_OTHER_CONTROLS = 5;
const MAX_FIELDS = 3;

/** Whether the page asks for a login, and offers anything else. It runs on every scan, so the cheap tests come first. */
export function findLoginWall(entries: readonly Entry[], text: string): PageReading['loginForm'] {
  const shown = entries.filter(({ control }) => !control.covered && control.action !== 'submit');
  const fields = shown.filter(({ control }) => control.action === 'change');
  const isNamedForLogin = ({ control }: Entry): boolean => mentionsLogin(control.name);
  const password = fields.length <= MAX_FIELDS && loginPasswordAmong(shown);
  if (
    password &&
    (fields.length === 1 || mentionsLogin(`${document.title} ${text.slice(0, 2000)}`) || shown.some(isNamedForLogin))
  ) {
    const others = shown.filter((entry) => entry.control.form !== password.control.form && !isNamedForLogin(entry));
    const isAlone =
      text.length < MAX_TEXT &&
      others.length <= MAX_OTHER_CONTROLS &&
      others.filter(({ control }) => !control.href).length <= 1;
    return isAlone ? 'alone' : 'among-others';
  }
  // A first step asks for the name alone, or offers only single sign-on.
  return mentionsLogin(location.pathname) && (fields.length === 1 || shown.some(isNamedForLogin))
    ? 'among-others'
    : undefined;
}

/** A passcode or a sign-up form keeps a visitor from the app as a login does, so their fields count too. */
function loginPasswordAmong(shown: Entry[]): Entry | undefined {
  const passwords = shown.filter(({ found }) => found.element.matches(PASSWORDS));
  if (!passwords.length) return undefined;
  const query = (selector: string): HTMLInputElement[] =>
    shown.map(({ found }) => found.element as HTMLInputElement).filter((element) => element.matches(selector));
  const form = findLoginForm({ all: query, shown: query });
  return passwords.find(({ found }) => found.element === (form?.password ?? form?.code)?.[0]);
}
