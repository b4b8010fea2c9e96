// Reads a Linux app's elements over D-Bus. The library makes a dozen calls for each element, a few at a time.
// This makes about six, all concurrently. It avoids Properties.GetAll, which crashes Qt 5.
import type { Bounds } from '../../device/device.ts';
import { hasScreenCoordinates, isOffScreen, sharedBy } from '../bounds.ts';
import { actionNamesAt, use } from './atspi-actions.ts';
import { ACCESSIBLE, ACTION, COMPONENT, isIn, roleOf, TEXT } from './atspi-constants.ts';
import type { DbusConnection, DbusObject } from './dbus.ts';
import { ROWS_AT_ONCE, rowsInView } from './visible-rows.ts';
import { type Children, LISTS, LONGEST_TEXT, type TreeItem } from './walk.ts';

const ORIGINS = { screen: 0, window: 1 };
const MAX_REMEMBERED = 50_000;
/** These are never used, so only their name and place matter. */
const PASSIVE = ['group', 'static_text', 'heading', 'separator', 'scroll_bar', 'progress_bar', ...LISTS];
const WITH_TEXT = ['text_field', 'static_text', 'heading'];
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

type Reference = [destination: string, path: string];

/** An element's role, interfaces and actions. Only these are cached between readings. */
interface ElementType {
  number: number;
  role: string;
  nativeRole: string;
  interfaces: string[];
  actions: string[];
}

const tidy = (text: string): string | undefined =>
  text.replace(DIRECTION_MARKS, '').slice(0, LONGEST_TEXT) || undefined;
const nothing = (): undefined => undefined;

export class Atspi {
  private readonly kinds = new Map<string, ElementType>();
  /** Pixels of the screen to one of the library's, in which the pointer moves. */
  private scale = 1;

  constructor(
    private readonly connectionTo: (destination: string) => DbusConnection,
    private readonly onProgress: () => void,
  ) {}

  /** The library's window, with its content read from here. */
  async within(window: TreeItem, object: DbusObject): Promise<TreeItem> {
    const { bounds, role } = window.properties;
    const [, , width] = await this.extentsOf(object).catch(() => []);
    if (width && bounds?.width) this.scale = Math.max(Math.round(width / bounds.width), 1);
    if (this.kinds.size > MAX_REMEMBERED) this.kinds.clear();
    return { ...window, children: () => this.childrenOf(object, role, bounds) };
  }

  private async childrenOf(object: DbusObject, role: string, bounds?: Bounds, frame?: Bounds): Promise<Children> {
    const connection = this.connectionTo(object.destination);
    const count = LISTS.includes(role) ? await connection.get<number>(object, ACCESSIBLE, 'ChildCount') : 0;
    if (count <= ROWS_AT_ONCE)
      return { shown: await this.itemsAt(await connection.call(object, ACCESSIBLE, 'GetChildren')) };
    return rowsInView(count, frame && bounds ? sharedBy(frame, bounds) : (frame ?? bounds), async (indexes) => {
      const rows = indexes.map((index) =>
        connection.call<Reference>(object, ACCESSIBLE, 'GetChildAtIndex', 'i', index),
      );
      this.onProgress();
      return this.itemsAt(await Promise.all(rows));
    });
  }

  private async itemsAt(references: Reference[]): Promise<TreeItem[]> {
    const real = references.filter(([destination, path]) => destination && path !== '/org/a11y/atspi/null');
    // An element can go while it is read.
    const items = await Promise.all(
      real.map(([destination, path]) => this.itemAt({ destination, path }).catch(nothing)),
    );
    return items.filter((item) => !!item);
  }

  private async itemAt(object: DbusObject): Promise<TreeItem | undefined> {
    const connection = this.connectionTo(object.destination);
    const [bits = 0] = await connection.call<number[]>(object, ACCESSIBLE, 'GetState');
    if (!isIn(bits, 'visible', 'showing')) return undefined;
    const [{ role, nativeRole, interfaces, actions }, bounds] = await Promise.all([
      this.kindOf(object),
      this.boundsOf(object),
    ]);
    if (isOffScreen(bounds)) return undefined;
    const [name, description, value] = await Promise.all([
      connection.get<string>(object, ACCESSIBLE, 'Name').then(tidy, nothing),
      PASSIVE.includes(role)
        ? undefined
        : connection.get<string>(object, ACCESSIBLE, 'Description').then(tidy, nothing),
      WITH_TEXT.includes(role) && interfaces.includes(TEXT) ? this.textOf(object).then(tidy, nothing) : undefined,
    ]);
    return {
      properties: {
        ...{ role, nativeRole, actions, name, description, value, bounds, stableId: object.path },
        enabled: isIn(bits, 'enabled', 'sensitive'),
        editable: isIn(bits, 'editable'),
        checked: isIn(bits, 'checked'),
        selected: isIn(bits, 'selected'),
        modal: isIn(bits, 'modal'),
        active: isIn(bits, 'active'),
      },
      children: (frame) => this.childrenOf(object, role, bounds, frame),
      use: (actionName, text) => use(connection, object, interfaces, actionName, text),
    };
  }

  private async kindOf(object: DbusObject): Promise<ElementType> {
    const connection = this.connectionTo(object.destination);
    const key = object.destination + object.path;
    const number = await connection.call<number>(object, ACCESSIBLE, 'GetRole');
    const known = this.kinds.get(key);
    if (known?.number === number) return known;
    const [nativeRole, interfaces] = await Promise.all([
      connection.call<string>(object, ACCESSIBLE, 'GetRoleName'),
      connection.call<string[]>(object, ACCESSIBLE, 'GetInterfaces'),
    ]);
    const role = roleOf(number);
    // A cell's action is that of a double click, which opens what the row stands for.
    const acts = interfaces.includes(ACTION) && !PASSIVE.includes(role) && role !== 'table_cell';
    const actions = [...new Set(acts ? await actionNamesAt(connection, object).catch(nothing) : [])].filter(
      (actionName) => !!actionName,
    );
    // GTK 3 calls an item that opens a menu a menu.
    const kind = {
      number,
      role: role === 'menu' && actions.length ? 'menu_item' : role,
      nativeRole,
      interfaces,
      actions,
    };
    this.kinds.set(key, kind);
    return kind;
  }

  /** Asked for screen coordinates, GTK 4 returns window coordinates and logs a warning. */
  private extentsOf(object: DbusObject): Promise<number[]> {
    const origin = hasScreenCoordinates({ stableId: object.path }) ? ORIGINS.screen : ORIGINS.window;
    return this.connectionTo(object.destination).call(object, COMPONENT, 'GetExtents', 'u', origin);
  }

  private async boundsOf(object: DbusObject): Promise<Bounds | undefined> {
    const extents = await this.extentsOf(object).catch(() => []);
    const [x = 0, y = 0, width = 0, height = 0] = extents.map((each) => Math.round(each / this.scale));
    return width > 0 || height > 0 ? { x, y, width: Math.max(width, 0), height: Math.max(height, 0) } : undefined;
  }

  private async textOf(object: DbusObject): Promise<string> {
    const connection = this.connectionTo(object.destination);
    const length = Math.min(await connection.get<number>(object, TEXT, 'CharacterCount'), LONGEST_TEXT);
    return length > 0 ? connection.call(object, TEXT, 'GetText', 'ii', 0, length) : '';
  }
}
