import { dummyFileNamed } from '../../model/dummy-file.ts';
import { type Action, type ControlRef, type ControlStep, type Locator, offsetIn, PHONE } from '../../model/step.ts';
import { quote } from './test-source.ts';

/** Roles that Comber makes up for what has none. */
export const OWN_ROLES = /^(?:clickable|area|hover area|scroll area|page)$/;

/** The lines that take a step. None if nothing says how to find its control. */
export function linesFor(action: Action): string[] | undefined {
  if (!('control' in action))
    return action.type === 'back'
      ? ['await page.goBack();']
      : ["await page.keyboard.press('Escape');", 'await dismiss(page);'];
  const target = action.type === 'resize' ? 'page' : targetOf(action);
  return target ? use(target, action) : undefined;
}

/** The Playwright locator of a step's control. */
export function targetOf({ locator, control }: ControlStep): string | undefined {
  return locator ? locate(locator) : guess(control);
}

function use(target: string, { type, control, value = '', file, to }: ControlStep): string[] {
  switch (type) {
    case 'click':
      return [file ? `await choose(${target}, ${fileOf(file)});` : `await ${target}.click();`];
    case 'hover':
      return [`await ${target}.hover();`];
    case 'doubleClick':
      return [`await ${target}.dblclick();`];
    case 'rightClick':
      return [`await ${target}.click({ button: 'right' });`];
    case 'submit':
      return [`await ${target}.press('Enter');`];
    case 'change':
      if (control.role === 'option') return [`await ${target}.selectOption({ label: ${quote(value)} });`];
      return [`await enter(${target}, ${quote(value)});`];
    case 'press':
      return value.split(' ').map((key, index) => `await ${index ? 'page.keyboard' : target}.press(${quote(key)});`);
    case 'drag':
      return [to ? `await ${target}.dragTo(${locate(to)}, { steps: 5 });` : `await nudge(${target});`];
    case 'dropFile':
      return [`await ${target}.drop({ files: ${fileOf(value)} });`];
    case 'resize':
      return [`await page.setViewportSize({ width: ${PHONE.width}, height: ${PHONE.height} });`];
    case 'scroll': {
      const offset = offsetIn(value);
      if (offset) return [`await scrollToOffset(${target}, ${offset.left}, ${offset.top});`];
      return [`await scrollThrough(${target});`];
    }
  }
}

function locate({ testId, role, name, exact, text, css, nth, frames }: Locator): string {
  const framed = [frames ?? []].flat().map((frame) => `.frameLocator(${quote(String(frame))})`);
  const named = `{ name: ${quote(String(name))}${exact ? ', exact: true' : ''} }`;
  const find = testId
    ? `getByTestId(${quote(String(testId))})`
    : role
      ? `getByRole(${quote(String(role))}, ${named})`
      : text
        ? `getByText(${quote(String(text))}, { exact: true })`
        : `locator(${quote(String(css))})`;
  return `page${framed.join('')}.${find}${Number.isInteger(nth) ? `.nth(${nth})` : ''}`;
}

/** For a link that was followed without a click, and for the results of older versions. */
function guess({ role, name }: ControlRef): string | undefined {
  if (role === 'page') return locate({ css: 'html' });
  if (!name) return undefined;
  if (role === 'option') return locate({ role: 'combobox', name: name.includes(': ') ? name.split(': ')[0] : '' });
  const found = locate(OWN_ROLES.test(role) ? { text: name } : { role, name, exact: true });
  return role === 'link' ? `${found}.first()` : found;
}

function fileOf(name: string): string {
  const { type = '', bytes = '' } = dummyFileNamed(name) ?? {};
  return `{ name: ${quote(name)}, mimeType: ${quote(type)}, buffer: Buffer.from('${btoa(bytes)}', 'base64') }`;
}
