import { tidy } from './dom.ts';

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 1000;
const MAX_HEADING_LENGTH = 60;

/** Joins the pieces of text that a scan passes into the lines that a person sees, in the format of `Snapshot.text`. */
export class TextLines {
  private readonly lines: string[] = [];
  private line = '';
  private isInRow = false;
  private heading = '';
  private time?: 'begun' | 'written';

  add(text: string, isInRow: boolean): void {
    if (this.lines.length >= MAX_LINES) return;
    if (this.line.length < MAX_LINE_LENGTH && this.time !== 'written') this.line += this.time ? '(time)' : text;
    this.time &&= 'written';
    this.isInRow = isInRow;
  }

  /** What the page marks as a time is one in any language, so it is left out. */
  beginTime(): void {
    this.time = 'begun';
  }

  endTime(): void {
    this.time = undefined;
  }

  /** Call where a block begins or ends. */
  end(isHeading = false): void {
    if (!this.line) return;
    const line = tidy(this.line, MAX_LINE_LENGTH);
    this.line = '';
    if (!line) return;
    this.lines.push(this.isInRow ? `${line}\t${this.heading}` : line);
    if (isHeading && !this.isInRow) this.heading = line.length > MAX_HEADING_LENGTH ? '' : line;
  }

  toString(): string {
    this.end();
    return this.lines.join('\n');
  }
}
