// All that a platform supplies. What need not differ between platforms is done by `DeviceDriver`.
import type { Signal } from '../../model/finding.ts';
import type { Refusal } from '../../model/ledger.ts';

/** Roles that are tapped. A `select` is named after its value, and an `item` is a row of a list, table or tree. */
export const TAPPED = ['button', 'link', 'tab', 'menuitem', 'item', 'checkbox', 'radio', 'switch', 'select'] as const;

/** `opaque`: the app draws it itself. `group`: any container, and whatever else means nothing to a crawl. */
export type Role = (typeof TAPPED)[number] | 'textbox' | 'slider' | 'text' | 'image' | 'list' | 'group' | 'opaque';

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A part of what is in view. Whatever is hidden or off the screen is left out of the tree. */
export interface UiNode {
  role: Role;
  /** Never what a field holds. A control without one is named by the text in it, a field by the text before it. */
  name?: string;
  /** Further sources of its name, for the names rule: a hint, a tooltip, a description. */
  hints?: string[];
  /** The developer's own id, the same on every launch. Never a runtime id, nor one that the system gives to many. */
  id?: string;
  /** What a field holds. */
  value?: string;
  bounds?: Bounds;
  disabled?: boolean;
  checked?: boolean;
  selected?: boolean;
  password?: boolean;
  scrollable?: boolean;
  /** It leaves its screen or dialog, whatever its name, as the first button of a navigation bar does. */
  goesBack?: boolean;
  /** The platform's own reason to leave it alone. An `opaque` node has one. */
  refusal?: Refusal;
  /** By which the device finds it again, until its next view. */
  handle?: number;
  children: UiNode[];
}

export interface Layer {
  /** A `foreign` layer is the system's, such as a file or permission dialog. It is cancelled, never explored. */
  kind: 'screen' | 'dialog' | 'menu' | 'foreign';
  /** Tells its controls from like ones elsewhere, so it must not change: an activity, a dialog's title. */
  name?: string;
  root: UiNode;
}

export interface DeviceReading {
  /**
   * `left`: the app runs, but another is in front. `gone`: it has ended. `frozen`: it does not answer.
   * `missed`: the gesture was not made, as its node had gone or could not be reached.
   */
  state: 'shown' | 'left' | 'gone' | 'frozen' | 'missed';
  /** The lowest first. Only the last one is used. */
  layers: Layer[];
  /** What went wrong since the last view, such as a `crash`. One without an `identity` is known by the control before it. */
  signals?: Signal[];
}

/** `scroll` moves on by nearly one view. `back` is the system's own way: the Back button, or Escape. */
export type Gesture =
  { type: 'tap' | 'scroll' | 'adjust'; node: UiNode } | { type: 'type'; node: UiNode; text: string } | { type: 'back' };

/**
 * One app on one device. Each call answers with the view once it has settled, so that an action is one call.
 * `signal` aborts at the deadline, or when the run ends. A ComberError, as for an unplugged device, ends the run.
 */
export interface Device {
  /** What the `back` gesture can leave. Everything else is left by its own Back, Close or Cancel control. */
  readonly backLeaves: readonly Layer['kind'][];
  /** After so long without an answer, the app is frozen or has failed to start. */
  readonly deadlines: { launchMs: number; actMs: number };
  /** The app was running already, so `launch` only looks at it and `stop` leaves it running. */
  readonly isAttached?: boolean;
  /** Ends the app if it runs, and starts it, at a deep link if one is given. */
  launch(link: string | undefined, signal: AbortSignal): Promise<DeviceReading>;
  /** `node` is from the latest view. */
  act(gesture: Gesture, signal: AbortSignal): Promise<DeviceReading>;
  look(signal: AbortSignal): Promise<DeviceReading>;
  /** What the system says of an app that missed a deadline, such as an `anr`. It replaces the plain `frozen`. */
  diagnose?(signal: AbortSignal): Promise<Signal[]>;
  /** A base64 PNG. */
  screenshot?(signal: AbortSignal): Promise<string | undefined>;
  /** Ends the app, and whatever else was started for it. `launch` may follow. */
  stop(): Promise<void>;
}

/** A node and all below it, in reading order. */
export function nodesOf<Node extends { children: Node[] }>(node: Node): Node[] {
  return [node, ...node.children.flatMap(nodesOf)];
}
