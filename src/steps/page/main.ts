// Runs in an isolated world in each frame that a step touches, out of the reach of the page's scripts.
import { contentCornerOf, dispatchInputEvents, isVisible } from '../../browser/page/dom.ts';
import { inputOf, takesText, takesValue } from '../../browser/page/roles.ts';
import { clickTargets, describeCover, pointOn } from './click-target.ts';
import { editorFieldOf, paste } from './code-editors.ts';
import { composedLine } from './composed-text.ts';
import { elementRefs } from './element-refs.ts';
import { noteOtherOptions, optionLabels, optionNamed } from './list-options.ts';
import { withoutOwnerMark } from './owner-mark.ts';
import { framesInPage, search } from './query-selectors.ts';

const FILTERS = {
  visible: (element: Element): Element | undefined => (isVisible(element) ? element : undefined),
  /** A styled checkbox is hidden, and its label takes the click. Asking for labels searches the whole page. */
  handles: (element: Element): Element | undefined =>
    isVisible(element) ? element : [...((element as HTMLInputElement).labels ?? [])].find(isVisible),
};
export type Filter = keyof typeof FILTERS;

const tools = {
  search: (selector: string, within?: Element[]): Element[] => search(selector, within),
  root: (): Node[] => [document],
  frames: framesInPage,
  focused: (): Element[] => search('pierce/:focus').slice(-1),
  visible: (...elements: Element[]): Element[] => elements.filter(isVisible),
  gather: (...elements: Element[]): Element[] => elements,
  sift: (elements: Element[], filter: Filter): Element[] => elements.flatMap((each) => FILTERS[filter](each) ?? []),
  first(elements: Element[], filter?: Filter): Element | undefined {
    const sift = filter ? FILTERS[filter] : (element: Element) => element;
    const element = elements.find(sift);
    return element && sift(element);
  },
  pageInfo: () => ({
    url: location.href,
    origin: globalThis.origin,
    title: withoutOwnerMark(document.title),
    state: document.readyState,
  }),
  isChecked: (element: Element): boolean => inputOf(element).checked ?? element.ariaChecked === 'true',
  isPassword: (element: Element): boolean => inputOf(element).type === 'password',
  hasFocus: (element: Element): boolean => inputOf(element).matches(':focus-within'),
  focus: (element: Element): void => inputOf(element).focus(),
  texts: (elements: Element[]): string[] => elements.map(composedLine),
  pageText: (): string => composedLine(document.body ?? document.documentElement),

  clickTargets,
  takesText,
  noteOtherOptions,
  optionLabels,
  optionNamed,
  paste: (editor: Element, text: string): void => paste(editorFieldOf(editor) ?? editor, text),
  isOpenList: (element: Element): boolean =>
    element.matches('[aria-expanded=true],[role=listbox]:not([aria-expanded])'),
  /** Its list is the page's own, and not the browser's. */
  hasDrawnList: (element: Element): boolean =>
    !inputOf(element).matches('select,input[list]') && !takesValue(inputOf(element)),

  /** Where a click would reach the element, or why none would. */
  aim(element: Element, offsetX?: number, offsetY?: number): { x: number; y: number } | string {
    if (element.closest(':is(button,input,select,textarea):disabled')) return 'is disabled';
    if (!pointOn(element, offsetX, offsetY) || window !== top)
      element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    return pointOn(element, offsetX, offsetY) ?? `is covered by ${describeCover(element)}`;
  },

  /** The element has not moved since comet's last outline. In a frame that proves nothing, as the frame may have moved. */
  hasRested(element: Element): boolean {
    const was = elementRefs().positions.get(element);
    const { x, y, width } = element.getBoundingClientRect();
    return window === top && !!was && Math.hypot(x + scrollX - was.x, y + scrollY - was.y, width - was.width) < 1;
  },

  centre(element: Element): { x: number; y: number } {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  },

  contentCorner: contentCornerOf,

  /** Gets a field ready for keys. Pickers of the browser's own take no input, so they are set here. */
  beginChange(element: Element, value: string): 'type' | 'paste' | 'set' | `${'is' | 'has'} ${string}` {
    const field = inputOf(element);
    if (field.matches(':disabled')) return 'is disabled';
    const editorField = editorFieldOf(element);
    (editorField ?? field).focus();
    if (editorField) return 'paste';
    if (field.localName === 'select') {
      const options = [...(field as unknown as HTMLSelectElement).options];
      const option = options.find((each) => each.value === value) ?? options.find(({ label }) => label === value);
      if (!option) return 'has no such option';
      option.selected = true;
    } else if (takesValue(field)) field.value = value;
    // Recorder notes a change after the click that made it.
    else if (field.matches('input:is([type=checkbox],[type=radio])')) return 'set';
    else {
      if (field.isContentEditable) getSelection()?.selectAllChildren(field);
      else if (field.matches('input:not([type=file]),textarea') && !field.readOnly) field.select();
      else if (!field.shadowRoot?.activeElement) return 'is not a field that takes text';
      return 'type';
    }
    dispatchInputEvents(field);
    return 'set';
  },

  scroll(x: number, y: number, element?: Element): void {
    const isPage = !element || element === document.body || element === document.documentElement;
    (isPage ? window : element).scrollTo({ left: x, top: y, behavior: 'instant' });
  },

  read: (attribute: string | undefined, elements: Element[]): (string | null)[] =>
    elements.map((element) => {
      if (attribute) return element.getAttribute(attribute);
      if (tools.isPassword(element)) return null;
      return element.matches('input,textarea,select') ? (element as HTMLInputElement).value : composedLine(element);
    }),

  alike(attributes: object, properties: object, elements: Element[]): boolean {
    const has = (actual: unknown, wanted: unknown): boolean =>
      typeof wanted === 'object' && wanted !== null
        ? !!actual && Object.entries(wanted).every(([name, value]) => has(Reflect.get(Object(actual), name), value))
        : actual === wanted;
    const fits = (element: Element): boolean =>
      has(element, properties) &&
      Object.entries(attributes).every(([name, value]) => element.getAttribute(name) === value);
    return elements.every(fits);
  },
};

export type Tools = typeof tools;

Object.assign(globalThis, { comberSteps: tools });
