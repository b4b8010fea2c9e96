// Parses uiautomator's XML and Maestro's JSON into one widget tree.
import { SaxesParser } from 'saxes';
import { stableHash } from '../../model/hash.ts';
import type { Bounds } from '../device/device.ts';

export interface Widget {
  box?: Bounds;
  text?: string;
  description?: string;
  hint?: string;
  id?: string;
  /** Android only. */
  type?: string;
  /** Only uiautomator reports these three. */
  owner?: string;
  password?: boolean;
  checkable?: boolean;
  clickable?: boolean;
  scrollable?: boolean;
  checked?: boolean;
  selected?: boolean;
  disabled?: boolean;
  children: Widget[];
}

function boxOf(bounds = ''): Bounds | undefined {
  const [x, y, right, bottom] = bounds.match(/-?\d+/g)?.map(Number) ?? [];
  return bottom === undefined
    ? undefined
    : { x: x as number, y: y as number, width: (right as number) - (x as number), height: bottom - (y as number) };
}

/** A hash that is equal for two readings of a stable screen. Digits are left out, for clocks and counters. */
export function layoutHashOf(widgets: readonly Widget[]): string {
  const words = ({ text, description }: Widget): string => `${text} ${description}`.replace(/\d+/g, '');
  return stableHash(JSON.stringify(flatten(widgets).map((widget) => [widget.box, widget.id, words(widget)])));
}

export function flatten(widgets: readonly Widget[]): Widget[] {
  return widgets.flatMap((widget) => [widget, ...flatten(widget.children)]);
}

/** The windows in a dump. Undefined where it holds an error or is cut short, as its exit code does not tell. */
export function readUiautomator(output: string): Widget[] | undefined {
  const xml = /<hierarchy[\s\S]*<\/hierarchy>/.exec(output)?.[0];
  if (!xml) return undefined;
  const root: Widget = { children: [] };
  const open = [root];
  const parser = new SaxesParser();
  // Android writes control characters and halves of emoji that XML forbids.
  parser.on('error', () => {});
  parser.on('opentag', ({ name, attributes }) => {
    if (name !== 'node') return;
    const text = (key: string): string | undefined => (attributes[key] as string) || undefined;
    const is = (key: string): boolean => attributes[key] === 'true';
    const widget: Widget = {
      box: boxOf(text('bounds')),
      text: text('text'),
      description: text('content-desc'),
      hint: text('hint'),
      id: text('resource-id'),
      type: text('class'),
      owner: text('package'),
      password: is('password'),
      checkable: is('checkable'),
      clickable: is('clickable'),
      scrollable: is('scrollable'),
      checked: is('checked'),
      selected: is('selected'),
      disabled: text('enabled') === 'false',
      children: [],
    };
    open.at(-1)?.children.push(widget);
    open.push(widget);
  });
  parser.on('closetag', ({ name }) => name === 'node' && open.pop());
  parser.write(xml).close();
  return root.children;
}

type Element = Partial<Record<'b' | 'txt' | 'val' | 'a11y' | 'hint' | 'rid' | 'cls', string>> &
  Partial<Record<'clickable' | 'scroll' | 'checked' | 'selected' | 'enabled', boolean>> & { c?: Element[] };

function widgetsOf(elements: Element[] = []): Widget[] {
  return elements.flatMap((element) => {
    const children = widgetsOf(element.c);
    // Maestro's own wrappers have no bounds.
    if (!element.b) return children;
    const { a11y: description, hint, rid: id, cls: type, clickable, scroll: scrollable, checked, selected } = element;
    const [box, text, disabled] = [boxOf(element.b), element.txt ?? element.val, element.enabled === false];
    return { box, text, description, hint, id, type, clickable, scrollable, checked, selected, disabled, children };
  });
}

/** The windows in an answer of Maestro's `inspect_screen`. */
export function readInspection(answer: string): Widget[] {
  return widgetsOf(JSON.parse(answer).elements);
}
