import type { Entry } from 'har-format';
import { ComberError } from '../../../model/errors.ts';
import { stableHash } from '../../../model/hash.ts';
import { routeTemplate } from '../../../model/template.ts';
import { holdsOnlyQueries } from '../../../safety/graphql.ts';
import { isSecretName } from '../../../safety/secret-patterns.ts';
import { thirdPartyKind } from '../../../safety/third-parties.ts';
import { readJsonFile } from '../../../settings/json-file.ts';
import type { Settings } from '../../../settings/schema.ts';
import { isRecord } from '../../../settings/values.ts';
import type { Call, Client } from '../client.ts';
import { type Logins, usualSecrets } from '../logins.ts';
import { type Api, type Attempt, gap, type Operation } from '../operation.ts';
import { isJson, parseJson, screen, signalFor } from '../replies.ts';
import { driftBetween } from './shape.ts';

const LARGEST_CAPTURE = 256 * 1024 * 1024;
const ASSET = /^(?:image|font|audio|video)\/|css|javascript|wasm/i;
const KEPT_HEADER = /^(?:accept|content-type|x-requested-with|[\w-]*version)$/i;
const MAX_DRIFTS = 5;

function isCall(entry: Entry | undefined): entry is Entry {
  const url = entry?.request?.url;
  if (
    typeof url !== 'string' ||
    !/^https?:/i.test(url) ||
    !URL.canParse(url) ||
    !/^[A-Za-z]+$/.test(entry?.request.method ?? '')
  )
    return false;
  const { status = 0, content } = entry?.response ?? {};
  return status >= 200 && !ASSET.test(content?.mimeType ?? '') && !thirdPartyKind(url);
}

/** The origin that most of the capture's JSON came from. */
function mainOrigin(entries: readonly Entry[]): string {
  const weights = new Map<string, number>();
  for (const { request, response } of entries) {
    const { origin } = new URL(request.url);
    weights.set(origin, (weights.get(origin) ?? 0) + (isJson(response.content?.mimeType ?? '') ? 1000 : 1));
  }
  return [...weights].sort(([, a], [, b]) => b - a)[0]?.[0] as string;
}

/** The recorded address on the deploy, without the credentials in its query. */
function addressOf({ request }: Entry, base: URL): string {
  const recorded = new URL(request.url);
  for (const name of [...recorded.searchParams.keys()])
    if (isSecretName(name) || /^(?:key|sig|code)$/i.test(name)) recorded.searchParams.delete(name);
  const folder = base.pathname.replace(/\/*$/, '');
  const prefix = `${recorded.pathname}/`.startsWith(`${folder}/`) ? '' : folder;
  return base.origin + prefix + recorded.pathname + recorded.search;
}

/** Only what says which answer is wanted is sent again. Credentials come from the environment. */
function callOf({ request }: Entry, url: string, logins: Logins): Call {
  const { method, postData } = request;
  const recorded = [{ name: 'content-type', value: postData?.mimeType }, ...[request.headers ?? []].flat()];
  const kept = recorded.filter((header) => KEPT_HEADER.test(header?.name) && /^[ -~]+$/.test(header.value ?? ''));
  const headers = Object.fromEntries(kept.map(({ name, value }) => [name.toLowerCase(), String(value)]));
  return { method: method.toUpperCase(), url, headers, body: postData?.text, secrets: usualSecrets(logins) };
}

/** GraphQL operations share one address. */
function variantOf({ request: { postData } }: Entry): string | undefined {
  const body = /^\s*\{/.test(postData?.text ?? '') && parseJson(postData?.text ?? '');
  if (!isRecord(body) || typeof body.query !== 'string') return undefined;
  return /^\s*\w+\s+(\w+)/.exec(body.query)?.[1] ?? stableHash(body.query);
}

async function attempt(
  name: string,
  { request, response }: Entry,
  call: Call,
  client: Client,
  allowWrites: boolean,
): Promise<Attempt> {
  // A recorded change is to a record that this run did not create, and a recorded login holds someone's password.
  const isCreation = call.method === 'POST' && (response.status === 201 || !allowWrites);
  const isRead =
    /^(?:GET|HEAD|OPTIONS)$/.test(call.method) || (await holdsOnlyQueries(call.body, call.headers['content-type']));
  if (!(isRead || isCreation) || /passw|secret|token"/i.test(call.body?.slice(0, 10_000) ?? ''))
    return gap('write', call.method);
  const reply = await client.send({ ...call, isRead });
  if ('answer' in reply && reply.answer.status === response.status && response.status >= 400 && response.status < 500)
    return { signals: [] };
  const answer = screen(name, call, reply);
  if (!('status' in answer)) return answer;
  const drift = (problem: string): Attempt => ({ signals: [signalFor(name, call, 'contract-drift', 'warn', problem)] });
  const expected = response.status === 304 ? 200 : response.status;
  if (answer.status !== expected) {
    const hasIds = routeTemplate(request.url).includes('*') || new URL(call.url).search !== new URL(request.url).search;
    if (hasIds && answer.status >= 400) return gap('guessed', `answered ${answer.status} to the recorded ids`);
    return expected >= 400 && answer.status < 400
      ? { signals: [] }
      : drift(`answered ${answer.status}, where the capture has ${expected}`);
  }
  const { text, encoding, mimeType = '' } = response.content ?? {};
  const before = isJson(mimeType)
    ? parseJson(Buffer.from(text ?? '', encoding === 'base64' ? 'base64' : 'utf8').toString())
    : undefined;
  if (before === undefined) return { signals: [] };
  if (answer.cut) return gap('opaque', `its body ${answer.cut}`);
  const now = parseJson(answer.text);
  const changes = now === undefined ? ['it is no longer JSON'] : driftBetween([before], [now]);
  return changes.length
    ? drift(`differs from the capture: ${changes.slice(0, MAX_DRIFTS).join('; ')}`)
    : { signals: [] };
}

export async function loadHar(path: string, { apiBase, allowWrites }: Settings, logins: Logins): Promise<Api> {
  const content = await readJsonFile(path, 'HAR file', LARGEST_CAPTURE);
  const recorded = isRecord(content) && isRecord(content.log) ? content.log.entries : undefined;
  const calls = Array.isArray(recorded) ? recorded.filter(isCall) : [];
  if (!calls.length) {
    const problem = Array.isArray(recorded)
      ? 'holds no answered API request'
      : 'is not a HAR capture: it has no log.entries';
    throw new ComberError(
      'bad-input',
      `${JSON.stringify(path)} ${problem}. Save one from the browser's Network panel.`,
    );
  }
  const origin = mainOrigin(calls);
  const base = new URL(apiBase ?? origin);

  // One entry for each route, with a body to compare if any has one. The others are let go.
  const distinct = new Map<string, Omit<Operation, 'attempt'> & { entry: Entry; url: string; hasBody: boolean }>();
  for (const entry of calls) {
    if (new URL(entry.request.url).origin !== origin) continue;
    const url = addressOf(entry, base);
    const [method, path, variant] = [entry.request.method.toUpperCase(), routeTemplate(url), variantOf(entry)];
    const name = [method, path, variant].filter(Boolean).join(' ');
    const hasBody = entry.response.status < 300 && !!entry.response.content?.text;
    if (distinct.has(name) && (distinct.get(name)?.hasBody || !hasBody)) continue;
    distinct.set(name, { method, path, variant, entry, url, hasBody });
  }

  const operations = async (client: Client): Promise<Operation[]> =>
    [...distinct].map(([name, { method, path, variant, entry, url }]) => ({
      method,
      path,
      variant,
      async attempt() {
        const refusal = client.outOfScope(url);
        return refusal
          ? { signals: [], refusal }
          : attempt(name, entry, callOf(entry, url, logins), client, allowWrites);
      },
    }));
  return { base: base.origin, operations };
}
