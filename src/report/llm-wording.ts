// The wording of what Claude said and of what the pictures show. `quote` gets every text that is not our own.

import { clip } from '../model/clip.ts';
import type { Note } from '../model/finding.ts';
import type { Result } from '../model/result.ts';
import type { LlmUse } from '../model/reviewer.ts';
import type { Picture } from '../model/screenshots.ts';
import { describeControl } from '../model/step.ts';
import { count } from './wording.ts';

type Quote = (text: string) => string;

const PICTURE_SUBJECTS = {
  canvas: 'A canvas',
  upload: 'After choosing a file',
  drag: 'After a drag',
  change: 'A change',
};

export function labelOfNote(note?: Note): string {
  return `Claude's note${note?.likelyNoise ? ' (likely noise)' : ''}`;
}

export function describePicture({ shows, address, control, change }: Picture, quote: Quote = String): string {
  const what = change ? `${Number(change.percent)}% of pixels differ from the baseline` : PICTURE_SUBJECTS[shows];
  const place = control && shows !== 'canvas' ? `${describeControl(control)} on ${address}` : address;
  return `${what}: ${quote(clip(place))}`;
}

export function describeLlm({ extra }: Pick<Result, 'extra'>, quote: Quote = String): string | undefined {
  if (!extra.llm) return undefined;
  const { model, calls, unanswered, inputTokens, outputTokens, note } = extra.llm as LlmUse;
  const use = `${count(calls, 'call')}${unanswered ? ` (${Number(unanswered)} unanswered)` : ''}, ${count(inputTokens + outputTokens, 'token')}`;
  return `${quote(clip(model))}: ${use}${note ? `. ${quote(clip(note))}` : ''}`;
}
