import { accessSync, constants, copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ComberError, toFailure } from '../model/errors.ts';
import type { Plan } from '../model/plan.ts';
import type { Result, Screenshot } from '../model/result.ts';
import { writeWhole } from '../settings/whole-file.ts';
import { renderHtml } from './html.ts';

/** The folder that receives a run's files. It is checked at once, so that a crawl is not wasted on it. */
export class RunFolder {
  readonly screenshots: Screenshot[] = [];
  private pictures = 0;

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
  addScreenshot(unit: string, png: string | Buffer, way?: string): Screenshot {
    const file = `state-${this.screenshots.length + 1}.png`;
    this.write(file, typeof png === 'string' ? Buffer.from(png, 'base64') : png);
    this.screenshots.push({ unit, file, way });
    return { unit, file, way };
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
    this.write(name, `${JSON.stringify(plan)}\n`);
  }

  /** A run may replace its own baseline, but one with no verdict is none. `path` is the file that `stored` was read from. */
  rescueBaseline(path: string, stored: Result, result: Result, warn: (message: string) => void): void {
    const own = join(this.path, 'result.json');
    if (result.exitCode !== 2 || stored.exitCode === 2 || ![path, own].every(existsSync)) return;
    if (realpathSync.native(path) !== realpathSync.native(own)) return;
    const copy = join(this.path, `baseline-${result.runId}.json`);
    copyFileSync(own, copy);
    warn(`This run has no verdict, so the baseline that it replaces is kept as ${JSON.stringify(copy)}.`);
  }

  finish(result: Result): void {
    this.write('report.html', renderHtml(result));
    this.write('result.json', `${JSON.stringify(result, null, 1)}\n`);
  }

  private write(name: string, content: string | Buffer): void {
    writeWhole(join(this.path, name), content);
  }
}
