// The states of a run and the envelope that describes it, for crawls and browser sessions alike.
import { ComberError } from '../model/errors.ts';

export const ROUTES = ['mcp', 'cli', 'http'] as const;

export type RunStatus = 'pending' | 'running' | 'completed' | 'aborted' | 'failed';
export type LifecycleEvent = 'start' | 'update' | 'complete' | 'abort' | 'fail';

/** Always has all 13 fields, whichever route made it. */
export interface Envelope {
  taskThreadId: string;
  runId: string;
  status: RunStatus;
  startedAt: string;
  route: (typeof ROUTES)[number];
  fallbackUsed: boolean;
  agentId: string | null;
  tabGroupId: string | null;
  auditSessionId: string;
  workflowId: string | null;
  completedAt: string | null;
  failureReason: string | null;
  metadata: Record<string, unknown>;
}

/** The fields that a caller may set. The others are generated. */
export type RunIdentity = Partial<Omit<Envelope, 'status' | 'startedAt' | 'completedAt' | 'failureReason'>>;
export type Changes = Partial<
  Pick<Envelope, 'tabGroupId' | 'auditSessionId' | 'workflowId' | 'metadata' | 'failureReason'>
>;

const TRANSITIONS: Record<LifecycleEvent, { from: RunStatus[]; to?: RunStatus }> = {
  start: { from: ['pending'], to: 'running' },
  update: { from: ['pending', 'running'] },
  complete: { from: ['running'], to: 'completed' },
  abort: { from: ['pending', 'running'], to: 'aborted' },
  fail: { from: ['pending', 'running'], to: 'failed' },
};

export function isOver({ status }: Pick<Envelope, 'status'>): boolean {
  return status !== 'pending' && status !== 'running';
}

/** These ids become the names of files. */
export const ID_FORM = /^\w[\w.-]{0,127}$/;

function checkedId(what: string, id: string): string {
  if (ID_FORM.test(id)) return id;
  throw new ComberError(
    'bad-input',
    `The ${what} ${JSON.stringify(id.slice(0, 140))} cannot name a file. Use up to 128 letters, digits, dots, hyphens and underscores.`,
  );
}

/** The identity that the COMET_* variables give. */
export function identityIn(env: NodeJS.ProcessEnv): RunIdentity {
  const variable = (name: string): string | undefined => env[`COMET_${name}`]?.trim() || undefined;
  return {
    runId: variable('RUN_ID'),
    route: variable('RUN_ROUTE') as Envelope['route'] | undefined,
    agentId: variable('AGENT_ID'),
    taskThreadId: variable('TASK_GROUP'),
    auditSessionId: variable('AUDIT_SESSION_ID'),
    fallbackUsed: !/^(?:0|false|no)$/i.test(variable('MCP_FALLBACK') ?? 'false'),
  };
}

export function createEnvelope(given: RunIdentity): Envelope {
  const runId = checkedId('run id', given.runId ?? crypto.randomUUID());
  const route = ROUTES.find((each) => each === (given.route?.toLowerCase() ?? 'cli'));
  if (!route)
    throw new ComberError('bad-input', `The route ${JSON.stringify(given.route)} is not one of ${ROUTES.join(', ')}.`);
  return {
    taskThreadId: given.taskThreadId ?? runId,
    runId,
    status: 'pending',
    startedAt: new Date().toISOString(),
    route,
    fallbackUsed: given.fallbackUsed ?? false,
    agentId: given.agentId ?? null,
    tabGroupId: given.tabGroupId ?? null,
    auditSessionId: checkedId('audit session id', given.auditSessionId ?? runId),
    workflowId: given.workflowId ?? null,
    completedAt: null,
    failureReason: null,
    metadata: given.metadata ?? {},
  };
}

/** The envelope after an event. Throws for one that its state does not allow. */
export function advance(envelope: Envelope, event: LifecycleEvent, changes: Changes = {}): Envelope {
  const { from, to: status = envelope.status } = TRANSITIONS[event];
  if (!from.includes(envelope.status))
    throw new ComberError('bad-input', `The run ${envelope.runId} is ${envelope.status}, so it cannot ${event}.`);
  return {
    ...envelope,
    status,
    tabGroupId: changes.tabGroupId ?? envelope.tabGroupId,
    auditSessionId: checkedId('audit session id', changes.auditSessionId ?? envelope.auditSessionId),
    workflowId: changes.workflowId ?? envelope.workflowId,
    completedAt: isOver({ status }) ? new Date().toISOString() : null,
    failureReason: event === 'abort' || event === 'fail' ? (changes.failureReason ?? null) : null,
    metadata: { ...envelope.metadata, ...changes.metadata },
  };
}
