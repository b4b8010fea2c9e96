import { DomChanges } from './dom-changes.ts';
import { sendNote } from './send-note.ts';
import { removeSpeculationRules } from './speculation-rules.ts';
import { wrap, wrapAccessor } from './wrap-native.ts';

export type ListenerKind =
  | 'press'
  | 'hover'
  | 'scroll'
  | 'wheel'
  | 'leave'
  | 'animation'
  | 'move'
  | 'frame'
  | 'double'
  | 'context'
  | 'key'
  | 'drop'
  | 'navigate'
  | 'everything';

const LISTENER_KINDS: Record<string, ListenerKind | undefined> = {
  __proto__: undefined,
  click: 'press',
  // A router on the Navigation API takes links with no click listener.
  navigate: 'navigate',
  mousedown: 'press',
  mouseup: 'press',
  pointerdown: 'press',
  pointerup: 'press',
  dblclick: 'double',
  contextmenu: 'context',
  keydown: 'key',
  keyup: 'key',
  keypress: 'key',
  drop: 'drop',
  // Only a framework that delegates every event to one root listens for this one.
  gotpointercapture: 'everything',
  mouseenter: 'hover',
  mouseover: 'hover',
  pointerenter: 'hover',
  pointerover: 'hover',
  mousemove: 'move',
  pointermove: 'move',
  scroll: 'scroll',
  wheel: 'wheel',
  // A dialog's close event comes with the next frame.
  close: 'frame',
  blur: 'leave',
  focusout: 'leave',
  animationend: 'animation',
  transitionend: 'animation',
};

const LARGE_PAGE_ELEMENTS = 2000;

const INLINE_HANDLERS = Object.keys(LISTENER_KINDS)
  .map((type) => `[on${type}]`)
  .join();
/** React listens at the root, and keeps an element's own handlers in its props. */
const REACT_PROPS: Partial<Record<ListenerKind, string[]>> = {
  press: ['onClick', 'onMouseDown', 'onMouseUp', 'onPointerDown', 'onPointerUp'],
  hover: ['onMouseEnter', 'onMouseOver', 'onPointerEnter', 'onPointerOver'],
  scroll: ['onScroll'],
  wheel: ['onWheel'],
  leave: ['onBlur'],
  double: ['onDoubleClick'],
  context: ['onContextMenu'],
  key: ['onKeyDown', 'onKeyUp', 'onKeyPress'],
  drop: ['onDrop'],
};
/** Svelte and Solid also listen at the root. Solid and early Svelte 5 keep each handler in a property of its own. */
const DELEGATED: Partial<Record<ListenerKind, { type: string; names: string[] }>> = {
  press: { type: 'click', names: ['__click', '$$click'] },
  double: { type: 'dblclick', names: ['__dblclick', '$$dblclick'] },
  context: { type: 'contextmenu', names: ['__contextmenu', '$$contextmenu'] },
  key: { type: 'keydown', names: ['__keydown', '$$keydown'] },
};
const GESTURES = ['double', 'context', 'key', 'drop'] as const;

/** Records what the DOM does not expose: event listeners, shadow roots, and whether anything has changed. */
export class ListenerRegistry {
  readonly closedHosts = new WeakSet<Element>();
  /** Rises with every change that may alter what is in view. */
  version = 0;
  /** The version that the last frame showed. */
  drawnAt = 0;
  /** Some element is watched for coming into view. */
  watchesViewport = false;
  onMutation?: () => void;
  /** Called after the app has added a listener. */
  onListener?: (target: EventTarget, type: string) => void;
  private readonly kindsByTarget = new WeakMap<object, Set<ListenerKind>>();
  private readonly seenKinds = new Set<ListenerKind>();
  private readonly known = new Set<Document | ShadowRoot>();
  private reactKey?: string;
  private svelteKey?: symbol;
  private changes = new DomChanges();
  /** The roots that have yet to be searched for inline handlers. */
  private readonly newRoots = new Set<ParentNode>();
  private readonly observer = new MutationObserver((records) => this.noteMutations(records));
  private reportedSize = LARGE_PAGE_ELEMENTS / 1.25;

  markChanged(): void {
    this.version++;
  }

  private noteMutations(records: readonly MutationRecord[]): void {
    if (!records.length) return;
    this.changes.noteMutations(records);
    this.markChanged();
    this.onMutation?.();
    this.reportSize();
  }

  noteChange(node: Node): void {
    this.changes.note(node);
  }

  /** What has changed since the last call. Inline handlers in new markup are noted first. */
  takeChanges(): DomChanges {
    this.noteMutations(this.observer.takeRecords());
    const { changes } = this;
    for (const root of changes.isEverywhere ? this.roots() : [...this.newRoots, ...changes.added])
      this.noteInline(root);
    this.newRoots.clear();
    this.changes = new DomChanges();
    return changes;
  }

  /** Changes when the same element, with the same listeners, may count as another kind of control. */
  get knowledge(): string {
    return `${this.seenKinds.size} ${this.reactKey} ${!!this.svelteKey} ${this.watchesViewport}`;
  }

  get usesReact(): boolean {
    return !!this.reactKey;
  }

  /** The names of an element's React handlers, which change with no mutation. */
  reactHandlersOf(element: Element): string {
    const props = Reflect.get(element, this.reactKey ?? '');
    let names = '';
    for (const name in props) if (name.startsWith('on') && props[name]) names += name;
    return names;
  }

  /** Laying out and scanning a large page takes seconds, which must not pass for a freeze. */
  private reportSize(): void {
    const elements = document.getElementsByTagName('*').length;
    if (elements < this.reportedSize * 1.25) return;
    this.reportedSize = elements;
    sendNote({ type: 'size', elements });
  }

  /** Says whether the root is new. */
  add(root: Document | ShadowRoot): boolean {
    if (this.known.has(root)) return false;
    this.known.add(root);
    this.newRoots.add(root);
    this.observer.observe(root, { childList: true, subtree: true, attributes: true, characterData: true });
    return true;
  }

  /** The documents and open shadow roots that are part of the page now. */
  roots(): (Document | ShadowRoot)[] {
    // A scan adds a shadow root again if it comes back.
    for (const root of this.known)
      if (!root.isConnected || !(root.ownerDocument ?? (root as Document)).defaultView) this.known.delete(root);
    return [...this.known];
  }

  note(target: object, type: string): void {
    const kind = LISTENER_KINDS[type];
    if (!kind || this.kindsByTarget.get(target)?.has(kind)) return;
    this.kindsByTarget.set(target, (this.kindsByTarget.get(target) ?? new Set()).add(kind));
    this.seenKinds.add(kind);
    if ('nodeType' in target) this.noteChange(target as Node);
    this.markChanged();
  }

  /** Whether anything on the page has listened for this. */
  hasListener(kind: ListenerKind): boolean {
    return this.seenKinds.has(kind);
  }

  listens(target: EventTarget, kind: ListenerKind): boolean {
    if (this.kindsByTarget.get(target)?.has(kind)) return true;
    const properties = target as unknown as Record<string | symbol, Record<string, unknown> | undefined>;
    const delegated = DELEGATED[kind];
    if (delegated?.names.some((name) => properties[name])) return true;
    if (delegated && this.svelteKey && properties[this.svelteKey]?.[delegated.type]) return true;
    const props = this.reactKey ? properties[this.reactKey] : undefined;
    return !!props && !!REACT_PROPS[kind]?.some((name) => props[name]);
  }

  /** Whether a router listens to this window's Navigation API. */
  routesNavigations(view: Window): boolean {
    return !!this.kindsByTarget.get(Reflect.get(view, 'navigation'))?.has('navigate');
  }

  /** Whether it listens for a double or right click, a key or a drop. */
  mayListen(element: Element): boolean {
    return GESTURES.some((kind) => this.seenKinds.has(kind) && this.listens(element, kind));
  }

  /** Notes the handlers that are written in the markup. */
  noteInline(root: ParentNode): void {
    const own = 'matches' in root ? [root as Element] : [];
    for (const element of [...own, ...root.querySelectorAll(INLINE_HANDLERS)]) {
      for (const name of element.getAttributeNames()) if (name.startsWith('on')) this.note(element, name.slice(2));
    }
  }

  /** React names its property anew on every load. */
  findReact(element: Element): void {
    this.reactKey ??= Object.keys(element).find((key) => key.startsWith('__reactProps$'));
  }

  /** Later versions of Svelte 5 keep an element's handlers under a symbol. */
  findSvelte(element: Element): void {
    this.svelteKey ??= Object.getOwnPropertySymbols(element).find(({ description }) => description === 'events');
  }

  onObserve(watchesViewport: boolean): void {
    this.watchesViewport ||= watchesViewport;
    this.seenKinds.add('frame');
    this.markChanged();
  }

  /** Whether the page may react to being drawn: by an observer, an event that comes with a frame, or a lazy load. */
  reactsToFrames(): boolean {
    const listens = (['frame', 'scroll', 'animation'] as const).some((kind) => this.seenKinds.has(kind));
    return listens || !!document.querySelector('[loading=lazy],[autofocus]');
  }
}

/** Wraps this window's APIs so that they report to the registry. */
export function watchWindow(registry: ListenerRegistry): void {
  registry.add(document);
  for (const type of ['input', 'change', 'toggle', 'load', 'hashchange', 'reset'])
    addEventListener(type, () => registry.markChanged(), true);
  document.addEventListener('load', () => registry.markChanged(), true);
  addEventListener(
    'error',
    ({ target }) => {
      if (target instanceof HTMLImageElement && target.getAttribute('src'))
        sendNote({ type: 'bad-image', url: target.currentSrc || target.src });
    },
    true,
  );
  wrap(EventTarget.prototype, 'addEventListener', (add, [type], target) => {
    registry.note(target ?? window, type);
    add();
    registry.onListener?.(target ?? window, type);
  });
  for (const owner of [HTMLElement.prototype, SVGElement.prototype, Document.prototype, window]) {
    for (const type of Object.keys(LISTENER_KINDS)) {
      const { set, ...accessor } = Object.getOwnPropertyDescriptor(owner, `on${type}`) ?? {};
      if (!set) continue;
      Object.defineProperty(owner, `on${type}`, {
        ...accessor,
        set(handler) {
          if (handler) registry.note(this, type);
          set.call(this, handler);
          registry.onListener?.(this, type);
        },
      });
    }
  }
  const navigation: EventTarget | undefined = Reflect.get(window, 'navigation');
  if (navigation)
    wrapAccessor(Object.getPrototypeOf(navigation), 'onnavigate', 'set', (set) => {
      set();
      registry.note(navigation, 'navigate');
    });
  wrap(Element.prototype, 'animate', (animate, _args, element) => {
    registry.note(element, 'animationend');
    return animate();
  });
  wrap(Element.prototype, 'attachShadow', (attach, _args, host) => {
    const root = attach();
    removeSpeculationRules(root);
    registry.noteChange(host);
    if (root.mode === 'open') registry.add(root);
    else registry.closedHosts.add(host);
    return root;
  });
  for (const Observer of [IntersectionObserver, ResizeObserver]) {
    wrap(Observer.prototype as ResizeObserver, 'observe', (observe) => {
      registry.onObserve(Observer === IntersectionObserver);
      return observe();
    });
  }
}
