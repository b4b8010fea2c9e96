// Whether a page that was opened is the app at all. A run that never saw the app must not pass.

import type { PageReading } from '../../../browser/page/protocol.ts';
import { connectionFix } from '../../../model/connection-errors.ts';
import type { Failure } from '../../../model/errors.ts';
import type { Signal } from '../../../model/finding.ts';
import { LOGIN_PATH } from '../../../model/login-words.ts';
import type { ActionEvidence } from './action-evidence.ts';

const LOGIN_FIX =
  "Log in with --login, or give a signed-in session in COMBER_STORAGE_STATE, or the preview's credentials in COMBER_BASIC_AUTH or COMBER_HEADERS.";

/** Where hosts send a visitor of a protected preview. */
const PROTECTIONS: [RegExp, string][] = [
  [
    /^https:\/\/vercel\.com\/(?:sso-api|login)/,
    `Vercel's Deployment Protection. Create a "Protection Bypass for Automation" secret in the project's settings, and give it in VERCEL_AUTOMATION_BYPASS_SECRET.`,
  ],
  [
    /\/cdn-cgi\/access\/login/,
    'Cloudflare Access. Give a service token in COMBER_HEADERS, as CF-Access-Client-Id and CF-Access-Client-Secret.',
  ],
];

function route(address: string): string {
  const { pathname, hash } = new URL(address);
  return pathname.replace(/\/$/, '') + hash.replace(/\?.*/, '');
}

export function isLoginUrl(address: string): boolean {
  return URL.canParse(address) && LOGIN_PATH.test(route(address));
}

/** A login form came in place of what was asked for. */
export function isLoginWall(asked: string, view: PageReading | undefined): boolean {
  if (!view?.loginForm || LOGIN_PATH.test(route(asked))) return false;
  return view.loginForm === 'alone' || (route(view.url) !== route(asked) && LOGIN_PATH.test(route(view.url)));
}

/** Elsewhere such a page is a finding. At the start it means that the app was never seen. */
export function serverPageAtStart(asked: string, { view }: ActionEvidence): Failure | undefined {
  const message = `${asked} shows "${view?.serverPage}" in place of the app. Check that the deploy has finished and works.`;
  return view?.serverPage ? { code: 'unreachable', message } : undefined;
}

export function startPageError(
  asked: string,
  evidence: ActionEvidence,
  loadError: string | undefined,
  signals: readonly Signal[],
  flags: readonly string[],
): Failure | undefined {
  const { view, exchanges, refused, leads } = evidence;
  const { status = 0, mimeType } = exchanges.findLast(({ isPage }) => isPage) ?? {};
  const unreachable = (why: string, fix: string): Failure => ({
    code: 'unreachable',
    message: `${asked} ${why}. ${fix}`,
  });
  if (status === 407) return unreachable('is behind a proxy that wants a login', 'Put it in the URL in HTTP_PROXY.');
  if (status === 401 || status === 403)
    return { code: 'login-wall', message: `${asked} answered ${status}. ${LOGIN_FIX}` };
  if (status === 429) return unreachable('kept answering 429', 'Try again later, or lower --concurrency.');
  if (status >= 400) return unreachable(`answered ${status}`, 'Check the URL, and that the deploy has finished.');

  const redirect = leads[0] ?? refused.find(({ type }) => type === 'Document')?.url;
  if (redirect && (!view || view.blank || view.loading)) {
    const destination = redirect.replace(/\?.*/, '');
    if (destination === asked.replace(/\?.*/, ''))
      return unreachable('names a destructive action', 'Start from another URL.');
    const [, protection] = PROTECTIONS.find(([pattern]) => pattern.test(destination)) ?? [];
    if (protection) return { code: 'login-wall', message: `${asked} is behind ${protection}` };
    if (LOGIN_PATH.test(destination))
      return { code: 'login-wall', message: `${asked} redirects to a login at ${destination}. ${LOGIN_FIX}` };
    return unreachable(`redirects to ${destination}, which is outside the crawl`, 'Start from that URL.');
  }
  if (loadError?.includes('SSL_PROTOCOL_ERROR'))
    return unreachable(`does not speak HTTPS (${loadError})`, 'Try its URL with http://.');
  if (loadError && !status) return unreachable(`could not be reached (${loadError})`, connectionFix(loadError));
  if (!view) return unreachable(`is not a web page (${mimeType ?? loadError})`, 'Give the URL of a page of the app.');
  if (isLoginWall(asked, view))
    return { code: 'login-wall', message: `${asked} shows a login form in place of the app. ${LOGIN_FIX}` };

  const needsBlockedRequest = refused.some(({ type }) => ['Fetch', 'XHR', 'Script'].includes(type));
  const looksBroken =
    view.blank ||
    view.loading ||
    signals.some(({ kind, related }) => kind === 'crawler-suppressed' && related) ||
    view.errorTexts.length > 0;
  const isBrokenAnyway = signals.some(({ kind }) => kind === 'blank-screen' || kind === 'error-screen');
  if (needsBlockedRequest && looksBroken && !isBrokenAnyway && (view.errorScreen || !view.hasControls)) {
    const fix = flags.length
      ? `If they only read, allow them: ${flags.join(' ')}`
      : 'Their URLs name destructive actions.';
    return {
      code: 'blocked-start',
      message: `${asked} stayed empty because Comber blocked requests that it needs. ${fix}`,
    };
  }
  return undefined;
}
