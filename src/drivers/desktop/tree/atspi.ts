// Reads a Linux app below its windows. The library asks a dozen questions of each element, a few at a time.
// This asks about six, and all that it can at once. It keeps to the plain ones: Qt 5 crashes on Properties.GetAll.
import type { Bounds } from '../../device/device.ts';
import { hasScreenPlaces, isPutAway, sharedBy } from '../bounds.ts';
import { ACCESSIBLE, ACTION, COMPONENT, isIn, roleOf, TEXT } from './atspi-terms.ts';
import { use, verbsAt } from './atspi-verbs.ts';
import type { DbusObject, Line } from './dbus.ts';
import { ROWS_AT_ONCE, rowsInView } from './rows.ts';
import { type Children, LISTS, LONGEST_TEXT, type TreeItem } from './walk.ts';

const ORIGINS = { screen: 0, window: 1 };
const MAX_REMEMBERED = 50_000;
/** These are never used, so only their name and place matter. */
const PASSIVE = ['group', 'static_text', 'heading', 'separator', 'scroll_bar', 'progress_bar', ...LISTS];
const WITH_TEXT = ['text_field', 'static_text', 'heading'];
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

type Reference = [destination: string, path: string];

/** What an element is, as against what it says and where it lies. Only this is kept between readings. */
interface Kind {
  number: number;
  role: string;
  nativeRole: string;
  faces: string[];
  actions: string[];
}

const tidy = (text: string): string | undefined =>
  text.replace(DIRECTION_MARKS, '').slice(0, LONGEST_TEXT) || undefined;
const nothing = (): undefined => undefined;

export class Atspi {
  private readonly kinds = new Map<string, Kind>();
  /** Pixels of the screen to one of the library's, in which the pointer moves. */
  private scale = 1;

  constructor(
    private readonly lineTo: (destination: string) => Line,
    private readonly onProgress: () => void,
  ) {}

  /** The library's window, with its content read from here. */
  async within(window: TreeItem, place: DbusObject): Promise<TreeItem> {
    const { bounds, role } = window.facts;
    const [, , width] = await this.extentsOf(place).catch(() => []);
    if (width && bounds?.width) this.scale = Math.max(Math.round(width / bounds.width), 1);
    if (this.kinds.size > MAX_REMEMBERED) this.kinds.clear();
    return { ...window, children: () => this.childrenOf(place, role, bounds) };
  }

  private async childrenOf(place: DbusObject, role: string, bounds?: Bounds, frame?: Bounds): Promise<Children> {
    const line = this.lineTo(place.destination);
    const count = LISTS.includes(role) ? await line.get<number>(place, ACCESSIBLE, 'ChildCount') : 0;
    if (count <= ROWS_AT_ONCE) return { shown: await this.partsAt(await line.call(place, ACCESSIBLE, 'GetChildren')) };
    return rowsInView(count, frame && bounds ? sharedBy(frame, bounds) : (frame ?? bounds), async (indexes) => {
      const rows = indexes.map((index) => line.call<Reference>(place, ACCESSIBLE, 'GetChildAtIndex', 'i', index));
      this.onProgress();
      return this.partsAt(await Promise.all(rows));
    });
  }

  private async partsAt(references: Reference[]): Promise<TreeItem[]> {
    const real = references.filter(([destination, path]) => destination && path !== '/org/a11y/atspi/null');
    // An element can go while it is read.
    const parts = await Promise.all(
      real.map(([destination, path]) => this.partAt({ destination, path }).catch(nothing)),
    );
    return parts.filter((part) => !!part);
  }

  private async partAt(place: DbusObject): Promise<TreeItem | undefined> {
    const line = this.lineTo(place.destination);
    const [bits = 0] = await line.call<number[]>(place, ACCESSIBLE, 'GetState');
    if (!isIn(bits, 'visible', 'showing')) return undefined;
    const [{ role, nativeRole, faces, actions }, bounds] = await Promise.all([
      this.kindOf(place),
      this.boundsOf(place),
    ]);
    if (isPutAway(bounds)) return undefined;
    const [name, description, value] = await Promise.all([
      line.get<string>(place, ACCESSIBLE, 'Name').then(tidy, nothing),
      PASSIVE.includes(role) ? undefined : line.get<string>(place, ACCESSIBLE, 'Description').then(tidy, nothing),
      WITH_TEXT.includes(role) && faces.includes(TEXT) ? this.textOf(place).then(tidy, nothing) : undefined,
    ]);
    return {
      facts: {
        ...{ role, nativeRole, actions, name, description, value, bounds, stableId: place.path },
        enabled: isIn(bits, 'enabled', 'sensitive'),
        editable: isIn(bits, 'editable'),
        checked: isIn(bits, 'checked'),
        selected: isIn(bits, 'selected'),
        modal: isIn(bits, 'modal'),
        active: isIn(bits, 'active'),
      },
      children: (frame) => this.childrenOf(place, role, bounds, frame),
      use: (verb, text) => use(line, place, faces, verb, text),
    };
  }

  private async kindOf(place: DbusObject): Promise<Kind> {
    const line = this.lineTo(place.destination);
    const key = place.destination + place.path;
    const number = await line.call<number>(place, ACCESSIBLE, 'GetRole');
    const known = this.kinds.get(key);
    if (known?.number === number) return known;
    const [nativeRole, faces] = await Promise.all([
      line.call<string>(place, ACCESSIBLE, 'GetRoleName'),
      line.call<string[]>(place, ACCESSIBLE, 'GetInterfaces'),
    ]);
    const role = roleOf(number);
    // A cell's action is that of a double click, which opens what the row stands for.
    const acts = faces.includes(ACTION) && !PASSIVE.includes(role) && role !== 'table_cell';
    const actions = [...new Set(acts ? await verbsAt(line, place).catch(nothing) : [])].filter((verb) => !!verb);
    // GTK 3 calls an item that opens a menu a menu.
    const kind = { number, role: role === 'menu' && actions.length ? 'menu_item' : role, nativeRole, faces, actions };
    this.kinds.set(key, kind);
    return kind;
  }

  /** Asked for a place on the screen, GTK 4 gives that in the window, and writes a warning. */
  private extentsOf(place: DbusObject): Promise<number[]> {
    const origin = hasScreenPlaces({ stableId: place.path }) ? ORIGINS.screen : ORIGINS.window;
    return this.lineTo(place.destination).call(place, COMPONENT, 'GetExtents', 'u', origin);
  }

  private async boundsOf(place: DbusObject): Promise<Bounds | undefined> {
    const extents = await this.extentsOf(place).catch(() => []);
    const [x = 0, y = 0, width = 0, height = 0] = extents.map((each) => Math.round(each / this.scale));
    return width > 0 || height > 0 ? { x, y, width: Math.max(width, 0), height: Math.max(height, 0) } : undefined;
  }

  private async textOf(place: DbusObject): Promise<string> {
    const line = this.lineTo(place.destination);
    const length = Math.min(await line.get<number>(place, TEXT, 'CharacterCount'), LONGEST_TEXT);
    return length > 0 ? line.call(place, TEXT, 'GetText', 'ii', 0, length) : '';
  }
}
