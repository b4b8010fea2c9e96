import { unlessAborted } from '../../model/deadline.ts';
import { packSteps } from '../../steps/pack-steps.ts';
import type { Call } from '../daemon/call.ts';
import { BridgeError } from '../errors.ts';
import { chosenMode } from '../perplexity/modes.ts';
import { MODES, type Mode } from '../perplexity/selectors.ts';
import { Thread } from '../perplexity/thread.ts';
import { runReport, threadReport, unknownTask, withResult } from '../tasks/run-report.ts';
import { Task, type TaskRequest } from '../tasks/task.ts';
import { idle, loaded } from './loading.ts';
import { type Operation, type Operations, text, toggle } from './operation.ts';
import { longText, milliseconds, refuseBlank } from './perplexity.ts';
import { type StepArgs, stepFileOf, takeSteps } from './steps.ts';

const DEFAULT_TIMEOUT_MS = 60_000;
const LONGEST_TITLE = 200;
const PROGRESS_MS = 2000;
const QUIET_MS = 100;
const LAST_REQUESTS_MS = 3000;

interface Args extends Partial<Omit<StepArgs, 'tab' | 'url'>> {
  description: string;
  template?: string;
  target_tab?: string;
  timeout_ms?: number;
  async?: boolean;
}

const isMode = (template?: string): template is Mode => MODES.includes(template as Mode);

/** The daemon has none of its callers' secrets, so the caller's process reads the file and adds those that it names. */
async function withSteps({ name: _name, folder: _folder, secrets: _secrets, ...args }: Args, env: NodeJS.ProcessEnv) {
  const { template, steps } = args;
  if (template !== undefined && steps !== undefined)
    throw new BridgeError('BAD_INPUT', 'Give steps or template, not both.');
  const given = steps ?? (typeof template === 'string' && !isMode(template) ? template : undefined);
  return given === undefined ? args : { ...args, ...(await packSteps(given, env)) };
}

async function targetOf(call: Call, wanted: string): Promise<string> {
  const { tabs } = await call.browser();
  const byUrl = tabs.all.find(({ owner, summary }) => owner === call.owner && summary.url.includes(wanted));
  const isId = tabs.all.some(({ id }) => id.startsWith(wanted.toUpperCase()));
  const tab = await call.tab(isId || !byUrl ? wanted : byUrl.id);
  tab.check('goto');
  return tab.id;
}

function workOf(args: Args, parent: Call): Pick<TaskRequest, 'work' | 'peek' | 'stopPage'> {
  const { description: prompt, template, steps, secrets } = args;
  if (steps !== undefined) {
    const file = stepFileOf({ ...args, steps }, parent.caller.cwd);
    return {
      async work(call, tab) {
        const results = await takeSteps(call, tab, file, secrets);
        // Its last step may have sent a form, which closing the tab would cut short.
        await tab.read(async (target, signal) => {
          await loaded(target, signal);
          await idle(target, QUIET_MS, LAST_REQUESTS_MS, signal);
        });
        return call.daemon.redactor.deep({ ...(await tab.readInfo()), steps: results });
      },
    };
  }
  const mode = isMode(template) ? template : chosenMode(parent);
  return {
    work: (call, tab) => new Thread(call, tab).ask({ prompt, mode, newChat: true, timeoutMs: Infinity }),
    peek: (call, tab) => new Thread(call, tab).poll(),
    stopPage: (call, tab) => new Thread(call, tab).stop(),
  };
}

const delegate: Operation<Args> = {
  description:
    'Run a step file, or else put the description to Perplexity, in a tab of its own as a tracked run. Its task_id works in comet_task_status, comet_poll, comet_stop and, as runId, comet_lifecycle_abort.',
  args: {
    description: longText('The task'),
    steps: { type: ['string', 'object', 'array'], items: {}, description: "A step file's path, or its content" },
    template: text(`A mode (${MODES.join(', ')}), or the path of a step file`),
    target_tab: text("Use this tab of the caller's instead, by its id or a part of its URL"),
    timeout_ms: milliseconds(`When to abort it (default: ${DEFAULT_TIMEOUT_MS})`),
    async: toggle('Answer at once, and let it run'),
    name: { type: 'string' },
    folder: { type: 'string' },
    secrets: { type: 'object', additionalProperties: { type: 'string' } },
  },
  required: ['description'],
  prepared: { adds: ['name', 'folder', 'secrets'], by: withSteps },
  check(args, cwd) {
    refuseBlank('description', args.description);
    if (args.steps !== undefined) stepFileOf({ ...args, steps: args.steps }, cwd);
  },
  async run(args, call) {
    await call.browser();
    const task = new Task(call, {
      metadata: {
        description: call.daemon.redactor.forAudit(args.description).slice(0, LONGEST_TITLE),
        kind: args.steps === undefined ? 'perplexity' : 'steps',
      },
      timeoutMs: args.timeout_ms ?? DEFAULT_TIMEOUT_MS,
      tab: args.target_tab && (await targetOf(call, args.target_tab)),
      ...workOf(args, call),
    });
    const soFar = (): object => withResult(task.run.audit.masked);
    if (args.async) return soFar();
    const message = `The task ${task.run.audit.envelope.runId} is running`;
    const progressTimer = setInterval(() => call.channel.progress({ message }), PROGRESS_MS);
    return unlessAborted(task.done, call.channel.signal)
      .catch(soFar)
      .finally(() => clearInterval(progressTimer));
  },
};

const status: Operation<{ task_id?: string; runId?: string; taskThreadId?: string }> = {
  description: "Give the state and results of a run, or of a task thread's runs, also after they have ended.",
  args: {
    task_id: text("A run or a task thread (default: the caller's thread)"),
    runId: text('A run'),
    taskThreadId: text('A task thread'),
  },
  isDiagnostic: true,
  async run({ task_id, runId, taskThreadId }, call) {
    const run = task_id ?? runId;
    const id = run ?? taskThreadId ?? call.caller.identity.taskThreadId;
    if (!id) throw new BridgeError('BAD_INPUT', 'Give the task_id of a run or a task thread.');
    return (run ? runReport(call, id) : undefined) ?? threadReport(call, id) ?? runReport(call, id) ?? unknownTask(id);
  },
};

export const TASKS: Operations = { 'task.delegate': delegate, 'task.status': status };
