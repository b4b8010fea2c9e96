import { type } from '../../browser/input.ts';
import type { StepFile } from '../../model/step-file.ts';
import { parseStepFile } from '../../steps/parse.ts';
import { BridgeError } from '../errors.ts';
import { integer, type Operation, TAB, text } from './operation.ts';
import { pageAfterSteps, takeSteps } from './steps.ts';

/** A reference names a control that was already visible, so the timeout is short. */
const DEFAULT_TIMEOUT_MS = 3000;
const REF = /^((?:f\d+)*)e(\d+)$/;
const STEP_TYPES = {
  click: 'click',
  dblclick: 'doubleClick',
  hover: 'hover',
  fill: 'change',
  type: 'click',
  press: 'press',
  selectOption: 'select',
  check: 'check',
  uncheck: 'check',
  setInputFiles: 'upload',
  dragAndDrop: 'drag',
  scroll: 'scroll',
  evaluate: 'evaluate',
  setContent: undefined,
} as const;

export interface ActArgs {
  action?: keyof typeof STEP_TYPES;
  ref?: string;
  selector?: string;
  value?: string;
  key?: string;
  expression?: string;
  files?: string[];
  to?: string;
  y?: number;
  dialog?: 'accept' | 'dismiss';
  timeout?: number;
  tab?: string;
}

export function selectorsOf(target: string | undefined): { selectors?: string[]; frame?: number[] } {
  const [, frames, number] = REF.exec(target ?? '') ?? [];
  if (!number) return target ? { selectors: [target] } : {};
  return { selectors: [`ref/${number}`], frame: frames?.match(/\d+/g)?.map(Number) };
}

function fileOf(args: ActArgs, folder: string): StepFile | undefined {
  const {
    action = 'click',
    ref,
    selector,
    value,
    key = value,
    expression,
    files,
    to,
    y,
    dialog,
    timeout = DEFAULT_TIMEOUT_MS,
  } = args;
  if (ref && !REF.test(ref))
    throw new BridgeError('BAD_INPUT', `${JSON.stringify(ref)} is not a reference such as e7. Read the page for one.`);
  if ((action === 'type' || action === 'setContent') && value === undefined)
    throw new BridgeError('BAD_INPUT', `${action} needs a value.`);
  const fields: Partial<Record<typeof action, object>> = {
    fill: { value },
    selectOption: { value },
    press: { key },
    uncheck: { checked: false },
    setInputFiles: { files },
    dragAndDrop: { to: selectorsOf(to).selectors },
    scroll: { y },
    evaluate: { expression },
  };
  const step = { type: STEP_TYPES[action], ...selectorsOf(ref ?? selector), ...fields[action] };
  if (!step.type || (action === 'type' && !step.selectors)) return undefined;
  const answer = dialog ? [{ type: 'dialog', accept: dialog === 'accept' }] : [];
  return parseStepFile(JSON.parse(JSON.stringify({ timeout, steps: [...answer, step] })), action, folder);
}

export const act: Operation<ActArgs> = {
  description:
    'Use a control with real input, by its reference from comet_read_page or by a selector. Waits for a navigation that it starts.',
  args: {
    action: { enum: Object.keys(STEP_TYPES), description: 'Default: click' },
    ref: text('Such as e7'),
    selector: text('CSS, or aria/NAME, text/TEXT or xpath/PATH'),
    value: text('For fill, type, selectOption and setContent'),
    key: text('For press, such as Enter or Control+a'),
    expression: text('For evaluate: the only argument that runs as script'),
    files: { type: 'array', items: { type: 'string' }, description: 'For setInputFiles' },
    to: text('For dragAndDrop: a reference or selector'),
    y: { type: 'number', description: 'For scroll: pixels from the top' },
    dialog: { enum: ['accept', 'dismiss'], description: 'The answer to a dialog that it opens (default: dismiss)' },
    timeout: integer(`How long to wait for the control, in milliseconds (default: ${DEFAULT_TIMEOUT_MS})`, 1, 300_000),
    ...TAB,
  },
  check: (args, cwd) => void fileOf(args, cwd),
  async run(args, call) {
    const { action, value = '' } = args;
    const tab = await call.tab(args.tab);
    if (action === 'type') tab.check(action);
    const file = fileOf(args, call.caller.cwd);
    const results = file ? await takeSteps(call, tab, file) : [];
    if (action === 'type') await tab.act(action, ({ page }) => type(page, value));
    if (action === 'setContent')
      await tab.act(action, ({ page }) => page.send('Page.setDocumentContent', { frameId: tab.id, html: value }));
    return { ...(await pageAfterSteps(tab)), value: call.daemon.redactor.deep(results.at(-1)?.value) };
  },
};
