// What the style of an element may depend on besides its own markup, according to the page's selectors.

export interface StyleDependencies {
  /** Selectors that an ancestor is tested for, such as `.open` in `.open li`. */
  ancestors: SelectorSet;
  /** Selectors that an earlier sibling is tested for, such as `.open` in `.open + li`. */
  siblings: SelectorSet;
  /** The pseudo-classes that can begin to match with no change to the element's markup. */
  states: string[];
  /** A selector tests later siblings, or counts those that match. */
  readsAllSiblings: boolean;
  hasContainerQueries: boolean;
}

interface SheetFacts {
  /** Changes when the sheet's rules do. */
  revision: string;
  ancestors: Set<string>;
  siblings: Set<string>;
  states: Set<string>;
  readsAllSiblings: boolean;
  hasContainerQueries: boolean;
}

const TOKENS =
  /\\.|"(?:\\.|[^"\\])*"|\[(?:\\.|"(?:\\.|[^"\\])*"|[^\]"\\])*\]|::?[\w-]+(?:\([\w-]+\))?|\s*[>+~,]\s*|\s+|[()]/gs;
const STRUCTURAL =
  /^:(?::|is|not|where|has|nth-|first-|last-|only-|root|empty|host|before|after|(?:any-)?link|visited)/;
/** The browser's own style sheet shows and hides by this. */
const BUILT_IN_STATE = ':popover-open';
const SELECTORS_PER_TEST = 16;

/** Many selectors, tested in batches, as few of them match any one element. */
export class SelectorSet {
  private readonly batches: { any: string; each: string[] }[] = [];

  constructor(selectors: readonly string[]) {
    for (let start = 0; start < selectors.length; start += SELECTORS_PER_TEST) {
      // `:is()` ignores a selector that is not valid by itself.
      const each = selectors.slice(start, start + SELECTORS_PER_TEST).map((selector) => `:is(${selector})`);
      this.batches.push({ any: each.join(), each });
    }
  }

  /** Those that pass a test, which must hold for a list of selectors if it does for one of them. */
  passing(test: (selector: string) => unknown): string {
    let passed = '';
    for (const { any, each } of this.batches) if (test(any)) passed += each.filter(test);
    return passed;
  }
}

/** Notes all that stands before a combinator, inside `:is()` and its like as well. */
function readSelector(selector: string, facts: SheetFacts): void {
  const starts = [0];
  for (const { 0: token, index } of selector.matchAll(TOKENS)) {
    const mark = token.trim();
    const before = selector.slice(starts.at(-1), index);
    if (mark === '(') starts.push(index + 1);
    else if (mark === ')') starts.pop();
    else if (mark === ',') starts[starts.length - 1] = index + token.length;
    else if (mark === '+' || mark === '~') {
      // Only in `:has()` does a selector begin with a combinator.
      if (before) facts.siblings.add(before);
      else facts.readsAllSiblings = true;
    } else if (mark === '>' || !mark) facts.ancestors.add(before);
    else if (mark.startsWith(':') && !STRUCTURAL.test(mark)) facts.states.add(mark);
  }
  facts.readsAllSiblings ||= /:nth-[\w-]+\([^)]* of /.test(selector);
}

function readRules(rules: CSSRuleList, facts: SheetFacts, outer?: string): void {
  for (const rule of rules) {
    if (rule instanceof CSSScopeRule) throw new Error('Selectors in @scope match only within it');
    facts.hasContainerQueries ||= rule instanceof CSSContainerRule;
    const { selectorText: own, cssRules: inner } = rule as Partial<CSSStyleRule>;
    const selector = own && outer ? own.replaceAll('&', `:is(${outer})`) : own;
    if (selector) readSelector(selector, facts);
    if (inner) readRules(inner, facts, selector ?? outer);
  }
}

const factsBySheet = new WeakMap<CSSStyleSheet, SheetFacts>();

/** The facts of a sheet and of those that it imports. They are the same objects for as long as the rules are the same. */
function factsOf(sheet: CSSStyleSheet): SheetFacts[] {
  const rules = sheet.cssRules;
  // Scripts edit their own sheets in place. A linked one is large, and at most gets more rules.
  const content = sheet.href ? rules.length : [...rules].map(({ cssText }) => cssText).join();
  const revision = `${sheet.disabled} ${sheet.media.mediaText} ${content}`;
  let facts = factsBySheet.get(sheet);
  if (facts?.revision !== revision) {
    facts = {
      revision,
      ancestors: new Set(),
      siblings: new Set(),
      states: new Set(),
      readsAllSiblings: false,
      hasContainerQueries: false,
    };
    readRules(rules, facts);
    factsBySheet.set(sheet, facts);
  }
  const all = [facts];
  for (const rule of rules) {
    if (rule instanceof CSSImportRule) all.push(...(rule.styleSheet ? factsOf(rule.styleSheet) : []));
    else if (!(rule instanceof CSSLayerStatementRule)) break;
  }
  return all;
}

let latest: { sheets: SheetFacts[]; dependencies: StyleDependencies } | undefined;

/** The same object until a rule changes. Nothing if a sheet cannot be analysed, as one from another origin cannot. */
export function styleDependencies(): StyleDependencies | undefined {
  let sheets: SheetFacts[];
  try {
    sheets = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(factsOf);
  } catch {
    return undefined;
  }
  if (latest?.sheets.length === sheets.length && latest.sheets.every((each, index) => each === sheets[index]))
    return latest.dependencies;
  const all = (name: 'ancestors' | 'siblings' | 'states'): string[] => [
    ...new Set(sheets.flatMap((facts) => [...facts[name]])),
  ];
  const dependencies = {
    ancestors: new SelectorSet(all('ancestors')),
    siblings: new SelectorSet(all('siblings')),
    states: [BUILT_IN_STATE, ...all('states')].map((state) => `:is(${state})`),
    readsAllSiblings: sheets.some((facts) => facts.readsAllSiblings),
    hasContainerQueries: sheets.some((facts) => facts.hasContainerQueries),
  };
  latest = { sheets, dependencies };
  return dependencies;
}
