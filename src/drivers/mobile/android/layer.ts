// Converts an Android window to a layer.
import type { Bounds, Layer, Role, UiNode } from '../../device/device.ts';
import { screenOf, systemDialog } from '../screen-layers.ts';
import { between, clip } from '../touch.ts';
import { flatten, type Widget } from '../ui-hierarchy.ts';

const LIST = /(?:Recycler|List|Grid)View$/;
const SIDEWAYS = /Horizontal|ViewPager|Spinner|Picker/;
const ROLES: [RegExp, Role][] = [
  [/Switch|Toggle/, 'switch'],
  [/CheckBox|CheckedTextView/, 'checkbox'],
  [/RadioButton/, 'radio'],
  [/Spinner/, 'select'],
];
const DIALOG_PART = /:id\/(?:parentPanel|design_bottom_sheet)$/;
const SYSTEM_BAR = /^android:id\/(?:status|navigation)BarBackground$/;
/** In the order of choice. Wait leaves another app's ANR as it is, and Close is all that a crash dialog has. */
const HARMLESS_BUTTONS = [/:id\/permission_deny\w*_button$/, /^android:id\/aerr_wait$/, /^android:id\/aerr_close$/];

function roleOf(widget: Widget, parent?: Widget): Role {
  const { type = '', clickable, checkable, selected, text } = widget;
  if (/EditText|AutoCompleteTextView/.test(type)) return 'textbox';
  if (/SeekBar/.test(type)) return 'slider';
  if (LIST.test(type)) return 'list';
  // The rows of a ListView leave taps to the list, and a selected tab takes none.
  if (LIST.test(parent?.type ?? '') && (clickable || !/Recycler/.test(parent?.type ?? ''))) return 'item';
  const siblings = parent?.children ?? [];
  const isTab = siblings.some((each) => each.selected) && siblings.some((each) => each.clickable && !each.selected);
  if (isTab && (clickable || selected)) return 'tab';
  if (clickable) return ROLES.find(([pattern]) => pattern.test(type))?.[1] ?? (checkable ? 'checkbox' : 'button');
  if (text) return 'text';
  return /Image/.test(type) ? 'image' : 'group';
}

function nodeOf(widget: Widget, area: Bounds, parent?: Widget): UiNode[] {
  const bounds = clip(widget.box, area);
  if (!bounds) return [];
  const { text, description, hint, disabled, checked, selected, password, type = '' } = widget;
  const role = roleOf(widget, parent);
  // Android gives its own ids, such as button1, to the parts of every dialog and list.
  const id = widget.id?.startsWith('android:') ? undefined : widget.id?.replace(/^[\w.]+:id\//, '');
  const isField = role === 'textbox';
  const [name, ...hints] = (isField ? [hint, description, id?.replaceAll('_', ' ')] : [text, description, hint]).filter(
    (each) => each !== undefined,
  );
  const children = widget.children.flatMap((child) => nodeOf(child, area, widget));
  const scrollable = widget.scrollable && !SIDEWAYS.test(type) && bounds.height > area.height / 4;
  const value = isField && text !== hint ? text : undefined;
  return [{ role, name, hints, id, value, bounds, disabled, checked, selected, password, scrollable, children }];
}

/** The first text that is no part of a control and does not scroll. */
function headingOf(node: UiNode): UiNode | undefined {
  if (node.role === 'text') return node;
  return node.role === 'group' && !node.scrollable ? node.children.map(headingOf).find(Boolean) : undefined;
}

/** `others` are the windows around it, such as the status bar. */
export function layerOf(window: Widget, others: Widget[] = []): Layer | undefined {
  const { box } = window;
  const parts = flatten([window]);
  const isDialog = !!box && (box.x > 0 || box.y > box.height / 8 || parts.some(({ id = '' }) => DIALOG_PART.test(id)));
  const bars = isDialog ? [] : [...others, ...parts.filter(({ id = '' }) => SYSTEM_BAR.test(id))];
  const [root] = box
    ? nodeOf(
        window,
        between(
          box,
          bars.map((bar) => bar.box),
        ),
      )
    : [];
  if (!root || !box) return undefined;
  const heading = headingOf(root);
  if (isDialog) return { kind: 'dialog', name: heading?.name, root };
  return screenOf(root, heading?.bounds && heading.bounds.y < box.height / 8 ? heading.name : undefined);
}

export function systemDialogAmong(windows: Widget[]): Layer | undefined {
  const parts = flatten(windows);
  const button = HARMLESS_BUTTONS.map((pattern) => parts.find(({ id = '' }) => pattern.test(id))).find(Boolean);
  return button && systemDialog(button.text, button.box);
}
