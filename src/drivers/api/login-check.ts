import { stableHash } from '../../model/hash.ts';
import type { Answer, DescribedCall, Limits, Reply, Secret } from './call.ts';
import { Client } from './client.ts';
import { LoginEvidence, NO_CREDENTIAL } from './login-evidence.ts';
import type { Logins } from './logins.ts';
import { type Denial, denialOf, errorsIn } from './replies.ts';

const HEALTH =
  '_{0,2}(?:health\\w*|live\\w*|read(?:y|yz|iness)|ping|status|version|info|metrics|time|hello|openapi|swagger|schema)';
/** Health checks are usually public, so their success says nothing about the credentials. */
const HEALTH_PATH = new RegExp(
  `^(?:/(?:api|v\\d+|actuator|public|-))*(?:/${HEALTH}(?:[/.-]\\w+)?)?/?$|/health\\w*$`,
  'i',
);
const HEALTH_FIELD = new RegExp(`^[^{]*\\{\\s*(?:api|server)?${HEALTH}\\b`, 'i');
const LOGIN_HEADER = /^(?:authorization|cookie)$|api-?key|token/;

interface Success {
  credential: string;
  call: DescribedCall;
  limits?: Limits;
  outline: string;
}

function hashOf({ method, url, body }: DescribedCall): string {
  return stableHash(`${method} ${url} ${body}`);
}

function isHealthCheck({ url, body }: DescribedCall): boolean {
  const query = /"query"\s*:\s*"([^"]{0,300})/.exec(body ?? '')?.[1];
  return query ? HEALTH_FIELD.test(query.replaceAll('\\n', ' ')) : HEALTH_PATH.test(new URL(url).pathname);
}

function outcomeOf(call: DescribedCall, answer: Answer): Denial | 'success' | undefined {
  const { status } = answer;
  return denialOf(call, answer) ?? (status >= 200 && status < 300 && !errorsIn(answer).length ? 'success' : undefined);
}

/** The start of a response without its strings and numbers, which tells `{"me":null}` from a user. */
function outlineOf({ text }: Answer): string {
  return text
    .slice(0, 4000)
    .replace(/"[^"]*"?|[^"{}[\]n]+/g, '')
    .slice(0, 8);
}

/**
 * Finds out whether the API takes our credentials. A success does not show that, as the operation may be public. So
 * once a credential has been denied, reads that succeeded are sent again without it, until one of them needs it.
 */
export class LoginCheckingClient extends Client {
  readonly evidence = new LoginEvidence();
  private readonly unchecked = new Map<string, Success>();
  private logins?: Logins;
  private isEager = false;

  /** `isEager`: check a credential even if this run sees no denial. */
  useLogins(logins: Logins, { isEager }: { isEager: boolean }): void {
    this.logins = logins;
    this.isEager = isEager;
  }

  override async send(call: DescribedCall, limits?: Limits, redirects?: number): Promise<Reply> {
    const reply = await super.send(call, limits, redirects);
    if (!redirects && !call.isVaried && 'answer' in reply) this.note(call, limits, reply.answer);
    return reply;
  }

  async checkLogins(): Promise<void> {
    const { evidence } = this;
    if (!this.isEager && !evidence.credentials.some((credential) => evidence.isInDoubt(credential))) return;
    for (const [key, success] of this.unchecked) {
      const { credential, call, limits } = success;
      if (!this.isEager && !evidence.isInDoubt(credential)) continue;
      this.unchecked.delete(key);
      if (evidence.of(credential, 'accepted').size) continue;
      const secrets = call.secrets.filter((secret) => !this.isLogin(secret));
      const reply = await super.send({ ...call, secrets }, limits);
      if ('answer' in reply) this.compare(success, reply.answer);
      else if ('refusal' in reply) return;
    }
  }

  private get hasToken(): boolean {
    return !!(this.logins?.main ?? this.logins?.key);
  }

  /** When there is a token, the other headers only get past the preview's protection. */
  private isLogin(secret: Secret): boolean {
    if (!this.logins?.previewSecrets.includes(secret)) return true;
    return !this.hasToken && LOGIN_HEADER.test(secret.name) && !secret.value.startsWith('Basic ');
  }

  private note(call: DescribedCall, limits: Limits | undefined, answer: Answer): void {
    const request = hashOf(call);
    const secret = call.secrets.find((each) => this.isLogin(each));
    if (!secret && this.hasToken) {
      // The check for `broken-auth` has repeated a read without its credentials, which saves doing so here.
      for (const credential of this.evidence.credentials) {
        const success = this.unchecked.get(`${credential} ${request}`);
        if (success && this.unchecked.delete(`${credential} ${request}`)) this.compare(success, answer);
      }
      return;
    }
    const credential = (secret && /\$(\w+)/.exec(secret.shown)?.[1]) ?? NO_CREDENTIAL;
    if (this.evidence.of(credential, 'accepted').size) return;
    const outcome = outcomeOf(call, answer);
    if (outcome === 'success') {
      if (!isHealthCheck(call)) this.evidence.add(credential, call.access === 'open' ? 'open' : 'answered', request);
      if (secret && (call.method === 'GET' || call.isRead))
        this.unchecked.set(`${credential} ${request}`, { credential, call, limits, outline: outlineOf(answer) });
      return;
    }
    // A second role is meant to be forbidden the records of the first.
    const isOtherRole = credential.startsWith('TOKEN_OF_') && this.logins?.main?.shown !== `$${credential}`;
    if (outcome && call.access !== 'denied' && !(isOtherRole && outcome === 'forbidden'))
      this.evidence.add(credential, outcome, request);
  }

  private compare({ credential, call, outline }: Success, anonymous: Answer): void {
    if (anonymous.status >= 500) return;
    const isSame =
      outcomeOf(call, anonymous) === 'success' && (isHealthCheck(call) || outlineOf(anonymous) === outline);
    this.evidence.add(credential, isSame ? 'public' : 'accepted', hashOf(call));
  }
}
