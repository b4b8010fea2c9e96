import { routeTemplate } from '../../../model/route-template.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { type Attempt, type Call, gap, type Reply } from '../call.ts';
import { checkReply, isJson, jsonOf, parseJson, signalFor } from '../replies.ts';
import { bodyTextOf, type Recorded } from './routes.ts';

const MAX_DRIFTS = 5;
const MAX_DEPTH = 20;
const MAX_ITEMS = 100;

/** Compares a reply with the response that the capture has for the same route. */
export function checkAgainstCapture(
  { name, entry }: Pick<Recorded, 'name' | 'entry'>,
  call: Call,
  reply: Reply,
): Attempt {
  const { request, response } = entry;
  if ('answer' in reply && reply.answer.status === response.status && response.status >= 400 && response.status < 500)
    return { signals: [] };
  const answer = checkReply(name, call, reply);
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
  const before = isJson(response.content?.mimeType ?? '') ? parseJson(bodyTextOf(entry)) : undefined;
  if (before === undefined) return { signals: [] };
  if (answer.cut) return gap('opaque', `its body ${answer.cut}`);
  const now = jsonOf(answer);
  const changes = now === undefined ? ['it is no longer JSON'] : driftBetween([before], [now]);
  return changes.length
    ? drift(`differs from the capture: ${changes.slice(0, MAX_DRIFTS).join('; ')}`)
    : { signals: [] };
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

/**
 * Where bodies have lost a field or changed a type. Each side is all the values met at one path, as the items of a
 * list are. New fields, nulls and empty lists break no client, and the keys of a map are data.
 */
function driftBetween(recorded: readonly unknown[], present: readonly unknown[], path = '', depth = 0): string[] {
  const [before, now] = [recorded, present].map((values) =>
    values.filter((value) => value !== null && value !== undefined),
  ) as [unknown[], unknown[]];
  if (!before.length || !now.length || depth > MAX_DEPTH) return [];
  const types = new Set(before.map(typeOf));
  const changed = now.find((value) => !types.has(typeOf(value)));
  if (changed !== undefined) return [`${path || '/'} was ${[...types].join(' or ')} and is ${typeOf(changed)}`];

  const itemsOf = (values: unknown[]): unknown[] => values.filter(Array.isArray).flat().slice(0, MAX_ITEMS);
  const [oldRecords, newRecords] = [before.filter(isRecord), now.filter(isRecord)];
  const names = newRecords.length
    ? [...new Set(oldRecords.flatMap(Object.keys))].filter((name) => !/\d{2}|^\d|@/.test(name)).sort()
    : [];
  return [
    ...driftBetween(itemsOf(before), itemsOf(now), `${path}/*`, depth + 1),
    ...names.flatMap((name) => {
      const isGone = oldRecords.every((record) => name in record) && !newRecords.some((record) => name in record);
      const valuesIn = (records: Record<string, unknown>[]): unknown[] => records.map((record) => record[name]);
      return isGone
        ? `${path}/${name} is gone`
        : driftBetween(valuesIn(oldRecords), valuesIn(newRecords), `${path}/${name}`, depth + 1);
    }),
  ];
}
