// How the three systems differ, as data.
import type { Role } from '../device/device.ts';

/** `hidden`: it and all in it are left out. */
export type MappedRole = Role | 'hidden';

/** By the library's roles. Any other is a `group`. */
export const COMMON_ROLES: Record<string, MappedRole | undefined> = {
  button: 'button',
  link: 'link',
  tab: 'tab',
  menu_item: 'menuitem',
  list_item: 'item',
  tree_item: 'item',
  table_row: 'item',
  table_cell: 'item',
  check_box: 'checkbox',
  radio_button: 'radio',
  switch: 'switch',
  combo_box: 'select',
  text_field: 'textbox',
  text_area: 'textbox',
  slider: 'slider',
  spin_button: 'slider',
  static_text: 'text',
  heading: 'text',
  image: 'image',
  list: 'list',
  table: 'list',
  scroll_bar: 'hidden',
  scroll_thumb: 'hidden',
  progress_bar: 'hidden',
  separator: 'hidden',
  tooltip: 'hidden',
};

export interface System {
  host: NodeJS.Platform;
  /** What its own roles look like. */
  nativeRole: RegExp;
  /** By its own role or subrole, where the library's says too little. */
  roles: Record<string, MappedRole | undefined>;
  /** Large and empty, these are drawn by the app itself. */
  canvases: string[];
  passwords: string[];
  /** Roles, subroles, ids or names of which one occurs in a file or print dialog. */
  systemDialogParts: string[];
  /** Which ids are a developer's own. */
  ownId?: RegExp;
  listsFrontFirst: boolean;
  /** A press that opens a modal dialog blocks accessibility until the dialog closes, so the pointer is used. */
  pressBlocks: boolean;
  hasMenuBarApart: boolean;
}

export const SYSTEMS = {
  linux: {
    host: 'linux',
    nativeRole: /^[a-z]/,
    roles: {
      'table column header': 'button',
      'column header': 'button',
      'check menu item': 'checkbox',
      tree: 'list',
      // Typing there would run commands.
      terminal: 'opaque',
    },
    canvases: ['drawing area', 'canvas', 'document web'],
    passwords: ['password text'],
    systemDialogParts: [
      'file chooser',
      'GtkFileChooserWidget',
      'GtkPrintUnixDialog',
      'File Chooser Widget',
      'Parent Directory',
    ],
    // No `ownId`: the library gives a D-Bus path, which changes with each launch.
    listsFrontFirst: false,
    pressBlocks: true,
    hasMenuBarApart: false,
  },
  windows: {
    host: 'win32',
    nativeRole: /^\d+$/,
    // TitleBar, with the window's own buttons and menu, and HeaderItem.
    roles: { 50037: 'hidden', 50035: 'button', TermControl: 'opaque' },
    // Custom, Document and Pane.
    canvases: ['50025', '50030', '50033'],
    passwords: ['PasswordBox'],
    systemDialogParts: ['DUIViewWndClassName', 'FileNameControlHost', 'SHELLDLL_DefView'],
    // Windows Forms gives a control that has no name its window handle.
    ownId: /\D/,
    listsFrontFirst: true,
    pressBlocks: true,
    hasMenuBarApart: false,
  },
  macos: {
    host: 'darwin',
    nativeRole: /^AX/,
    roles: {
      AXCloseButton: 'hidden',
      AXMinimizeButton: 'hidden',
      AXZoomButton: 'hidden',
      AXFullScreenButton: 'hidden',
      AXTabButton: 'tab',
      AXMenuButton: 'button',
      AXCell: 'group',
    },
    canvases: ['AXUnknown', 'AXGroup', 'AXWebArea', 'AXLayoutArea'],
    passwords: ['AXSecureTextField'],
    systemDialogParts: ['open-panel', 'save-panel'],
    // AppKit numbers the views that have no identifier, anew in each build.
    ownId: /^(?!_NS:)/,
    listsFrontFirst: true,
    pressBlocks: false,
    hasMenuBarApart: true,
  },
} satisfies Record<string, System>;
