import { foldVolatile } from '../../model/route-template.ts';
import type { ControlAction } from '../../model/step.ts';
import { wordsOf } from './control-names.ts';
import { isElement } from './dom.ts';
import { HitTest } from './hit-test.ts';
import type { LinkInterceptor } from './link-interceptor.ts';
import type { PageReading } from './protocol.ts';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'];
const DISCLOSURES = ':is(button,[role=button])[aria-expanded]:not([aria-haspopup])';
const listen = EventTarget.prototype.addEventListener;

interface ExpectedClick {
  /** None for a click that should touch no control. */
  target?: Element;
  /** The control's text when the names rule allowed it. */
  words?: string;
  gesture?: ControlAction;
  landed?: boolean;
  /** The click event came too, and not only the press. */
  isComplete?: boolean;
  /** Where the control was at the press, and at the release. */
  pressedAt?: string;
  releasedAt?: string;
}

/** Makes sure that a click reaches its control and no other, even if the page moves at the last moment. */
export class HitTargetGuard {
  pressable: ReadonlySet<Element> = new Set();
  readonly hitTest = new HitTest((element) => this.pressable.has(element));
  private expected?: ExpectedClick;

  constructor(
    private readonly links: LinkInterceptor,
    private readonly onPress: () => void,
  ) {}

  arm(target: Element | undefined, isLink = false, gesture?: ControlAction): void {
    this.expected = {
      target,
      gesture,
      landed: gesture === 'dropFile',
      words: target && this.textSignature(target),
    };
    // `document.open()`, which editors use on their frames, removes a window's listeners.
    this.watch(target?.ownerDocument.defaultView ?? window);
    if (gesture) this.preventBrowserDefaults(target?.ownerDocument.defaultView ?? window);
    this.links.arm(isLink ? target : undefined);
  }

  /** `hasReacted`: the input has changed the page, or made it send a request. */
  disarm(hasReacted: boolean): Pick<PageReading, 'missed' | 'lead' | 'folded' | 'isHalfClicked'> {
    const { expected } = this;
    this.expected = undefined;
    const folded = expected?.target?.isConnected && !!expected.target.closest(DISCLOSURES);
    const isHalfClicked = expected?.landed && !expected.gesture && !expected.isComplete;
    // The page shifted by itself between press and release, so the control has yet to be clicked.
    const hasSlipped =
      isHalfClicked &&
      !hasReacted &&
      expected.target?.isConnected &&
      !!expected.releasedAt &&
      expected.releasedAt !== expected.pressedAt &&
      !!this.hitTest.pointOn(expected.target, 'exactly');
    const missed = expected?.target && (!expected.landed || hasSlipped);
    return { missed, lead: this.links.disarm(), folded, isHalfClicked };
  }

  /** Adds capturing listeners to one window, before the app adds its own. */
  watch(view: Window): void {
    for (const type of PRESS_EVENTS) listen.call(view, type, this.check, true);
  }

  /** Without this the browser would open its context menu, or a dropped file or link that the app did not handle. */
  private preventBrowserDefaults(view: Window): void {
    for (const type of ['contextmenu', 'dragover', 'drop']) {
      // Added anew, it comes after the app's own listeners.
      view.removeEventListener(type, preventDefaultAction);
      listen.call(view, type, preventDefaultAction);
    }
  }

  private readonly check = (event: Event): void => {
    if (!event.isTrusted || !this.expected) return;
    this.onPress();
    const { target, gesture, landed } = this.expected;
    // A drag is released over another element, which must not get a click.
    if (gesture === 'drag' && landed) {
      if (event.type === 'click') cancelEvent(event);
      return;
    }
    if (event.type === 'pointerdown') this.expected.pressedAt = cornerOf(target);
    if (event.type === 'pointerup') this.expected.releasedAt = cornerOf(target);
    const hit = event.composedPath().find((node) => isElement(node as Node)) as Element;
    const owner = this.hitTest.ownerOf(hit);
    // The first click of two may have turned the control into another.
    const isUnchanged =
      !target || (landed && (event as MouseEvent).detail < 2) || this.textSignature(target) === this.expected.words;
    if (isUnchanged && (target ? this.hitTest.reaches(hit, target, gesture ? 'loosely' : 'exactly') : !owner)) {
      this.expected.landed = true;
      this.expected.isComplete ||= event.type === 'click';
      return;
    }
    // Enter in a field, or a label, passes its click on. A press that opens a menu leaves the release to what is under it.
    if (this.expected.landed && !owner) return;
    cancelEvent(event);
    // Send the release to the target, or the app would treat the next click as the end of this press.
    if (landed && isUnchanged && event.type.endsWith('up'))
      target?.dispatchEvent(new (event.constructor as typeof MouseEvent)(event.type, event as MouseEvent));
  };

  private textSignature(element: Element): string {
    const { text, hints } = wordsOf(element, (inner) => this.pressable.has(inner));
    // Tooltips move a title to another attribute as the mouse arrives.
    return foldVolatile([text, ...new Set(hints)].join());
  }
}

function cornerOf(element: Element | undefined): string | undefined {
  const box = element?.getBoundingClientRect();
  return box && `${box.left} ${box.top}`;
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function preventDefaultAction(event: Event): void {
  const { dataTransfer } = event as DragEvent;
  if (dataTransfer && !event.defaultPrevented) dataTransfer.dropEffect = 'none';
  event.preventDefault();
}
