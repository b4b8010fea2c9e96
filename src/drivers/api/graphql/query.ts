// Tests a query's root field: its plain request, its optional arguments, and who may call it.
import {
  type GraphQLArgument,
  type GraphQLInputField,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isRequiredArgument,
  isRequiredInputField,
} from 'graphql/type/definition.js';
import { succeeded } from '../../../model/operation-records.ts';
import { type Attempt, joinAttempts } from '../call.ts';
import { probeCallers } from '../callers.ts';
import { recordsIn } from '../find-records.ts';
import { shownValue } from '../private-values.ts';
import { errorsIn, type GraphqlError, parseJson } from '../replies.ts';
import { choicesFor, type InputRules, isCursor } from '../vary/choices.ts';
import { type Variation, varyRead } from '../vary/vary-read.ts';
import { dataOf, type Fields, refuseQuery } from './call-fields.ts';
import { checkGraphqlResponse, checkPlain } from './check-response.ts';
import { type Field, sampleOf } from './documents.ts';

/** Other errors may be the server's way to refuse an argument. */
const CRASH =
  /internal|unexpected error|cannot read|not a function|undefined|non-null|null ?pointer|nil pointer|NoneType|panic|sql/i;

interface Input extends InputRules {
  /** The argument, and the field within it if it is an object such as a filter. */
  path: [string, string?];
  isList: boolean;
}

function inputOf({ name, type }: GraphQLArgument | GraphQLInputField, holder?: string): Input | [] {
  const named = getNamedType(type);
  if (isInputObjectType(named)) return [];
  const sample = sampleOf(named, name);
  if (typeof sample === 'object') return [];
  return {
    name: holder ? `${holder}.${name}` : name,
    path: holder ? [holder, name] : [name],
    isList: isListType(getNullableType(type)),
    type: typeof sample as Input['type'],
    values: isEnumType(named) ? named.getValues().map((each) => each.name) : undefined,
    sample,
  };
}

function inputsOf({ args }: Field, given: object): Input[] {
  return args
    .filter((argument) => !isRequiredArgument(argument) && !(argument.name in given && argument.name !== 'first'))
    .flatMap((argument) => {
      const type = getNullableType(argument.type);
      const inner = isInputObjectType(type) ? Object.values(type.getFields()) : undefined;
      if (!inner) return inputOf(argument);
      return inner.some(isRequiredInputField) ? [] : inner.flatMap((field) => inputOf(field, argument.name));
    });
}

function argumentsOf(variation: Variation<Input>, isPrinted: boolean): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const { input, choice } of variation) {
    const [argument, field] = input.path;
    const isHidden = isPrinted && (choice.isFromRecord || isCursor(input));
    const one = isHidden ? shownValue(field ?? argument, choice.value) : choice.value;
    const value = input.isList ? [one] : one;
    values[argument] = field ? { ...(values[argument] as object), [field]: value } : value;
  }
  return values;
}

function isCrash(error: GraphqlError): boolean {
  return CRASH.test(`${error?.extensions?.code} ${error?.message}`.replace(/^undefined /, ''));
}

export async function testQuery(fields: Fields, field: Field, fresh: boolean): Promise<Attempt> {
  const refusal = refuseQuery(field);
  if (refusal) return { signals: [], refusal };
  const name = `query ${field.name}`;
  const sent = await (fresh ? fields.send('query', field) : fields.query(field));
  const plain = checkPlain(name, sent);
  if (!plain.calls?.some((call) => succeeded(call) || call.isDenied)) return plain;
  const { variables = {} } = parseJson(sent.call.body ?? '') as { variables?: object };
  const data = dataOf(sent, field);
  const { client, logins } = fields.endpoint;
  const [varied, callers] = await Promise.all([
    varyRead<Input>({
      name,
      plain: sent,
      known: plain.signals,
      inputs: plain.calls.some(succeeded) ? inputsOf(field, variables) : [],
      choicesFor: (input) => choicesFor({ ...input, name: input.path.at(-1) as string }, recordsIn(data)),
      send: (variation) => fields.send('query', field, argumentsOf(variation, false), argumentsOf(variation, true)),
      check(label, { call, reply }) {
        const hasCrashed = 'answer' in reply && errorsIn(reply.answer).some(isCrash);
        return hasCrashed ? checkGraphqlResponse(label, { call, reply, isGuess: false }).signals : [];
      },
    }),
    // Null for us says nothing about null for another caller.
    data === null
      ? []
      : probeCallers(
          client,
          sent,
          logins,
          field.args.some(({ type }) => isNonNullType(type)),
        ),
  ]);
  return joinAttempts(plain, varied, { calls: callers });
}
