// Measures a page that has loaded: its styles, its layout, its scripts and its server's time.
import type { PageMeasures } from '../../model/records.ts';
import { tidy } from './dom.ts';

const MAX_BOXES = 120;
/** A sheet from another origin does not show its rules. */
const UNKNOWN_RULES = 1;

function countRules(): PageMeasures['rules'] {
  const rules: PageMeasures['rules'] = {};
  for (const sheet of [...document.styleSheets, ...document.adoptedStyleSheets]) {
    const name = sheet.href?.startsWith('http') ? sheet.href : '';
    let count = UNKNOWN_RULES;
    try {
      count = sheet.cssRules.length;
    } catch {
      // It counts as a sheet with something in it.
    }
    rules[name] = (rules[name] ?? 0) + count;
  }
  return rules;
}

/** Only headings and paragraphs in one layer count: a menu or a dialog is meant to lie over other text. */
function findOverlap(): PageMeasures['overlap'] {
  const boxes = [...document.querySelectorAll('h1,h2,h3,h4,p')]
    .slice(0, MAX_BOXES)
    .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.height > 4 && box.width > 4);
  for (const [index, { element, box }] of boxes.entries()) {
    for (const other of boxes.slice(index + 1)) {
      const height = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (height < 0.6 * Math.max(box.height, other.box.height) || Math.abs(box.left - other.box.left) > 20) continue;
      const pair = [element, other.element];
      const [first = '', second = ''] = pair.map((each) => tidy(each.textContent, 200));
      if (
        first &&
        second &&
        first !== second &&
        !pair.some((each) => each.closest('dialog,[role*=dialog],[role=menu]'))
      )
        return [first, second];
    }
  }
  return undefined;
}

/** Names are whole URLs here. */
export function measurePage(): PageMeasures | undefined {
  const { body, documentElement: root } = document;
  if (!body) return undefined;
  const { margin, fontFamily } = getComputedStyle(body);
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const scripts = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
    ({ name, initiatorType }) => initiatorType === 'script' || /\.m?js(?:\?|$)/.test(name),
  );
  const isClipped = [root, body].some((each) => /hidden|clip/.test(getComputedStyle(each).overflowX));
  return {
    isStyled: margin !== '8px' || !/Times|^serif$/.test(fontFamily),
    rules: countRules(),
    scripts: Object.fromEntries(scripts.map(({ name, decodedBodySize }) => [name, Math.round(decodedBodySize / 1000)])),
    serverMs: load?.responseEnd ? Math.round(load.responseEnd - load.requestStart) : 0,
    overflow: isClipped ? 0 : Math.max(0, root.scrollWidth - innerWidth),
    overlap: findOverlap(),
  };
}
