// Sends a write with further bodies, and checks what each did to its record.
import { type Attempt, isSuccess, joinAttempts, type OperationSignal, type Sent, statusOf } from '../call.ts';
import { logCall } from '../log-call.ts';
import { checkReply, isDown, parseJson, valuesOf } from '../replies.ts';
import { ignoredFields, warningsWithRules, whenSettled } from '../write-checks.ts';
import { isRefusal } from './check-response.ts';
import { bodyOf, type Endpoint, jsonSchemaFor } from './endpoints.ts';
import { mergeSchema } from './merged-schema.ts';
import type { OperationContext } from './operation-context.ts';
import type { Documents, Node } from './ref-loader.ts';
import { type BodyMaker, forbiddenBodies, fullBodies } from './write-bodies.ts';

const MAX_TOLD = 3;

/** One more request of the operation, and the way to read what it wrote. */
export type Writer = (body?: BodyMaker) => Promise<{ sent: Sent; read(): Promise<Sent | undefined> }>;

/** The record as it read without the values under test. */
interface Reading {
  before?: Sent;
  reader?: Endpoint;
}

/** A 202 promises the effect only for later. */
export function isDone({ reply }: Sent): boolean {
  return isSuccess(reply) && statusOf(reply) !== 202;
}

export async function checkApplied(
  endpoint: Endpoint,
  label: string,
  { sent, read }: Awaited<ReturnType<Writer>>,
  { before, reader }: Reading,
  { service: { documents } }: OperationContext,
): Promise<OperationSignal[]> {
  if (!isDone(sent) || !reader || !before || !isSuccess(before.reply)) return [];
  const { fields } = mergeSchema(documents, jsonSchemaFor(documents, reader, 200));
  const declared = new Set([...fields].filter(([, { schema }]) => !schema.writeOnly).map(([name]) => name));
  const ignored = await whenSettled(async () => {
    const after = valuesOf((await read())?.reply ?? { error: '' });
    return after ? ignoredFields(parseJson(sent.call.body ?? ''), valuesOf(before.reply), after, declared).sort() : [];
  });
  const problem = `answered ${statusOf(sent.reply)}, but ${reader.name} does not show the new ${ignored.map((name) => `"${name}"`).join(', ')}`;
  return warningsWithRules(
    endpoint.name,
    sent.call,
    'write-not-applied',
    problem,
    ignored.map((name) => [label, name]),
  );
}

/** In turn, as they may touch one record. */
export async function tryBodies(
  endpoint: Endpoint,
  writer: Writer,
  reading: Reading,
  context: OperationContext,
): Promise<Partial<Attempt>[]> {
  const { documents } = context.service;
  const [type, media] =
    Object.entries(bodyOf(documents, endpoint)).find(([each]) => /json|x-www-form/.test(each)) ?? [];
  const schema: Node | undefined = media?.schema;
  if (!schema || !type?.includes('json')) return [];
  return [
    await tryFull(endpoint, writer, schema, reading, context),
    await tryForbidden(endpoint, writer, schema, documents),
  ];
}

async function tryFull(
  endpoint: Endpoint,
  writer: Writer,
  schema: Node,
  reading: Reading,
  context: OperationContext,
): Promise<Attempt> {
  let full: Attempt = { signals: [] };
  for (const [label, body] of fullBodies(context.service.documents, schema)) {
    const written = await writer(body);
    const { sent } = written;
    const failed = isDown(sent.reply)
      ? (checkReply(`${endpoint.name} ${label}`, sent.call, sent.reply) as Attempt).signals
      : [];
    const signals = [
      ...failed.map((signal) => ({ ...signal, needsRecords: true as const })),
      ...(await checkApplied(endpoint, label, written, reading, context)),
    ];
    const refusal = { reason: 'guessed' as const, detail: `answered ${statusOf(sent.reply)}` };
    const untested = isRefusal(sent) ? [{ name: `a request ${label}`, refusal }] : [];
    full = joinAttempts(full, { signals, untested, calls: logCall(label, sent) });
    if (isSuccess(sent.reply) || failed.length) break;
  }
  return full;
}

async function tryForbidden(endpoint: Endpoint, writer: Writer, schema: Node, documents: Documents): Promise<Attempt> {
  const tried: { label: string; sent: Sent }[] = [];
  for (const [label, body] of forbiddenBodies(documents, schema))
    tried.push({ label, sent: (await writer(body)).sent });
  const calls = tried.flatMap(({ label, sent }) => logCall(label, sent, { isInvalid: true }));
  const taken = tried.filter(({ sent: { reply } }) => isSuccess(reply) || statusOf(reply) >= 500);
  if (!taken[0]) return { signals: [], calls };
  const told = taken.slice(0, MAX_TOLD).map(({ label, sent }) => `${statusOf(sent.reply)} ${label}`);
  const rest = taken.length - told.length;
  const problem = `does not refuse bodies that its spec forbids: ${told.join(', ')}${rest ? ` and ${rest} more` : ''}`;
  const labels = taken.map(({ label }) => label);
  const signals = warningsWithRules(
    endpoint.name,
    taken[0].sent.call,
    'missing-validation',
    problem,
    labels.map((label) => [label, label]),
  );
  return { signals: signals.map((signal) => ({ ...signal, identity: `${endpoint.name} ${labels}` })), calls };
}
