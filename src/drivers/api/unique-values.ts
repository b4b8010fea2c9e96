// Values that no record has yet, so that creating one cannot overwrite another.
import { randomInt, randomUUID } from 'node:crypto';
import { snakeCase } from './private-values.ts';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function uniqueWord(): string {
  return `comber${randomUUID().slice(0, 6)}`;
}

/** The first of `uniqueWord`'s words in a text. */
export function markIn(text = ''): string | undefined {
  return /comber[a-f\d]{6,}/.exec(text)?.[0];
}

/** A new value in the form of `sample`. Numbers stay within 32 bits. */
export function uniqueLike(sample: string | number, word: string): string | number {
  if (typeof sample === 'number') return randomInt(2 ** 30, 2 ** 31);
  if (/^\d+$/.test(sample)) return String(uniqueLike(0, word));
  if (UUID.test(sample)) return randomUUID();
  return sample.includes('@') ? `${word}@example.com` : word;
}

/** Whether a server may look a record up by this field of its body. */
export function isIdentifying(field: string): boolean {
  return /^_?(?:id|uuid|key|slug|sku|handle|login|e-?mail|title|(?:user_?)?name)$/i.test(field);
}

/** Whether a field surely takes any text. */
export function isProse(field: string): boolean {
  return /(?:^|_)(?:description|title|body|notes?|summary|comment|text|content|message)$/.test(snakeCase(field));
}
