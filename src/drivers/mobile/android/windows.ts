// Reads `dumpsys window windows`. Its focus lines went in Android 10, and a popup's title names no app, so the list itself is read.

/** Keeps the few lines that are read, of some hundreds. */
export const LIST_WINDOWS = "dumpsys window windows | grep -E 'Window #|package=|mAttrs=| fl=|isVisible='";

// Samsung's builds print flags as a hexadecimal mask, and some print types as numbers.
const NOT_A_SCREEN =
  /^(?:STATUS_BAR|NAVIGATION_BAR|WALLPAPER|TOAST|INPUT_METHOD|APPLICATION_STARTING|(?:3|2000|2005|201[1-479]|2024)$)/;
const KEYBOARD = /^(?:INPUT_METHOD|2011)$/;
const NOT_FOCUSABLE = /\bfl=(?:.*NOT_FOCUSABLE|[\da-f]*[89a-f]\b)/;

export interface Windows {
  /** The package of the window that takes input. */
  front?: string;
  frontTitle?: string;
  hasKeyboard: boolean;
}

export function readWindows(dump: string): Windows {
  const shown = dump
    .split(/^\s*Window #\d+ /m)
    .slice(1)
    .filter((text) => /^\s*isVisible=true/m.test(text))
    .map((text) => ({
      title: /^Window\{\w+ u\d+ (.*)\}/.exec(text)?.[1],
      owner: /\bpackage=(\S+)/.exec(text)?.[1],
      type: /\bty=(\w+)/.exec(text)?.[1] ?? '',
      takesInput: !NOT_FOCUSABLE.test(text),
    }));
  const front = shown.find(({ type, takesInput }) => takesInput && !NOT_A_SCREEN.test(type));
  return {
    front: front?.owner,
    frontTitle: front?.title,
    hasKeyboard: shown.some(({ type }) => KEYBOARD.test(type)),
  };
}
