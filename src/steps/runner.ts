import type { Session } from '../browser/cdp.ts';
import { dismissDialog, setDialogHandler } from '../browser/dialogs.ts';
import { unlessAborted } from '../model/deadline.ts';
import { ComberError, toFailure } from '../model/errors.ts';
import type { FileStep, StepFile, StepType } from '../model/step-file.ts';
import { REDACTED } from '../safety/secret-patterns.ts';
import { HANDLERS } from './actions.ts';
import { Frame, OBJECT_GROUP } from './frame.ts';
import { StepInput } from './input.ts';
import { NavigationWatch, withoutQuery } from './navigation.ts';
import { stepLabel } from './parse.ts';
import { retry, StepError } from './retry.ts';
import { secretsOf } from './secrets.ts';
import { StepContext, type StepRules, type StepRun } from './step-context.ts';
import type { StepTarget } from './step-target.ts';

/** Recorder's 5 s is too little for a cold preview on a busy runner. */
const DEFAULT_TIMEOUT_MS = 10_000;
const NAVIGATION_TIMEOUT_MS = 30_000;
/** For input that was begun at the last moment, and for a last look at the page. */
const GRACE_MS = 2000;

export interface StepResult {
  index: number;
  type: StepType;
  status: 'done' | 'failed' | 'skipped';
  durationMs: number;
  name?: string;
  /** What an `extract`, `evaluate` or `screenshot` gave. It has not been redacted. */
  value?: unknown;
  /** Names the step and what was seen. */
  error?: string;
}

export interface RunStepsOptions extends StepRules {
  signal?: AbortSignal;
  /** For steps that only look, perhaps at a tab that is somebody else's. */
  leavesDialogs?: boolean;
  /**
   * Wraps each step, for an audit or a check of ownership. A step that it does not take is skipped; what it throws
   * ends the run.
   */
  around?(step: FileStep, take: () => Promise<StepResult>, index: number): Promise<StepResult | undefined>;
}

async function perform(step: FileStep, context: StepContext, deadline: AbortSignal): Promise<unknown> {
  const events = step.assertedEvents ?? [];
  const watch = events.length ? new NavigationWatch(await context.until(async (frame) => frame)) : undefined;
  try {
    const isTaken = step.recorded && (await context.run.rules.takeRecorded?.(step.recorded, step));
    const value = isTaken ? undefined : await HANDLERS[step.type](step as never, context);
    for (const event of events) {
      const url = event.url && (await context.resolveUrl(event.url));
      await retry(async () => watch?.check({ ...event, url }, () => context.frame()), deadline);
    }
    return value;
  } finally {
    watch?.stop();
  }
}

async function describePage(page: Session): Promise<string> {
  const look = Frame.top(page).then((frame) => frame.ask('pageInfo'));
  const info = await unlessAborted(look, AbortSignal.timeout(GRACE_MS)).catch(() => undefined);
  return info ? ` The page is ${withoutQuery(info.url)}, titled ${JSON.stringify(info.title.slice(0, 100))}.` : '';
}

async function take(file: StepFile, index: number, run: StepRun, signal?: AbortSignal): Promise<StepResult> {
  const step = file.steps[index] as FileStep;
  const began = performance.now();
  const result = (outcome: Pick<StepResult, 'status' | 'value' | 'error'>): StepResult => ({
    index,
    type: step.type,
    name: 'name' in step ? step.name : undefined,
    durationMs: Math.round(performance.now() - began),
    ...outcome,
  });
  const navigates = step.type === 'navigate';
  const timeout = step.timeout ?? file.timeout ?? (navigates ? NAVIGATION_TIMEOUT_MS : DEFAULT_TIMEOUT_MS);
  const [deadline, limit] = [new AbortController(), new AbortController()];
  const stop = (): void => limit.abort(new StepError('was interrupted'));
  const timers: NodeJS.Timeout[] = [];
  signal?.addEventListener('abort', stop);
  try {
    const value = await StepContext.valueOf('value' in step ? step.value : undefined, run.rules, signal);
    timers.push(
      setTimeout(() => deadline.abort(), timeout),
      setTimeout(() => limit.abort(new StepError(`did not finish in ${timeout} ms`)), timeout + GRACE_MS),
    );
    const context = new StepContext(run, step, deadline.signal, value);
    const read = await unlessAborted(perform(step, context, deadline.signal), limit.signal);
    return result({ status: step.type === 'customStep' ? 'skipped' : 'done', value: read });
  } catch (error) {
    const what = error instanceof StepError ? error.message : `failed: ${toFailure(error).message}`;
    const page = run.targets.get(step.target ?? '') ?? run.stepTarget.page;
    return result({
      status: 'failed',
      error: `${stepLabel(file.name, index, step.type)} ${what}.${await describePage(page)}`,
    });
  } finally {
    deadline.abort();
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', stop);
    run.stepTarget.page.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
  }
}

/** Answers the tab's dialogs as the file has asked. Any other is dismissed, though leaving is agreed to. */
function answerDialogs({ stepTarget: { page }, answers, rules }: StepRun): () => void {
  return setDialogHandler(page, (dialog) => {
    const asked = dialog.type === 'beforeunload' ? undefined : answers.shift();
    if (!asked || (asked.isSecret && rules.trusts?.(URL.parse(dialog.url)?.origin ?? '') === false))
      return dismissDialog(dialog);
    return { accept: asked.accept, promptText: asked.promptText };
  });
}

/** Takes a file's steps in order, up to the first that fails. Gives a result for each that was reached. */
export async function runSteps(
  file: StepFile,
  stepTarget: StepTarget,
  options: RunStepsOptions = {},
): Promise<StepResult[]> {
  const { signal, around = (_, next) => next() } = options;
  const typed = new Set(Object.values(secretsOf(file, options.secrets ?? {})));
  const onSecret: StepRules['onSecret'] = (value, variable) => {
    if (value) typed.add(value);
    options.onSecret?.(value, variable);
  };
  const run: StepRun = {
    stepTarget,
    rules: { ...options, onSecret },
    input: new StepInput(),
    answers: [],
    targets: new Map(),
  };
  const results: StepResult[] = [];
  const stopAnswering = options.leavesDialogs ? undefined : answerDialogs(run);
  try {
    for (const [index, step] of file.steps.entries()) {
      if (signal?.aborted)
        throw new ComberError('interrupted', `${stepLabel(file.name, index, step.type)} was not reached.`);
      const result = await around(step, () => take(file, index, run, signal), index);
      results.push(result ?? { index, type: step.type, status: 'skipped', durationMs: 0 });
      if (!result?.error) continue;
      // The redactor ignores short values, and a title may quote one.
      for (const secret of typed) result.error = result.error.replaceAll(secret, REDACTED);
      break;
    }
    return results;
  } finally {
    stopAnswering?.();
  }
}
