// The simulated app's screen as uiautomator, dumpsys and Maestro 2.8 write it.
import { APP } from './shop.mjs';

const OWNERS = {
  app: APP,
  launcher: 'com.android.launcher3',
  browser: 'com.android.chrome',
  permission: 'com.android.permissioncontroller',
  anr: 'android',
};
const CLASSES = {
  button: 'android.widget.Button',
  up: 'android.widget.ImageButton',
  field: 'android.widget.EditText',
  list: 'androidx.recyclerview.widget.RecyclerView',
  text: 'android.widget.TextView',
  title: 'android.widget.TextView',
};
const SCREEN = [0, 0, 400, 800];
const KEYBOARD = 'com.google.android.inputmethod.latin';

const bounds = ([left, top, right, bottom]) => `[${left},${top}][${right},${bottom}]`;

/** While a screen slides in, part of it is drawn, and not yet in its place. */
function widgetsOf(shop) {
  const { moving } = shop;
  shop.moving = false;
  if (!moving) return shop.widgets();
  return [...shop.widgets().slice(0, 1), { kind: 'button', name: 'Ghost', box: [250, 100, 400, 160], tap() {} }];
}

function androidWindow(shop, widgets) {
  const owner = OWNERS[shop.front];
  const element = ({ kind, name, id, box, tap, value, selected, children = [] }) => ({
    b: bounds(box),
    cls: CLASSES[kind] ?? 'android.widget.LinearLayout',
    rid: id && `${owner}:id/${id}`,
    ...({ up: { a11y: 'Navigate up' }, field: { txt: value || name, hint: name }, tab: { a11y: name }, row: {} }[
      kind
    ] ?? { txt: name }),
    clickable: (!!tap && !selected) || undefined,
    selected: selected || undefined,
    scroll: kind === 'list' || undefined,
    c: kind === 'row' ? [element({ kind: 'text', name, box })] : children.map(element),
  });
  const box = shop.front === 'app' && shop.dialog ? [0, 260, 400, 480] : SCREEN;
  return { b: bounds(box), cls: 'android.widget.FrameLayout', c: widgets.map(element) };
}

export function uiautomatorXml(shop) {
  const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  const quoted = (value = '') => `"${String(value).replace(/[&<>"]/g, (character) => entities[character])}"`;
  const node = (element, index) => {
    const attributes = {
      index,
      text: element.txt,
      'resource-id': element.rid,
      class: element.cls,
      package: OWNERS[shop.front],
      'content-desc': element.a11y,
      checkable: false,
      checked: false,
      clickable: !!element.clickable,
      enabled: true,
      scrollable: !!element.scroll,
      password: false,
      selected: !!element.selected,
      bounds: element.b,
    };
    const written = Object.entries(attributes).map(([name, value]) => `${name}=${quoted(value)}`);
    return `<node ${written.join(' ')}>${element.c.map(node).join('')}</node>`;
  };
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${node(androidWindow(shop, shop.widgets()), 0)}</hierarchy>`;
}

/** As some of Samsung's builds print them. */
const NUMBERS = {
  STATUS_BAR: 2000,
  INPUT_METHOD: 2011,
  BASE_APPLICATION: 1,
  EDGE_PANEL: 2226,
  NOT_FOCUSABLE: '1800108',
  LAYOUT_IN_SCREEN: '81810100',
};

export function dumpsysWindows(shop) {
  const owner = OWNERS[shop.front];
  const windows = [
    ['StatusBar', 'com.android.systemui', 'STATUS_BAR', 'NOT_FOCUSABLE', true],
    ['Edge', 'com.samsung.android.app.cocktailbarservice', 'EDGE_PANEL', 'NOT_FOCUSABLE', true],
    ['InputMethod', KEYBOARD, 'INPUT_METHOD', 'NOT_FOCUSABLE', !!shop.keyboard],
    shop.front === 'anr'
      ? [`Application Not Responding: ${APP}`, owner, 'SYSTEM_ALERT', 'DIM_BEHIND', true]
      : [`${owner}/${owner}.MainActivity`, owner, 'BASE_APPLICATION', 'LAYOUT_IN_SCREEN', true],
  ];
  const written = windows.map(
    ([title, name, type, flag, isVisible], index) =>
      `  Window #${index} Window{a${index}f u0 ${title}}:\n    mOwnerUid=1000 showForAllUsers=false package=${name} appop=NONE\n    mAttrs={(0,0)(fillxfill) ty=${shop.printsNumbers ? NUMBERS[type] : type}\n      fl=${shop.printsNumbers ? NUMBERS[flag] : `${flag} HARDWARE_ACCELERATED`}}\n    isVisible=${isVisible}\n`,
  );
  return `WINDOW MANAGER WINDOWS (dumpsys window windows)\n${written.join('')}`;
}

/** Unlike uiautomator, Maestro lists every window, and names no package. */
function androidElements(shop) {
  const foreign = (box, rid) => ({
    b: bounds(box),
    c: [{ b: bounds(box), rid, txt: 'q', cls: 'android.view.View', clickable: true }],
  });
  const windows = [
    foreign([0, 0, 400, 40], 'com.android.systemui:id/status_bar'),
    ...(shop.keyboard ? [foreign([0, 500, 400, 800], `${KEYBOARD}:id/key_pos_0_0`)] : []),
    ...(shop.hung && shop.front === 'app' ? [] : [androidWindow(shop, widgetsOf(shop))]),
  ];
  return [{ c: [{ c: windows }] }];
}

/** No types, and nothing says what can be tapped. */
function iosElements(shop) {
  const element = ({ kind, name, id, box, value, selected, children = [] }) => {
    const b = bounds(box);
    if (kind === 'field') return { b, rid: id, hint: name, txt: value || name, val: value || name };
    if (kind === 'title') return { b: bounds([0, 40, 400, 100]), rid: name, c: [{ b, a11y: name }] };
    if (kind === 'up') return { b, a11y: shop.stack.at(-2), rid: 'BackButton' };
    const bar = { b: bounds([370, box[1], 400, box[3]]), a11y: 'Vertical scroll bar, 2 pages', val: '0%', txt: '0%' };
    const inside = { row: [{ b, a11y: name }], list: [...children.map(element), bar] }[kind] ?? children.map(element);
    const a11y = { tabs: 'Tab Bar', row: undefined }[kind] ?? (kind === 'row' ? undefined : name);
    return { b, a11y, rid: shop.front === 'app' ? id : undefined, selected: selected || undefined, c: inside };
  };
  const keys = { b: bounds([0, 500, 400, 800]), rid: 'inputView', c: [{ b: bounds([0, 520, 40, 560]), a11y: 'q' }] };
  const windows = [
    { b: bounds(SCREEN), c: widgetsOf(shop).map(element) },
    ...(shop.keyboard ? [{ b: bounds(SCREEN), c: [keys] }] : []),
  ];
  const statusBar = {
    b: bounds([0, 0, 400, 40]),
    c: [{ b: bounds([20, 10, 80, 30]), a11y: new Date().toISOString() }],
  };
  if (shop.front === 'app' && shop.stack.at(-1) === shop.tooDeep) return [...windows, statusBar];
  if (shop.front === 'browser' && shop.hasSafariView) {
    const covered = { b: bounds(SCREEN), a11y: 'Shop', c: [{ b: bounds([0, 100, 400, 160]), a11y: 'Covered' }] };
    return [covered, statusBar, { b: bounds(SCREEN), a11y: 'Safari', c: windows }];
  }
  return [{ b: bounds(SCREEN), a11y: { app: 'Shop', browser: 'Safari' }[shop.front], c: windows }, statusBar];
}

export function inspection(shop, platform) {
  return JSON.stringify({
    ui_schema: { platform },
    elements: platform === 'ios' ? iosElements(shop) : androidElements(shop),
  });
}
