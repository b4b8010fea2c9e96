import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeOperation,
  operationAt
} from "./chunk-7MDW625G.js";
import {
  appAt
} from "./chunk-M2UMXTTF.js";

// src/model/step.ts
var GESTURES = ["doubleClick", "rightClick", "press", "drag", "dropFile"];
var CONTROL_ACTIONS = ["click", "hover", "change", "submit", "scroll", "resize", ...GESTURES];
var PHONE = { width: 390, height: 844 };
function isGesture(action) {
  return GESTURES.some((gesture) => gesture === action);
}
var AFTER_STEPS = "#after-steps";
function controlOf(step) {
  return step && "control" in step ? step.control : void 0;
}
function routeTo(address, actions = []) {
  return [{ type: "navigate", url: address }, ...actions];
}
function offsetIn(value) {
  const [, left, top] = /^(-?\d+), (\d+)$/.exec(String(value)) ?? [];
  return top ? { left: Number(left), top: Number(top) } : void 0;
}
function describeControl({ role, name }) {
  if (name) return `${role} "${name}"`;
  return role === "page" ? "the page" : `unnamed ${role}`;
}
function describeAddress(address) {
  const operation = operationAt(address);
  if (address.endsWith(AFTER_STEPS)) return `${address.slice(0, -AFTER_STEPS.length)} after the step file`;
  return operation ? describeOperation(operation) : address;
}
function describeStep(step) {
  switch (step.type) {
    case "navigate":
      if (step.url.endsWith(AFTER_STEPS)) return `Run the step file on ${step.url.slice(0, -AFTER_STEPS.length)}`;
      return `${operationAt(step.url) ? "Call" : appAt(step.url) ? "Launch" : "Open"} ${describeAddress(step.url)}`;
    case "back":
      return "Go back";
    case "dismiss":
      return "Dismiss what lies on top";
    case "click":
      return `Click ${describeControl(step.control)}${step.file ? ` and choose ${step.file}` : ""}`;
    case "doubleClick":
      return `Double-click ${describeControl(step.control)}`;
    case "rightClick":
      return `Right-click ${describeControl(step.control)}`;
    case "press":
      return `Press ${step.value?.replaceAll(" ", ", ")} on ${describeControl(step.control)}`;
    case "drag":
      return `Drag ${describeControl(step.control)}${step.value ? ` to "${step.value}"` : ""}`;
    case "dropFile":
      return `Drop ${step.value} on ${describeControl(step.control)}`;
    case "hover":
      return `Hover over ${describeControl(step.control)}`;
    case "change":
      return `Set ${describeControl(step.control)} to "${step.value}"`;
    case "submit":
      return `Press Enter in ${describeControl(step.control)}`;
    case "resize":
      return `Narrow the window to ${PHONE.width} pixels, with touch`;
    case "scroll":
      return `Scroll to ${step.value ? "" : "the end of "}${describeControl(step.control)}`;
  }
}

export {
  CONTROL_ACTIONS,
  PHONE,
  isGesture,
  AFTER_STEPS,
  controlOf,
  routeTo,
  offsetIn,
  describeControl,
  describeAddress,
  describeStep
};
