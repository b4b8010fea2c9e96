import { type } from '../../browser/input.ts';
import type { StepFile } from '../../model/step-file.ts';
import { parseStepFile } from '../../steps/parse.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { refuse } from '../errors.ts';
import { withProblems } from './effects.ts';
import { goTo, requireUrl } from './loading.ts';
import { integer, type Operation, TAB, text } from './operation.ts';
import { REF, selectorsOf } from './references.ts';
import { pageAfterSteps, takeSteps } from './steps.ts';

/** A reference names a control that was already visible, so the timeout is short. */
const DEFAULT_TIMEOUT_MS = 3000;
const TEXT_TIMEOUT_MS = 10_000;
const MAX_ACTIONS = 100;
const STEP_TYPES = {
  click: 'click',
  dblclick: 'doubleClick',
  rightClick: 'click',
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
  waitForText: 'assertText',
  setContent: undefined,
  goto: undefined,
} as const;

interface PageAction {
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
  promptText?: string;
  timeout?: number;
}

interface Args extends PageAction {
  actions?: PageAction[];
  tab?: string;
}

const ACTION = {
  action: { enum: Object.keys(STEP_TYPES), description: 'Default: click' },
  ref: text('Such as e7'),
  selector: text('CSS, or aria/NAME, text/TEXT or xpath/PATH'),
  value: text('Text, option, HTML or URL'),
  key: text('For press, such as Enter or Control+a'),
  expression: text('For evaluate: the only argument that runs as script'),
  files: { type: 'array', items: { type: 'string' }, description: 'For a file input or chooser' },
  to: text('For dragAndDrop: a reference or selector'),
  y: { type: 'number', description: 'For scroll: pixels from the top' },
  dialog: { enum: ['accept', 'dismiss'], description: 'For a dialog that it opens (default: dismiss)' },
  promptText: text('Accepts a prompt() with this text'),
  timeout: integer(`The ms to wait for it (default: ${DEFAULT_TIMEOUT_MS})`, 1, 300_000),
};

function fileOf(given: PageAction, folder: string): StepFile | undefined {
  const { ref, selector, value, key = value, expression, files, to, y, dialog, promptText } = given;
  const { action = files ? 'setInputFiles' : 'click' } = given;
  const { timeout = action === 'waitForText' ? TEXT_TIMEOUT_MS : DEFAULT_TIMEOUT_MS } = given;
  if (ref && !REF.test(ref)) refuse(`${JSON.stringify(ref)} is not a reference such as e7. Read the page for one.`);
  if (/^(?:type|setContent|waitForText|goto)$/.test(action) && value === undefined) refuse(`${action} needs a value.`);
  if (action === 'goto') requireUrl(value as string);
  const fields: Partial<Record<typeof action, object>> = {
    click: files && { type: 'upload', files },
    rightClick: { button: 'secondary' },
    fill: { value },
    selectOption: { value },
    press: { key },
    uncheck: { checked: false },
    setInputFiles: { files },
    dragAndDrop: { to: selectorsOf(to).selectors },
    scroll: { y },
    evaluate: { expression },
    waitForText: { text: value },
  };
  const step = { type: STEP_TYPES[action], ...selectorsOf(ref ?? selector), ...fields[action] };
  if (!step.type || (action === 'type' && !step.selectors)) return undefined;
  // A click has no other use for a value.
  const typed = promptText ?? (action === 'click' && dialog === 'accept' ? value : undefined);
  const answer = dialog || typed !== undefined ? [{ type: 'dialog', accept: dialog !== 'dismiss', value: typed }] : [];
  return parseStepFile(JSON.parse(JSON.stringify({ timeout, steps: [...answer, step] })), action, folder);
}

/** The call's own action comes before those of its list. */
function actionsOf({ actions = [], tab: _, timeout, ...own }: Args): PageAction[] {
  return [...(Object.keys(own).length || !actions.length ? [own] : []), ...actions].map((each) => ({
    timeout,
    ...each,
  }));
}

/** Gives the value of an `evaluate`. */
async function take(given: PageAction, tab: GuardedTab, call: Call): Promise<unknown> {
  const { action, value = '' } = given;
  // Their first step is of another kind, and a refusal must name what was asked for.
  if (action === 'type' || (action === 'click' && given.files)) tab.check(action);
  const file = fileOf(given, call.caller.cwd);
  const results = file ? await takeSteps(call, tab, file) : [];
  if (action === 'type') await tab.use(action, ({ page }) => type(page, value));
  if (action === 'goto') await tab.act(action, (target, signal) => goTo(target, requireUrl(value), signal, true));
  if (action === 'setContent')
    await tab.use(action, ({ page }) => page.send('Page.setDocumentContent', { frameId: tab.id, html: value }));
  return results.at(-1)?.value;
}

export const act: Operation<Args> = {
  description:
    'Use a control with real input, by its reference or a selector. Waits for all that it causes, and gives errors, failed requests and the lines that appeared (+) or left (-).',
  args: {
    ...ACTION,
    actions: {
      type: 'array',
      maxItems: MAX_ACTIONS,
      items: { type: 'object', properties: ACTION, additionalProperties: false },
      description: 'Several in turn, each with the arguments above. Stops at a failure.',
    },
    ...TAB,
  },
  check(args, cwd) {
    for (const each of actionsOf(args)) fileOf(each, cwd);
  },
  async run(args, call) {
    const tab = await call.tab(args.tab);
    const all = actionsOf(args);
    const values: unknown[] = [];
    for (const [index, each] of all.entries()) {
      const value = await take(each, tab, call).catch((error) => {
        if (all.length > 1)
          error.message = `Action ${index + 1} of ${all.length} failed, after ${index} that were done. ${error.message}`;
        return withProblems(error, call, tab);
      });
      if (each.action === 'evaluate') values.push(call.daemon.redactor.deep(value));
      // A field's debounce need not hold up the next field.
      const isFilling = each.action === 'fill' && all[index + 1]?.action === 'fill';
      if (index + 1 < all.length && !isFilling) await tab.read(async ({ watch }, signal) => watch?.settle(signal));
    }
    const found = args.actions ? { values: values.length ? values : undefined } : { value: values[0] };
    return { ...(await pageAfterSteps(call, tab)), ...found };
  },
};
