// Geometry of accessibility elements.
import type { Bounds } from '../device/device.ts';
import type { ElementProperties, Point } from './protocol.ts';

/** GTK reports the items of a closed menu as visible, at coordinates beyond this. */
const OFF_SCREEN = -1_000_000;

export function centreOf({ x, y, width, height }: Bounds): Point {
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}

export function contains(bounds: Bounds | undefined, [x, y]: Point): boolean {
  return !!bounds && x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height;
}

export function covers(outer: Bounds | undefined, { x, y, width, height }: Bounds): boolean {
  return contains(outer, [x, y]) && contains(outer, [x + width, y + height]);
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return hasArea({ bounds: sharedBy(a, b) });
}

export function sharedBy(a: Bounds, b: Bounds): Bounds {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function isOffScreen(bounds: Bounds | null | undefined): boolean {
  return !!bounds && bounds.x <= OFF_SCREEN;
}

export function hasArea({ bounds }: Pick<ElementProperties, 'bounds'>): boolean {
  return !!bounds && bounds.width > 0 && bounds.height > 0;
}

/** GTK 4 gives coordinates relative to the window, not the screen. Its D-Bus paths identify it. */
export function hasScreenCoordinates({ stableId = '' }: Pick<ElementProperties, 'stableId'>): boolean {
  return !/^\/.+\/a11y\/[\da-f_]+$/.test(stableId);
}

/** It shows only as much of its content as fits, and can be scrolled with the pointer. */
export function scrolls(element: ElementProperties, children: readonly ElementProperties[]): boolean {
  const hasBar = children.some((each) => each.role === 'scroll_bar' && hasArea(each));
  return hasBar && hasArea(element) && hasScreenCoordinates(element);
}
