// What passes between Comber and the child process that holds the accessibility library.
import type { Bounds } from '../device/device.ts';

/** What is known of an element, in the library's terms. */
export interface ElementProperties {
  /** The library's role, which is the same on every system. */
  role: string;
  /** The system's own: an AT-SPI role, a UI Automation control type id, or an Accessibility role. */
  nativeRole?: string;
  /** A window class or a subrole. */
  subrole?: string;
  name?: string;
  description?: string;
  value?: string;
  stableId?: string;
  actions: string[];
  bounds?: Bounds;
  enabled: boolean;
  editable: boolean;
  checked: boolean;
  selected: boolean;
  modal: boolean;
  active: boolean;
}

export interface Element extends ElementProperties {
  handle: number;
  children: Element[];
  /** It has more below it than could be read. */
  isCut?: boolean;
}

export interface RunningApp {
  pid: number;
  name: string;
}

export interface WindowInfo {
  title: string;
  bounds?: Bounds;
  active: boolean;
}

export type Point = [x: number, y: number];
export type ActionName = 'press' | 'toggle' | 'select' | 'expand' | 'increment' | 'activate' | 'setValue';

export interface Calls {
  apps(): Promise<RunningApp[]>;
  windows(pid: number): Promise<WindowInfo[]>;
  /** The app's windows. Their handles hold until the next `read`. */
  read(pid: number, withMenuBar: boolean): Promise<Element[]>;
  /** The app has signalled no change since the last `read` began. False wherever its signals cannot be relied on. */
  isUnchanged(): Promise<boolean>;
  /** As `read`, but its handles are invalid, and those of the last `read` stay valid. */
  peek(pid: number, withMenuBar: boolean): Promise<Element[]>;
  use(handle: number, actionName: ActionName, value?: string): Promise<void>;
  pointer(move: 'moveTo' | 'click' | 'scroll', point: Point): Promise<void>;
  escape(): Promise<void>;
  /** A base64 PNG. */
  picture(region: Bounds): Promise<string>;
}

export interface ChildRequest {
  id: number;
  call: keyof Calls;
  args: unknown[];
}

/** One with no id is a progress message, which restarts the timeout of a long call. */
export interface ChildResponse {
  id?: number;
  answer?: unknown;
  error?: string;
}
