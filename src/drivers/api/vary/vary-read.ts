// Repeats a read that succeeded with its optional parameters: one at a time, on the next page, and in pairs.
import { groupBy } from '../../../model/group-by.ts';
import { succeeded } from '../../../model/operation-records.ts';
import type { Attempt, LoggedCall, OperationSignal, Sent } from '../call.ts';
import { logCall } from '../log-call.ts';
import { checkReply, isDown } from '../replies.ts';
import { type Choice, harmIn, type InputRules, isCursor, pagingRoleOf } from './choices.ts';
import { nextCursorIn } from './next-cursor.ts';
import { coverPairs } from './pairs.ts';

const MAX_REQUESTS = 64;
const MAX_ALONE = 40;
const MAX_INPUTS = 60;
const MAX_CUT_DOWN = 3;
const MAX_WARNINGS = 3;

export type Variation<Input> = readonly { input: Input; choice: Choice }[];

export interface VariedRead<Input extends InputRules> {
  name: string;
  plain: Sent;
  /** What the plain request raised, which no variation reports again. */
  known: readonly OperationSignal[];
  inputs: readonly Input[];
  choicesFor(input: Input): Choice[] | Promise<Choice[]>;
  send(variation: Variation<Input>): Promise<Sent>;
  /** The warnings about an answer. `name` has the variation's label. */
  check(name: string, sent: Sent, variation: Variation<Input>): OperationSignal[] | Promise<OperationSignal[]>;
}

interface Tried<Input> {
  variation: Variation<Input>;
  label: string;
  sent: Sent;
  logged: LoggedCall[];
}

function isAccepted({ logged }: Tried<unknown>): boolean {
  return logged.some(succeeded);
}

export async function varyRead<Input extends InputRules>(read: VariedRead<Input>): Promise<Partial<Attempt>> {
  if (!read.inputs.length) return {};
  async function attempt(variation: Variation<Input>): Promise<Tried<Input>> {
    const label = `with ${variation.map(({ input, choice }) => `${input.name}=${choice.label}`).join(', ')}`;
    // Parameters may exclude each other, so only a fixed value that stands alone must be accepted.
    const isGuess = variation.length > 1 || !variation[0]?.choice.isFixed;
    const sent = { ...(await read.send(variation)), isGuess };
    return { variation, label, sent, logged: logCall(label, sent) };
  }

  const harmful = read.inputs.filter(harmIn);
  const safe = read.inputs.filter((input) => !harmful.includes(input)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const planned = await Promise.all(
    safe.slice(0, MAX_INPUTS).map(async (input) => ({ input, choices: await read.choicesFor(input) })),
  );
  // Every parameter gets its first value before any gets its second.
  const settings = planned
    .flatMap(({ input, choices }) => choices.map((choice, rank) => ({ input, choice, rank })))
    .sort((a, b) => a.rank - b.rank);
  const alone = await Promise.all(settings.slice(0, MAX_ALONE).map((setting) => attempt([setting])));

  const refused = new Set(alone.filter((each) => !isAccepted(each)).map(({ variation }) => variation[0]?.choice));
  const usable = planned
    .map(({ input, choices }) => ({ input, choices: choices.filter((choice) => !refused.has(choice)) }))
    .filter(({ choices }) => choices.length);
  const pages = [
    ...secondPage(usable),
    ...nextPages(safe.filter(isCursor), [{ variation: [], sent: read.plain }, ...alone]),
  ];
  const { rows, left } = coverPairs(
    usable.map(({ input, choices }) => [input.name, choices.map(({ label }) => label)]),
    MAX_REQUESTS - alone.length - pages.length,
  );
  const combined = rows.map((row) =>
    usable.map(({ input, choices }, factor) => ({ input, choice: choices[row[factor] as number] as Choice })),
  );
  // A single parameter has no pairs, so its further values go alone.
  const rest = usable.length === 1 ? settings.slice(MAX_ALONE).map((setting) => [setting]) : [];
  const tried = [...alone, ...(await Promise.all([...pages, ...combined, ...rest].map(attempt)))];

  const failures = await cutDown(
    tried.filter(({ sent }) => isDown(sent.reply)),
    attempt,
  );
  const unsent = tried.filter(({ logged }) => !logged.length);
  const [{ reply } = read.plain] = unsent.map(({ sent }) => sent);
  const untested: Attempt['untested'] = [];
  const leaveOut = (name: string, reason: 'sampled' | 'unsafe-name', detail: string): void =>
    void untested.push({ name, refusal: { reason, detail } });
  if (harmful.length) leaveOut('parameters that may act', 'unsafe-name', harmful.map(({ name }) => name).join(', '));
  if (left || safe.length > MAX_INPUTS)
    leaveOut('further pairs of parameters', 'sampled', `over ${MAX_REQUESTS} requests`);
  if ('refusal' in reply) untested.push({ name: 'some values of parameters', refusal: reply.refusal });
  const signals = [...failSignals(read.name, failures), ...(await warningsIn(tried, read))];
  return {
    signals: signals.map((signal) => ({ ...signal, needsRecords: true })),
    calls: tried.flatMap(({ logged }) => logged),
    untested,
  };
}

/** A short list has records on its second page only at a small page size. Two parameters alone get that as a pair. */
function secondPage<Input extends InputRules>(
  usable: readonly { input: Input; choices: Choice[] }[],
): Variation<Input>[] {
  const settings = [/size/, /page|offset/].flatMap((role) => {
    const found = usable.find(({ input }) => role.test(pagingRoleOf(input) ?? ''));
    return found ? { input: found.input, choice: found.choices[0] as Choice } : [];
  });
  return settings.length === 2 && usable.length > 2 ? [settings] : [];
}

/** A short list has a next page only at a small page size, so any answer may give the cursor. */
function nextPages<Input extends InputRules>(
  cursors: readonly Input[],
  answered: readonly Pick<Tried<Input>, 'variation' | 'sent'>[],
): Variation<Input>[] {
  return cursors.flatMap((input) => {
    for (const { variation, sent } of answered) {
      const value = nextCursorIn(sent.reply, input.name);
      if (value !== undefined) return [[...variation, { input, choice: { value, label: '<the next page>' } }]];
    }
    return [];
  });
}

/** Leaves out of each failing request the parameters that it fails without. A cursor belongs to the others beside it. */
async function cutDown<Input extends InputRules>(
  failures: readonly Tried<Input>[],
  attempt: (variation: Variation<Input>) => Promise<Tried<Input>>,
): Promise<Tried<Input>[]> {
  const causes: Tried<Input>[] = [];
  let budget = MAX_CUT_DOWN;
  for (let failure of failures) {
    const holds = ({ variation }: Tried<Input>): boolean =>
      variation.every(({ choice }) => failure.variation.some((each) => each.choice === choice));
    if (causes.some(holds)) continue;
    const isCut = failure.variation.length > 1 && !failure.variation.some(({ input }) => isCursor(input));
    if (isCut && budget-- <= 0) continue;
    for (const setting of isCut ? failure.variation : []) {
      if (failure.variation.length === 1) break;
      const shorter = await attempt(failure.variation.filter((each) => each !== setting));
      if (isDown(shorter.sent.reply)) failure = shorter;
    }
    causes.push(failure);
  }
  return causes;
}

/** The values of one parameter that fail alike are one finding. */
function failSignals(name: string, failures: readonly Tried<InputRules>[]): OperationSignal[] {
  const signalsOf = (subject: string, { sent }: Tried<InputRules>): OperationSignal[] =>
    (checkReply(subject, sent.call, sent.reply) as Attempt).signals;
  const identityOf = (failure: Tried<InputRules>): string => {
    const inputs = failure.variation.map(({ input }) => input);
    const names = (inputs.some(isCursor) ? inputs.filter(isCursor) : inputs).map((input) => input.name);
    return signalsOf(`${name} with ${names.join(' and ')}`, failure)[0]?.message ?? '';
  };
  return [...groupBy(failures, (failure) => [identityOf(failure)])].flatMap(([identity, [first, ...others]]) =>
    signalsOf(`${name} ${first?.label}`, first as Tried<InputRules>).map((signal) => ({
      ...signal,
      identity,
      related: others.length ? others.map(({ label }) => `It also fails ${label}`) : undefined,
    })),
  );
}

async function warningsIn<Input extends InputRules>(
  tried: readonly Tried<Input>[],
  { name, known, check }: VariedRead<Input>,
): Promise<OperationSignal[]> {
  const rulesOf = ({ faults = [] }: OperationSignal): string[] => faults.map(({ rule }) => rule);
  const seen = new Set(known.flatMap(rulesOf));
  const warnings: OperationSignal[] = [];
  for (const { variation, label, sent } of tried.filter((each) => !isDown(each.sent.reply))) {
    for (const signal of await check(`${name} ${label}`, sent, variation)) {
      const faults = signal.faults?.filter(({ rule }) => !seen.has(rule)).map((fault) => ({ ...fault, call: label }));
      if (!faults?.length || warnings.length === MAX_WARNINGS) continue;
      for (const rule of rulesOf(signal)) seen.add(rule);
      warnings.push({ ...signal, faults, identity: signal.identity ?? `${name} ${rulesOf(signal).join('; ')}` });
    }
  }
  return warnings;
}
