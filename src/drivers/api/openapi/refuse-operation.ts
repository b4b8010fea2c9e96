import type { Refusal } from '../../../model/ledger.ts';
import { committingName } from '../../../safety/committing-urls.ts';
import { refuseName } from '../../../safety/names.ts';
import type { Endpoint } from './endpoints.ts';
import { pathTemplate } from './paths.ts';

/** A GET for one of these often makes a new one, and may revoke the last. */
const ISSUED = /(?:token|secret|api[-_]?key|otp|nonce|(?:invite|invitation|magic|reset)[-_]?(?:link|code|url))$/i;
const READING = /^\W*(?:get|list|find|search|read|fetch|check|show|retrieve|return)/i;

/** The names rule, for an operation that is not a plain DELETE of this run's own record. */
export function refuseOperation({ node, method, path }: Endpoint, isRead: boolean): Refusal | undefined {
  const id = typeof node.operationId === 'string' ? node.operationId : '';
  if (isRead) {
    const noun = pathTemplate(path).split('/').at(-1) ?? '';
    if (ISSUED.test(noun)) return { reason: 'unsafe-name', detail: noun };
    const summary = String(node.summary ?? '');
    if (READING.test(id) || READING.test(summary)) return undefined;
    // A summary may be a noun ("Publish date"), or about the response ("Sends back the user").
    const action = /^\W*(\w+?)s? (?!back\b)(?:(?:the|an?|all) )?(\w+)/.exec(summary)?.slice(1).join(' ') ?? summary;
    const detail = committingName(id.replace(/^\w+Controller_/, '')) ?? committingName(action);
    return detail
      ? { reason: 'unsafe-name', detail }
      : refuseName([id.match(/^[A-Z]?[a-z]+/)?.[0] ?? ''], 'writes-blocked');
  }
  if (method === 'DELETE') return undefined;
  return refuseName(
    [id, String(node.summary ?? ''), pathTemplate(path).split('/').at(-1) ?? '', 'operation'],
    'writes-possible',
  );
}
