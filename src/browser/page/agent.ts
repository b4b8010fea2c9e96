import type { FormReading } from '../../model/picker.ts';
import { type ControlAction, isGesture, type Locator, offsetIn } from '../../model/step.ts';
import { anchorIds, fragmentLinks } from './anchors.ts';
import { elementAt, isShown, isWithin, shareOfViewport } from './dom.ts';
import { DragPlan } from './drag-plan.ts';
import { EffectLog } from './effect-log.ts';
import { findErrorTexts } from './error-texts.ts';
import { setValue } from './field-values.ts';
import { FileChooser } from './file-chooser.ts';
import { HitTargetGuard } from './hit-target-guard.ts';
import type { Reach } from './hit-test.ts';
import { knownSheets } from './hover-rules.ts';
import { LinkInterceptor } from './link-interceptor.ts';
import { ListenerRegistry } from './listener-registry.ts';
import { locatorOf } from './locator.ts';
import { measurePage } from './measure-page.ts';
import { coverOf, hiddenByOwnWidget } from './overlays.ts';
import { PageScanner } from './page-scanner.ts';
import { PendingWork } from './pending-work.ts';
import type { Agent, Aim, FragmentLink, PageReading, Point, SettleOptions } from './protocol.ts';
import { isResponsive } from './responsive.ts';
import { takesValue } from './roles.ts';
import { scrollThrough, scrollTo } from './scrolling.ts';
import { sendNote } from './send-note.ts';
import { nextFrame, settle } from './settle.ts';
import type { SocketGuardState } from './socket-guard.ts';
import { tabStopOf } from './supported-gestures.ts';
import { readForm } from './validation-messages.ts';
import { finishScrollPass } from './virtual-lists.ts';

/** Longer than a screenshot takes. */
const OUTLINE_MS = 60_000;

/**
 * The page script's API for Node: it prepares input in a page and its same-origin frames, waits for the page to
 * settle, and reports what is in view.
 */
export class PageAgent implements Agent {
  readonly pendingWork = new PendingWork();
  readonly registry = new ListenerRegistry();
  readonly effectLog = new EffectLog(this.pendingWork);
  readonly hitTarget = new HitTargetGuard(new LinkInterceptor(this.registry), () =>
    this.pendingWork.setFailed(undefined),
  );
  readonly socketGuard: SocketGuardState = { held: false };
  readonly fileChooser = new FileChooser();
  /** Node reads this to enter the frame. */
  aimedFrame?: Element;
  private readonly hitTest = this.hitTarget.hitTest;
  private dragPlan?: DragPlan;
  private readonly scanner: PageScanner;
  private options?: SettleOptions;
  private field?: HTMLElement;
  private outlining?: Animation;
  private isResizing = false;

  private beforeFailure: PageReading['beforeFailure'];

  constructor(scansAllRows: boolean) {
    this.scanner = new PageScanner(this.registry, this.hitTarget, scansAllRows);
    this.registry.onMutation = () => this.effectLog.noteMutation();
    this.pendingWork.onFailure = () => {
      if (this.beforeFailure) return;
      const { errorTexts, errorScreen } = findErrorTexts(this.registry.roots());
      this.beforeFailure = {
        errors: errorScreen ? [errorScreen, ...errorTexts] : errorTexts,
        // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
        blank: !document.body?.innerText.trim(),
      };
    };
  }

  async settle(options: SettleOptions): Promise<PageReading> {
    this.options = options;
    Object.assign(knownSheets, options.sheets);
    const transientErrors = new Set<string>();
    let errorsNotedAt = this.scanner.scannedVersion;
    const noteErrorTexts = (): void => {
      if (errorsNotedAt === this.registry.version) return;
      errorsNotedAt = this.registry.version;
      for (const text of findErrorTexts(this.registry.roots()).errorTexts) transientErrors.add(text);
    };
    await settle(this.pendingWork, this.registry, options, noteErrorTexts);
    const file = this.field && this.fileChooser.answer();
    if (file) await settle(this.pendingWork, this.registry, options, noteErrorTexts);
    if (document.readyState === 'loading') sendNote({ type: 'given-up', what: 'the page never finished loading' });
    if (finishScrollPass()) this.registry.markChanged();
    const summary = this.scanner.scanIfChanged();
    const errorTexts = [...new Set([...summary.errorTexts, ...transientErrors])];
    const effects = this.effectLog.read();
    return {
      ...summary,
      text: this.scanner.changedText(),
      effects,
      measures: this.pendingWork.hasActed && !this.isResizing ? undefined : measurePage(),
      isResponsive: this.pendingWork.hasActed ? undefined : isResponsive(),
      errorTexts,
      file,
      beforeFailure: this.beforeFailure,
      lateTimers: this.pendingWork.lateTimers,
      url: location.href,
      controls: this.scanner.changedControls(),
      ...this.hitTarget.disarm(effects.others.includes('document') || effects.requests.length > 0),
    };
  }

  async aim(key: string, action: ControlAction, value = '', isRetry = false): Promise<Aim> {
    this.scanner.scanIfChanged();
    const entry = this.scanner.entries.get(key);
    // The names rule passed the labels that were sent, so they must not have changed since.
    if (!entry || !this.scanner.hasLabelsAsSent(entry)) return 'missing';
    const element = entry.found.element as HTMLElement;
    const stop = action === 'press' ? tabStopOf(element) : undefined;
    const stepDetails = { locator: locatorOf(stop ?? element), to: entry.end && locatorOf(entry.end) };
    if (action === 'scroll') return this.scroll(element, value).then(() => ({ stepDetails }));
    const gesture = isGesture(action) ? action : undefined;
    const reach = /^(?:hover|press|dropFile)$/.test(action) ? 'anywhere' : gesture ? 'loosely' : 'exactly';
    if (entry.end) await this.bringIntoReach(entry.end, reach);
    const { textContent } = element;
    const point = (await this.bringIntoReach(element, reach)) ?? this.pointAround(element, action);
    // As it scrolls, a virtual list replaces its rows, or gives their elements to other records.
    if (!isRetry && (!element.isConnected || element.textContent !== textContent))
      return this.aim(key, action, value, true);
    this.dragPlan = point && action === 'drag' ? DragPlan.plan(element, point, entry.end, this.hitTarget) : undefined;
    if (!point || (action === 'drag' && !this.dragPlan))
      return { coveredBy: this.controlsOver(element), refusal: hiddenByOwnWidget(element, this.hitTest) };
    this.beginAction();

    if (takesValue(element) && action === 'change')
      return setValue(element as HTMLInputElement, value) ? { stepDetails } : 'missing';
    if (stop) stop.focus({ preventScroll: true });
    else if (action !== 'hover') this.hitTarget.arm(element, !!entry.control.href, gesture);
    this.field = element;
    return { point, to: this.dragPlan?.to, hearsMoves: this.registry.hasListener('move'), stepDetails };
  }

  aimAtFrame(key: string): Locator | undefined {
    this.scanner.scanIfChanged();
    this.aimedFrame = this.scanner.entries.get(key)?.found.element;
    if (this.aimedFrame) this.beginAction();
    return this.aimedFrame && locatorOf(this.aimedFrame);
  }

  showsFrame(): boolean {
    return !!this.aimedFrame && isShown(this.aimedFrame);
  }

  hasFocus(): boolean {
    const { field } = this;
    return !!field && isWithin((field.getRootNode() as Document).activeElement, field);
  }

  labelsAtDrop(): string[] {
    return this.dragPlan?.labelsAtEnd() ?? [];
  }

  selectText(): boolean {
    const { field } = this;
    if (!field || !this.hasFocus()) return false;
    if (field.isContentEditable) field.ownerDocument.getSelection()?.selectAllChildren(field);
    else (field as HTMLInputElement).select();
    return true;
  }

  /** Blurring a field closes its suggestions, so it is blurred only where the app listens for that. */
  commitText(): void {
    const { field } = this;
    if (!field) return;
    if (
      this.registry.listens(field, 'leave') &&
      !field.matches('[role=combobox],[aria-autocomplete],[autocomplete=off]')
    )
      field.blur();
    else field.dispatchEvent(new Event('change', { bubbles: true }));
  }

  beginDismissal(): Point | undefined {
    this.beginAction();
    this.hitTarget.arm(undefined);
    const corners = [1, innerWidth - 2].flatMap((x) => [innerHeight - 2, 1].map((y) => ({ x, y })));
    return corners.find(({ x, y }) => {
      const hit = elementAt(x, y);
      // A foreign frame may have a control anywhere.
      if (hit?.localName === 'iframe') return false;
      return hit && !this.hitTest.ownerOf(hit) && (hit === document.documentElement || shareOfViewport(hit) > 0.4);
    });
  }

  readForm(key: string): FormReading {
    return readForm(this.scanner.entries, key);
  }

  scrollTo(key: string): void {
    this.scanner.entries.get(key)?.found.element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  /** An animation changes no attribute that the app could observe, and no security policy blocks it. */
  outline(key: string): void {
    this.outlining?.cancel();
    const element = this.scanner.entries.get(key)?.found.element;
    const style = { outline: '3px solid #e11d48', outlineOffset: '2px' };
    this.outlining = element && new Animation(new KeyframeEffect(element, [style, style], OUTLINE_MS));
    this.outlining?.play();
  }

  beginResize(): void {
    this.beginAction();
    this.isResizing = true;
  }

  /** The page learns of its new size with the next frame. */
  async endResize(): Promise<void> {
    await nextFrame();
    this.registry.markChanged();
  }

  goBack(): boolean {
    if (history.length < 2) return false;
    this.beginAction();
    addEventListener('popstate', this.pendingWork.waitFor(window, 1000), { once: true });
    history.back();
    return true;
  }

  private beginAction(): void {
    this.socketGuard.held = true;
    this.isResizing = false;
    this.beforeFailure = undefined;
    this.fileChooser.forget();
    this.pendingWork.beginAction();
    this.effectLog.beginAction();
  }

  private async bringIntoReach(element: Element, reach: Reach): Promise<Point | undefined> {
    let point = this.hitTest.pointOn(element, reach);
    for (const block of ['center', 'start', 'end'] as const) {
      if (point) break;
      const { top, left } = element.getBoundingClientRect();
      element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
      const now = element.getBoundingClientRect();
      // The scroll event comes with the next frame, and would close a menu that the click had opened by then.
      if ((now.top !== top || now.left !== left) && this.registry.hasListener('scroll')) await nextFrame();
      point = this.hitTest.pointOn(element, reach);
    }
    if (point) return point;
    if (element.matches('a[href*="#"]')) showByFocus(element as HTMLElement);
    // Content that the browser skips while it is off screen needs a frame to come back.
    await nextFrame();
    return this.hitTest.pointOn(element, reach);
  }

  /** Setting a value or pressing keys needs no click, so these also work on an input that its own widget covers. */
  private pointAround(element: Element, action: ControlAction): Point | undefined {
    const needsNoClick =
      action === 'press'
        ? hiddenByOwnWidget(element, this.hitTest)?.reason === 'twin'
        : action === 'change' && element.matches('[type=range]');
    return needsNoClick && element.parentElement ? this.hitTest.pointOn(element.parentElement, 'anywhere') : undefined;
  }

  /** The controls of the banner or menu that lies over an element. */
  private controlsOver(element: Element): string[] {
    const cover = coverOf(element);
    return [...this.scanner.entries]
      .filter(([, { found }]) => cover && isWithin(found.element, cover))
      .map(([key]) => key);
  }

  anchorIds = anchorIds;

  fragmentLinks(): FragmentLink[] {
    return fragmentLinks(this.registry);
  }

  resume(): void {
    this.pendingWork.onResume?.();
  }

  private async scroll(box: Element, value: string): Promise<void> {
    const offset = offsetIn(value);
    // A grid may ignore scrolling until a timer from an earlier scroll has run.
    if (offset && this.options) {
      await nextFrame();
      await settle(this.pendingWork, this.registry, { ...this.options, linger: 'page' }, () => {});
    }
    this.beginAction();
    await (offset ? scrollTo(box, offset) : scrollThrough(box));
    this.registry.markChanged();
  }
}

/** A "Skip to content" link is there only while it has the focus. */
function showByFocus(link: HTMLElement): void {
  link.focus();
  for (const animation of link.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
}
