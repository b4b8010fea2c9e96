// Runs in a page, and finds the parts of its login.
import { readingsFor, search } from '../../../steps/page/query-selectors.ts';
import * as words from './words.ts';

const TEXT_FIELDS = 'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])';
const BUTTONS = 'button,input:is([type=submit],[type=button],[type=image]),[role=button]';
const DOORS = `a,${BUTTONS},[role=link],[role=menuitem],[role=tab],[onclick]`;
const CAPTCHAS =
  'iframe:is([src*=captcha i],[title*=captcha i],[src*="challenges.cloudflare"]):not([src*="size=invisible"]),.g-recaptcha,.h-captcha,.cf-turnstile,:is(input,img,div,canvas):is([name*=captcha i],[id*=captcha i],[class*=captcha i],[src*=captcha i]):not([class*=badge],[class*=badge] *)';
const NOTICES =
  '[role=alert],[aria-live=assertive],[class*=error i],[class*=danger i],[class*=invalid i],[id*=error i]';

export interface Survey {
  url: string;
  origin: string;
  title: string;
  /** What the page asks for. `name` is a first step that is plainly a login's, and `maybe-name` a lone field. */
  asks?: 'password' | 'code' | 'name' | 'maybe-name';
  /** Any password field is in view, a login's or not. */
  showsPassword: boolean;
  /** The controls that lead to a login, best first. */
  doors: { name: string; href?: string; isShown: boolean }[];
  captcha: boolean;
  /** Error messages in view. */
  notices: string[];
}

export type LoginElement = 'user' | 'password' | 'code' | 'submit' | 'doors';
type Form = { asks: Survey['asks'] } & Partial<Record<LoginElement, Element[]>>;

const all = (selector: string): HTMLInputElement[] => search(`pierce/${selector}`, document) as HTMLInputElement[];
// biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
const textOf = (element: Element | null): string => ((element as HTMLElement)?.innerText ?? '').trim();
const namesOf = (element: Element): string[] =>
  [textOf(element).replace(/\s+/g, ' '), ...readingsFor(element)].filter(Boolean);
const parentOf = (node: Element): Element | undefined => node.parentElement ?? (node.getRootNode() as ShadowRoot).host;
const holds = (outer: Element, inner?: Element): boolean =>
  !!inner && (inner === outer || holds(outer, parentOf(inner)));

function hintsOf(field: Element): string {
  const marks = ['name', 'id', 'placeholder', 'autocomplete', 'type'].map((name) => field.getAttribute(name));
  return [...marks, ...readingsFor(field)].join(' ');
}

/** Traps for robots, and fields kept for password managers, are out of sight in all these ways. */
function isShown(element: Element): boolean {
  const { width, height, right, bottom } = element.getBoundingClientRect();
  const isPlaced = width > 2 && height > 2 && right + scrollX > 0 && bottom + scrollY > 0;
  const isDrawn = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isPlaced && isDrawn && !element.closest('[inert],[aria-hidden=true]');
}

const shown = (selector: string): HTMLInputElement[] => all(selector).filter(isShown);

function submitIn(box: Element, field: HTMLInputElement): Element | undefined {
  const score = (button: HTMLInputElement): number => {
    const names = namesOf(button).join(' ');
    if (words.ASIDE.test(names)) return 0;
    const submits = !!field.form && button.form === field.form && /submit|image/.test(button.type);
    return (
      (words.SAYS_SIGN_IN.test(names) ? 3 : words.GOES_ON.test(names) ? 2 : 0) + (submits ? 2 : 0) + (names ? 0.5 : 0)
    );
  };
  const follows = (button: Element): boolean =>
    !(field.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_PRECEDING) ||
    button.getRootNode() !== field.getRootNode();
  const buttons = shown(BUTTONS).filter(
    (button) => (field.form && button.form === field.form) || (holds(box, button) && follows(button)),
  );
  return buttons.filter(score).sort((a, b) => score(b) - score(a))[0];
}

/** A field's form or, where there is none, the least that holds it and a button. */
function boxOf(field: HTMLInputElement): Element {
  let box: Element = field.form ?? field;
  while (!field.form && !submitIn(box, field) && parentOf(box)) box = parentOf(box) as Element;
  return box;
}

function isSignUp(submit: Element | undefined): boolean {
  const names = submit ? namesOf(submit).join(' ') : '';
  return words.SIGN_UP.test(names) && !words.SAYS_SIGN_IN.test(names);
}

function passwordForm(password: HTMLInputElement, fields: HTMLInputElement[]): Form[] {
  const box = boxOf(password);
  const submit = submitIn(box, password);
  const saysSignIn = !!submit && words.SAYS_SIGN_IN.test(namesOf(submit).join(' '));
  const isNew = password.autocomplete.includes('new-password') && !words.SIGN_IN_PATH.test(location.pathname);
  if (shown('input[type=password]').filter((each) => holds(box, each)).length > 1) return [];
  if (isSignUp(submit) || (isNew && !saysSignIn)) return [];
  const mates = fields.filter((field) => holds(box, field));
  const code = mates.filter((field) => words.NAMES_CODE.test(hintsOf(field)));
  const others = mates.filter((field) => !code.includes(field));
  const user =
    others.find((field) => /username|email/.test(`${field.autocomplete} ${field.type}`)) ??
    others.find((field) => words.NAMES_USER.test(hintsOf(field))) ??
    others[0];
  return [{ asks: 'password', password: [password], user: user && [user], code, submit: submit && [submit] }];
}

function codeFields(fields: HTMLInputElement[]): HTMLInputElement[] {
  const boxes = fields.filter(({ maxLength }) => maxLength === 1);
  if (boxes.length >= 6) return boxes;
  // Some draw the boxes themselves, over a field that cannot be seen.
  const declared = all('input[autocomplete=one-time-code]').filter((field) => field.checkVisibility());
  const named = [...fields, ...shown('input[type=password]')].filter((field) => words.NAMES_CODE.test(hintsOf(field)));
  const [only] = fields;
  if (declared.length + named.length || !only || fields.length > 1)
    return declared.length ? declared : named.slice(0, 1);
  const text = textOf(document.body);
  const isShort = only.maxLength >= 6 && only.maxLength <= 8 && /numeric|tel|number/.test(only.inputMode + only.type);
  const isAsked = words.NAMES_CODE.test(text + location.pathname) && /code|token|pin/i.test(hintsOf(only));
  return text.length < 1000 && (isShort || isAsked) ? [only] : [];
}

function nameForm(user: HTMLInputElement, fields: HTMLInputElement[]): Form[] {
  const box = boxOf(user);
  const submit = submitIn(box, user);
  if (isSignUp(submit) || fields.filter((field) => holds(box, field)).length > 1) return [];
  const place = user.closest('dialog,[role=dialog]') ?? box;
  const names = submit ? namesOf(submit).join(' ') : '';
  const isLoginPage =
    words.SIGN_IN_PATH.test(location.pathname) ||
    words.SAYS_SIGN_IN.test(`${document.title} ${textOf(document.querySelector('h1'))}`);
  const saysSo =
    (place !== document.body && words.SAYS_SIGN_IN.test(textOf(place))) || (isLoginPage && words.GOES_ON.test(names));
  const isPlain =
    user.autocomplete.includes('username') ||
    all('input[type=password]').some((password) => holds(box, password)) ||
    (words.NAMES_USER.test(hintsOf(user)) && saysSo);
  const isLone =
    fields.length === 1 && (words.NAMES_USER.test(hintsOf(user)) || words.SIGN_IN_PATH.test(location.pathname));
  return isPlain || isLone ? [{ asks: isPlain ? 'name' : 'maybe-name', user: [user], submit: submit && [submit] }] : [];
}

function findForm(): Form | undefined {
  const fields = shown(TEXT_FIELDS).filter(
    (field) => !field.disabled && !field.closest('[role=search],search') && !/search|captcha/i.test(hintsOf(field)),
  );
  const passwords = shown('input[type=password]').filter((field) => !words.NAMES_CODE.test(hintsOf(field)));
  const [form] = passwords.flatMap((password) => passwordForm(password, fields));
  if (form) return form;
  const code = codeFields(fields);
  const last = code.at(-1);
  if (last) return { asks: 'code', code, submit: [submitIn(boxOf(last), last) ?? []].flat() };
  return passwords.length ? undefined : fields.flatMap((field) => nameForm(field, fields))[0];
}

function findDoors(): HTMLElement[] {
  const score = (door: HTMLElement): number => {
    const names = namesOf(door).filter((name) => name.length < 60);
    const link = door instanceof HTMLAnchorElement && door.href.startsWith('http') ? door : undefined;
    const leads = !!link && words.SIGN_IN_PATH.test(link.pathname + link.hash);
    const isNamed = names.some(
      (name) =>
        words.IS_SIGN_IN.test(name) ||
        (words.BY_PASSWORD.test(name) && (words.SAYS_SIGN_IN.test(name) || words.GOES_ON.test(name))),
    );
    if (!isShown(door)) return link && (leads || isNamed) ? 1 : 0;
    return (isNamed ? 3 : 0) + (leads ? 2 : 0);
  };
  const scored = all(DOORS).map((door) => ({ door, points: score(door) }));
  return scored
    .filter(({ points }) => points)
    .sort((a, b) => b.points - a.points)
    .map(({ door }) => door);
}

function findNotices(): string[] {
  const marked = shown(NOTICES).map(textOf);
  const worded = textOf(document.body)
    .split('\n')
    .filter((line) => words.SAYS_REFUSED.test(line));
  return [...new Set([...marked, ...worded].map((text) => text.replace(/\s+/g, ' ').trim()))].filter(
    (text) => text && text.length < 300,
  );
}

Object.assign(globalThis, {
  comberLogin: {
    part: (part: LoginElement): Element[] => (part === 'doors' ? findDoors() : (findForm()?.[part] ?? [])),
    survey: (): Survey => ({
      url: location.href,
      origin: globalThis.origin,
      title: document.title,
      asks: findForm()?.asks,
      showsPassword: shown('input[type=password]').length > 0,
      doors: findDoors().map((door) => ({
        name: namesOf(door)[0] ?? '',
        href: door instanceof HTMLAnchorElement ? door.href : undefined,
        isShown: isShown(door),
      })),
      captcha: all(CAPTCHAS).some((part) => isShown(part) || part.matches('.g-recaptcha,.h-captcha,.cf-turnstile')),
      notices: findNotices(),
    }),
  },
});
