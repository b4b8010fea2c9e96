import { MASKED, maskField, maskFlags, maskText } from './audit-masks.ts';
import { KnownValues, SHORTEST_SECRET } from './known-values.ts';
import { redactPersonalData } from './personal-data.ts';
import { RecentCookies } from './recent-cookies.ts';
import { isSecretName, isWords, isWordsOrTicket, REDACTED, redactFields, redactShapes } from './secret-patterns.ts';
import { redactLinkTokens, tokensInUrl } from './tokens.ts';

const SHORTEST_TRUNCATED = 8;

function isSecret(name: string, member: unknown): boolean {
  return typeof member === 'string' && member !== '' && name !== 'signature' && isSecretName(name);
}

/** Whether it is a step that types a value. Comber made that value up, and a replay needs it. */
function isTyping({ type, control }: { type?: unknown; control?: { role?: unknown } }): boolean {
  return type === 'change' && /^(?:textbox|searchbox|spinbutton)$/.test(String(control?.role));
}

/** Takes secrets and personal data out of whatever is about to be written or shown. */
export class Redactor {
  private readonly secrets = new KnownValues(SHORTEST_TRUNCATED);
  /** Hidden too, but not before a signature is made. */
  private readonly others = new KnownValues(SHORTEST_TRUNCATED);
  private readonly cookies = new RecentCookies();

  /** `secretsOnly` is for a caller who asked for a page's content, and needs its links and URLs. */
  constructor(
    secrets: Iterable<string>,
    private readonly options: { secretsOnly?: boolean } = {},
  ) {
    for (const secret of secrets) this.learn(secret);
  }

  /** A secret that the run was given. */
  learn(secret: string): void {
    this.secrets.add(secret);
  }

  /** A cookie that the app has set during the crawl. */
  learnCookie(name: string, value: string): void {
    this.cookies.add(name, value);
  }

  /** A URL that the user gave, which may hold a share token. */
  learnUrl(address: string): void {
    for (const token of tokensInUrl(address)) this.others.add(token);
  }

  /** Someone's data, to be hidden where it follows `prefix`, such as `name=`. */
  learnPrivate(prefix: string, value: string): void {
    this.others.add(value, prefix);
  }

  /** The text that a signature is made from. Ignore rules name signatures, so what this masks must never change. */
  forSignature(text: string): string {
    if (text.length < SHORTEST_SECRET) return text;
    return redactFields(redactShapes(this.secrets.redact(text)), isWords);
  }

  text(text: string): string {
    return this.redactPrivate(this.withoutSecrets(text));
  }

  /** As `text`, but leaves personal data and the tokens of links. */
  withoutSecrets(text: string): string {
    if (text.length < SHORTEST_SECRET) return text;
    // Shapes come first: a cookie may hold only a part of a JWT, whose rest would then have no shape.
    return redactFields(this.redactLearnt(redactShapes(this.secrets.redact(text))), isWordsOrTicket);
  }

  /** A copy of JSON-like data with every string redacted. */
  deep<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.deep(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => {
      if (name === 'value' && typeof member === 'string' && isTyping(value)) return [name, this.withoutSecrets(member)];
      return [name, isSecret(name, member) ? REDACTED : this.deep(member)];
    });
    return Object.fromEntries(members);
  }

  /** As `deep`, with the further masks of an audit trail. */
  forAudit<T>(value: T): T {
    if (typeof value === 'string') {
      // Blobs come before link tokens, which would take only a part of one that holds a slash.
      const masked = maskText(this.withoutSecrets(value.replaceAll(MASKED, REDACTED)));
      return this.redactPrivate(masked).replaceAll(REDACTED, MASKED) as T;
    }
    if (Array.isArray(value)) return maskFlags(value).map((item) => this.forAudit(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      this.redactLearnt(this.secrets.redact(name)),
      maskField(name, member) ?? (isSecret(name, member) ? MASKED : this.forAudit(member)),
    ]);
    return Object.fromEntries(members);
  }

  private redactPrivate(text: string): string {
    return this.options.secretsOnly || text.length < SHORTEST_SECRET
      ? text
      : redactPersonalData(redactLinkTokens(text));
  }

  private redactLearnt(text: string): string {
    return this.cookies.values.redact(this.others.redact(text));
  }
}
