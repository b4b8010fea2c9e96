import { clip } from '../model/clip.ts';
import type { Redactor } from './redact.ts';

const LONGEST_EXCERPT = 300;

/** Untrusted text, shortened to one line. It is redacted first, since a truncated secret would not be recognised. */
export function excerpt(redactor: Redactor, text: string, longest = LONGEST_EXCERPT): string {
  return clip(redactor.text(text).replace(/\s+/g, ' ').trim(), longest);
}
