import type { LedgerEntry } from './ledger.ts';
import type { PictureSubject } from './picker.ts';

const MAX_COMPARED = 100;
export const LARGEST_COMPARED_BYTES = 2_000_000;

export interface Screenshot {
  /** The ledger entry of the page, or of the control after which it was taken. */
  unit: string;
  /** Relative to the run's folder. */
  file: string;
  /** A hash of the steps taken since the page loaded, if there were any. Only screenshots with the same hash are compared. */
  way?: string;
  /** The fail or change that it shows, with the control outlined. Such a screenshot is never compared. */
  signature?: string;
  /** With `signature`: it shows the baseline after the same steps. */
  isBase?: true;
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

/** The files that a later run compares its own with, by unit: each unit's first screenshot, pages before controls. */
export function screenshotsToCompare({
  screenshots,
  exhaustivenessLedger,
}: {
  screenshots: Screenshot[];
  exhaustivenessLedger: LedgerEntry[];
}): Map<string, string> {
  // A stored result's screenshots have not been checked.
  const listed = [screenshots].flat().filter((each) => typeof each?.file === 'string' && !each.signature);
  const files = new Map(listed.reverse().map(({ unit, file }) => [unit, file]));
  const pictured = exhaustivenessLedger.filter(({ id }) => files.has(id));
  const isControl = ({ role }: { role: string }): number => Number(role !== 'page');
  const chosen = pictured.sort((a, b) => isControl(a) - isControl(b)).slice(0, MAX_COMPARED);
  return new Map(chosen.map(({ id }) => [id, files.get(id) as string]));
}

export function filesOfPicture({ file, change }: Picture): string[] {
  return change ? [file, change.before, change.diff] : [file];
}

const SIGNATURE = '89504e470d0a1a0a0000000d49484452';

/** Read from the header, so that an image can be refused before it is unpacked. */
export function sizeOfPng(png: Buffer): { width: number; height: number } | undefined {
  if (png.length < 24 || png.toString('hex', 0, 16) !== SIGNATURE) return undefined;
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}
