const LONGEST_MESSAGE = 400;

/** It never cuts a surrogate pair in half. */
export function clip(text: string, longest = LONGEST_MESSAGE): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
