import type { Plan } from '../model/plan.ts';
import type { Result, Screenshot } from '../model/result.ts';
/** The folder that receives a run's files. It is checked at once, so that a crawl is not wasted on it. */
export declare class RunFolder {
    readonly path: string;
    readonly screenshots: Screenshot[];
    private pictures;
    constructor(path: string);
    /** `png` is base64, where it is text. */
    addScreenshot(unit: string, png: string | Buffer, way?: string): Screenshot;
    /** For an image that is no state's own, such as the baseline's. Gives its name. */
    addPicture(png: Buffer): string;
    /** Gives the file's name. */
    addJson(name: string, data: unknown): string;
    read(file: string): Buffer;
    addPlan(plan: Plan, name?: string): void;
    /** A run may replace its own baseline, but one with no verdict is none. `path` is the file that `stored` was read from. */
    rescueBaseline(path: string, stored: Result, result: Result, warn: (message: string) => void): void;
    finish(result: Result): void;
    private write;
}
