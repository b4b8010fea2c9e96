import type { Finding } from './finding.ts';
export type LedgerOutcome = 'exercised' | 'followed' | 'branched' | 'skipped' | 'blocked' | 'blind-spot';
interface ReasonInfo {
    outcome: LedgerOutcome;
    meaning: string;
    /** The run cannot call itself exhaustive. */
    gap?: true;
    /** Another unit stands for this one, so coverage leaves it out. */
    represented?: true;
    /** The unit itself was used or opened. The gap is what lies behind it. */
    tried?: true;
}
/** When two workers report one unit, the reason that is listed first wins. */
declare const reasons: {
    'request-blocked': {
        outcome: "blocked";
        gap: true;
        tried: true;
        meaning: string;
    };
    'dialog-dismissed': {
        outcome: "blocked";
        gap: true;
        tried: true;
        meaning: string;
    };
    unfinished: {
        outcome: "blind-spot";
        gap: true;
        tried: true;
        meaning: string;
    };
    revealed: {
        outcome: "branched";
        meaning: string;
    };
    led: {
        outcome: "followed";
        meaning: string;
    };
    used: {
        outcome: "exercised";
        meaning: string;
    };
    opened: {
        outcome: "exercised";
        meaning: string;
    };
    'login-required': {
        outcome: "blocked";
        gap: true;
        meaning: string;
    };
    forbidden: {
        outcome: "blocked";
        gap: true;
        meaning: string;
    };
    'rate-limited': {
        outcome: "blocked";
        gap: true;
        meaning: string;
    };
    unanswered: {
        outcome: "blocked";
        gap: true;
        meaning: string;
    };
    'unsafe-name': {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    'unsafe-address': {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    write: {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    'out-of-scope': {
        outcome: "skipped";
        meaning: string;
    };
    sampled: {
        outcome: "skipped";
        gap: true;
        represented: true;
        meaning: string;
    };
    twin: {
        outcome: "skipped";
        represented: true;
        meaning: string;
    };
    opaque: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'desktop-opaque-subtree': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'desktop-accessibility-unavailable': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'native-egress-unenforced': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'desktop-egress-unenforced': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'native-evidence-invalid': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'desktop-evidence-invalid': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'not-relaunched': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    guessed: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    unreadable: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    redacted: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'not-found': {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    obscured: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    fault: {
        outcome: "blind-spot";
        gap: true;
        meaning: string;
    };
    'dry-run': {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    capped: {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    disabled: {
        outcome: "skipped";
        meaning: string;
    };
    unaffected: {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
    'other-shard': {
        outcome: "skipped";
        gap: true;
        meaning: string;
    };
};
/** The detail of an `obscured` control that a page opens with, behind a dialog or a backdrop that never went. */
export declare const BEHIND_WALL = "behind a wall";
export type Reason = keyof typeof reasons;
export declare const REASONS: Record<Reason, ReasonInfo>;
/** One unit that the crawl found: a page, a control, or a region that it cannot see into. */
export interface LedgerEntry {
    /** The same on every run and deploy. */
    id: string;
    /** The page that it is, or is on. */
    address: string;
    /** `page` for a page, else the control's role. */
    role: string;
    name: string;
    outcome: LedgerOutcome;
    reason: Reason;
    /** Which word, request or cap. */
    detail?: string;
    /** The entry that revealed it: its opener, else its page. For a page, the control that led there. */
    parent?: string;
    /** How many controls it revealed. */
    children?: number;
}
/** Why a unit is left alone. */
export interface Refusal {
    reason: Reason;
    detail?: string;
}
export type UnitLabel = Pick<LedgerEntry, 'id' | 'address' | 'role' | 'name' | 'parent'>;
export declare function ledgerEntry(unit: UnitLabel, { reason, detail }: Refusal, children?: number): LedgerEntry;
export declare function isCovered({ outcome }: LedgerEntry): boolean;
/** It was used or opened, whether or not all that followed was seen. */
export declare function wasTried(entry: LedgerEntry): boolean;
export interface Coverage {
    covered: number;
    /** All units but those that a sample or a twin stands for. */
    units: number;
    /** Rounded down, so that 100 means all. */
    percent: number;
}
export declare function coverageOf(ledger: readonly LedgerEntry[]): Coverage;
/** Tells the baseline's findings whose every place `--only-changed` left out. A page check's place is its page. */
export declare function leftOutTest(ledger: readonly LedgerEntry[]): (finding: Pick<Finding, 'kind' | 'places'>) => boolean;
export {};
