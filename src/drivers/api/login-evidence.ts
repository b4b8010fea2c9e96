// What responses show of each credential, as a set that workers and shards can pool, and the verdict on it.
import type { Failure } from '../../model/errors.ts';
import type { Denial } from './replies.ts';

/**
 * `answered`: a request with the credential succeeded. `open`: the same, where the spec demands none.
 * `public`: it succeeded without the credential too. `accepted`: it did not, so the credential works.
 */
export type Evidence = Denial | 'answered' | 'open' | 'public' | 'accepted';

/** Stands for the credential in a run that has none. */
export const NO_CREDENTIAL = 'none';
const MARK = 'login ';
const MAX_PER_KIND = 50;

export function isLoginEvidence(entry: string): boolean {
  return entry.startsWith(MARK);
}

export class LoginEvidence {
  readonly list: string[] = [];
  /** Hashes of requests, by credential and kind. */
  private readonly requests = new Map<string, Set<string>>();

  /** `credential` is the name of its variable, and `request` a hash. */
  add(credential: string, kind: Evidence, request: string): void {
    if (this.store(credential, kind, request)) this.list.push(`${MARK}${credential} ${kind} ${request}`);
  }

  /** Adds the evidence of other workers or shards. */
  merge(entries: readonly string[]): void {
    for (const entry of entries.filter(isLoginEvidence)) {
      const [, credential = '', kind, request = ''] = entry.split(' ');
      this.store(credential, kind as Evidence, request);
    }
  }

  of(credential: string, kind: Evidence): ReadonlySet<string> {
    return this.requests.get(`${credential} ${kind}`) ?? new Set();
  }

  get credentials(): string[] {
    return [...new Set([...this.requests.keys()].map((key) => key.split(' ')[0] as string))].sort();
  }

  /** Whether some request was denied, and none has shown that the credential works. */
  isInDoubt(credential: string): boolean {
    const denials = this.of(credential, 'refused').size + this.of(credential, 'forbidden').size;
    return denials > 0 && !this.of(credential, 'accepted').size;
  }

  private store(credential: string, kind: Evidence, request: string): boolean {
    const key = `${credential} ${kind}`;
    const known = this.requests.get(key) ?? new Set<string>();
    this.requests.set(key, known);
    // Always store a `public` that cancels a stored success, even past the limit.
    const isNeeded = kind === 'public' && this.of(credential, 'answered').has(request);
    const isFull = known.size >= MAX_PER_KIND && !isNeeded;
    return !isFull && known.size < known.add(request).size;
  }
}

function isRefused(evidence: LoginEvidence, credential: string): boolean {
  if (!evidence.isInDoubt(credential)) return false;
  const of = (kind: Evidence): ReadonlySet<string> => evidence.of(credential, kind);
  // Running without credentials is fine if the API has public operations other than health checks.
  if (credential === NO_CREDENTIAL) return !of('answered').size && !of('open').size;
  // A 403 may be for a valid token that lacks a right, so it takes at least as many of them as of successes.
  const successes = [...of('answered')].filter((request) => !of('refused').size || !of('public').has(request));
  return of('refused').size + of('forbidden').size >= successes.length;
}

/** Fails a run whose credential was never accepted, even if its public operations succeeded. */
export function refusedLogin(base: string, entries: readonly string[]): Failure | undefined {
  const evidence = new LoginEvidence();
  evidence.merge(entries);
  const refused = evidence.credentials.filter((credential) => isRefused(evidence, credential));
  if (!refused.length) return undefined;
  const names = refused.map((name) =>
    name
      .replace(/^TOKEN_OF_(.*)/, (_, role) => `the token of the role ${role.toLowerCase()}`)
      .replace(/^(?!COMBER_|the )(.*)/, 'the credentials in COMBER_HEADERS'),
  );
  const message = refused.includes(NO_CREDENTIAL)
    ? `${base} demands a login for all but its health checks. Give credentials in COMBER_API_TOKEN, COMBER_BASIC_AUTH or COMBER_HEADERS.`
    : `${base} refused ${names.join(' and ')}, so nothing behind that login was tested. Give credentials that are valid for this deploy.`;
  return { code: 'login-wall', message };
}
