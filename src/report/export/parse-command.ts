// Parses a finding's `replay` command. Only it holds an API request and a crawl's flags, in merged and older results
// too.

/** Text as it stands, or the name of a variable that the shell would fill in. */
export type Piece = string | { variable: string };
export type Word = Piece[];

const WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/gs;
const PART = /'([^']*)'|"([^"]*)"|\\(.)|([^'"\\]+)/gs;

/** Reads back a command that Comber wrote. */
export function wordsOf(command: string): Word[] {
  return (command.match(WORD) ?? []).map((word) =>
    [...word.matchAll(PART)].flatMap(([, single, double, escaped, bare]): Piece[] => {
      if (double === undefined) return [single ?? escaped ?? bare ?? ''];
      return double.split(/\$(\w+)/).map((piece, index) => (index % 2 ? { variable: piece } : piece));
    }),
  );
}

export function textOf(word: Word = []): string {
  return word.map((piece) => (typeof piece === 'string' ? piece : `$${piece.variable}`)).join('');
}

/** The word after each use of an option. */
export function valuesOf(words: readonly Word[], option: string): Word[] {
  return words.filter((_, index) => textOf(words[index - 1]) === option);
}
