// Comments on a run. Nothing here bears on a severity, a status or the gate.
import type { Finding } from './finding.ts';
import type { PictureSubject } from './picker.ts';
import type { Result } from './result.ts';

const MOST_COMPARED = 100;
export const LARGEST_COMPARED_BYTES = 2_000_000;

/** What Claude says of a finding. It has read the app's text, so this is no more to be trusted than that. */
export interface Note {
  text: string;
  likelyNoise: boolean;
}

/** A screenshot that is worth a look. Files are relative to the run's folder. */
export interface Picture {
  shows: PictureSubject | 'change';
  address: string;
  /** The control that it shows, or after which it was taken. */
  control?: { role: string; name: string };
  file: string;
  /** For a change: the baseline's screenshot, one that marks the pixels that differ, and their share. */
  change?: { before: string; diff: string; percent: number };
  /** Claude's comment. */
  note?: string;
}

/** What `extra.llm` says. */
export interface LlmUse {
  model: string;
  calls: number;
  /** Calls that failed or were given up. The API gives no count of their tokens. */
  unanswered: number;
  inputTokens: number;
  outputTokens: number;
  /** Why some or all of the run went without Claude. */
  note?: string;
}

export type ReviewedFinding = Pick<
  Finding,
  'signature' | 'kind' | 'severity' | 'message' | 'stack' | 'steps' | 'places'
>;

export interface ReviewedPicture {
  picture: Picture;
  /** PNG files: for a change, the baseline's and then this run's. */
  images: Buffer[];
}

/** Takes what matters most first, and may leave out the rest. None of its methods throws. */
export interface Reviewer {
  /** By signature. */
  explain(findings: readonly ReviewedFinding[]): Promise<Map<string, Note>>;
  look(exhibits: readonly ReviewedPicture[]): Promise<Map<Picture, string>>;
}

/** The files that a later run compares its own with, by unit: each unit's first screenshot, pages before controls. */
export function screenshotsToCompare({ screenshots, exhaustivenessLedger }: Result): Map<string, string> {
  // A stored result's screenshots have not been checked.
  const listed = [screenshots].flat().filter((each) => typeof each?.file === 'string');
  const files = new Map(listed.reverse().map(({ unit, file }) => [unit, file]));
  const pictured = exhaustivenessLedger.filter(({ id }) => files.has(id));
  const isControl = ({ role }: { role: string }): number => Number(role !== 'page');
  const chosen = pictured.sort((a, b) => isControl(a) - isControl(b)).slice(0, MOST_COMPARED);
  return new Map(chosen.map(({ id }) => [id, files.get(id) as string]));
}

export function filesOfPicture({ file, change }: Picture): string[] {
  return change ? [file, change.before, change.diff] : [file];
}
