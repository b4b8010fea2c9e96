import { percentDecode } from '../model/template.ts';
import { MASKED, maskField, maskFlags, maskText } from './audit-masks.ts';
import { escapeRegExp } from './patterns.ts';
import { isSecretName, REDACTED, redactFields, redactShapes } from './secret-patterns.ts';

const SHORTEST_SECRET = 6;
const SHORTEST_STUMP = 8;
/** Short words and numbers, locales and common settings: redacting these would tear holes in ordinary text. */
const PLAIN =
  /^(?:[a-z]{1,7}|\d{1,7}|[a-z]{2}[-_][a-z]{2,4}|undefined|disabled|accepted|rejected|declined|dismissed|expanded|collapsed|necessary|essential|production|development|password|application\/json|no-cache)$/i;

/** The forms in which a value turns up in addresses, JSON and headers. */
function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const json = JSON.stringify(secret).slice(1, -1);
  const base64 = bytes.toString('base64');
  return [
    secret,
    percentDecode(secret),
    encodeURI(wellFormed),
    encodeURIComponent(wellFormed),
    new URLSearchParams({ _: secret }).toString().slice(2),
    json,
    json.replaceAll('/', '\\/'),
    base64,
    base64.replaceAll('=', ''),
    encodeURIComponent(base64),
    bytes.toString('base64url'),
  ];
}

function isSecret(name: string, member: unknown): boolean {
  return typeof member === 'string' && member !== '' && name !== 'signature' && isSecretName(name);
}

function isWorthHiding(value: string): boolean {
  return value.length >= SHORTEST_SECRET && !PLAIN.test(value) && !REDACTED.includes(value);
}

/** How much of a secret stands at an index. Long texts are cut before they get here, and a secret with them. */
function lengthShown(spelling: string, text: string, index: number): number {
  let length = SHORTEST_SECRET;
  while (length < spelling.length && spelling[length] === text[index + length]) length++;
  const isCut = length >= SHORTEST_STUMP && /^"?$/.test(text.slice(index + length, index + length + 2));
  return length === spelling.length || isCut ? length : 0;
}

/** Takes secrets out of whatever is about to be written or shown. */
export class Redactor {
  /** Known spellings by how they start, so that one pass over a text finds them all. */
  private readonly known = new Map<string, Set<string>>();
  private starts?: RegExp;

  constructor(secrets: Iterable<string>) {
    for (const secret of secrets) this.learn(secret);
  }

  learn(secret: string): void {
    if (!isWorthHiding(secret)) return;
    for (const spelling of spellingsOf(secret).filter(isWorthHiding)) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      if (!this.known.has(start)) this.starts = undefined;
      this.known.set(start, (this.known.get(start) ?? new Set<string>()).add(spelling));
    }
  }

  /** A cookie that the app has set during the crawl. */
  learnCookie(_name: string, value: string): void {
    this.learn(value);
  }

  /** The text that a signature is made from. Ignore rules name signatures, so what this masks must never change. */
  forSignature(text: string): string {
    return this.text(text);
  }

  text(text: string): string {
    if (text.length < SHORTEST_SECRET) return text;
    return redactFields(redactShapes(this.redactKnown(text)));
  }

  /** A copy of JSON-like data with every string redacted. */
  deep<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.deep(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      name,
      isSecret(name, member) ? REDACTED : this.deep(member),
    ]);
    return Object.fromEntries(members);
  }

  /** As `deep`, with the further masks of an audit trail. */
  forAudit<T>(value: T): T {
    if (typeof value === 'string') return maskText(this.text(value.replaceAll(MASKED, REDACTED))) as T;
    if (Array.isArray(value)) return maskFlags(value).map((item) => this.forAudit(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      this.redactKnown(name),
      maskField(name, member) ?? (isSecret(name, member) ? MASKED : this.forAudit(member)),
    ]);
    return Object.fromEntries(members);
  }

  private redactKnown(text: string): string {
    if (!this.known.size) return text;
    this.starts ??= new RegExp([...this.known.keys()].map(escapeRegExp).join('|'), 'g');
    let result = '';
    let copied = 0;
    for (let match = this.starts.exec(text); match; match = this.starts.exec(text)) {
      const { index } = match;
      // Secrets may overlap, so the search goes on from the next character.
      this.starts.lastIndex = index + 1;
      let length = 0;
      for (const spelling of this.known.get(match[0]) ?? [])
        length = Math.max(length, lengthShown(spelling, text, index));
      if (!length) continue;
      if (index >= copied) result += text.slice(copied, index) + REDACTED;
      copied = Math.max(copied, index + length);
    }
    return result + text.slice(copied);
  }
}
