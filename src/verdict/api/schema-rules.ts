// How one schema differs from another, leaving aside the schemas within them.
import {
  type Bound,
  type ContractField,
  type ContractSchema,
  LOWER_BOUNDS,
  UPPER_BOUNDS,
} from '../../model/contract.ts';
import { listed } from '../behaviour/describe.ts';
import type { Delta } from './api-difference.ts';

/** A parameter is a request's value that travels as text. */
export type Direction = 'request' | 'parameter' | 'response';

const MAX_VALUES = 4;
/** Each holds all the values of the one before it. */
const WIDER_FORMATS = ['int32 int64', 'float double'];

function fits(type: string, types: readonly string[]): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

/** The delta by which a client cannot use the value at all, so that nothing within it is worth telling. */
export function typeDelta(
  { types: before }: ContractSchema,
  { types: after }: ContractSchema,
  direction: Direction,
): Delta | undefined {
  if (!before || !after) return undefined;
  const [given, taken] = direction === 'response' ? [after, before] : [before, after];
  // One value is also a list of one.
  const isText =
    direction === 'parameter' &&
    !given.includes('object') &&
    (taken.includes('array') || (taken.includes('string') && !given.includes('array')));
  if (isText || given.every((type) => fits(type, taken))) return undefined;
  const [old, now] = [before.join(' or '), after.join(' or ')];
  return { kind: 'type-changed', what: `was ${old} and is now ${now}`, before: old, after: now };
}

function valueDeltas(
  before: readonly string[] | undefined,
  after: readonly string[] | undefined,
  isRequest: boolean,
): Delta[] {
  const some = (values: readonly string[]): string => listed(values, MAX_VALUES);
  if (!before) return after && isRequest ? [{ kind: 'request-refused', what: `now takes only ${some(after)}` }] : [];
  if (!after) return isRequest ? [] : [{ kind: 'changed-spec', what: `may now be other than ${some(before)}` }];
  const [old, now] = [new Set(before), new Set(after)];
  const gone = before.filter((value) => !now.has(value));
  const added = after.filter((value) => !old.has(value));
  const deltas: (Delta | 0)[] = isRequest
    ? [
        gone.length && { kind: 'request-refused', what: `no longer takes ${some(gone)}` },
        added.length && { kind: 'spec-addition', what: `now also takes ${some(added)}` },
      ]
    : [
        gone.length && { kind: 'changed-spec', what: `is never ${some(gone)} now` },
        added.length && { kind: 'changed-spec', what: `may now be ${some(added)}` },
      ];
  return deltas.filter((delta) => !!delta);
}

/** A bound that is new may only write down what the server has always demanded, so only a tighter one is a regression. */
function boundDeltas(
  { bounds: before = {} }: ContractSchema,
  { bounds: after = {} }: ContractSchema,
  isRequest: boolean,
): Delta[] {
  return [...LOWER_BOUNDS, ...UPPER_BOUNDS].flatMap((bound: Bound): Delta | [] => {
    const [old, now] = [before[bound], after[bound]];
    if (old === now) return [];
    const isUpper = UPPER_BOUNDS.some((each) => each === bound);
    const isTighter = now !== undefined && (old === undefined || now < old === isUpper);
    if (isTighter !== isRequest) return [];
    const what = `has the ${bound} ${now ?? 'none'}, where it had ${old ?? 'none'}`;
    return { kind: isRequest && old !== undefined ? 'request-refused' : 'changed-spec', what };
  });
}

export function valueRules(before: ContractSchema, after: ContractSchema, direction: Direction): Delta[] {
  const isRequest = direction !== 'response';
  const change = (what: string): Delta => ({ kind: 'changed-spec', what });
  const formats = isRequest ? `${before.format} ${after.format}` : `${after.format} ${before.format}`;
  const hasChoices = before.choices ?? after.choices;
  const deltas: (Delta | false | '' | undefined)[] = [
    direction === 'request' &&
      before.isNullable &&
      !after.isNullable &&
      after.types && { kind: 'request-refused', what: 'no longer takes null' },
    !isRequest &&
      !before.isNullable &&
      after.isNullable &&
      before.types && { kind: 'type-changed', what: 'may now be null' },
    isRequest && !before.types && after.types && !hasChoices && change(`must now be ${after.types.join(' or ')}`),
    !isRequest && before.types && !after.types && !hasChoices && change('no longer has a type'),
    isRequest && before.default !== after.default && change('has another default'),
    isRequest && after.pattern && before.pattern !== after.pattern && change('must match a new pattern'),
    isRequest && after.isClosed && !before.isClosed && change('no longer takes other fields'),
    (isRequest ? after.format : before.format) &&
      before.format !== after.format &&
      !WIDER_FORMATS.includes(formats) &&
      change(`has the format ${after.format ?? 'none'}, where it had ${before.format ?? 'none'}`),
    before.otherRules !== after.otherRules && change('has other conditions, such as not, if or multipleOf'),
  ];
  return [
    ...deltas.filter((delta) => !!delta),
    ...valueDeltas(before.values, after.values, isRequest),
    ...boundDeltas(before, after, isRequest),
  ];
}

/** For a field, a parameter or a header. `isRefused`: its object forbids the fields that it does not name. */
export function presenceDelta(
  before: ContractField | undefined,
  after: ContractField | undefined,
  direction: Direction,
  isRefused = false,
): Delta | undefined {
  if (direction === 'response') {
    if (!before) return { kind: 'spec-addition', what: 'is new' };
    if (!after)
      return before.isDeprecated
        ? { kind: 'changed-spec', what: 'was deprecated and is gone' }
        : { kind: 'field-removed', what: 'is gone' };
    if (before.isRequired && !after.isRequired)
      return { kind: 'field-removed', what: 'was always there, and is now optional' };
  } else {
    if (!after)
      return {
        kind: isRefused && !before?.isDeprecated ? 'request-refused' : 'changed-spec',
        what: 'is no longer taken',
      };
    if (after.isRequired && !before?.isRequired)
      return { kind: 'newly-required', what: before ? 'is now required' : 'is new and required' };
    if (!before) return { kind: 'spec-addition', what: 'is new' };
  }
  return after.isDeprecated && !before.isDeprecated ? { kind: 'changed-spec', what: 'is deprecated' } : undefined;
}
