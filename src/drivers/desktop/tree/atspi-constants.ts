// AT-SPI's numbers and names, in the accessibility library's terms.
import type { ActionName } from '../protocol.ts';

export const ROOT = '/org/a11y/atspi/accessible/root';
export const ACCESSIBLE = 'org.a11y.atspi.Accessible';
export const ACTION = 'org.a11y.atspi.Action';
export const COMPONENT = 'org.a11y.atspi.Component';
export const TEXT = 'org.a11y.atspi.Text';

/** By AtspiRole. Toolkits agree on these numbers, though not on the names. */
const NUMBERS = {
  button: [43, 129],
  check_box: [7, 8],
  combo_box: [11],
  dialog: [16, 19],
  group: [20, 39, 49, 53, 68, 73, 85, 87, 99],
  heading: [83],
  image: [13, 26, 27],
  link: [88],
  list: [31, 98],
  list_item: [32],
  menu: [33, 41],
  menu_bar: [34],
  menu_item: [35, 59],
  progress_bar: [42, 103],
  radio_button: [44, 45],
  scroll_bar: [48],
  separator: [50],
  slider: [51],
  spin_button: [52],
  static_text: [29, 81, 116],
  switch: [62, 130],
  tab: [37],
  table: [55, 65, 66],
  table_cell: [10, 47, 56, 57, 58],
  table_row: [90],
  text_field: [40, 60, 61, 78, 79],
  tooltip: [64],
  tree_item: [91],
  window: [23, 69],
};
const ROLES = new Map(Object.entries(NUMBERS).flatMap(([role, numbers]) => numbers.map((each) => [each, role])));

export const roleOf = (number: number): string => ROLES.get(number) ?? 'unknown';

/** By AtspiStateType. */
const STATES = {
  active: 1,
  checked: 4,
  editable: 7,
  enabled: 8,
  modal: 16,
  selected: 23,
  sensitive: 24,
  showing: 25,
  visible: 30,
};

export function isIn(bits: number, ...states: (keyof typeof STATES)[]): boolean {
  return states.some((state) => (bits >>> STATES[state]) & 1);
}

const ACTION_NAMES: [ActionName, RegExp][] = [
  ['press', /^(?:click|press|activate|invoke|do[ _]?default)$/i],
  ['toggle', /^(?:toggle|check|uncheck)$/i],
  ['select', /^select$/i],
  ['expand', /^(?:expand|open)$/i],
  ['increment', /^increment$/i],
];

export const actionNameOf = (action: string): ActionName | undefined =>
  ACTION_NAMES.find(([, names]) => names.test(action))?.[0];
