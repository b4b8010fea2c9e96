import { unlessAborted } from '../../model/deadline.ts';
import type { FileStep, StepFile, StepType } from '../../model/step-file.ts';
import type { StepParcel } from '../../steps/pack-steps.ts';
import { parseStepFile } from '../../steps/parse.ts';
import { runSteps, type StepResult } from '../../steps/runner.ts';
import { secretsOf } from '../../steps/secrets.ts';
import { renderIfSlow, restoreViewport, whileRendering } from '../browser/keep-rendering.ts';
import type { AttachedTab } from '../browser/tab.ts';
import type { Call } from '../daemon/call.ts';
import type { Action, GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError } from '../errors.ts';
import { effectsOf, withProblems } from './effects.ts';
import { loaded, requireUrl, tabAt } from './loading.ts';
import { type Operation, TAB, text } from './operation.ts';

const FLUSH_MS = 1000;

/** The guarded action that each type of step counts as. `undefined` is read-only. */
const ACTIONS: Record<StepType, Action | undefined> = {
  navigate: 'goto',
  back: 'goBack',
  click: 'click',
  doubleClick: 'dblclick',
  hover: 'hover',
  change: 'fill',
  select: 'selectOption',
  check: 'check',
  keyDown: 'press',
  keyUp: 'press',
  press: 'press',
  scroll: 'scroll',
  upload: 'setInputFiles',
  drag: 'dragAndDrop',
  dropFile: 'dragAndDrop',
  dialog: 'click',
  close: 'close',
  setViewport: 'emulate',
  emulateNetworkConditions: 'emulate',
  evaluate: 'evaluate',
  waitForExpression: 'evaluate',
  waitForElement: undefined,
  assertText: undefined,
  assertUrl: undefined,
  extract: undefined,
  screenshot: undefined,
  customStep: undefined,
};

function actionOf(step: FileStep): Action | undefined {
  return step.type === 'check' && step.checked === false ? 'uncheck' : ACTIONS[step.type];
}

/**
 * CDP acknowledges input before the page reports the navigation that it starts. A round trip to the page flushes that
 * event.
 */
async function flushPageEvents({ page, activity }: AttachedTab): Promise<void> {
  if (activity.isLoading) return;
  await unlessAborted(page.send('Page.getFrameTree'), AbortSignal.timeout(FLUSH_MS)).catch(() => {});
}

/** Undoes viewport and network emulation, as later calls reuse the tab. */
async function endEmulation({ page }: AttachedTab, { steps }: StepFile): Promise<void> {
  if (!steps.some((step) => actionOf(step) === 'emulate')) return;
  await restoreViewport(page);
  page.post('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/**
 * Runs steps in a tab, with an ownership check and an audit event for each. Throws at the first that fails. A
 * screenshot's value is its file.
 */
export async function takeSteps(
  call: Call,
  tab: GuardedTab,
  file: StepFile,
  secrets?: Record<string, string>,
): Promise<StepResult[]> {
  const first = file.steps.map(actionOf).find(Boolean);
  const run = (target: AttachedTab, signal: AbortSignal): Promise<StepResult[]> =>
    runSteps(file, target, {
      signal,
      secrets,
      leavesDialogs: !first,
      searchesFrames: true,
      onSecret: (value) => call.daemon.redactor.learn(value),
      async around(step, take, index) {
        const action = actionOf(step);
        if (action) tab.check(action);
        const { navigations } = target.activity;
        const result = await (step.type === 'screenshot' ? whileRendering(target.page, take) : take());
        if (action) await flushPageEvents(target);
        const { type, status, durationMs } = result;
        const subject = {
          url: 'url' in step ? step.url : undefined,
          selectors: 'selectors' in step ? step.selectors : undefined,
        };
        call.run.audit.record('step', { index, type, ...subject, status, durationMs });
        call.channel.progress({ index, type, status });
        // The next step is meant for the page that this one leads to.
        const hasLeft = type !== 'navigate' && target.activity.navigations > navigations;
        if (hasLeft && status === 'done' && index + 1 < file.steps.length) await loaded(target, signal);
        if (type !== 'screenshot' || status !== 'done') return result;
        return { ...result, value: call.save(Buffer.from(result.value as string, 'base64'), 'screenshots', 'png') };
      },
    });
  const work: typeof run = (target, signal) =>
    renderIfSlow(target.page, unlessAborted(run(target, signal), signal)).finally(() => endEmulation(target, file));
  const limits = { deadlineMs: Infinity };
  const results = await (first ? tab.use(first, work, limits) : tab.read(work, limits));
  const error = results.at(-1)?.error;
  if (error) throw new BridgeError('FAILED', error);
  return results;
}

/** Waits for what the last step caused, and says what the steps did. The step may have closed the tab. */
export async function pageAfterSteps(call: Call, tab: GuardedTab): Promise<object> {
  const effects = await effectsOf(call, tab);
  const popups = await tab.read(async (target) => target.popups().length).catch(() => 0);
  return { ...(await tab.readInfo()), dialogs: tab.takeDialogs(), popups: popups || undefined, ...effects };
}

export interface StepArgs extends Partial<StepParcel> {
  steps: unknown;
  url?: string;
  tab?: string;
}

export function stepFileOf({ steps, name = 'the steps', folder, secrets = {} }: StepArgs, cwd: string): StepFile {
  const file = parseStepFile(steps, name, folder ?? cwd);
  secretsOf(file, secrets);
  return file;
}

export const steps: Operation<StepArgs> = {
  description: 'Take the steps of a step file.',
  args: {
    steps: { description: 'The content of a step file' },
    name: text('What errors call it'),
    folder: text('Where its relative paths start'),
    secrets: { type: 'object', additionalProperties: { type: 'string' }, description: 'The values of its variables' },
    url: text('A URL to open first'),
    ...TAB,
  },
  required: ['steps'],
  check(args, cwd) {
    stepFileOf(args, cwd);
    if (args.url !== undefined) requireUrl(args.url);
  },
  async run(args, call) {
    const tab = await tabAt(call, args);
    const results = await takeSteps(call, tab, stepFileOf(args, call.caller.cwd), args.secrets).catch((error) =>
      withProblems(error, call, tab),
    );
    return call.daemon.redactor.deep({ ...(await pageAfterSteps(call, tab)), steps: results });
  },
};
