import type { Control } from './control.ts';
import type { Learning } from './driver.ts';
import type { Failure } from './errors.ts';
import type { Finding, MessagePattern, Place, Signal } from './finding.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Advice, Question } from './picker.ts';
import type { Description } from './same-cause.ts';
import type { Shard } from './shard.ts';
import type { Action, ControlStep, Route } from './step.ts';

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
  repeat?: { contents: string[]; marker?: string };
}

export interface Budget {
  actions: number;
  states: number;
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

export type Task = ExploreTask | ConfirmTask | ReplayTask;

export interface Assignment<Work extends Task = Task> {
  task: Work;
  budget: Budget;
  learning: Learning;
}

export interface Occurrence {
  signature: string;
  signal: Omit<Signal, 'identity' | 'formerIdentity'> & Pick<Finding, 'aliases' | 'messagePattern'>;
  place: Place;
  steps: Route;
}

export interface Recheck {
  task: string;
  signature: string;
  /** The steps that showed it again; absent when it did not show. */
  reproducedBy?: Route;
  /** The same code threw again, with other words. */
  messagePattern?: MessagePattern;
  /** It showed before the last step. */
  isEarly?: boolean;
  /** The page or a control was not there, so the replay was no clean run. */
  lacksControl?: boolean;
}

export interface Visit {
  id: string;
  route: Route;
  auditAfter?: number;
}

/** All or part of what a task gave. Merging outcomes is idempotent and independent of order. */
export interface Outcome {
  task: string;
  /** Controls used so far by this task. */
  actions: number;
  states: string[];
  ledger: LedgerEntry[];
  occurrences: Occurrence[];
  rechecks: Recheck[];
  tasks: (ExploreTask | ConfirmTask)[];
  /** Ids of the pages that loaded. */
  pages: string[];
  /** Ids of the shared regions that this task covers. */
  regions: string[];
  /** The keys of the controls that were left to other shards, and the way to them. */
  left: { route: Route; keys: string[] }[];
  visits: Visit[];
  missing: { address: string; step: Action }[];
  suggestedFlags: string[];
  screenshots: { unit: string; png: string; way?: string }[];
  /** For the picker, from a task that has `advice`. */
  questions: Question[];
  learning: Learning;
  failure?: Failure;
}

export function emptyOutcome(task: string): Outcome {
  return {
    task,
    actions: 0,
    states: [],
    ledger: [],
    occurrences: [],
    rechecks: [],
    tasks: [],
    pages: [],
    regions: [],
    left: [],
    visits: [],
    missing: [],
    suggestedFlags: [],
    screenshots: [],
    questions: [],
    learning: {},
  };
}

/** What a running task can ask of the coordinator. */
export interface Supervisor {
  report(outcome: Outcome): void;
  /** Aborted when the task must hand back its unfinished work. */
  signal: AbortSignal;
  /** True while another worker has nothing to do. */
  hasIdleWorker(): boolean;
  /** True when a task with so many actions behind it should hand back the rest before its next one. */
  isDue?(actions: number): boolean;
  /** When the time cap will abort `signal`, by `Date.now()`. The signal does not reach a remote worker. */
  endsAt?: number;
  /** The picker's `first` as it grows. A remote worker has only the copy in its task. */
  first?: ReadonlySet<string>;
  /** Returns the task as if it had never been assigned. */
  giveBack?(): void;
}

/** Runs one task at a time, wherever that is. */
export interface Worker {
  run(assignment: Assignment, supervisor: Supervisor): Promise<void>;
  close(): Promise<void>;
}
