// Every selector and label of Perplexity's page. Update this file when the page changes.

export const SELECTORS = {
  /** Best first. */
  inputs: ['#ask-input', '[contenteditable=true][role=textbox]', 'textarea'],
  submit: 'button[aria-label=Submit]',
  /** Its value is the number of the turn. Only turns near the view are rendered. */
  turnAttribute: 'data-workflow-entry',
  question: '[data-renderer]',
  answerBlock: '[data-workflow-final-text]',
  answer: '.prose',
  citation: '[data-pplx-citation]',
  citationAttribute: 'data-pplx-citation-url',
  spinner: '[class*=animate-spin],[aria-busy=true]',
  stopIcon: '#pplx-icon-player-stop-filled',
  modeButton: '[data-testid=ask-input-mode-toggle-width-wrapper] button[aria-haspopup]',
  anyModeButton: '[data-testid=ask-input-mode-toggle-width-wrapper] button',
  modeItem: '[role=menuitemradio]',
  /** What typing a slash or an at sign brings up. */
  suggestion: '[role=listbox] [role=option],[role=menu] [role=menuitem]',
  dialog: 'dialog,[role=dialog]',
  signInField: 'input[type=email],input[type=password]',
  challenge: '#challenge-form,#challenge-stage,[name=cf-turnstile-response]',
};

export const STOP_LABEL = /^stop response/i;
/** These may have the same icon as the button that stops an answer. */
export const OTHER_BUTTON_LABEL = /^stop$|dictat|dikt|dict[aé]|dettat|ditado|aloud|pane/i;
export const SIGN_IN_PATH = /^\/(?:auth|login|sign-?in)\b/i;

/** How the mode menu names each mode. */
export const MODE_LABELS = {
  search: /^search\b/i,
  research: /^(?:deep )?research\b/i,
  labs: /^labs\b/i,
  learn: /^learn\b/i,
};
export type Mode = keyof typeof MODE_LABELS;
export const MODES = Object.keys(MODE_LABELS) as Mode[];

/** Comet's side panel is a page of the same origin. */
export function isMainPage(linkUrl: string, origin: string): boolean {
  const url = URL.parse(linkUrl);
  return url?.origin === origin && !/^\/sidecar(?:\/|$)/.test(url.pathname);
}
