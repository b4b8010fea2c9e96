// The helpers by which an exported test reads a page as the crawl did. They are source text, so that the file does not
// depend on Comber.

export const VISIBLE_LINES = String.raw`/** The lines of text in view, each also without the text of its links and buttons. */
async function visibleLines(page: Page): Promise<string[]> {
  const read = () => {
    const lines: string[] = [];
    let [whole, plain] = ['', ''];
    function endLine() {
      lines.push(whole, plain);
      whole = plain = '';
    }
    function visit(element: Element, isInControl: boolean) {
      const { display, overflowX, visibility } = getComputedStyle(element);
      const isBlock = element.localName === 'br' || !/^(inline|contents)$/.test(display);
      const { width, height } = element.getBoundingClientRect();
      const isClipped = isBlock && overflowX !== 'visible' && Math.min(width, height) <= 1 && element !== document.body;
      if (display === 'none' || isClipped || element.matches('select, textarea, noscript')) return;
      if (isBlock) endLine();
      const slotted = element instanceof HTMLSlotElement ? element.assignedNodes({ flatten: true }) : undefined;
      const children = element.matches('details:not([open])') ? element.querySelectorAll(':scope > summary') : (element.shadowRoot ?? element).childNodes;
      for (const child of slotted ?? children) {
        if (child instanceof Element) visit(child, isInControl || child.matches('a[href], button'));
        if (!(child instanceof Text) || visibility !== 'visible') continue;
        whole += child.data;
        if (!isInControl) plain += child.data;
      }
      if (isBlock) endLine();
    }
    if (document.body) visit(document.body, false);
    endLine();
    return lines.map((line) => line.replace(/[\s\u200b\p{Co}]+/gu, ' ').trim()).filter(Boolean);
  };
  const lines = await Promise.all(page.frames().map((frame) => frame.evaluate(read)));
  return [...new Set(lines.flat())];
}`;

export const CONTROL_STATES = `/** The state of each match in view, such as "expanded" or "". A control in a closed drawer is not in view. */
async function controlStates(page: Page, find: (frame: Frame) => Locator): Promise<string[]> {
  const read = (controls: Element[]) => {
    function isClipped(box: Element | null): boolean {
      if (!box || box === document.body) return false;
      const { overflowX, position } = getComputedStyle(box);
      const { width, height } = box.getBoundingClientRect();
      return (overflowX !== 'visible' && Math.min(width, height) <= 1) || (position !== 'fixed' && isClipped(box.parentElement));
    }
    function isInView(control: Element): boolean {
      const drawn = (control.matches('[type=checkbox], [type=radio]') && (control as HTMLInputElement).labels?.[0]) || control;
      const { left, right, bottom } = drawn.getBoundingClientRect();
      const isOnPage = right + scrollX > 0 && bottom + scrollY > 0 && left + scrollX < document.documentElement.scrollWidth;
      return drawn.checkVisibility({ visibilityProperty: true }) && isOnPage && !isClipped(drawn);
    }
    const states = Object.entries({
      expanded: '[aria-expanded=true], details[open] > summary',
      checked: 'input:checked, [aria-checked=true]',
      selected: '[aria-selected=true]',
      pressed: '[aria-pressed=true]',
    });
    return controls.filter(isInView).map((control) => states.find(([, selector]) => control.matches(selector))?.[0] ?? '');
  };
  return (await Promise.all(page.frames().map((frame) => find(frame).evaluateAll(read)))).flat();
}`;

export const WATCH_EFFECTS = `/** Gives a function that tells whether input has since done anything. A change that a clock makes to the page does not count. */
async function watchEffects(page: Page): Promise<() => Promise<boolean>> {
  const frames = page.frames();
  const start = () => {
    const state = Object.assign(window, { isUntouched: true });
    const noteInput = () => {
      if (window.event?.isTrusted && /click|down$|up$|input|change|submit|contextmenu|drop/.test(window.event.type)) state.isUntouched = false;
    };
    const observer = new MutationObserver(noteInput);
    const observe = (root: Document | ShadowRoot) => {
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) observe(shadowRoot);
    };
    observe(document);
    for (const type of ['input', 'change']) addEventListener(type, noteInput, true);
    const calls: [any, string[]][] = [
      [window, ['alert', 'confirm', 'prompt', 'print', 'open', 'scrollTo', 'scrollBy']],
      [Element.prototype, ['scrollTo', 'scrollBy', 'scrollIntoView']],
      [Storage.prototype, ['setItem', 'removeItem']],
      [navigator.clipboard ?? {}, ['write', 'writeText']],
      [document, ['execCommand']],
    ];
    const apply = (native: Function, self: unknown, args: unknown[]) => ((state.isUntouched = false), native.apply(self, args));
    for (const [owner, names] of calls) for (const name of names) owner[name] &&= new Proxy(owner[name], { apply });
  };
  await Promise.all(frames.map((frame) => frame.evaluate(start)));
  let hasDownloaded = false;
  page.on('download', () => (hasDownloaded = true));
  // A document that was replaced has lost the flag.
  const isTouched = (frame: Frame) => frame.evaluate(() => !(window as any).isUntouched).catch(() => true);
  return async () => hasDownloaded || (await Promise.all(frames.map(isTouched))).includes(true);
}`;

export const COUNT_RULES = `/** A sheet from another origin does not show its rules, and counts as one. */
function countRules(page: Page): Promise<number> {
  return page.evaluate(() =>
    [...document.styleSheets, ...document.adoptedStyleSheets].reduce((total, sheet) => {
      try {
        return total + sheet.cssRules.length;
      } catch {
        return total + 1;
      }
    }, 0),
  );
}`;

export const COUNT_CONTROLS = `/** Counts what is in view and is a control by its markup or its cursor. */
function countControls(page: Page): Promise<number> {
  return page.locator('body *').evaluateAll((elements) => {
    const points = (element: Element | null) => !!element && getComputedStyle(element).cursor === 'pointer';
    const markup = 'a[href], button, summary, input, textarea, option, [onclick], [role=button], [role=link], [role=tab], [role^=menuitem]';
    return elements
      .filter((element) => element.matches(markup) || (points(element) && !points(element.parentElement)))
      .filter((element) => (element.closest('select') ?? element).checkVisibility({ visibilityProperty: true })).length;
  });
}`;
