// The messages between Node and the page script.

import type { Refusal } from '../../model/ledger.ts';
import type { FormReading } from '../../model/picker.ts';
import type { OtherEffect, PageMeasures } from '../../model/records.ts';
import type { ControlAction, Locator, StepDetails } from '../../model/step.ts';
import type { ControlChanges } from './control-changes.ts';

export const AGENT = '__comberAgent';
export const BINDING = '__comberTell';
export const HOLD_SOCKETS = '__comberHold';
/** Names the page script in stacks, so that its frames can be left out. */
export const SCRIPT_URL = 'comber://page';

/** An empty success, spelt so that the page script can tell it from a server's. */
export const STUB_BODY = '{ \t }';
/** A timer of up to this long is part of what an action caused. */
export const MAX_LATE_TIMER_MS = 5000;
/** How many like rows of a long list are scanned for controls. */
export const LIKE_ROWS_SCANNED = 200;
export const REQUEST_TIMEOUT_MS = 8000;
/** For a path that has exceeded `REQUEST_TIMEOUT_MS` before. */
export const KNOWN_ENDLESS_TIMEOUT_MS = 300;

export interface PageConfig {
  /** Sources of the patterns for sockets whose frames may all pass. */
  socketPatterns: string[];
  /** A popup or a foreign frame, which gets the socket guard alone. */
  guardOnly?: boolean;
  /** Some writes will be answered with `STUB_BODY`. */
  hasStubs?: boolean;
  /** The sample is larger than `LIKE_ROWS_SCANNED`. */
  scansAllRows?: boolean;
}

/** A request that failed, as the page knows it. `status` is 0 where no answer came. */
export interface FailedRequest {
  method: string;
  url: string;
  status: number;
}

export type Note =
  /** What runs from now on follows from the failure of this request, or from none. */
  | { type: 'after'; request?: FailedRequest }
  /** The page is about to run a timer early, and waits for `resume` in case a script is on its way. */
  | { type: 'before-early-timer' }
  /** While it is on, an error in the console is one that a framework caught and the app did not handle. */
  | { type: 'unhandled'; isOn: boolean }
  | { type: 'held-message'; url: string }
  | { type: 'sheet'; url: string; reveals: Reveal[] }
  | { type: 'bad-image'; url: string }
  /** The app aborted a request, and gave this reason. */
  | { type: 'aborted'; reason: string }
  /** The page's Content Security Policy blocked inline code. */
  | { type: 'csp-violation'; what: 'script' | 'handler' }
  /** A request that was still open at its timeout. */
  | { type: 'endless'; path: string }
  /** Any other wait that was given up. */
  | { type: 'given-up'; what: string }
  /** The page reads this answer as a stream. Only Node can see its body end. */
  | { type: 'streaming'; url: string }
  /** The page has looked for a field in a stubbed answer. */
  | { type: 'stub-read' }
  | { type: 'cookie'; cookie: string }
  /** The page has grown large. */
  | { type: 'size'; elements: number };

export interface Point {
  x: number;
  y: number;
}

/** A selector under which the mouse or the focus on one element shows another. */
export interface Reveal {
  subject: string;
  /** What must be hovered; absent for focus. */
  trigger?: string;
  /** Classes without which it cannot match. Most rules of a large sheet are ruled out by these alone. */
  classes: string[];
}

/** The hover rules of linked style sheets, by URL. Reading a large sheet takes longer than loading the page. */
export type SheetIndex = Record<string, Reveal[]>;

export interface SettleOptions {
  sheets?: SheetIndex;
  realClock: boolean;
  /** Paths of requests that are known not to end. */
  endless: string[];
  /** Also run the late timers: those of the latest action, or all since the page loaded. */
  linger?: 'action' | 'page';
}

export interface Aimed {
  /** Where real input is to go. Absent when the page has done it all. */
  point?: Point;
  /** Where a drag is to end. */
  to?: Point;
  hearsMoves?: boolean;
  stepDetails: StepDetails;
}

/** `refusal` is given where nothing would uncover the control. */
export interface Covered {
  coveredBy: string[];
  refusal?: Refusal;
}

export type Aim = Aimed | 'missing' | Covered;

/** What the latest action, or else the load, has done. */
export interface PageEffects {
  others: OtherEffect[];
  /** The URL of each `fetch` and XHR, and whether its answer held a list with something in it. */
  requests: [url: string, hasRecords: boolean][];
  /** The URLs of those whose answer says in its body that it failed. */
  failures: string[];
  hasTouchedPage: boolean;
}

export interface PageReading {
  url: string;
  /** Absent when all are as last sent. */
  controls?: ControlChanges;
  content: string;
  /** As `Snapshot.text`. Absent when it is as last sent. */
  text?: string;
  effects?: PageEffects;
  /** As in `Effects`. */
  isHalfClicked?: boolean;
  /** Present until the first action, and after a resize. */
  measures?: PageMeasures;
  /** Present until the first action. */
  isResponsive?: boolean;
  /** Error messages that are in view, or were just now. */
  errorTexts: string[];
  errorScreen?: string;
  /** One of `errorTexts` is a heading, as in an error boundary. */
  hasErrorHeading?: boolean;
  /** The lines in view that hold an error message, or that the page marks as an alert. */
  alerts?: string[];
  /** Lines that show `NaN`, `undefined`, a translation key or the like. */
  placeholders: string[];
  notFoundHeading?: string;
  /** The text of each spinner or notice in the viewport. It may be empty. */
  loadingIndicators: string[];
  /** The server or its host shows a page of its own in place of the app. */
  serverPage?: string;
  saysSessionExpired: boolean;
  /** Timers that are too long to run at once are pending: the latest action's, or only earlier ones. */
  lateTimers?: 'action' | 'page';
  /** The errors that were in view already when the action's first request failed. */
  beforeFailure?: { errors: string[]; blank: boolean };
  language: string;
  hasControls: boolean;
  blank: boolean;
  /** It shows little but a spinner or a word such as Loading. */
  loading: boolean;
  /** `alone` when the page offers next to nothing else. */
  loginForm?: 'alone' | 'among-others';
  /** The last click did not reach its control. */
  missed?: boolean;
  /** The click was on a button that opens and closes a panel, and the button is still there. */
  folded?: boolean;
  /** The URL of a clicked link that nothing intercepted. */
  lead?: string;
  /** The dummy file that was chosen in a file dialog. */
  file?: string;
}

export interface FragmentLink {
  url: string;
  name: string;
  isSamePage: boolean;
}

export interface Agent {
  aim(key: string, action: ControlAction, value?: string): Promise<Aim>;
  /** Starts an action in the foreign frame with this key. */
  aimAtFrame(key: string): Locator | undefined;
  /** Whether that frame is still in view. */
  showsFrame(): boolean;
  /** Selects the text of the field that was clicked. False if the click did not give it the focus. */
  selectText(): boolean;
  commitText(): void;
  /** Whether keys would still go to the widget that was aimed at. */
  hasFocus(): boolean;
  labelsAtDrop(): string[];
  /** Starts a dismissal, and gives a point where a click would touch no control. */
  beginDismissal(): Point | undefined;
  /** False where the history holds no earlier page of the app. */
  goBack(): boolean;
  beginResize(): void;
  endResize(): Promise<void>;
  readForm(key: string): FormReading;
  scrollTo(key: string): void;
  /** Outlines this control in place of the last one. */
  outline(key: string): void;
  anchorIds(): string[];
  fragmentLinks(): FragmentLink[];
  resume(): void;
  settle(options: SettleOptions): Promise<PageReading>;
}
