import type { Failure } from '../../model/errors.ts';
import { stableHash } from '../../model/hash.ts';
import type { Answer, Call } from './call.ts';
import { isLoginEvidence, refusedLogin } from './login-evidence.ts';
import { isUnexpectedHtml } from './replies.ts';

/** This many responses of one kind, and none of another, are taken as the whole API's behaviour. */
const MIN_SAMPLES = 3;

/** A few responses of each kind, as a set that workers can pool. An HTML page where JSON was asked for is a kind of its own. */
export class ResponseSamples {
  readonly list: string[] = [];
  private readonly counts = new Map<string, number>();

  note(call: Call, answer: Answer | undefined): void {
    const { method, url, body } = call;
    const kind = answer && isUnexpectedHtml(call, answer) ? 'page' : String(answer?.status ?? 'none');
    const count = this.counts.get(kind) ?? 0;
    if (count >= MIN_SAMPLES) return;
    this.counts.set(kind, count + 1);
    this.list.push(`${kind} ${stableHash(`${count} ${method} ${url} ${body}`)}`);
  }
}

/** An API that rejects every request has not been tested, even if its spec documents those statuses. */
export function validateRun(base: string, all: readonly string[]): Failure | undefined {
  return (
    uniformResponseError(
      base,
      all.filter((answer) => !isLoginEvidence(answer)),
    ) ?? refusedLogin(base, all)
  );
}

function uniformResponseError(base: string, answers: readonly string[]): Failure | undefined {
  const kinds = answers.map((answer) => answer.split(' ')[0]).filter((kind) => kind !== 'none');
  if (!kinds.length && answers.length >= MIN_SAMPLES) {
    return {
      code: 'unreachable',
      message: `${base} answered no request. Check the URL, and that the server is running.`,
    };
  }
  const all = [...new Set(kinds)];
  const only = all.length === 1 && kinds.length >= MIN_SAMPLES && all[0];
  if (all.length && all.every((status) => status === '401' || status === '403')) {
    return {
      code: 'login-wall',
      message: `${base} answered ${all.join(' or ')} to every request. Give credentials in COMBER_API_TOKEN, COMBER_BASIC_AUTH or COMBER_HEADERS.`,
    };
  }
  if (only === '404') {
    return { code: 'nothing-tested', message: `${base} answered 404 to every request. Check --api-base and its path.` };
  }
  if (only === 'page') {
    return {
      code: 'login-wall',
      message: `${base} answered every request with an HTML page, perhaps a login. Check --api-base, or give credentials in COMBER_HEADERS.`,
    };
  }
  return undefined;
}
