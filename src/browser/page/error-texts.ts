// Finds the error messages and error screens that a page shows.
import { STATUS_HEADING } from '../../model/error-wording.ts';
import { closest, isShown, renderedLine, tidy } from './dom.ts';
import type { PageReading } from './protocol.ts';

const ERROR_SCREEN =
  /^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\.)$)/;
export const ERROR_OVERLAYS = 'vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]';
/** Counts as an error anywhere on the page. */
const PLAIN_ERROR =
  /^(?:(?:oops|sorry|whoops)\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^(?:\[object Object\]|internal error)$/i;
/** An error only in an alert: documentation says these things too. */
const ALERT_ERROR =
  /internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\s*(?:[:!.-]|\d{3}\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i;
const ANY_ERROR = new RegExp([ERROR_SCREEN, PLAIN_ERROR, ALERT_ERROR].map(({ source }) => source).join('|'), 'i');
const ERROR_WORD = /error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i;
const ALERTS =
  '[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]';
const QUOTED = 'code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]';
const PROSE = 'article,table,details,dl';
const MAX_LENGTH = 300;
const MAX_ALERTS = 5;

export const SESSION_EXPIRED =
  /\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expirée?|sesión (?:ha )?(?:expirado|caducado)/i;

/** `textInView`, where it is known, spares most pages the search. */
export function findErrorTexts(
  roots: readonly (Document | ShadowRoot)[],
  textInView?: string,
): Pick<PageReading, 'errorTexts' | 'errorScreen' | 'hasErrorHeading' | 'alerts'> {
  const holders: Element[] = [];
  const errorTexts: string[] = [];
  let errorScreen: string | undefined;
  let hasErrorHeading = false;
  const mayShowError = textInView === undefined || ERROR_WORD.test(textInView);
  for (const root of roots) {
    const overlay = root.querySelector(ERROR_OVERLAYS);
    if (overlay)
      errorScreen ??=
        tidy(overlay.shadowRoot?.querySelector('.message')?.textContent ?? overlay.textContent, MAX_LENGTH) ||
        'A build error overlay';
    holders.push(...[...root.querySelectorAll('[role=alert]')].filter(isShown));
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (mayShowError && walker.nextNode()) {
      const { data, parentElement } = walker.currentNode as Text;
      if (data.length < 5 || data.length > 4 * MAX_LENGTH || !parentElement || !ANY_ERROR.test(data.trim())) continue;
      if (!isShown(parentElement) || closest(parentElement, (element) => element.matches(QUOTED))) continue;
      const text = tidy(data, MAX_LENGTH);
      const isProse = !!parentElement.closest(PROSE) || text.endsWith('?');
      if (ERROR_SCREEN.test(text) && !isProse) errorScreen ??= tidy(parentElement.textContent, MAX_LENGTH);
      else if (
        isAlert(parentElement) ? PLAIN_ERROR.test(text) || ALERT_ERROR.test(text) : PLAIN_ERROR.test(text) && !isProse
      ) {
        errorTexts.push(text);
        holders.push(parentElement);
        hasErrorHeading ||= !!parentElement.closest('h1,h2,h3');
      }
    }
  }
  const title = document.querySelector('h1');
  if (title && STATUS_HEADING.test(tidy(title.textContent)) && isShown(title)) holders.push(title);
  const lines = holders.map(renderedLine).filter((line) => line && line.length <= MAX_LENGTH);
  return { errorTexts, errorScreen, hasErrorHeading, alerts: [...new Set(lines)].slice(0, MAX_ALERTS) };
}

/** A validation message about what we typed is not an error of the app. */
function isAlert(element: Element): boolean {
  const isValidation = /required|invalid|must |please (?:enter|fill|select|choose)/i.test(element.textContent ?? '');
  return !isValidation && !!element.closest(ALERTS);
}
