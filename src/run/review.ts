// Adds notes and pictures to a run, from Claude and from the screenshot diff. Neither affects the verdict.
import { dirname } from 'node:path';
import type { CrawlState } from '../engine/crawl-state.ts';
import type { Advisers } from '../llm/open-claude.ts';
import { toFailure } from '../model/errors.ts';
import type { Note } from '../model/finding.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Result } from '../model/result.ts';
import type { LlmUse, ReviewedPicture } from '../model/reviewer.ts';
import type { Picture } from '../model/screenshots.ts';
import type { RunFolder } from '../report/run-folder.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import type { Difference } from '../verdict/screenshot-diff.ts';

const MAX_CHANGES = 20;
const MAX_SUBJECTS = 6;

interface AdviserOptions {
  redactor: Redactor;
  warn(message: string): void;
  signal?: AbortSignal;
}

export interface ReviewResult {
  /** By signature. */
  notes: Map<string, Note>;
  pictures?: Picture[];
  llm?: LlmUse;
}

/** Throws a ComberError if Claude is asked for and cannot be used. */
export async function openAdvisers(
  settings: Settings,
  env: NodeJS.ProcessEnv,
  surroundings: AdviserOptions,
): Promise<Advisers | undefined> {
  return settings.llm ? (await import('../llm/open-claude.ts')).openClaude(settings, env, surroundings) : undefined;
}

export class Review {
  private reviewed?: Promise<ReviewResult>;

  private constructor(
    private readonly folder: RunFolder,
    private readonly warn: (message: string) => void,
    private readonly advisers: Advisers | undefined,
    private readonly stored: Result | undefined,
    private readonly earlier?: { images: Map<string, Buffer>; pixels: typeof import('../verdict/screenshot-diff.ts') },
  ) {}

  static async open(
    job: { settings: Settings; advisers?: Advisers; stored?: Result; warn(message: string): void },
    folder: RunFolder,
  ): Promise<Review> {
    const { settings, advisers, stored, warn } = job;
    if (!settings.screenshots || !settings.baseline || !stored?.screenshots?.length || stored.exitCode === 2)
      return new Review(folder, warn, advisers, stored);
    const pixels = await import('../verdict/screenshot-diff.ts');
    const images = pixels.readScreenshots(stored, dirname(settings.baseline));
    if (!images.size) warn("No screenshot is compared, as the baseline's do not lie beside its result.");
    return new Review(folder, warn, advisers, stored, { images, pixels });
  }

  /** Starts the review of what has been found so far. Later calls do nothing, so a run waits for one review only. */
  begin(crawlState: CrawlState): void {
    this.reviewed ??= this.review(crawlState).catch((error) => {
      this.warn(`The run has no notes or pictures: ${toFailure(error).message}`);
      return { notes: new Map() };
    });
  }

  async finish(crawlState: CrawlState): Promise<ReviewResult> {
    this.begin(crawlState);
    return { ...((await this.reviewed) as ReviewResult), llm: this.advisers?.close() };
  }

  private async review(crawlState: CrawlState): Promise<ReviewResult> {
    const { advisers, earlier, stored } = this;
    if (!advisers && !earlier) return { notes: new Map() };
    advisers?.picker.close();
    const known = new Set(stored?.findings.map(({ signature }) => signature));
    const isKnown = ({ signature }: { signature: string }): number => Number(known.has(signature));
    const findings = crawlState.findings.filter(({ severity }) => severity !== 'info');
    const notes = advisers?.reviewer.explain(findings.sort((a, b) => isKnown(a) - isKnown(b)));

    const entries = new Map(crawlState.ledger.map((entry) => [entry.id, entry]));
    const candidates = [...this.subjects(entries), ...(await this.changes(entries))];
    const comments = await advisers?.reviewer.look(candidates);
    const pictures = candidates
      .map(({ picture }) => ({ ...picture, note: comments?.get(picture) }))
      .filter(({ note, change }) => note || change);
    return { notes: (await notes) ?? new Map(), pictures: pictures.length ? pictures : undefined };
  }

  /** Picks from each kind of subject in turn, so that many canvases do not displace the one upload. */
  private subjects(entries: ReadonlyMap<string, LedgerEntry>): ReviewedPicture[] {
    const met = { canvas: 0, upload: 0, drag: 0 };
    const subjects = [...(this.advisers?.picker.subjects ?? [])].flatMap(([unit, shows]) => {
      const file = this.folder.screenshots.findLast((each) => each.unit === unit && !each.signature)?.file;
      const entry = entries.get(unit);
      return file && entry ? [{ turn: met[shows]++, picture: { shows, ...placeOf(entry), file } }] : [];
    });
    return subjects
      .sort((a, b) => a.turn - b.turn)
      .slice(0, MAX_SUBJECTS)
      .map(({ picture }) => ({ picture, images: [this.folder.read(picture.file)] }));
  }

  /** The largest first. */
  private async changes(entries: ReadonlyMap<string, LedgerEntry>): Promise<ReviewedPicture[]> {
    if (!this.earlier) return [];
    const { folder } = this;
    const { images, pixels } = this.earlier;
    const found: (Difference & { entry: LedgerEntry; file: string; before: Buffer; after: Buffer })[] = [];
    for (const [unit, before] of images) {
      const { way } = this.stored?.screenshots.find((each) => each?.unit === unit && !each.signature) ?? {};
      const file = folder.screenshots.find((each) => each.unit === unit && each.way === way && !each.signature)?.file;
      const entry = entries.get(unit);
      if (!file || !entry || found.length === MAX_CHANGES) continue;
      const after = folder.read(file);
      const difference = pixels.compare(before, after);
      if (difference) found.push({ ...difference, entry, file, before, after });
      // Yield, so that LLM calls and replays go on between images.
      await new Promise(setImmediate);
    }
    return found
      .sort((a, b) => b.percent - a.percent)
      .map(({ entry, file, before, after, diff, percent }) => {
        const change = { before: folder.addPicture(before), diff: folder.addPicture(diff), percent };
        return { picture: { shows: 'change', ...placeOf(entry), file, change }, images: [before, after] };
      });
  }
}

function placeOf({ address, role, name }: LedgerEntry): Pick<Picture, 'address' | 'control'> {
  return { address, control: role === 'page' ? undefined : { role, name } };
}
