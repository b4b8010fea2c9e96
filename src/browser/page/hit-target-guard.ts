import { foldVolatile } from '../../model/route-template.ts';
import type { ControlAction } from '../../model/step.ts';
import { wordsOf } from './control-names.ts';
import { isElement } from './dom.ts';
import { HitTest } from './hit-test.ts';
import type { PageReading } from './protocol.ts';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'];
const DISCLOSURES = ':is(button,[role=button])[aria-expanded]:not([aria-haspopup])';
const listen = EventTarget.prototype.addEventListener;

interface Shot {
  /** None for a click that should touch no control. */
  target?: Element;
  /** A link that is followed apart, unless the app takes the click for itself. */
  isLink: boolean;
  /** What the control said when the names rule passed it. */
  words?: string;
  gesture?: ControlAction;
  landed?: boolean;
  lead?: string;
}

/** Makes sure that a click reaches its control and no other, even if the page moves at the last moment. */
export class HitTargetGuard {
  pressable: ReadonlySet<Element> = new Set();
  readonly hitTest = new HitTest((element) => this.pressable.has(element));
  private shot?: Shot;

  constructor(private readonly onPress: () => void) {}

  arm(target: Element | undefined, isLink = false, gesture?: ControlAction): void {
    const shot: Shot = {
      target,
      isLink,
      gesture,
      landed: gesture === 'dropFile',
      words: target && this.wordsOn(target),
    };
    this.shot = shot;
    // `document.open()`, which editors use on their frames, removes a window's listeners.
    this.watch(target?.ownerDocument.defaultView ?? window);
    if (gesture) this.keepFromBrowser(target?.ownerDocument.defaultView ?? window);
    if (!isLink || !target) return;
    const afterTheApp = (event: Event): void => {
      if (this.shot !== shot || event.defaultPrevented) return;
      const { href, hash } = URL.parse(target.getAttribute('href') ?? '', target.baseURI) ?? location;
      if (hash && href.split('#')[0] === location.href.split('#')[0]) return;
      event.preventDefault();
      shot.lead = href;
    };
    listen.call(target.ownerDocument.defaultView, 'click', afterTheApp, { once: true });
  }

  disarm(): Pick<PageReading, 'missed' | 'lead' | 'folded'> {
    const { shot } = this;
    this.shot = undefined;
    const folded = shot?.target?.isConnected && !!shot.target.closest(DISCLOSURES);
    return { missed: shot?.target && !shot.landed, lead: shot?.lead, folded };
  }

  /** Listens ahead of the app, in one window. */
  watch(view: Window): void {
    for (const type of PRESS_EVENTS) listen.call(view, type, this.check, true);
  }

  /** The browser would open its own menu, or the file or link that the app did not take. */
  private keepFromBrowser(view: Window): void {
    for (const type of ['contextmenu', 'dragover', 'drop']) {
      // Added anew, it comes after the app's own listeners.
      view.removeEventListener(type, decline);
      listen.call(view, type, decline);
    }
  }

  private readonly check = (event: Event): void => {
    if (!event.isTrusted || !this.shot) return;
    this.onPress();
    const { target, gesture, landed } = this.shot;
    // A drag is let go over something else, and must not end as a click.
    if (gesture === 'drag' && landed) {
      if (event.type === 'click') swallow(event);
      return;
    }
    const hit = event.composedPath().find((node) => isElement(node as Node)) as Element;
    const owner = this.hitTest.ownerOf(hit);
    // The first click of two may have turned the control into another.
    const isAsJudged =
      !target || (landed && (event as MouseEvent).detail < 2) || this.wordsOn(target) === this.shot.words;
    if (isAsJudged && (target ? this.hitTest.reaches(hit, target, gesture ? 'loosely' : 'exactly') : !owner)) {
      this.shot.landed = true;
      return;
    }
    // Enter in a field, or a label, passes its click on. A press that opens a menu leaves the release to what is under it.
    if (this.shot.landed && !owner) return;
    swallow(event);
    // An app that never hears the press end takes the next click for its end.
    if (landed && isAsJudged && event.type.endsWith('up'))
      target?.dispatchEvent(new (event.constructor as typeof MouseEvent)(event.type, event as MouseEvent));
  };

  private wordsOn(element: Element): string {
    const { text, hints } = wordsOf(element, (inner) => this.pressable.has(inner));
    // Tooltips move a title to another attribute as the mouse arrives.
    return foldVolatile([text, ...new Set(hints)].join());
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function decline(event: Event): void {
  const { dataTransfer } = event as DragEvent;
  if (dataTransfer && !event.defaultPrevented) dataTransfer.dropEffect = 'none';
  event.preventDefault();
}
