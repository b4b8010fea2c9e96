// Runs in Perplexity's page, in the world of the step tools.
import { closest, isShown, tidy } from '../../browser/page/dom.ts';
import { type MarkdownAnswer, toMarkdown } from './page-markdown.ts';
import { OTHER_BUTTON_LABEL, SELECTORS, SIGN_IN_PATH, STOP_LABEL } from './selectors.ts';

/** A long question may be shown folded. */
const COMPARED_LETTERS = 60;
const TURN = `[${SELECTORS.turnAttribute}]`;

/** The newest turn past `after` that holds the prompt, if one is given. */
export interface TurnQuery {
  after: number;
  prompt?: string;
}

export interface PageStatus {
  isBusy: boolean;
  /** Absent while the question is not rendered. */
  turn?: number;
  /** Of the answer so far. */
  length: number;
}

const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];
const shown = (selector: string, root?: ParentNode): HTMLElement[] => all(selector, root).filter(isShown);
const numberOf = (turn: Element): number => Number(turn.getAttribute(SELECTORS.turnAttribute));
const follows = (later: Element, earlier: Element): boolean =>
  !!(earlier.compareDocumentPosition(later) & Node.DOCUMENT_POSITION_FOLLOWING);
// biome-ignore lint/performance/useDomNodeTextContent: only rendered text has its line breaks
const textOf = (element: Element): string => (element as HTMLElement).innerText;
const labelOf = (element: Element): string => tidy(element.ariaLabel || textOf(element).trim().split('\n')[0]);
/** A question is shown with its Markdown rendered. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').slice(0, COMPARED_LETTERS);

const questionIn = (turn: Element): string => turn.querySelector(SELECTORS.question)?.textContent ?? '';
const turns = (): HTMLElement[] => all(TURN).sort((one, other) => numberOf(one) - numberOf(other));
const input = (): HTMLElement[] => SELECTORS.inputs.flatMap((selector) => shown(selector)).slice(0, 1);

function turnOf({ after, prompt }: TurnQuery): HTMLElement | undefined {
  return turns().findLast(
    (turn) => numberOf(turn) > after && (prompt === undefined || lettersOf(questionIn(turn)) === lettersOf(prompt)),
  );
}

function blocksOf(turn?: Element): HTMLElement[] {
  if (!turn) return [];
  const next = turns().find((other) => numberOf(other) > numberOf(turn));
  return all(SELECTORS.answerBlock).filter((block) => follows(block, turn) && !(next && follows(block, next)));
}

function partsOf(turn?: Element): HTMLElement[] {
  const parts = blocksOf(turn).flatMap((block) => all(SELECTORS.answer, block));
  return parts.filter((part) => !parts.some((outer) => outer !== part && outer.contains(part)));
}

/** The widest part of the page around the input that holds no turn. */
function inputBar(): Element | undefined {
  const holdsTurns = (element: Element | null): boolean =>
    !element || element === document.body || !!element.querySelector(`${TURN},${SELECTORS.answerBlock}`);
  return closest(input()[0] ?? null, ({ parentElement }) => holdsTurns(parentElement));
}

function stopButton(): HTMLElement[] {
  const bar = inputBar();
  const hasIcon = (button: Element): boolean =>
    all('use', button).some((use) => (use as unknown as SVGUseElement).href.baseVal.endsWith(SELECTORS.stopIcon));
  const named = shown('button[aria-label]').filter((button) => STOP_LABEL.test(labelOf(button)));
  const byIcon = (bar ? shown('button', bar) : []).filter(
    (each) => hasIcon(each) && !OTHER_BUTTON_LABEL.test(labelOf(each)),
  );
  return named.length ? named : byIcon;
}

const modeButton = (): HTMLElement[] => [...shown(SELECTORS.modeButton), ...shown(SELECTORS.anyModeButton)].slice(0, 1);

const tools = {
  input,
  stopButton,
  modeButton,
  submitButton: (): HTMLElement[] => shown(SELECTORS.submit),
  suggestions: (): HTMLElement[] => shown(SELECTORS.suggestion),
  modeItems(): HTMLElement[] {
    const menu = document.getElementById(modeButton()[0]?.getAttribute('aria-controls') ?? '');
    return menu ? shown(SELECTORS.modeItem, menu) : [];
  },
  labels: (...elements: Element[]): string[] => elements.map(labelOf),
  /** A button's own name may say what it does, and its text what it is set to. */
  modeLabels: (): string[] => modeButton().flatMap((button) => [tidy(textOf(button)), labelOf(button)]),
  typed: (): string => input().map((field) => (field as HTMLTextAreaElement).value ?? textOf(field))[0] ?? '',

  /** The sign-in wall or bot challenge that blocks the page, if any. */
  blocker(): 'sign-in' | 'challenge' | undefined {
    const isBare = !input().length;
    if (isBare && document.querySelector(SELECTORS.challenge)) return 'challenge';
    const asks = shown(SELECTORS.signInField).some((field) => isBare || field.closest(SELECTORS.dialog));
    return asks || SIGN_IN_PATH.test(location.pathname) ? 'sign-in' : undefined;
  },

  /** Scrolls to the end of the thread, and gives the highest turn that is rendered as yet. */
  toEnd(): number {
    const last = turns().at(-1);
    for (let box = last?.parentElement; box; box = box.parentElement)
      box.scrollTo({ top: box.scrollHeight, behavior: 'instant' });
    return last ? numberOf(last) : -1;
  },

  look(turnQuery: TurnQuery): PageStatus {
    const turn = turnOf(turnQuery);
    const spins = [turn ?? [], blocksOf(turn)].flat().some((block) => shown(SELECTORS.spinner, block).length);
    return {
      isBusy: spins || stopButton().length > 0,
      turn: turn && numberOf(turn),
      length: partsOf(turn).reduce((sum, part) => sum + part.textContent.trim().length, 0),
    };
  },

  read(turnQuery: TurnQuery): MarkdownAnswer & { question: string } {
    const turn = turnOf(turnQuery);
    return { question: turnQuery.prompt ?? (turn ? questionIn(turn).trim() : ''), ...toMarkdown(partsOf(turn)) };
  },
};

export type PageTools = typeof tools;

Object.assign(globalThis, { comberPerplexity: tools });
