import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/drivers/desktop/bounds.ts
var OFF_SCREEN = -1e6;
function centreOf({ x, y, width, height }) {
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}
function contains(bounds, [x, y]) {
  return !!bounds && x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height;
}
function covers(outer, { x, y, width, height }) {
  return contains(outer, [x, y]) && contains(outer, [x + width, y + height]);
}
function overlap(a, b) {
  return hasArea({ bounds: sharedBy(a, b) });
}
function sharedBy(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
function isOffScreen(bounds) {
  return !!bounds && bounds.x <= OFF_SCREEN;
}
function hasArea({ bounds }) {
  return !!bounds && bounds.width > 0 && bounds.height > 0;
}
function hasScreenCoordinates({ stableId = "" }) {
  return !/^\/.+\/a11y\/[\da-f_]+$/.test(stableId);
}
function scrolls(element, children) {
  const hasBar = children.some((each) => each.role === "scroll_bar" && hasArea(each));
  return hasBar && hasArea(element) && hasScreenCoordinates(element);
}

export {
  centreOf,
  contains,
  covers,
  overlap,
  sharedBy,
  isOffScreen,
  hasArea,
  hasScreenCoordinates,
  scrolls
};
