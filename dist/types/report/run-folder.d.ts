import type { Plan } from '../model/plan.ts';
import type { Result } from '../model/result.ts';
import type { Screenshot } from '../model/screenshots.ts';
/** The folder that receives a run's files. It is checked at once, so that a crawl is not wasted on it. */
export declare class RunFolder {
    readonly path: string;
    readonly screenshots: Screenshot[];
    private pictures;
    /** Written by `finish` after result.json, so that the result comes first when the disk is nearly full. */
    private readonly plans;
    private hasReplaced;
    private keptBaseline?;
    private readonly unwritten;
    constructor(path: string);
    /** `png` is base64, where it is text. */
    addScreenshot(png: string | Buffer, { unit, way, signature, isBase }: Omit<Screenshot, 'file'>): Screenshot;
    /** For an image that is no state's own, such as the baseline's. Gives its name. */
    addPicture(png: Buffer): string;
    /** Gives the file's name. */
    addJson(name: string, data: unknown): string;
    read(file: string): Buffer;
    addPlan(plan: Plan, name?: string): void;
    /** Writes the result, then the plans and the report. Gives the reason if the result could not be written. */
    finish(result: Result): string | undefined;
    /** Call once the last result is written. The earlier one is removed only if this one can take its place. */
    close({ exitCode }: Result, warn: (message: string) => void): void;
    /** An earlier result may be someone's baseline. Renaming it needs no room on the disk. */
    private keepBaseline;
    /** A full disk must not end a crawl. The earlier file of that name is removed, as it would pass for this run's. */
    private write;
    private remove;
}
