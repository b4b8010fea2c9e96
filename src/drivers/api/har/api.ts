import { refuse } from '../../../model/errors.ts';
import { holdsOnlyQueries } from '../../../safety/graphql.ts';
import type { Redactor } from '../../../safety/redact.ts';
import { readJsonFile } from '../../../settings/json-file.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import type { Settings } from '../../../settings/schema.ts';
import { fieldsOf } from '../answer-fields.ts';
import { type Attempt, type DescribedCall, gap, isSuccess } from '../call.ts';
import { probeCallers } from '../callers.ts';
import { logCall } from '../log-call.ts';
import { type Logins, usualSecrets } from '../logins.ts';
import type { Api, Operation, Runtime } from '../operation.ts';
import { checkAgainstCapture } from './drift.ts';
import { learnPrivateValues, shownRequest } from './redact-request.ts';
import { type Recorded, Routes } from './routes.ts';

const KEPT_HEADER = /^(?:accept|content-type|x-requested-with|[\w-]*version)$/i;
const LARGEST_CAPTURE = 256 * 1024 * 1024;

/** Only content-negotiation headers are replayed. Credentials come from the environment. */
function callOf(route: Recorded, logins: Logins): DescribedCall {
  const {
    method,
    url,
    entry: { request, response },
  } = route;
  const { postData } = request;
  const recorded = [{ name: 'content-type', value: postData?.mimeType }, ...[request.headers ?? []].flat()];
  const kept = recorded.filter((header) => KEPT_HEADER.test(header?.name) && /^[ -~]+$/.test(header.value ?? ''));
  const headers = Object.fromEntries(kept.map(({ name, value }) => [name.toLowerCase(), String(value)]));
  return {
    method,
    url,
    headers,
    body: postData?.text,
    secrets: usualSecrets(logins),
    access: response.status === 401 || response.status === 403 ? 'denied' : undefined,
    printed: () => shownRequest(route),
  };
}

async function attempt(
  recorded: Recorded,
  { client, created }: Runtime,
  logins: Logins,
  allowWrites: boolean,
): Promise<Attempt> {
  const { url, entry } = recorded;
  const refusal = client.outOfScope(url);
  if (refusal) return { signals: [], refusal };
  const call = callOf(recorded, logins);
  // Skip recorded updates, which would change existing records, and recorded logins, which hold a password.
  const isCreation = call.method === 'POST' && (entry.response.status === 201 || !allowWrites);
  const isRead =
    /^(?:GET|HEAD|OPTIONS)$/.test(call.method) || (await holdsOnlyQueries(call.body, call.headers['content-type']));
  if (!(isRead || isCreation) || /passw|secret|token"/i.test(call.body?.slice(0, 10_000) ?? ''))
    return gap('write', call.method);
  const reply = await client.send({ ...call, isRead });
  const isWrite = !isRead && allowWrites;
  if (isWrite && isSuccess(reply)) created.keep(recorded.name, 'a capture does not say how to delete it');
  const hasIds = recorded.path.includes('*') || !!new URL(url).search;
  const sent = { call: { ...call, isRead }, reply, isGuess: false };
  const plain = logCall('', sent, hasIds ? { doubt: 'record' } : {});
  return {
    ...checkAgainstCapture(recorded, call, reply),
    fields: fieldsOf(reply),
    calls: [...plain, ...(isWrite ? [] : await probeCallers(client, sent, logins, hasIds))],
  };
}

async function readRoutes(path: string, base: URL | undefined): Promise<Recorded[]> {
  const content = await readJsonFile(path, 'HAR file', LARGEST_CAPTURE);
  const entries = isRecord(content) && isRecord(content.log) ? content.log.entries : undefined;
  const routes = new Routes(base);
  for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
    if (typeof entry?.request?.url !== 'string' || typeof entry.request.method !== 'string')
      refuse(
        `${JSON.stringify(path)} is damaged: log.entries[${index}] has no request with a method and a url. Remove it, or save the capture again.`,
      );
    routes.add(entry);
  }
  const { main } = routes;
  if (main.length) return main;
  const problem = Array.isArray(entries)
    ? 'holds no answered API request'
    : 'is not a HAR capture: it has no log.entries';
  return refuse(`${JSON.stringify(path)} ${problem}. Save one from the browser's Network panel.`);
}

export async function loadHar(
  path: string,
  { apiBase, allowWrites }: Settings,
  logins: Logins,
  redactor: Redactor,
): Promise<Api> {
  const main = await readRoutes(path, apiBase ? new URL(apiBase) : undefined);
  for (const route of main) learnPrivateValues(route, redactor);
  const operations = async (runtime: Runtime): Promise<Operation[]> =>
    main.map((each) => ({
      method: each.method,
      path: each.path,
      variant: each.variant,
      isCaptured: true,
      attempt: () => attempt(each, runtime, logins, allowWrites),
    }));
  return { base: new URL((main[0] as Recorded).url).origin, operations };
}
