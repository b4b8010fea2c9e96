import type { Control } from './control.ts';
import type { Description } from './match-findings.ts';
import type { ReadRequest, Script } from './script.ts';
import type { Shard } from './shard.ts';
import type { ControlStep, Route } from './step.ts';
/** A control that has been found and not yet used. */
export interface Unit {
    id: string;
    control: Control;
    /** From the task's page to the state that shows it. */
    path: ControlStep[];
    parent: string;
    /** The scope or region whose name is part of its id, and of the ids of what it reveals. */
    owner: string;
    /** Every shard uses it, and what lies behind it is split. */
    isSharedEntry?: boolean;
    /** Set when a control such as Next is used again: what it has shown so far, and a control that marks the latest. */
    repeat?: {
        contents: string[];
        marker?: string;
    };
}
export interface Budget {
    actions: number;
    states: number;
}
/** Its presence in a task is what makes a worker ask. */
export interface Advice {
    /** The keys of the controls to use before their neighbours. */
    first: string[];
}
/** Tasks hold unredacted URLs, so they never reach a file. */
export interface ExploreTask {
    kind: 'explore';
    id: string;
    /** The page to explore. */
    address: string;
    /** The way there. It has further steps where a button, not a link, leads to the page. */
    route: Route;
    /** Absent for the start URL. */
    referrer?: {
        unit: string;
        /** Ends with the step that led here. */
        route: Route;
        /** `routed`: the app drew the page itself, so the server may not have it. */
        by: 'link' | 'routed' | 'action' | 'redirect';
    };
    /** A worker gave it back, so it has passed the scope rules and sampling already. */
    handedBack?: boolean;
    /** The unfinished work of an earlier task on this page. */
    todo?: Unit[];
    /** Ids of the units, and of the shared regions, that other tasks cover. */
    covered: string[];
    /** Ids of the units to choose first as samples. */
    preferred?: string[];
    /** Every shard opens this page, and this one does only its share of it. */
    shard?: Shard;
    /** Steps that another shard takes. If they lead to this page too, it is that shard's. */
    detour?: Route;
    /** What the picker had answered when the task was assigned. */
    advice?: Advice;
    /** What to type in place of our own values, by the field's key. */
    values?: Record<string, string>;
    /** The baseline's steps, which go before all else. */
    script?: Script;
    /** As in a `VisitRecord`. */
    branch?: string;
    /** Those of its controls that a capped baseline left wait until the baseline's steps have been repeated everywhere. */
    isDeferred?: boolean;
    /** It is opened only for the way to what a change affects, or for some of its controls, so it gets no page checks. */
    isOpeningUnaffected?: boolean;
    /** It explores a base deploy for its records, without page checks or screenshots. */
    isOnBase?: boolean;
}
/** Looks for a fail again under the real clock, by each route in turn. */
export interface ConfirmTask {
    kind: 'confirm';
    id: string;
    signature: string;
    /** By this the fail is known again when its message holds another id. */
    description?: Description;
    /** The folders of the two deploys, where the fail was seen on another. */
    folders?: string[];
    /** As in a `Trial`. */
    throwSites?: string[];
    routes: Route[];
    /** Only whether it shows matters, not by how few steps. */
    isTrial?: boolean;
    /** The finding comes from the once-a-page checks. */
    needsPageChecks?: boolean;
}
/** Repeats recorded steps, with no discovery. */
export interface ReplayTask {
    kind: 'replay';
    id: string;
    route: Route;
    /** After how many of its steps the once-a-page checks run. */
    auditAfter?: number;
    start: boolean;
    realClock: boolean;
}
/** Repeats a visit for its record alone. */
export interface ReadTask extends ReadRequest {
    kind: 'read';
    id: string;
}
export type Task = ExploreTask | ConfirmTask | ReplayTask | ReadTask;
