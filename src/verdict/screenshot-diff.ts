// Compares screenshots with the baseline's. What it finds is shown, and never gates.
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Result } from '../model/result.ts';
import { LARGEST_COMPARED_BYTES, screenshotsToCompare, sizeOfPng } from '../model/screenshots.ts';

const MAX_PIXELS = 4_200_000;
/** A text cursor that blinks is smaller than this. */
const MIN_PIXELS = 50;

export interface Difference {
  /** A PNG that marks the pixels. */
  diff: Buffer;
  percent: number;
}

/** The baseline's screenshots by unit, from its folder. They are read before the crawl, which may write there. */
export function readScreenshots(stored: Result, folder: string): Map<string, Buffer> {
  const images = new Map<string, Buffer>();
  for (const [unit, file] of screenshotsToCompare(stored)) {
    const png = readPng(join(folder, basename(file)));
    if (png) images.set(unit, png);
  }
  return images;
}

function readPng(path: string): Buffer | undefined {
  try {
    const stats = statSync(path);
    const png = stats.isFile() && stats.size <= LARGEST_COMPARED_BYTES ? readFileSync(path) : undefined;
    const size = png && sizeOfPng(png);
    return size && size.width * size.height <= MAX_PIXELS ? png : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if they look the same, or cannot be compared, as when the viewport has changed. */
export function compare(before: Buffer, after: Buffer): Difference | undefined {
  if (before.equals(after) || JSON.stringify(sizeOfPng(before)) !== JSON.stringify(sizeOfPng(after))) return undefined;
  try {
    const old = PNG.sync.read(before);
    const { data, width, height } = PNG.sync.read(after);
    const marks = new PNG({ width, height });
    const pixels = pixelmatch(old.data, data, marks.data, width, height);
    if (pixels < MIN_PIXELS) return undefined;
    const percent = Math.ceil((10_000 * pixels) / (width * height)) / 100;
    return { diff: PNG.sync.write(marks, { filterType: 0, deflateLevel: 3 }), percent };
  } catch {
    return undefined;
  }
}
