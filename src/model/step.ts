import { appAt } from './app-url.ts';
import { describeOperation, operationAt } from './operation-address.ts';

/** Enough to find a control again after a reload or on another deploy. */
export interface ControlRef {
  /** A hash of role, name, test id and place in the structure. */
  key: string;
  role: string;
  name: string;
}

export const GESTURES = ['doubleClick', 'rightClick', 'press', 'drag', 'dropFile'] as const;
export const CONTROL_ACTIONS = ['click', 'hover', 'change', 'submit', 'scroll', 'resize', ...GESTURES] as const;

export type ControlAction = (typeof CONTROL_ACTIONS)[number];

/** The size to which a `resize` sets the window. */
export const PHONE = { width: 390, height: 844 };

export function isGesture(action: string): boolean {
  return GESTURES.some((gesture) => gesture === action);
}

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
export const AFTER_STEPS = '#after-steps';

/** The steps from a clean page to a state. */
export type Route = [NavigateStep, ...Action[]];

export function controlOf(step: Step | undefined): ControlRef | undefined {
  return step && 'control' in step ? step.control : undefined;
}

export function routeTo(address: string, actions: readonly Action[] = []): Route {
  return [{ type: 'navigate', url: address }, ...actions];
}

export interface ScrollOffset {
  left: number;
  top: number;
}

/** The offset in the value of a `scroll` step, such as `0, 400`. A step without one goes to the end. */
export function offsetIn(value: unknown): ScrollOffset | undefined {
  const [, left, top] = /^(-?\d+), (\d+)$/.exec(String(value)) ?? [];
  return top ? { left: Number(left), top: Number(top) } : undefined;
}

export function describeControl({ role, name }: Omit<ControlRef, 'key'>): string {
  if (name) return `${role} "${name}"`;
  return role === 'page' ? 'the page' : `unnamed ${role}`;
}

/** A page's URL, or an operation's name. */
export function describeAddress(address: string): string {
  const operation = operationAt(address);
  if (address.endsWith(AFTER_STEPS)) return `${address.slice(0, -AFTER_STEPS.length)} after the step file`;
  return operation ? describeOperation(operation) : address;
}

export function describeStep(step: Step): string {
  switch (step.type) {
    case 'navigate':
      if (step.url.endsWith(AFTER_STEPS)) return `Run the step file on ${step.url.slice(0, -AFTER_STEPS.length)}`;
      return `${operationAt(step.url) ? 'Call' : appAt(step.url) ? 'Launch' : 'Open'} ${describeAddress(step.url)}`;
    case 'back':
      return 'Go back';
    case 'dismiss':
      return 'Dismiss what lies on top';
    case 'click':
      return `Click ${describeControl(step.control)}${step.file ? ` and choose ${step.file}` : ''}`;
    case 'doubleClick':
      return `Double-click ${describeControl(step.control)}`;
    case 'rightClick':
      return `Right-click ${describeControl(step.control)}`;
    case 'press':
      return `Press ${step.value?.replaceAll(' ', ', ')} on ${describeControl(step.control)}`;
    case 'drag':
      return `Drag ${describeControl(step.control)}${step.value ? ` to "${step.value}"` : ''}`;
    case 'dropFile':
      return `Drop ${step.value} on ${describeControl(step.control)}`;
    case 'hover':
      return `Hover over ${describeControl(step.control)}`;
    case 'change':
      return `Set ${describeControl(step.control)} to "${step.value}"`;
    case 'submit':
      return `Press Enter in ${describeControl(step.control)}`;
    case 'resize':
      return `Narrow the window to ${PHONE.width} pixels, with touch`;
    case 'scroll':
      return `Scroll to ${step.value ? '' : 'the end of '}${describeControl(step.control)}`;
  }
}
