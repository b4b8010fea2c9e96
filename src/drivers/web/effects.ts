// Turns the evidence of a step into the part of its record that is not in view.

import { isCall, type LoggedRequest } from '../../browser/request-log.ts';
import { foldRandomIds } from '../../model/random-ids.ts';
import type { Effects, PageMeasures, RequestRecord } from '../../model/records.ts';
import { routeTemplate } from '../../model/route-template.ts';
import type { Redactor } from '../../safety/redact.ts';
import { thirdPartyKind } from '../../safety/third-parties.ts';
import type { ActionEvidence } from './checks/action-evidence.ts';
import { isOwnCall, isOwnUrl } from './own-hosts.ts';
import { fieldsOf, graphqlOperationOf } from './request-fields.ts';

/** A router's requests for a page's data. Whether a click makes one depends on what has been prefetched. */
const ROUTER_DATA = /[?&]_(?:rsc|data)=|\/_next\/data\/|\/__data\.json|\/_payload\.json|\/page-data\/|\.data(?:\?|$)/;
/** A router's list of routes, and its check for a new build. It asks for them at times of its own. */
const ROUTER_MANIFEST = /\/(?:__manifest|_app\/version\.json|_nuxt\/builds\/[^?]+)(?:\?|$)/;
const OWN_TELEMETRY = /\/(?:track|telemetry|analytics|metrics|collect|beacon|rum|vitals|insights|sentry)(?:\/|$)/i;

/** Redaction comes first, as it would not know a secret whose digits have been folded. */
function pathOf(url: string, redactor: Redactor): string {
  return routeTemplate(foldRandomIds(redactor.text(url).replace(/[?#].*/s, '')));
}

function recordOf(
  { firstUrl, sentAs, status, blocked, error }: LoggedRequest,
  redactor: Redactor,
  { hasRecords, saysFailure }: { hasRecords?: boolean; saysFailure?: boolean },
): RequestRecord {
  const operation = graphqlOperationOf(sentAs?.body);
  return {
    method: sentAs?.method ?? 'GET',
    path: pathOf(sentAs?.url ?? firstUrl, redactor) + (operation?.name ? `#${operation.name}` : ''),
    status: blocked ? undefined : (status ?? (error ? 0 : -1)),
    hasRecords: hasRecords || undefined,
    isRefused: (saysFailure && !!sentAs && !operation?.isQuery) || undefined,
    fields: sentAs && !operation?.isQuery ? fieldsOf(sentAs.body, (name) => redactor.text(name)) : undefined,
  };
}

function requestsOf(
  { exchanges, refused, requests, endless, view, hosts }: ActionEvidence,
  redactor: Redactor,
): RequestRecord[] {
  const caused = new Map(view?.effects?.requests);
  const isTelling = (request: LoggedRequest): boolean => {
    const { url, firstUrl, sentAs, isEmptied } = request;
    if (isCall(request) ? !caused.has(firstUrl) : !sentAs || request.type !== 'Document') return false;
    if (isEmptied || thirdPartyKind(url)) return false;
    if (sentAs) return !OWN_TELEMETRY.test(new URL(url).pathname);
    if (ROUTER_DATA.test(url) || ROUTER_MANIFEST.test(url)) return false;
    return isOwnUrl(url, hosts) || isOwnCall(request, hosts);
  };
  const unfinished = requests.filter(
    ({ id, url, status }) =>
      refused.some((each) => each.id === id) || (!status && endless.includes(new URL(url).pathname)),
  );
  const records = [...new Set([...exchanges, ...unfinished])].filter(isTelling).map((request) =>
    recordOf(request, redactor, {
      hasRecords: caused.get(request.firstUrl),
      saysFailure: view?.effects?.failures.includes(request.firstUrl),
    }),
  );
  const frames = refused
    .filter(({ type }) => type === 'WebSocket')
    .map(({ url }) => ({ method: 'WS', path: pathOf(url, redactor) }));
  return [...new Map([...records, ...frames].map((record) => [JSON.stringify(record), record])).values()];
}

function byPath(sizes: Record<string, number>, redactor: Redactor): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [url, size] of Object.entries(sizes)) {
    const path = url && pathOf(url, redactor);
    sums.set(path, (sums.get(path) ?? 0) + size);
  }
  return Object.fromEntries(sums);
}

function withPaths(measures: PageMeasures, redactor: Redactor): PageMeasures {
  return { ...measures, rules: byPath(measures.rules, redactor), scripts: byPath(measures.scripts, redactor) };
}

export function effectsOf(evidence: ActionEvidence, redactor: Redactor): Effects {
  const { view, before, moved, exchanges } = evidence;
  const requests = requestsOf(evidence, redactor);
  const isReloaded = !!before && !moved && exchanges.some(({ isPage, status }) => isPage && status === 200);
  const others = isReloaded ? ['reload' as const] : before && !moved ? (view?.effects?.others ?? []) : [];
  // A page is right to complain of a request that we blocked.
  const alerts = (before && !moved) || evidence.refused.length ? undefined : view?.alerts;
  return {
    alerts: alerts?.length ? alerts.map((line) => redactor.text(line)) : undefined,
    requests: requests.length ? requests : undefined,
    others: others.length ? others : undefined,
    isPassive: (!!before && !view?.effects?.hasTouchedPage) || undefined,
    page: before && (moved || isReloaded) ? undefined : view?.measures && withPaths(view.measures, redactor),
  };
}
