import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readInputs
} from "./chunk-SDBQEA56.js";

// src/settings/valid-inputs.ts
function readValidInputs(get) {
  let badInput;
  const inputs = readInputs((name) => {
    try {
      readInputs((each) => each === name ? get(name) : void 0);
      return get(name);
    } catch (error) {
      badInput ??= error;
      return void 0;
    }
  });
  return { inputs, badInput };
}

export {
  readValidInputs
};
