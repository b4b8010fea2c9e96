// Tests an operation that reads: its plain request, its optional parameters, and who may call it.
import { type Attempt, gap, isSuccess, joinAttempts, type Sent, statusOf } from '../call.ts';
import { hasRecords, keysOf } from '../find-records.ts';
import { logCall } from '../log-call.ts';
import { isDown, valuesOf } from '../replies.ts';
import { warningsWithRules, whenSettled } from '../write-checks.ts';
import { probeAccess } from './access-probes.ts';
import { isRefusal } from './check-response.ts';
import type { Endpoint } from './endpoints.ts';
import { checkPlain, type OperationContext } from './operation-context.ts';
import { alternativesTo, type Binding, isCertain } from './parameter-values.ts';
import { isRecordPath } from './paths.ts';
import type { Session } from './session.ts';
import { varyParameters } from './vary-parameters.ts';

/** How many ids to try. A real id may still be wrong for an operation, as an issue's is for a pull request. */
const IDS_TRIED = 4;

interface Tried {
  binding: Binding;
  sent: Sent;
}

/** Records far apart in a list are more likely to differ. */
function spread(bindings: Binding[]): Binding[] {
  return [...new Set([...bindings.slice(0, IDS_TRIED - 1), ...bindings.slice(-1)])];
}

function isEmpty({ reply }: Sent): boolean {
  return isSuccess(reply) && (hasRecords(valuesOf(reply)) === false || valuesOf(reply) === null);
}

/** Another request may have deleted the record since it was listed, and a new one may take a moment to show. */
async function isLost(endpoint: Endpoint, { binding }: Tried, session: Session): Promise<boolean> {
  const lost = await whenSettled(async () => {
    const records = binding.list ? await session.recordsOf(...binding.list, { fresh: true }) : [];
    const isListed = records.some((record) => keysOf(record).join() === keysOf(binding.record).join());
    return isListed && statusOf((await session.send(endpoint, binding, { fresh: true })).reply) === 404
      ? [binding]
      : [];
  });
  return lost.length > 0;
}

export async function read(endpoint: Endpoint, fresh: boolean, context: OperationContext): Promise<Attempt> {
  const { session } = context.ids;
  const bindings = spread(await context.ids.linkedBindingsFor(endpoint));
  const isOfRecord = isRecordPath(endpoint.path);
  const [first] = bindings as [Binding];
  const others =
    first.origin === 'guessed' || !first.values.length
      ? []
      : alternativesTo(first, endpoint).filter((each) => isOfRecord || each.keepsSlashes);
  const tried: Tried[] = [];
  for (const binding of [...bindings, ...others]) {
    const sent = await session.send(endpoint, binding, { fresh });
    tried.push({ binding, sent });
    if (!isRefusal(sent) && (!isEmpty(sent) || !bindings.includes(binding) || binding === bindings.at(-1))) break;
  }
  const answered = tried.filter((each) => !isRefusal(each.sent));
  // An empty list shows no fields, and has no values to filter by. A denial of another record is no better.
  const telling = answered.find(({ sent }) => !isEmpty(sent) && (isSuccess(sent.reply) || isDown(sent.reply)));
  const { binding, sent } = telling ?? answered[0] ?? (tried[0] as Tried);
  const isFound = !['seeded', 'guessed'].includes(binding.origin);
  const isMissing = statusOf(sent.reply) === 404;
  const listed = tried.find(
    (each) => each.binding.origin === 'listed' && !each.sent.isGuess && isCertain(each.binding, endpoint),
  );
  if (isOfRecord && isMissing && listed && (await isLost(endpoint, listed, session))) {
    const problem = `answered 404 for a record that ${listed.binding.list?.[0].name} lists`;
    return {
      ...gap('not-found', 'answered 404'),
      signals: warningsWithRules(endpoint.name, listed.sent.call, 'record-not-found', problem, [['', 'answered 404']]),
      calls: logCall('', listed.sent),
    };
  }
  // A real record may lack this sub-resource, so a 4xx is no contract violation.
  const mayLack = !sent.isGuess && isFound && (!isOfRecord || isMissing);
  const plain = await checkPlain(endpoint, { ...sent, isGuess: sent.isGuess || mayLack }, context);
  if (mayLack) plain.calls = logCall('', sent, { doubt: 'record' });
  const [varied, access] = await Promise.all([
    isSuccess(sent.reply) ? varyParameters(endpoint, binding, sent, plain.signals, context) : {},
    probeAccess(endpoint, sent, context),
  ]);
  const attempt = joinAttempts(plain, varied, access);
  if (!context.ownerScoped.has(endpoint)) return attempt;
  return { ...attempt, refusal: access.refusal ?? (isSuccess(sent.reply) ? plain.refusal : undefined) };
}
