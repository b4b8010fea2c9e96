import type { LedgerEntry } from './ledger.ts';
import type { PictureSubject } from './picker.ts';
export declare const LARGEST_COMPARED_BYTES = 2000000;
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
    control?: {
        role: string;
        name: string;
    };
    file: string;
    /** For a change: the baseline's screenshot, one that marks the pixels that differ, and their share. */
    change?: {
        before: string;
        diff: string;
        percent: number;
    };
    /** Claude's comment. */
    note?: string;
}
/** The files that a later run compares its own with, by unit: each unit's first screenshot, pages before controls. */
export declare function screenshotsToCompare({ screenshots, exhaustivenessLedger, }: {
    screenshots: Screenshot[];
    exhaustivenessLedger: LedgerEntry[];
}): Map<string, string>;
export declare function filesOfPicture({ file, change }: Picture): string[];
/** Read from the header, so that an image can be refused before it is unpacked. */
export declare function sizeOfPng(png: Buffer): {
    width: number;
    height: number;
} | undefined;
