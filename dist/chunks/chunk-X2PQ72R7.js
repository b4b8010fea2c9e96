import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  appAt
} from "./chunk-M2UMXTTF.js";

// src/model/step.ts
var GESTURES = ["doubleClick", "rightClick", "press", "drag", "dropFile"];
var CONTROL_ACTIONS = ["click", "hover", "change", "submit", "scroll", ...GESTURES];
function isGesture(action) {
  return GESTURES.some((gesture) => gesture === action);
}
var AFTER_STEPS = "#after-steps";
function routeTo(address, actions = []) {
  return [{ type: "navigate", url: address }, ...actions];
}
function describeControl({ role, name }) {
  return name ? `${role} "${name}"` : `unnamed ${role}`;
}
function describeStep(step) {
  switch (step.type) {
    case "navigate":
      return `${appAt(step.url) ? "Launch" : "Open"} ${step.url}`;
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
    case "scroll":
      return `Scroll to the end of ${describeControl(step.control)}`;
  }
}

export {
  CONTROL_ACTIONS,
  isGesture,
  AFTER_STEPS,
  routeTo,
  describeControl,
  describeStep
};
