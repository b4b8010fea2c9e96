import { offsetIn, PHONE } from '../model/step.ts';
import { isRecord } from '../settings/parse-value.ts';

type Fields = Record<string, unknown>;

/** Past any page's end. */
const FAR = 1e9;

function selectorsFor({ testId, css, role, name, text = name }: Fields): string[] {
  return [
    testId && `pierce/[data-testid=${JSON.stringify(testId)}]`,
    css && `pierce/${css}`,
    role && `aria/${name ?? ''}[role="${role}"]`,
    name && `aria/${name}`,
    text && `text/${text}`,
  ].filter((selector): selector is string => !!selector);
}

/** What a crawl's step is in a step file, where it is not the step of the same name. */
function equivalentOf({ type, value, to }: Fields): Fields {
  if (type === 'submit') return { type: 'press', key: 'Enter' };
  if (type === 'press') return { key: value };
  if (type === 'rightClick') return { type: 'click', button: 'secondary' };
  if (type === 'drag') return { to: selectorsFor(isRecord(to) ? to : { text: value, css: value ? '' : 'body' }) };
  if (type !== 'scroll') return {};
  const offset = offsetIn(value);
  return offset ? { x: offset.left, y: offset.top } : { y: FAR };
}

/** A step of a finding or a plan as a step of a file. Others stay as they are. */
export function fromRecorded(step: Fields): Fields {
  const { type, control, locator } = step;
  if (type === 'dismiss') return { type: 'press', key: 'Escape', recorded: step };
  if (type === 'resize') return { type: 'setViewport', ...PHONE, hasTouch: true, recorded: step };
  if (!isRecord(control) || typeof control.role !== 'string' || typeof control.name !== 'string') return step;
  const selectors = [...selectorsFor(isRecord(locator) ? locator : {}), ...selectorsFor(control)];
  const isWholePage = type === 'scroll' && control.role === 'page';
  return { ...step, ...equivalentOf(step), ...(!isWholePage && { selectors }), recorded: { ...step, stay: undefined } };
}
