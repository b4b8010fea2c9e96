import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/keys.ts
var MODIFIERS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
var NAMED = new Map(
  Object.entries({
    ...{ Backspace: 8, Tab: 9, Enter: 13, Shift: 16, Control: 17, Alt: 18, Pause: 19, CapsLock: 20, Escape: 27 },
    ...{ PageUp: 33, PageDown: 34, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
    ...{ Insert: 45, Delete: 46, Meta: 91, ContextMenu: 93, NumLock: 144, ScrollLock: 145, AltGraph: 225 },
    ...{ Dead: 0, Process: 229, Unidentified: 0 },
    ...Object.fromEntries(Array.from({ length: 24 }, (_, index) => [`F${index + 1}`, 112 + index]))
  })
);
function keyNamed(name) {
  const key = name.replace(/^Key([A-Z])$/, (_, letter) => letter.toLowerCase()).replace(/^(?:Digit|Numpad)(\d|Enter)$/, "$1").replace(/^(Shift|Control|Alt|Meta)(?:Left|Right)$/, "$1").replace(/^Space$/, " ");
  const number = NAMED.get(key);
  if (number !== void 0) {
    const code2 = key in MODIFIERS ? `${key}Left` : key;
    return { key, code: code2, windowsVirtualKeyCode: number, text: key === "Enter" ? "\r" : void 0 };
  }
  if ([...key].length !== 1) return void 0;
  const upper = key.toUpperCase();
  const code = key === " " ? "Space" : /\d/.test(key) ? `Digit${key}` : /[a-z]/i.test(key) ? `Key${upper}` : "";
  return { key, code, windowsVirtualKeyCode: code ? upper.charCodeAt(0) : 0, text: key };
}
function chordsIn(keys) {
  return keys.split(/(?<=\S) (?=\S)/).map((chord) => chord.split(/(?<=[^+])\+(?=.)/));
}

export {
  MODIFIERS,
  keyNamed,
  chordsIn
};
