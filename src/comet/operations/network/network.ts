import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../../../browser/cdp.ts';
import { unlessAborted } from '../../../model/deadline.ts';
import type { Call } from '../../daemon/call.ts';
import type { GuardedTab } from '../../daemon/guarded-tab.ts';
import { BridgeError, tabClosed, toWire } from '../../errors.ts';
import { amount, inOwnTab, untilCancelled, urlFor, visit } from '../long-running.ts';
import { type Operation, text, toggle } from '../operation.ts';
import { checkUrl, PAGE, type PageArgs, settle } from '../page-access.ts';
import { withCdpSession } from './cdp-session.ts';
import { harOf } from './har.ts';
import { type Exchange, Recording } from './recording.ts';
import { applyRules, matches, RULES, type RuleAction, type Rules } from './rules.ts';

const LISTEN_SECONDS = 10;
const [QUIET_MS, SETTLE_MS, BODIES_MS] = [500, 15_000, 3000];

interface Args extends PageArgs, Rules {
  har?: boolean;
  bodies?: boolean;
  unmasked?: boolean;
  filter?: string[];
  reload?: boolean;
  duration?: number;
  output?: string;
}

export interface RequestLine {
  method: string;
  url: string;
  type?: string;
  status?: number;
  bytes: number;
  error?: string;
  verdict?: RuleAction;
}

async function record(call: Call, tab: GuardedTab, args: Args): Promise<object> {
  const { url, reload, filter, bodies, output, duration = url || reload ? 0 : LISTEN_SECONDS } = args;
  const redactor = args.unmasked ? undefined : call.daemon.redactor;
  const pageUrl = url || reload ? await urlFor(call, args) : undefined;
  // A header is often a credential, so by default only the page's own origin gets it.
  const intercept = args.intercept ?? (args.headers && [`${new URL(await urlFor(call, args)).origin}/`]);
  const intercepts = !!(args.block?.length || args.mocks?.length || intercept?.length);
  const ruleActions = new Map<string, RuleAction>();
  const isWanted = ({ sent }: Exchange): boolean => filter?.some((part) => matches(part, sent.request.url)) ?? true;
  const lineOf = ({ sent: { requestId, request, type }, response, bytes, error }: Exchange): RequestLine => ({
    method: request.method,
    url: redactor?.text(request.url) ?? request.url,
    type,
    status: response?.status,
    bytes,
    error,
    verdict: ruleActions.get(`${requestId} ${request.url}`),
  });
  const recording = new Recording({
    bodies,
    onEnd: (exchange) => isWanted(exchange) && call.channel.progress({ request: lineOf(exchange) }),
  });
  const setUp = (session: Session): Promise<unknown> =>
    Promise.all([recording.listen(session), intercepts && applyRules(session, { ...args, intercept }, ruleActions)]);

  async function listen(session: Session): Promise<void> {
    const closed = new AbortController();
    session.once('detached', () => closed.abort(tabClosed()));
    call.channel.progress({ isListening: true, duration });
    if (pageUrl) await visit(tab, pageUrl);
    const { signal } = call.channel;
    const wait = duration ? sleep(duration * 1000, undefined, { signal }) : settle(tab, QUIET_MS, SETTLE_MS);
    await unlessAborted<unknown>(wait, closed.signal);
  }

  let failure: unknown;
  await untilCancelled(
    call,
    withCdpSession(call, tab, { setUp, intercepts }, async (session) => {
      // Keep the requests of a failed load, as they are needed to debug it.
      await untilCancelled(call, listen(session)).catch((error) => {
        if (!recording.exchanges.length) throw error;
        failure = error;
      });
      await unlessAborted(recording.bodiesRead(), AbortSignal.timeout(BODIES_MS)).catch(() => {});
    }),
  );
  if (recording.isCut) call.warnings.push(`Only the first ${recording.exchanges.length} requests were recorded.`);
  const exchanges = recording.exchanges.filter(isWanted);
  const har = (args.har || output || bodies) && `${JSON.stringify(harOf(exchanges, redactor), null, 1)}\n`;
  const file = har ? call.save(har, 'har', 'har', output) : undefined;
  if (failure) throw new BridgeError('FAILED', `${toWire(failure).message}${file ? ` The HAR is in ${file}.` : ''}`);
  return { requests: exchanges.map(lineOf), file };
}

export const network: Operation<Args> = {
  description: "Record a page's requests, and block, mock or change some. A URL is opened in a tab of its own.",
  args: {
    url: PAGE.url,
    tab: PAGE.tab,
    ...RULES,
    filter: RULES.block,
    har: toggle('Write a HAR file'),
    bodies: toggle('With the response bodies'),
    unmasked: toggle('Keep cookies and secrets in it'),
    reload: toggle("Load the tab's page again"),
    duration: amount('Seconds to listen for (default: until a load is quiet, or 10 with none)', 86_400),
    output: text('The HAR file to write'),
  },
  check: checkUrl,
  run: async (args, call) =>
    args.url && !args.tab
      ? inOwnTab(call, (tab) => record(call, tab, args))
      : record(call, await call.tab(args.tab), args),
};
