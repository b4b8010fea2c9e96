import { isSuccess, type Reply } from '../call.ts';
import { recordsIn, scalarsOf, simplify, valueIn } from '../find-records.ts';
import { valuesOf } from '../replies.ts';

const NEXT = /^(?:next(?:page)?(?:cursor|token|marker)?|endcursor|cursor|continue|continuation(?:token)?|after)$/;

/** The value of a cursor parameter that leads to the next page. A link's URL only gives the value, and is never opened. */
export function nextCursorIn(reply: Reply, parameter: string): unknown {
  if (!isSuccess(reply) || /before|prev/i.test(parameter)) return undefined;
  const body = valuesOf(reply);
  const inHeader = /<([^>]*)>[^,<]*rel="?next\b/.exec(String(reply.answer.headers?.link ?? ''))?.[1];
  const inBody = [...scalarsOf(body, 3)].filter(([name]) => NEXT.test(simplify(name))).map(([, value]) => value);
  for (const value of [inHeader, ...inBody]) {
    if (!value || typeof value === 'boolean') continue;
    const isLink = /^(?:https?:\/\/|\/|\?).*=/.test(String(value)) && String(value).includes('?');
    const cursor = isLink ? URL.parse(String(value), 'http://link.invalid')?.searchParams.get(parameter) : value;
    if (cursor) return cursor;
  }
  const isAfterId = /^starting_?after$/i.test(parameter);
  return isAfterId ? valueIn(recordsIn(body)[0], 'id', { isOwn: false, isNumeric: false }) : undefined;
}
