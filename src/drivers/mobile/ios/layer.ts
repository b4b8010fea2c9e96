// Converts an iOS tree to a layer. Maestro reports neither an element's type nor whether it is tappable, so both are
// inferred.
import { refuseName } from '../../../safety/names.ts';
import { cancels, closes } from '../../device/control-names.ts';
import type { Bounds, Layer, Role, UiNode } from '../../device/device.ts';
import { screenOf, systemDialog } from '../screen-layers.ts';
import { between, clip } from '../touch.ts';
import { flatten, type Widget } from '../ui-hierarchy.ts';

/** In points. */
const TALLEST_CONTROL = 150;
const SCROLL_BAR = 30;
const PROSE = /[^.][.!?:。]$|^.{90}/s;
const KEYBOARD = /^(?:inputView|SystemInputAssistantView|UIKeyboardLayoutStar)/;
/** A share sheet and Safari's view are drawn inside the app. */
const SYSTEM_VIEW = /^(?:ActivityListView|TopBrowserBar)/;

const labelOf = ({ description, text }: Widget): string | undefined => description ?? text;
const labelsIn = (widget: Widget): string[] => flatten(widget.children).flatMap((each) => labelOf(each) ?? []);
const isField = ({ hint }: Widget): boolean => !!hint;
const isSwitch = ({ text }: Widget): boolean => text === '0' || text === '1';

function isScrollBar({ description = '', text = '', box }: Widget): boolean {
  return (
    /scroll bar/i.test(description) ||
    (/^\d+\s?%$/.test(text) && /\d/.test(description) && (box?.width === SCROLL_BAR || box?.height === SCROLL_BAR))
  );
}

function isNavigationBar(widget: Widget): boolean {
  const { id, box } = widget;
  return (
    !!id &&
    !!box &&
    box.x === 0 &&
    box.y < TALLEST_CONTROL &&
    box.height < TALLEST_CONTROL &&
    labelsIn(widget).includes(id)
  );
}

/** An alert is labelled with its first line. */
function isAlert(widget: Widget): boolean {
  const labels = labelsIn(widget);
  return !!widget.box?.x && labels.length > 1 && labels[0] === widget.description;
}

function roleOf(widget: Widget, parent: Widget, isInControl: boolean): Role {
  const label = labelOf(widget);
  const inner = labelsIn(widget);
  const isSmall = (widget.box?.height ?? 0) <= TALLEST_CONTROL;
  if (isField(widget)) return 'textbox';
  if (isSwitch(widget)) return 'switch';
  if (widget.children.some(isScrollBar)) return 'list';
  if (isInControl) return label ? 'text' : 'group';
  if (isSmall && (label || inner.length) && parent.children.some(isScrollBar)) return 'item';
  if (!label || inner.filter((each) => !label.includes(each)).length > 1 || (!isSmall && inner.length)) return 'group';
  if (parent.children.some(({ selected }) => selected)) return 'tab';
  return PROSE.test(label) ? 'text' : 'button';
}

export class IosReader {
  /** A back button is named after the screen before. */
  private readonly titles = new Set<string>();

  /** `names` are the app's, in each of its languages: a tree does not tell the bundle id. */
  constructor(private readonly names: readonly string[]) {}

  /** Undefined when another app is in front. */
  layerOf([app, ...others]: Widget[]): Layer | undefined {
    if (!app?.box) return undefined;
    const parts = flatten([app]).filter((part) => !isScrollBar(part));
    const { description: name = 'SpringBoard' } = app;
    if (!this.names.includes(name)) return name === 'SpringBoard' ? this.promptAmong(parts) : undefined;
    // From iOS 26 on, Safari's view is a process of its own, listed after the status bar. The app's controls lie under it.
    const covers = others.filter(({ box }) => box && box.height > (app.box as Bounds).height / 2);
    if (covers.length || parts.some(({ id = '' }) => SYSTEM_VIEW.test(id))) {
      const dismissButton = (covers.length ? flatten(covers) : parts).find(
        ({ description, id }) => closes(description) || description === 'Done' || id === 'Done',
      );
      return systemDialog(dismissButton?.description, dismissButton?.box);
    }
    const keys = parts.filter(({ id = '' }) => KEYBOARD.test(id));
    const windows = app.children.filter(
      (window, index) => !index || !flatten([window]).some((part) => keys.includes(part)),
    );
    const area = between(
      app.box,
      [...others, ...keys].map(({ box }) => box),
    );
    const bar = parts.findLast(isNavigationBar);
    if (bar?.id) this.titles.add(bar.id);
    const root: UiNode = { role: 'group', children: windows.flatMap((window) => this.nodeOf(window, app, area, bar)) };
    const alert = parts.find(isAlert);
    const isDialog = alert || parts.some(({ id }) => id === 'PopoverDismissRegion');
    return isDialog ? { kind: 'dialog', name: alert?.description, root } : screenOf(root, bar?.id);
  }

  /** SpringBoard asks for permissions, and whether a link may open the app. */
  private promptAmong(parts: Widget[]): Layer | undefined {
    const asksToOpen = parts.some(({ description }) => this.names.some((name) => description === `Open in “${name}”?`));
    const dismissButton = parts.find(({ description = '' }) =>
      asksToOpen
        ? description === 'Open'
        : cancels(description) || /^(?:Don.t Allow|Ask App Not to Track)$/.test(description),
    );
    return dismissButton && systemDialog(dismissButton.description, dismissButton.box);
  }

  private nodeOf(widget: Widget, parent: Widget, area: Bounds, bar?: Widget, isInControl = false): UiNode[] {
    if (isScrollBar(widget)) return [];
    const { id, hint, text, description, disabled, checked, selected } = widget;
    const bounds = clip(widget.box, area);
    const isInBar = !!bar && flatten(bar.children).includes(widget);
    const role =
      isInBar && description === bar.id && id !== 'BackButton' ? 'text' : roleOf(widget, parent, isInControl);
    const isPlain = role === 'group' || role === 'list';
    const inside = role === 'list' ? (bounds ?? area) : area;
    const children = widget.children.flatMap((child) =>
      this.nodeOf(child, widget, inside, bar, isInControl || !isPlain),
    );
    // A container's frame need not hold its children.
    if (!bounds) return isPlain ? children : [];
    const name = role === 'textbox' ? (description ?? hint) : role === 'switch' ? description : labelOf(widget);
    const isBack =
      id === 'BackButton' ||
      (isInBar && bounds.x < 40 && this.titles.has(name ?? '') && !refuseName([name ?? ''], 'unguarded'));
    // What looks like a button may be a plain text, such as an error.
    if (role === 'button' && !children.length) children.push({ role: 'text', name, children: [] });
    const pages = widget.children.find((child) => isScrollBar(child) && child.box?.width === SCROLL_BAR)?.description;
    return [
      {
        role,
        name,
        hints: hint ? [hint] : [],
        id: widget === bar ? undefined : id,
        value: role === 'textbox' && text !== hint ? text : undefined,
        scrollable: Number(pages?.match(/\d+/)?.[0]) > 1,
        goesBack: role === 'button' && (isBack || id === 'PopoverDismissRegion'),
        ...{ bounds, disabled, checked, selected, children },
      },
    ];
  }
}
