import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ComberError, toFailure } from '../model/errors.ts';
import type { Plan } from '../model/plan.ts';
import type { Result } from '../model/result.ts';
import type { Screenshot } from '../model/screenshots.ts';
import { writeAtomically } from '../settings/atomic-write.ts';
import { keptBaselineName } from '../settings/kept-baseline.ts';
import { renderHtml } from './html.ts';

/** The folder that receives a run's files. It is checked at once, so that a crawl is not wasted on it. */
export class RunFolder {
  readonly screenshots: Screenshot[] = [];
  private pictures = 0;
  /** Written by `finish` after result.json, so that the result comes first when the disk is nearly full. */
  private readonly plans = new Map<string, Plan>();
  private hasReplaced = false;
  private keptBaseline?: string;
  private readonly unwritten = new Map<string, string>();

  constructor(readonly path: string) {
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
    } catch (cause) {
      const message = `The folder ${JSON.stringify(path)} cannot be written (${toFailure(cause).message}). Name another with --out.`;
      throw new ComberError('bad-input', message, { cause });
    }
  }

  /** `png` is base64, where it is text. */
  addScreenshot(png: string | Buffer, { unit, way, signature, isBase }: Omit<Screenshot, 'file'>): Screenshot {
    const screenshot = { unit, file: `state-${this.screenshots.length + 1}.png`, way, signature, isBase };
    if (this.write(screenshot.file, typeof png === 'string' ? Buffer.from(png, 'base64') : png))
      this.screenshots.push(screenshot);
    return screenshot;
  }

  /** For an image that is no state's own, such as the baseline's. Gives its name. */
  addPicture(png: Buffer): string {
    const file = `picture-${++this.pictures}.png`;
    this.write(file, png);
    return file;
  }

  /** Gives the file's name. */
  addJson(name: string, data: unknown): string {
    this.write(name, `${JSON.stringify(data, null, 1)}\n`);
    return name;
  }

  read(file: string): Buffer {
    return readFileSync(join(this.path, file));
  }

  addPlan(plan: Plan, name = 'plan.json'): void {
    this.plans.set(name, plan);
  }

  /** Writes the result, then the plans and the report. Gives the reason if the result could not be written. */
  finish(result: Result): string | undefined {
    this.keepBaseline(result.runId);
    // The report is removed first, so that an earlier one never lies beside this result.
    this.remove('report.html');
    this.write('result.json', textOf(result));
    for (const [name, plan] of this.plans) this.write(name, `${JSON.stringify(plan)}\n`);
    this.plans.clear();
    this.write('report.html', renderHtml(result));
    return this.unwritten.get('result.json');
  }

  /** Call once the last result is written. The earlier one is removed only if this one can take its place. */
  close({ exitCode }: Result, warn: (message: string) => void): void {
    const [reason] = this.unwritten.values();
    if (reason)
      warn(`Not written to ${JSON.stringify(this.path)}: ${[...this.unwritten.keys()].join(', ')} (${reason}).`);
    if (!this.keptBaseline) return;
    const copy = JSON.stringify(join(this.path, this.keptBaseline));
    if (exitCode === 2) warn(`This run has no verdict, so the result that it replaces is kept as ${copy}.`);
    else this.remove(this.keptBaseline);
  }

  /** An earlier result may be someone's baseline. Renaming it needs no room on the disk. */
  private keepBaseline(runId: string): void {
    if (this.hasReplaced) return;
    const earlier = join(this.path, 'result.json');
    if (existsSync(earlier) && mayBeBaseline(earlier)) {
      renameSync(earlier, join(this.path, keptBaselineName(runId)));
      this.keptBaseline = keptBaselineName(runId);
    }
    this.hasReplaced = true;
  }

  /** A full disk must not end a crawl. The earlier file of that name is removed, as it would pass for this run's. */
  private write(name: string, content: string | Buffer): boolean {
    try {
      writeAtomically(join(this.path, name), content);
      this.unwritten.delete(name);
      return true;
    } catch (error) {
      this.unwritten.set(name, toFailure(error).message);
      this.remove(name);
      return false;
    }
  }

  private remove(name: string): void {
    try {
      rmSync(join(this.path, name), { force: true });
    } catch {
      // Writing to this name fails too, and is reported.
    }
  }
}

/** Records are most of a result and are not for people to read, so they go last, on one line. */
function textOf({ records, ...result }: Result): string {
  const text = JSON.stringify(result, null, 1);
  return `${records?.length ? `${text.slice(0, -2)},\n "records": ${JSON.stringify(records)}\n}` : text}\n`;
}

function mayBeBaseline(path: string): boolean {
  try {
    const { exitCode, part } = JSON.parse(readFileSync(path, 'utf8'));
    return exitCode !== 2 && !part;
  } catch {
    // What cannot be read may still be repaired by its owner.
    return true;
  }
}
