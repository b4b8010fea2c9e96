// Tests an operation that writes. It creates a record, or touches one that this run has created, and nothing else.
import { succeeded } from '../../../model/operation-records.ts';
import { type Attempt, gap, isSuccess, joinAttempts, type Sent, statusOf } from '../call.ts';
import { warningsWithRules, whenSettled } from '../write-checks.ts';
import { isRefusal } from './check-response.ts';
import { type Creation, createRecord, isGone, isUnchanged } from './create-record.ts';
import { type Endpoint, needsFile } from './endpoints.ts';
import { checkPlain, type OperationContext } from './operation-context.ts';
import { type Binding, isCertain } from './parameter-values.ts';
import { groupsOf, isRecordPath, pathTemplate } from './paths.ts';
import { checkApplied, isDone, tryBodies, type Writer } from './try-bodies.ts';

const NO_RECORD = 'this run could not create a record for it';

export async function write(endpoint: Endpoint, fresh: boolean, context: OperationContext): Promise<Attempt> {
  const { service, ids } = context;
  if (needsFile(service.documents, endpoint) && ids.session.seeds.get(endpoint)?.body === undefined)
    return gap('write', 'its body is neither JSON nor a plain form');
  if (service.creates(endpoint)) return create(endpoint, fresh, context);
  if (!groupsOf(endpoint.path).length) return gap('write', 'it acts on no record of this run');
  // A record of its own keeps it from changing what other operations are reading.
  const creation = await ids.freshCreationFor(endpoint);
  const own = creation?.bindingFor(endpoint);
  if (creation?.isOther(await creation.read()))
    return gap('write', 'its URL names another record than the one created');
  if (creation && own) return (endpoint.method === 'DELETE' ? remove : change)(endpoint, creation, context);
  const [shared] = endpoint.method === 'DELETE' ? [] : await ids.bindingsFor(endpoint);
  if (shared?.origin !== 'created') return gap('write', NO_RECORD);
  return checkPlain(endpoint, await ids.session.send(endpoint, shared, { fresh }), context);
}

async function create(endpoint: Endpoint, fresh: boolean, context: OperationContext): Promise<Attempt> {
  const { ids } = context;
  // One record may need another of the same parent, as a branch needs a first file.
  const [parent, creation] = await context.inTurn(async () => {
    const [parent] = (await ids.bindingsFor(endpoint)) as [Binding];
    if (parent.origin === 'guessed') return [];
    return [
      parent,
      await (fresh ? createRecord(ids.session, endpoint, parent) : ids.sharedCreation(endpoint, parent)),
    ] as const;
  });
  if (!parent || !creation) return gap('write', NO_RECORD);
  const plain = await checkPlain(endpoint, creation.sent, context);
  if (!isSuccess(creation.sent.reply)) return plain;
  const item = creation.itemFor('GET');
  let before: Sent | undefined;
  const lost = await whenSettled(async () => {
    before = await creation.read();
    const mustBeThere = item && !item.isElsewhere && isDone(creation.sent) && isCertain(item.binding, item.endpoint);
    return mustBeThere && before && isGone(before) ? [before] : [];
  });
  const problem = `creates a record that ${item?.endpoint.name} does not find`;
  const signals = warningsWithRules(
    endpoint.name,
    creation.sent.call,
    'record-not-found',
    problem,
    lost.map(() => ['', 'not found']),
  );
  const writer: Writer = async (body) => {
    const other = await createRecord(ids.session, endpoint, parent, body);
    return { sent: other.sent, read: () => other.read() };
  };
  return joinAttempts(
    plain,
    { signals },
    ...(await tryBodies(endpoint, writer, { before, reader: item?.endpoint }, context)),
  );
}

async function change(endpoint: Endpoint, creation: Creation, context: OperationContext): Promise<Attempt> {
  const { session } = context.ids;
  const isUpdate = endpoint.method !== 'POST';
  const reader = isUpdate ? context.service.paths.readerAt(pathTemplate(endpoint.path)) : undefined;
  const binding = (): Binding => creation.bindingFor(endpoint) as Binding;
  const read = async (): Promise<Sent | undefined> => reader && session.send(reader, binding(), { fresh: true });
  const writer: Writer = async (changeBody) => {
    const sent = await session.send(endpoint, binding(), { fresh: true, changeBody });
    creation.noteUpdate(sent);
    return { sent, read };
  };
  const before = await read();
  const first = await writer();
  const plain = await checkPlain(endpoint, first.sent, context);
  // A server may refuse an update that changes nothing.
  if (!isUpdate || !(isSuccess(first.sent.reply) || isRefusal(first.sent))) return plain;
  const signals = await checkApplied(endpoint, '', first, { before, reader }, context);
  const [full = {}, ...others] = await tryBodies(endpoint, writer, { before: await read(), reader }, context);
  const isAccepted = full.calls?.some(succeeded);
  return joinAttempts({ ...plain, refusal: isAccepted ? undefined : plain.refusal }, { signals }, full, ...others);
}

async function remove(endpoint: Endpoint, creation: Creation, context: OperationContext): Promise<Attempt> {
  const isOfRecord = isRecordPath(endpoint.path);
  const before = isOfRecord ? await creation.read() : undefined;
  const sent = await context.ids.session.send(endpoint, creation.bindingFor(endpoint) as Binding, { fresh: true });
  const plain = await checkPlain(endpoint, { ...sent, isGuess: sent.isGuess || !isOfRecord }, context);
  if (!isOfRecord || !isDone(sent)) return plain;
  const kept = await whenSettled(async () => (isUnchanged(before, await creation.read()) ? [sent] : []));
  if (!kept.length) creation.noteRemoval();
  const problem = `answered ${statusOf(sent.reply)}, but the record can still be read, unchanged`;
  return joinAttempts(plain, {
    signals: warningsWithRules(
      endpoint.name,
      sent.call,
      'write-not-applied',
      problem,
      kept.map(() => ['', 'kept']),
    ),
  });
}
