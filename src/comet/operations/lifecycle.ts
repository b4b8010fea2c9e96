// Runs that an agent opens and ends by name. Calls that give such a run's id are recorded in it.
import { setMaxListeners } from 'node:events';
import type { Changes, RunIdentity } from '../../audit/lifecycle.ts';
import { type EndEvent, type OpenRun, tryEndRun } from '../daemon/audited-runs.ts';
import type { Call } from '../daemon/call.ts';
import { BridgeError } from '../errors.ts';
import { type Operation, type Operations, text, toggle } from './operation.ts';

const RUN = { runId: text('The id of the run') };
const CHANGES = {
  auditSessionId: text('The audit session to link it to'),
  tabGroupId: { type: ['string', 'integer'] },
  workflowId: text('The workflow or playbook'),
  metadata: { type: 'object', description: 'Any further data' },
};

function changesIn({ tabGroupId, auditSessionId, workflowId, metadata }: Changes): Changes {
  return { tabGroupId: tabGroupId?.toString(), auditSessionId, workflowId, metadata };
}

export function namedRun({ daemon, caller }: Call, runId: string, event: string): OpenRun {
  const run = daemon.runs.find(runId);
  if (!run?.isNamed)
    throw new BridgeError(
      'BAD_INPUT',
      `The run ${runId} is not open, so it cannot ${event}. It has ended, or was never started.`,
    );
  const { agentId } = run.audit.envelope;
  if (agentId && caller.identity.agentId && agentId !== caller.identity.agentId)
    throw new BridgeError('BLOCKED', `The run ${runId} belongs to ${agentId}.`);
  return run;
}

const start: Operation<RunIdentity & { deferred?: boolean }> = {
  description: 'Open a tracked run. Calls that pass its runId are recorded in it, until it is completed or aborted.',
  args: { runId: text('Default: a new UUID'), ...CHANGES, deferred: toggle('Leave it pending until its first call') },
  isDiagnostic: true,
  async run({ runId, deferred, ...changes }, { daemon, caller, channel }) {
    const { identity } = caller;
    const run = daemon.runs.openNamed(caller, { ...identity, runId, ...changesIn(changes) });
    setMaxListeners(0, channel.disconnected);
    channel.disconnected.addEventListener('abort', () => tryEndRun(run, 'abort', 'Its client has disconnected.'), {
      signal: run.ended,
    });
    return deferred ? run.audit.masked : run.audit.transition('start');
  },
};

function ending(event: EndEvent, description: string, args = {}): Operation<{ runId: string; reason?: string }> {
  return {
    description,
    args: { ...RUN, ...args },
    required: ['runId'],
    isDiagnostic: true,
    run: async ({ runId, reason }, call) => namedRun(call, runId, event).end(event, reason),
  };
}

const update: Operation<Changes & { runId: string }> = {
  description: 'Change the metadata of an open run.',
  args: { ...RUN, ...CHANGES },
  required: ['runId'],
  isDiagnostic: true,
  run: async (args, call) => namedRun(call, args.runId, 'update').audit.transition('update', changesIn(args)),
};

export const LIFECYCLE: Operations = {
  'lifecycle.start': start,
  'lifecycle.complete': ending('complete', 'Mark a run as completed.'),
  'lifecycle.abort': ending('abort', 'Abort a run.', { reason: text('Why') }),
  'lifecycle.update': update,
};
