// Pages that a server, a language's runtime or a host sends in place of the app, at times with the status 200.
import { tidy } from './dom.ts';

/** A page with more than this is the app, whatever it says. */
const MAX_CONTROLS = 3;
const MAX_NOTICE_LENGTH = 1000;
const MAX_QUOTE_LENGTH = 200;

/** An error with a file and a line. */
const TRACE = new RegExp(
  [
    /^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,
    /^Traceback \(most recent call last\): File "/,
    /^(?:Error )?[\w.\\:]*(?:Error|Exception)\b.{0,500}? at (?:async |new )?\S+(?: ?\(.{0,200}?| in .{0,200}?)?:(?:line )?\d+/,
    /^Server Error in '.{0,80}' Application/,
    /^(?:Uncaught )?(?:PDOException|SQLSTATE\[\w+\])/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const ERROR_NOTICE =
  /^(?:(?:HTTP )?(?:Error |Status )?5\d\d\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \(5\d\d\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i;
/** What a host shows while there is no app. */
const PLACEHOLDER =
  /^(?:welcome to nginx!|it works!$|apache2 \w+ default page|index of \/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;

export interface ServerPage {
  text: string;
  isError: boolean;
  /** The page shows nothing of the app. */
  isAlone: boolean;
}

/** `textInView` is the page's text, and `controls` how many it has. */
export function findServerPage(textInView: string, controls: number): ServerPage | undefined {
  const isAlone = controls <= MAX_CONTROLS;
  const fatal = textInView.includes(' on line') && findPhpError();
  if (fatal) return { text: tidy(fatal, MAX_QUOTE_LENGTH), isError: true, isAlone };
  if (!isAlone) return undefined;
  const start = tidy(textInView.slice(0, 4000), 4000);
  const text = tidy(start, MAX_QUOTE_LENGTH);
  if (TRACE.test(start)) return { text, isError: true, isAlone };
  if (start.length > MAX_NOTICE_LENGTH) return undefined;
  // With links, it may be the app's own sample of an error page.
  if (ERROR_NOTICE.test(start)) return { text, isError: !controls, isAlone };
  return PLACEHOLDER.test(start) ? { text, isError: false, isAlone } : undefined;
}

/** PHP prints a fatal error wherever the page had got to, with its kind in bold. */
function findPhpError(): string | undefined {
  const kind = [...document.querySelectorAll('br + b')].find(
    (bold) => /^(?:Fatal|Parse) error$/.test(bold.textContent ?? '') && !bold.closest('pre,code,blockquote'),
  );
  const cause = kind?.nextSibling?.nodeValue;
  return cause?.startsWith(':') ? `${kind?.textContent}${cause.split('Stack trace:')[0]}` : undefined;
}
