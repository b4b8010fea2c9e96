import { Ajv, type ValidateFunction } from 'ajv';
import { extensionFolder } from '../browser/extension.ts';
import { noBrowser } from '../config.ts';
import { BridgeError, toWire } from '../errors.ts';
import { type Operation, type Operations, schemaOf } from '../operations/operation.ts';
import type { Request, Success } from '../protocol.ts';
import { Call, type ClientChannel } from './call.ts';
import type { DaemonState } from './state.ts';

/** Typed text may be an unmarked password, so the audit records only its length. */
const TYPED = /^(?:value|text|prompt|context|html|body|headers|steps)$/;

function withoutTypedText(args: object): object {
  const lengthOf = (value: unknown): number => (typeof value === 'string' ? value : JSON.stringify(value)).length;
  return JSON.parse(
    JSON.stringify(args, (name, value) =>
      TYPED.test(name) && typeof value !== 'boolean' && value ? `(${lengthOf(value)} characters)` : value,
    ),
  );
}

function block(reason: string): never {
  throw new BridgeError('BLOCKED', `[comet-gating] BLOCKED: ${reason}`);
}

/** The first tier of ownership: what must hold before a multi-agent call does any browser work. */
async function checkPreconditions(call: Call): Promise<void> {
  const { config, multiAgent, skipGate } = call.caller;
  if (skipGate || !(multiAgent || call.owner)) return;
  if (!call.owner)
    block('A multi-agent run needs an identity. Set COMET_AGENT_ID or COMET_TASK_GROUP, or pass --agent-id.');
  const browser = await call.daemon.connection.find(config);
  if (!browser) block(`${noBrowser(config)}. Start one with \`comet session start\`, or comet_connect.`);
  if (!config.isolateGroups)
    call.warnings.push('[comet-gating] WARNING: Tab groups are off, so only its title shows whose a tab is.');
  else if (!(await browser.extension()))
    block(
      `The Tab Groups Bridge extension is not loaded. Load ${extensionFolder(config.home)} unpacked on the browser's extensions page, or pass --no-isolate-groups.`,
    );
}

/** Takes each call through validation, the preconditions, its operation and the audit. */
export class Dispatcher {
  private readonly ajv = new Ajv({ validateSchema: false, allowUnionTypes: true });
  private readonly validators = new Map<Operation, ValidateFunction>();

  constructor(
    private readonly daemon: DaemonState,
    private readonly operations: Operations,
  ) {}

  async call(
    { operation: name, args, caller }: Pick<Request, 'operation' | 'args' | 'caller'>,
    channel: ClientChannel,
  ): Promise<Success> {
    for (const secret of Object.values((args as { secrets?: object }).secrets ?? {}))
      this.daemon.redactor.learn(String(secret));
    const run = this.daemon.runs.join(caller, name);
    const call = new Call(this.daemon, caller, run, channel);
    const began = performance.now();
    const record = (outcome: object): void =>
      run.audit.record('action', {
        operation: name,
        agentId: caller.identity.agentId,
        args: withoutTypedText(args),
        ...outcome,
        durationMs: Math.round(performance.now() - began),
      });
    try {
      const operation = this.validated(name, args);
      operation.check?.(args as never, caller.cwd);
      if (!operation.isDiagnostic) await checkPreconditions(call);
      const result = (await operation.run(args as never, call)) as Success['result'];
      record({ status: 'done', tab: call.tabId });
      // A long operation that is cancelled still gives what it has gathered.
      const lifecycle = channel.signal.aborted
        ? run.finishCall('abort', 'The call was cancelled.')
        : run.finishCall('complete');
      return { result, lifecycle, warnings: call.warnings };
    } catch (error) {
      const { code, message } = toWire(error);
      record({ status: 'failed', tab: call.tabId, code });
      run.audit.record('error', { ...toWire(error) });
      run.finishCall(channel.signal.aborted ? 'abort' : 'fail', message);
      throw error;
    }
  }

  private validated(name: string, args: object): Operation {
    const operation = Object.hasOwn(this.operations, name) ? this.operations[name] : undefined;
    if (!operation) throw new BridgeError('BAD_INPUT', `There is no operation ${JSON.stringify(name)}.`);
    const validate = this.validators.get(operation) ?? this.ajv.compile(schemaOf(operation));
    this.validators.set(operation, validate);
    const [error] = validate(args) ? [] : (validate.errors ?? []);
    if (error) {
      const choices = error.params.allowedValues ?? (error.params.additionalProperty && Object.keys(operation.args));
      const subject = error.instancePath.slice(1) || error.params.additionalProperty;
      const problem = error.params.additionalProperty ? 'is not known' : error.message;
      throw new BridgeError(
        'BAD_INPUT',
        `${subject ? `The argument "${subject}" of ${name}` : name} ${problem}${choices ? `. Expected ${choices.join(', ') || 'none'}` : ''}.`,
      );
    }
    return operation;
  }
}
