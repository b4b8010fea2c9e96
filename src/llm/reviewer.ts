import type { Note } from '../model/finding.ts';
import type { ReviewedFinding, ReviewedPicture, Reviewer } from '../model/reviewer.ts';
import type { Picture } from '../model/screenshots.ts';
import { sizeOfPng } from '../model/screenshots.ts';
import { describeControl, describeStep } from '../model/step.ts';
import { excerpt } from '../safety/excerpt.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Claude } from './claude.ts';
import { COMMENTS, NOTES } from './prompts.ts';

const MAX_FINDINGS = 30;
const LAST_STEPS = 4;
const LONGEST = { message: 300, stack: 300, step: 120, note: 400 };
const IMAGES = { maxSize: 10, bytes: 1_500_000, side: 2000 };

export class ClaudeReviewer implements Reviewer {
  constructor(
    private readonly claude: Claude,
    private readonly redactor: Redactor,
  ) {}

  async explain(findings: readonly ReviewedFinding[]): Promise<Map<string, Note>> {
    const sent = findings.slice(0, MAX_FINDINGS);
    const reply = await this.claude.ask(
      NOTES,
      sent.map((each) => [this.describe(each)]),
    );
    const notes = new Map<string, Note>();
    for (const { finding, text, likelyNoise } of reply?.notes ?? []) {
      const signature = sent[finding]?.signature;
      if (signature && text.trim()) notes.set(signature, { text: this.short(text, 'note'), likelyNoise });
    }
    return notes;
  }

  async look(pictures: readonly ReviewedPicture[]): Promise<Map<Picture, string>> {
    let remaining = IMAGES.maxSize;
    const shown = pictures.filter(({ images }) => {
      if (images.length > remaining || !images.every(isSmall)) return false;
      remaining -= images.length;
      return true;
    });
    const reply = await this.claude.ask(
      COMMENTS,
      shown.map(({ picture: { shows, address, control }, images }) => {
        const location = control ? `${describeControl(control)} on ${address}` : address;
        return [`${shows}: ${this.short(location, 'message')}`, ...images];
      }),
    );
    const comments = new Map<Picture, string>();
    for (const { picture, text } of reply?.comments ?? []) {
      const reviewed = shown[picture];
      if (reviewed && text.trim()) comments.set(reviewed.picture, this.short(text, 'note'));
    }
    return comments;
  }

  private describe({ severity, kind, message, stack, steps, places }: ReviewedFinding): string {
    const [start, ...actions] = steps;
    return JSON.stringify({
      severity,
      kind,
      message: this.short(message, 'message'),
      stack: stack && this.short(stack, 'stack'),
      steps: [start, ...actions.slice(-LAST_STEPS)].map((step) => this.short(describeStep(step), 'step')),
      places: places.length,
    });
  }

  private short(text: string, what: keyof typeof LONGEST): string {
    return excerpt(this.redactor, text, LONGEST[what]);
  }
}

function isSmall(png: Buffer): boolean {
  const size = sizeOfPng(png);
  return !!size && png.length <= IMAGES.bytes && Math.max(size.width, size.height) <= IMAGES.side;
}
