import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  MODIFIERS,
  keyNamed
} from "./chunk-2OG7U54C.js";

// src/browser/input.ts
import { setTimeout as sleep } from "node:timers/promises";
var BUTTON_BITS = { left: 1, right: 2, middle: 4, back: 8, forward: 16 };
var DRAG_MOVES = 5;
var COPY_LINK_OR_MOVE = 1 | 2 | 16;
function isKey(name) {
  return name.length > 1 && !!keyNamed(name);
}
async function hover(page, point) {
  await page.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point });
}
function parkMouse(page) {
  page.post("Input.dispatchMouseEvent", { type: "mouseMoved", x: -1, y: -1 });
}
async function click(page, point, withMove = false, how = {}) {
  const { button = "left", clickCount = 1, modifiers, heldMs = 0 } = how;
  const event = { ...point, button, clickCount, modifiers };
  if (withMove) page.post("Input.dispatchMouseEvent", { type: "mouseMoved", ...point });
  page.post("Input.dispatchMouseEvent", { type: "mousePressed", buttons: BUTTON_BITS[button], force: 0.5, ...event });
  if (heldMs > 0) await sleep(heldMs);
  await page.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...event });
}
async function doubleClick(page, point, how = {}) {
  await click(page, point, true, how);
  await click(page, point, false, { ...how, clickCount: 2 });
}
function rightClick(page, point) {
  return click(page, point, true, { button: "right" });
}
async function drag(page, from, to, mayDrop) {
  let data;
  let hasEntered = false;
  const onDrag = (event) => {
    data = event.data;
  };
  const held = { button: "left", buttons: 1, force: 0.5 };
  const carry = async (point) => {
    if (!data) await page.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, ...held });
    if (!data) return;
    await page.send("Input.dispatchDragEvent", { type: hasEntered ? "dragOver" : "dragEnter", ...point, data });
    hasEntered = true;
  };
  page.on("Input.dragIntercepted", onDrag);
  try {
    await page.send("Input.setInterceptDrags", { enabled: true });
    page.post("Input.dispatchMouseEvent", { type: "mouseMoved", ...from });
    await page.send("Input.dispatchMouseEvent", { type: "mousePressed", ...from, ...held, clickCount: 1 });
    for (let move = 1; move <= DRAG_MOVES; move++) {
      const share = move / DRAG_MOVES;
      await carry({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await carry(to);
    const end = await mayDrop?.() ?? true ? to : from;
    await carry(end);
    if (data) await page.send("Input.dispatchDragEvent", { type: end === to ? "drop" : "dragCancel", ...end, data });
    else await page.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...end, button: "left", clickCount: 1 });
  } finally {
    page.off("Input.dragIntercepted", onDrag);
    page.post("Input.setInterceptDrags", { enabled: false });
  }
}
async function dropFiles(page, point, files) {
  const data = { items: [], files, dragOperationsMask: COPY_LINK_OR_MOVE };
  for (const type2 of ["dragEnter", "dragOver", "drop"])
    await page.send("Input.dispatchDragEvent", { type: type2, ...point, data });
}
async function setFiles(page, input, files) {
  await page.send("DOM.setFileInputFiles", { ...input, files });
}
async function moveKey(page, type2, key, modifiers = 0) {
  const text = type2 === "keyDown" && !(modifiers & ~MODIFIERS.Shift) ? key.text : void 0;
  await page.send("Input.dispatchKeyEvent", { type: type2, ...key, text, modifiers });
}
async function press(page, name) {
  const key = keyNamed(name);
  await Promise.all([moveKey(page, "keyDown", key), moveKey(page, "keyUp", key)]);
}
async function type(page, text) {
  const characters = [...text];
  const last = characters.pop();
  if (characters.length) await page.send("Input.insertText", { text: characters.join("") });
  if (last) await press(page, last);
}

export {
  isKey,
  hover,
  parkMouse,
  click,
  doubleClick,
  rightClick,
  drag,
  dropFiles,
  setFiles,
  moveKey,
  press,
  type
};
