// Finds the fields of a login, for the crawl's check for a login wall and for logging in.
import * as words from '../../model/login-words.ts';
import { isWithin, parentOf, renderedLine, renderedText } from './dom.ts';

const TEXT_FIELDS = 'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])';
export const PASSWORDS = 'input[type=password]';
export const BUTTONS = 'button,input:is([type=submit],[type=button],[type=image]),[role=button]';

type Field = HTMLInputElement;

export interface LoginForm {
  /** `name` is a first step that is plainly a login's, and `maybe-name` a lone field. `sign-up` would make an account. */
  asks: 'password' | 'code' | 'name' | 'maybe-name' | 'sign-up';
  user?: Field[];
  password?: Field[];
  code?: Field[];
  submit?: Element[];
}

/** Gives the page's elements that match a selector. */
export interface ElementQuery {
  all(selector: string): Field[];
  shown(selector: string): Field[];
}

/** The sources of an element's name, other than its own text. */
function attachedNamesOf(element: Element): string[] {
  const root = element.getRootNode() as Document;
  const labelledBy = (element.getAttribute('aria-labelledby') ?? '').split(/\s+/).map((id) => root.getElementById(id));
  const hinted = [element, ...element.querySelectorAll('img,svg,i')].slice(0, 5);
  return [
    ...hinted.flatMap((each) => ['aria-label', 'title', 'alt'].map((name) => each.getAttribute(name))),
    ...[...labelledBy, ...((element as Field).labels ?? [])].map((each) => each?.textContent),
    element.matches('input:is([type=submit],[type=button])') ? (element as Field).value : '',
  ].filter((name): name is string => !!name);
}

export function namesOf(element: Element): string[] {
  return [renderedLine(element), ...attachedNamesOf(element)].filter(Boolean);
}

function hintsOf(field: Element): string {
  const attributes = ['name', 'id', 'placeholder', 'autocomplete', 'type'].map((name) => field.getAttribute(name));
  return [...attributes, ...attachedNamesOf(field)].join(' ');
}

const isCodeField = (field: Field): boolean => words.NAMES_CODE.test(hintsOf(field));
const isUserField = (field: Field): boolean => words.NAMES_USER.test(hintsOf(field));
const isSignUp = (names: string): boolean => words.SIGN_UP.test(names) && !words.SAYS_SIGN_IN.test(names);

export function findLoginForm({ all, shown }: ElementQuery): LoginForm | undefined {
  const fields = shown(TEXT_FIELDS).filter(
    (field) => !field.disabled && !field.closest('[role=search],search') && !/search|captcha/i.test(hintsOf(field)),
  );
  const passwordFields = shown(PASSWORDS);
  const buttons = shown(BUTTONS);
  const isFormPath = words.LOGIN_FORM_PATH.test(location.pathname);

  /** A field's form or, where there is none, the smallest box that holds it and a button. `names` are that button's. */
  function formOf(field: Field): { box: Element; submit: Element[]; names: string } {
    let box: Element = field.form ?? field;
    let submit = submitIn(box, field, buttons);
    while (!field.form && !submit && box !== field.ownerDocument.documentElement) {
      box = parentOf(box) as Element;
      submit = submitIn(box, field, buttons);
    }
    return { box, submit: submit ? [submit] : [], names: submit ? namesOf(submit).join(' ') : '' };
  }

  function passwordForm(password: Field): LoginForm[] {
    const { box, submit, names } = formOf(password);
    const isNew = password.autocomplete.includes('new-password') && !isFormPath;
    if (passwordFields.filter((each) => isWithin(each, box)).length > 1) return [];
    if (isNew && !words.SAYS_SIGN_IN.test(names)) return [];
    if (isSignUp(names)) return [{ asks: 'sign-up', password: [password] }];
    const inForm = fields.filter((field) => isWithin(field, box));
    const others = inForm.filter((field) => !isCodeField(field));
    const user =
      others.find((field) => /username|email/.test(`${field.autocomplete} ${field.type}`)) ??
      others.find(isUserField) ??
      others[0];
    return [{ asks: 'password', password: [password], user: user && [user], code: inForm.filter(isCodeField), submit }];
  }

  function codeFields(): Field[] {
    const boxes = fields.filter(({ maxLength }) => maxLength === 1);
    if (boxes.length >= 6) return boxes;
    // Some apps draw the boxes themselves, over a field that cannot be seen.
    const declared = all('input[autocomplete=one-time-code]').filter((field) => field.checkVisibility());
    const named = [...fields, ...passwordFields].filter(isCodeField);
    const [only] = fields;
    if (declared.length + named.length || !only || fields.length > 1)
      return declared.length ? declared : named.slice(0, 1);
    const text = renderedText(document.body);
    const isShort = only.maxLength >= 6 && only.maxLength <= 8 && /numeric|tel|number/.test(only.inputMode + only.type);
    const isAsked = words.NAMES_CODE.test(text + location.pathname) && /code|token|pin/i.test(hintsOf(only));
    return text.length < 1000 && (isShort || isAsked) ? [only] : [];
  }

  function nameForm(user: Field): LoginForm[] {
    const { box, submit, names } = formOf(user);
    if (isSignUp(names) || fields.filter((field) => isWithin(field, box)).length > 1) return [];
    const container = user.closest('dialog,[role=dialog]') ?? box;
    const isLoginPage =
      isFormPath || words.SAYS_SIGN_IN.test(`${document.title} ${renderedText(document.querySelector('h1'))}`);
    const saysSignIn =
      (container !== document.body && words.SAYS_SIGN_IN.test(renderedText(container))) ||
      (isLoginPage && words.CONTINUES.test(names));
    const isPlain =
      user.autocomplete.includes('username') ||
      all(PASSWORDS).some((password) => isWithin(password, box)) ||
      (isUserField(user) && saysSignIn);
    const isLone = fields.length === 1 && (isUserField(user) || isFormPath);
    return isPlain || isLone ? [{ asks: isPlain ? 'name' : 'maybe-name', user: [user], submit }] : [];
  }

  const passwords = passwordFields.filter((field) => !isCodeField(field));
  const forms = passwords.flatMap(passwordForm);
  const login = forms.find(({ asks }) => asks === 'password');
  if (login) return login;
  const code = codeFields();
  const last = code.at(-1);
  if (last) return { asks: 'code', code, submit: formOf(last).submit };
  return passwords.length ? forms[0] : fields.flatMap(nameForm)[0];
}

function submitIn(box: Element, field: Field, buttons: Field[]): Element | undefined {
  const score = (button: Field): number => {
    const names = namesOf(button).join(' ');
    if (words.OTHER_BUTTON.test(names)) return 0;
    const submits = !!field.form && button.form === field.form && /submit|image/.test(button.type);
    return (
      (words.SAYS_SIGN_IN.test(names) ? 3 : words.CONTINUES.test(names) ? 2 : 0) + (submits ? 2 : 0) + (names ? 0.5 : 0)
    );
  };
  const follows = (button: Element): boolean =>
    !(field.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_PRECEDING) ||
    button.getRootNode() !== field.getRootNode();
  return buttons
    .filter((button) => (field.form && button.form === field.form) || (isWithin(button, box) && follows(button)))
    .map((button) => ({ button, points: score(button) }))
    .filter(({ points }) => points)
    .sort((a, b) => b.points - a.points)[0]?.button;
}
