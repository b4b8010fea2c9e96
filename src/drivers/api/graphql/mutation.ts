// Tests a mutation. It creates a record, or touches one that this run has created, and reads the record back.
import { isRequiredArgument } from 'graphql/type/definition.js';
import { refuseName } from '../../../safety/names.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { type Attempt, gap, joinAttempts, type Sent } from '../call.ts';
import type { CreatedRecord } from '../created-records.ts';
import { valueIn } from '../find-records.ts';
import { hasSucceeded } from '../log-call.ts';
import { parseJson } from '../replies.ts';
import { isIdentifying, uniqueWord } from '../unique-values.ts';
import { ignoredFields, warningsWithRules, whenSettled } from '../write-checks.ts';
import { dataOf, type Fields, refuseQuery } from './call-fields.ts';
import { checkPlain } from './check-response.ts';
import { type Field, sampleOf } from './documents.ts';

const CREATING = /^(?:create|add|insert|new)(?=[A-Z_])/;
const CHANGING = /^(?:update|edit|delete|remove)(?=[A-Z_])/;
const DELETING = /^(?:delete|remove)(?=[A-Z_])/;

interface Created {
  sent: Sent;
  /** Absent unless the response shows the record to be new. */
  id?: unknown;
  tracked?: CreatedRecord;
}

const nounOf = ({ name }: Field): string => name.replace(CREATING, '').replace(CHANGING, '');
const takesId = ({ args }: Field): boolean => args.some(({ name }) => name === 'id');

function mutationFor(fields: Fields, verb: RegExp, field: Field): Field | undefined {
  const all = Object.values(fields.endpoint.roots.mutation?.getFields() ?? {});
  return all.find((each) => verb.test(each.name) && nounOf(each) === nounOf(field));
}

/** The record by its query, such as `post(id)`. Null if there is none, and undefined if that cannot be told. */
async function readBack(fields: Fields, field: Field, id: unknown): Promise<unknown> {
  const queries = Object.values(fields.endpoint.roots.query?.getFields() ?? {});
  const reader = queries.find(
    (each) => each.name.toLowerCase().replace(/^get_?/, '') === nounOf(field).toLowerCase() && takesId(each),
  );
  return reader && !refuseQuery(reader) ? dataOf(await fields.send('query', reader, { id }), reader) : undefined;
}

/** Unique values for the arguments that identify a record, and with `hasTexts` for its optional texts too. */
function uniqueArguments({ args }: Field, hasTexts: boolean): Record<string, unknown> {
  const own = args.filter((argument) =>
    isRequiredArgument(argument)
      ? isIdentifying(argument.name)
      : hasTexts && String(argument.type) === 'String' && !/id$|ur[il]$/i.test(argument.name),
  );
  return Object.fromEntries(own.map(({ name, type }) => [name, sampleOf(type, name, uniqueWord())]));
}

async function create(fields: Fields, creator: Field): Promise<Created> {
  const { seeds, created } = fields.endpoint;
  const seed = seeds[`mutation ${creator.name}`];
  const sent = await fields.send('mutation', creator, {
    ...uniqueArguments(creator, false),
    ...(isRecord(seed) && seed),
  });
  const record = dataOf(sent, creator);
  if (!record) return { sent };
  // The record counts as new only if the response echoes a value generated for this request.
  const marks: string[] = sent.call.body?.match(/comber[a-z\d]{6}|\b[12]\d{9}\b/g) ?? [];
  const isNew = !marks.length || marks.some((mark) => JSON.stringify(record).includes(mark));
  const id = isNew ? valueIn(record, 'id', { isOwn: false, isNumeric: false }) : undefined;
  const remover = mutationFor(fields, DELETING, creator);
  if (id === undefined || !remover || !takesId(remover)) {
    created.keep(
      `mutation ${creator.name}`,
      id === undefined ? 'the answer gave no id of a new record' : 'no mutation deletes it',
    );
    return { sent, id };
  }
  const remove = async (): Promise<string | undefined> =>
    hasSucceeded(await fields.send('mutation', remover, { id })) ? undefined : `mutation ${remover.name} failed`;
  return { sent, id, tracked: created.add({ name: `${nounOf(creator)} ${id}`, remove }) };
}

export async function testMutation(fields: Fields, field: Field): Promise<Attempt> {
  if (!fields.endpoint.allowWrites) return gap('write', 'mutation');
  const name = `mutation ${field.name}`;
  const isCreation = CREATING.test(field.name);
  const creator = isCreation || takesId(field) ? mutationFor(fields, CREATING, field) : undefined;
  const refusal = creator && refuseName([creator.name], 'writes-possible');
  if (refusal && isCreation) return { signals: [], refusal };
  const made = creator && !refusal ? await create(fields, isCreation ? field : creator) : undefined;
  const warning = (sent: Sent, kind: string, problem: string, rules: string[]): Partial<Attempt> => ({
    signals: warningsWithRules(
      name,
      sent.call,
      kind,
      problem,
      rules.map((rule) => ['', rule]),
    ),
  });
  if (made && isCreation) {
    const lost = await whenSettled(async () =>
      made.id !== undefined && (await readBack(fields, field, made.id)) === null ? ['not found'] : [],
    );
    return joinAttempts(
      checkPlain(name, made.sent),
      warning(made.sent, 'record-not-found', 'creates a record that its query does not find', lost),
    );
  }
  if (made?.id === undefined) return gap('write', 'this run could not create a record for it');

  const { id, tracked } = made;
  const isRemoval = DELETING.test(field.name);
  const before = await readBack(fields, field, id);
  const texts = isRemoval ? {} : uniqueArguments(field, true);
  const sent = await fields.send('mutation', field, { ...texts, id });
  const plain = checkPlain(name, {
    ...sent,
    isGuess: sent.isGuess || Object.keys(texts).some((each) => each !== 'id'),
  });
  if (!hasSucceeded(sent)) return plain;
  const { variables } = parseJson(sent.call.body ?? '') as { variables: unknown };
  const ignored = await whenSettled(async () => {
    const after = before && (await readBack(fields, field, id));
    if (!after) return [];
    if (isRemoval) return JSON.stringify(after) === JSON.stringify(before) ? ['kept'] : [];
    return ignoredFields(variables, before, after);
  });
  if (isRemoval && tracked && !ignored.length) tracked.isRemoved = true;
  const problem = isRemoval
    ? 'the record can still be read, unchanged'
    : `its query does not show the new ${ignored.map((each) => `"${each}"`).join(', ')}`;
  return joinAttempts(plain, warning(sent, 'write-not-applied', `succeeded, but ${problem}`, ignored));
}
