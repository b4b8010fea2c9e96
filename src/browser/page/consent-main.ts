// Runs in an isolated world of a foreign frame, to find the buttons that would close it.
import { CONSENTING } from '../../model/control-words.ts';
import { nameOf, purposeOf, safetyLabelsOf, wordsOf } from './control-names.ts';
import { childrenOf, isElement, isShown } from './dom.ts';
import { locatorOf } from './locator.ts';

const BUTTONS = 'button,[role=button],input:is([type=button],[type=submit]),a,[onclick]';
const CONSENTS = new RegExp(`(?<!\\p{L})(?:${CONSENTING.trim().replace(/,\s*/g, '|')})(?!\\p{L})`, 'iu');

const isButton = (element: Element): boolean => element.matches(BUTTONS);
const namingOf = (button: Element) => nameOf(button, wordsOf(button, isButton));

function buttonsIn(element: Element): Element[] {
  const inner = childrenOf(element).filter(isElement).flatMap(buttonsIn);
  const isLink = element.matches('a[href]:not([href^="#"],[href^="javascript:"],[role=button])');
  return isButton(element) && !isLink && !element.matches(':disabled') && isShown(element)
    ? [element, ...inner]
    : inner;
}

const tools = {
  hasButtons: (): boolean => buttonsIn(document.documentElement).length > 0,
  /** Consent comes first, as a refusal often leads to a further page of choices or to an offer. */
  closers(): Element[] {
    const buttons = buttonsIn(document.documentElement);
    const consenting = buttons.filter((button) => CONSENTS.test(namingOf(button).name));
    const closing = buttons.filter((button) => purposeOf(button, 'button', namingOf(button).name) === 'closes');
    return [...new Set([...consenting, ...closing])];
  },
  describe: (button: Element) => ({
    labels: safetyLabelsOf(button, namingOf(button), isButton),
    locator: locatorOf(button),
  }),
};

export type ButtonDescription = ReturnType<typeof tools.describe>;

Object.assign(globalThis, { comberConsent: tools });
