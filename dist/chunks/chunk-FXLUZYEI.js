import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  wasTaken
} from "./chunk-UPJUQGOQ.js";
import {
  describeControl
} from "./chunk-SQVC36AA.js";

// src/model/script.ts
function scriptOf({ id, route, branch, steps }, last, triesAll = false) {
  const kept = [];
  let handOvers;
  for (const [follows, step] of steps.slice(0, last + 1).entries()) {
    const { action, unit, group, destination } = step;
    handOvers = step.handOvers ?? handOvers;
    if (!follows || !(triesAll || wasTaken(step))) continue;
    kept.push({ action, unit, group, follows, handOvers, destination });
    handOvers = void 0;
  }
  return { route, branch, follows: id, steps: kept };
}
function nameOfStep(action) {
  return action && "control" in action ? `${action.type} ${describeControl(action.control)}` : void 0;
}
function testsIn(visits) {
  return visits.flatMap(({ steps }) => steps.filter(({ unit }) => unit));
}

export {
  scriptOf,
  nameOfStep,
  testsIn
};
