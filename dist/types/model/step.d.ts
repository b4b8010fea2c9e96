/** Enough to find a control again after a reload or on another deploy. */
export interface ControlRef {
    /** A hash of role, name, test id and place in the structure. */
    key: string;
    role: string;
    name: string;
}
export declare const GESTURES: readonly ['doubleClick', 'rightClick', 'press', 'drag', 'dropFile'];
export declare const CONTROL_ACTIONS: readonly ["click", "hover", "change", "submit", "scroll", "resize", "doubleClick", "rightClick", "press", "drag", "dropFile"];
export type ControlAction = (typeof CONTROL_ACTIONS)[number];
/** The size to which a `resize` sets the window. */
export declare const PHONE: {
    width: number;
    height: number;
};
export declare function isGesture(action: string): boolean;
/** How a Playwright test finds an element: by one of `testId`, `role`, `text` and `css`. */
export interface Locator {
    testId?: string;
    role?: string;
    name?: string;
    /** `name` is the whole name, not a part of it. */
    exact?: boolean;
    text?: string;
    css?: string;
    /** Which of several matches, from 0. */
    nth?: number;
    /** The selectors of the frames that it is in, outermost first. */
    frames?: string[];
}
/** What taking a step showed about it. Only an exported test reads these. */
export interface StepDetails {
    locator?: Locator;
    /** Where a `drag` ended. */
    to?: Locator;
    /** The name of the dummy file that was chosen when the step opened a file dialog. */
    file?: string;
}
export interface ControlStep extends StepDetails {
    type: ControlAction;
    control: ControlRef;
    /** What a `change` types or selects, the keys of a `press`, the name of a dropped file or of a drag's end, a scroll offset. */
    value?: string;
    /** If the step sets out for another page, the present one stays. That page has a visit of its own. */
    stay?: true;
}
/** Leaves the current state: goes back in history, or dismisses the top overlay. */
export interface RetreatStep {
    type: 'back' | 'dismiss';
}
/** Opens a URL from a clean state. */
export interface NavigateStep {
    type: 'navigate';
    url: string;
    /** The steps that lead to the URL. Present where it holds a secret, as it cannot be opened once that is redacted. */
    via?: Route;
}
export type Action = ControlStep | RetreatStep;
export type Step = NavigateStep | Action;
/** Ends the URL of the state that a lead-in step file reaches. */
export declare const AFTER_STEPS = "#after-steps";
/** The steps from a clean page to a state. */
export type Route = [NavigateStep, ...Action[]];
export declare function controlOf(step: Step | undefined): ControlRef | undefined;
export declare function routeTo(address: string, actions?: readonly Action[]): Route;
export interface ScrollOffset {
    left: number;
    top: number;
}
/** The offset in the value of a `scroll` step, such as `0, 400`. A step without one goes to the end. */
export declare function offsetIn(value: unknown): ScrollOffset | undefined;
export declare function describeControl({ role, name }: Omit<ControlRef, 'key'>): string;
/** A page's URL, or an operation's name. */
export declare function describeAddress(address: string): string;
export declare function describeStep(step: Step): string;
