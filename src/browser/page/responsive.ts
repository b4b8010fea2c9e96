import { wrap } from './wrap-native.ts';

const BY_DEVICE = /width|pointer|hover/;

let asksForWidth = false;

function hasWidthRule(sheet: CSSStyleSheet): boolean {
  try {
    for (const rule of sheet.cssRules)
      if (rule instanceof CSSMediaRule && BY_DEVICE.test(rule.conditionText)) return true;
  } catch {
    // A sheet from another origin does not show its rules.
  }
  return BY_DEVICE.test(sheet.media.mediaText);
}

export function watchMediaQueries(): void {
  wrap(window as Window, 'matchMedia', (match, [query]) => {
    asksForWidth ||= /width/.test(String(query));
    return match();
  });
}

/** Whether the page may look different on a phone. */
export function isResponsive(): boolean {
  return (
    asksForWidth ||
    !!document.querySelector('meta[name=viewport i][content*=device-width i]') ||
    [...document.styleSheets].some(hasWidthRule)
  );
}
