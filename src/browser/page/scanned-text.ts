// Puts together the pieces of text that a scan passes.
import type { ControlPosition } from './control-position.ts';
import { SearchWord } from './search-word.ts';
import { TextLines } from './text-lines.ts';

const MAX_TEXT = 50_000;

/** A text node, or the edge of a block or of a time. */
export type TextPiece =
  | 'block-edge'
  | 'heading-end'
  | 'time-start'
  | 'time-end'
  | { text: string; isBlank: boolean; inControl: boolean; inRow: boolean; position: ControlPosition };

export interface ScannedText {
  /** The text in view, up to a limit. */
  text: string;
  wholeText: string;
  /** In the format of `Snapshot.text`. */
  lines: string;
  searchWord?: string;
}

export function joinText(pieces: readonly TextPiece[]): ScannedText {
  const lines = new TextLines();
  const searchWord = new SearchWord();
  let text = '';
  let wholeText = '';
  for (const piece of pieces) {
    if (piece === 'time-start') lines.beginTime();
    else if (piece === 'time-end') lines.endTime();
    else if (typeof piece === 'string') lines.end(piece === 'heading-end');
    else {
      if (!piece.inControl) lines.add(piece.text, piece.inRow);
      if (piece.isBlank) continue;
      if (piece.inRow) searchWord.add(piece.text, piece.position);
      wholeText += `${piece.text} `;
      if (text.length < MAX_TEXT) text = wholeText;
    }
  }
  return { text, wholeText, lines: String(lines), searchWord: searchWord.word };
}
