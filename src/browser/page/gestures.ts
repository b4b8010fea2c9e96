// Turns an element's supported gestures into controls.
import type { Control } from '../../model/control.ts';
import { dummyFileFor } from '../../model/dummy-file.ts';
import { stableHash } from '../../model/hash.ts';
import { wordsOf } from './control-names.ts';
import { closest, firstText, isWithin, parentOf, tidy } from './dom.ts';
import type { Found } from './scan.ts';
import { COMPOSITES, keysFor } from './supported-gestures.ts';

/** How many drop zones each element is dragged to. */
const MAX_ENDS = 3;
const TRASH_NAME = /trash|delete|remove|discard|recycle|\bbin\b/i;

export interface Gesture {
  control: Control;
  /** Where a drag ends. Without one, the element is only moved a little. */
  end?: Element;
}

/** What the gestures of one scan share. */
export class Gestures {
  private readonly zones: Element[];
  private readonly draggables: Element[];
  private readonly labels = new Map<Element, string[]>();

  constructor(
    found: readonly Found[],
    private readonly pressable: ReadonlySet<Element>,
  ) {
    const all = (wanted: Found['kind']): Element[] =>
      found.filter(({ kind }) => kind === wanted).map(({ element }) => element);
    this.draggables = all('drag');
    const draggables = new Set(this.draggables);
    this.zones = all('zone').filter((zone) => !draggables.has(zone));
  }

  of({ element, kind }: Found, control: Control): Gesture[] {
    // The press also reaches the control that the element is in.
    const outer = closest(parentOf(element), (each) => this.pressable.has(each));
    if (outer) control.labels = [...control.labels, ...this.dropLabelsOf(outer)];
    const variant = (tag: string, changes: Partial<Control>): Control => ({
      ...control,
      key: stableHash(`${control.key} ${tag}`),
      purpose: 'switches',
      ...changes,
    });
    if (kind === 'double') return [{ control: { ...control, action: 'doubleClick' } }];
    if (kind === 'context') return [{ control: { ...control, action: 'rightClick' } }];
    if (kind === 'files') {
      const file = dummyFileFor(element.querySelector<HTMLInputElement>('[type=file]')?.accept ?? '');
      return file ? [{ control: { ...control, action: 'dropFile', value: file.name } }] : [];
    }
    if (kind === 'keys') {
      const role = element.getAttribute('role') ?? '';
      return keysFor(element).map((value, index) => {
        // An arrow only moves the focus in a menu. Elsewhere it may choose any of the items.
        const onlyMoves = /^(?:menu|toolbar)/.test(role) && !value.includes('Enter');
        const items = COMPOSITES.test(role) ? dropLabelsOf(element, () => false) : [];
        const labels = onlyMoves ? [control.name] : [...control.labels, ...items];
        return { control: variant(String(index), { action: 'press', value, labels }) };
      });
    }
    if (kind !== 'drag') return [];
    const ends = this.endsFor(element);
    if (!ends.length) return [{ control: variant('0', { action: 'drag' }) }];
    // The key leaves out where it ends, which changes with each drag in a list.
    return ends.map((end, index) => {
      const area = closest(end, (box) => isWithin(element, parentOf(box) ?? box)) ?? end;
      const labels = [...control.labels, ...this.dropLabelsOf(end), ...this.dropLabelsOf(area)];
      const value = tidy(end.getAttribute('aria-label')) || firstText(end) || undefined;
      return { end, control: variant(String(index), { action: 'drag', value, labels }) };
    });
  }

  /** The zones that it is not in already, then its neighbour. */
  private endsFor(dragged: Element): Element[] {
    const isApart = (other: Element): boolean =>
      other.ownerDocument === dragged.ownerDocument && !other.contains(dragged) && !dragged.contains(other);
    const at = this.draggables.indexOf(dragged);
    const isNear = (other: Element | undefined): other is Element =>
      !!other && isApart(other) && other.localName === dragged.localName && other.className === dragged.className;
    const neighbour = [this.draggables[at + 1], this.draggables[at - 1]].find(isNear);
    return [...this.zones.filter(isApart).slice(0, MAX_ENDS), ...(neighbour ? [neighbour] : [])];
  }

  private dropLabelsOf(element: Element): string[] {
    const labels = this.labels.get(element) ?? dropLabelsOf(element, (inner) => this.pressable.has(inner));
    this.labels.set(element, labels);
    return labels;
  }
}

/** The labels of a drop zone or widget. A trash zone often has no text, only an icon and a class name. */
export function dropLabelsOf(element: Element, isControl: (inner: Element) => boolean): string[] {
  const { text, hints } = wordsOf(element, isControl);
  const marks = ['id', 'class', 'data-testid'].map((name) => element.getAttribute(name)).join(' ');
  return [text, ...hints, ...(TRASH_NAME.test(marks) ? ['delete'] : [])].filter(Boolean);
}
