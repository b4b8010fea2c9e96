import type { WriteRisk } from '../model/deploy.ts';
import type { Refusal } from '../model/ledger.ts';
import { entriesOf, readingsOf, Vocabulary } from './vocabulary.ts';
import * as lists from './word-lists.ts';

export const destroying = new Vocabulary(lists.DESTROYING, lists.DESTROYING_OBJECTS);
const risky = new Vocabulary(lists.RISKY, lists.RISKY_OBJECTS);
const committing = new Vocabulary(lists.COMMITTING);
const confirming = new Vocabulary(lists.CONFIRMING);
const harmfulAlone = entriesOf(lists.HARMFUL_ALONE);
const committingAlone = entriesOf(lists.COMMITTING_ALONE);

function harmIn(words: string[], writeRisk: WriteRisk): string | undefined {
  const whole = words.filter((word) => !/^\d+$/.test(word)).join(' ');
  const harm = destroying.find(words) ?? risky.find(words) ?? harmfulAlone.get(whole);
  if (harm || writeRisk === 'writes-blocked') return harm;
  const commit = committing.find(words) ?? committingAlone.get(whole);
  return commit ?? (writeRisk === 'unguarded' ? confirming.find(words) : undefined);
}

/** Why a control must not be used, based on every source of its name. */
export function refuseName(labels: readonly string[], writeRisk: WriteRisk): Refusal | undefined {
  for (const words of labels.flatMap(readingsOf)) {
    const detail = harmIn(words, writeRisk);
    if (detail) return { reason: 'unsafe-name', detail };
  }
  const isNamed = labels.some((label) => /[\p{L}\p{N}]/u.test(label));
  return writeRisk !== 'writes-blocked' && !isNamed ? { reason: 'unsafe-name', detail: 'unnamed' } : undefined;
}

/** Whether a name that the user typed is a control's whole name. Case, accents and punctuation do not matter. */
export function isSameName(given: string, name: string): boolean {
  const [first, second] = [given, name].map((text) => readingsOf(text)[0]?.join(' '));
  return !!first && first === second;
}
