import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/stack.ts
function framesOf(stack) {
  return stack.split("\n").flatMap((text) => {
    const place = text.slice(text.lastIndexOf(" ") + 1);
    const [, script, line, column] = /^\(?(https?:.+):(\d{1,9}):(\d{1,9})\)?$/.exec(place) ?? [];
    return script && URL.canParse(script) ? { script, line: Number(line), column: Number(column) } : [];
  });
}
var MIN_STABLE_NAME = 4;
function stableName(functionName) {
  const name = functionName.split(".").at(-1) ?? "";
  return name.length >= MIN_STABLE_NAME && !/^on[a-z]+$/.test(name) ? name : "";
}
function throwerOf(stack = "") {
  return stableName(/^\s*at (.+?) ?\(/.exec(stack)?.[1] ?? "");
}

export {
  framesOf,
  stableName,
  throwerOf
};
