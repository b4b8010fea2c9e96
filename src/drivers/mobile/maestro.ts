// One `maestro mcp` process for the whole run, since each start of Maestro costs seconds.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ComberError, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import { INSTALL, locateTool, toolEnvironment } from './external-tools.ts';
import { toolVersion } from './list-devices.ts';
import { type Input, SWIPE_MS } from './touch.ts';
import { layoutHashOf, readInspection, type Widget } from './ui-hierarchy.ts';

/** Maestro first installs its driver on the device, for which it allows two minutes. */
const START_MS = 180_000;
const LONGEST_CALL_MS = 600_000;
const SETTLE_MS = 3000;
const MAX_READINGS = 5;

function commandFor(input: Input): unknown {
  if (input.type === 'back') return 'back';
  if (input.type === 'erase') return { eraseText: input.count };
  // Maestro runs `${...}` as JavaScript on this machine.
  if (input.type === 'text') return { inputText: input.text.replaceAll('${', '$ {') };
  const settleOptions = { waitToSettleTimeoutMs: SETTLE_MS };
  if (input.type === 'tap') return { tapOn: { point: input.at.join(), retryTapIfNoChange: false, ...settleOptions } };
  return { swipe: { start: input.from.join(), end: input.to.join(), duration: SWIPE_MS, ...settleOptions } };
}

/** JSON is YAML, and leaves nothing unquoted. The app is never launched by a flow, which would grant it every permission. */
export function flowOf(app: string, inputs: Input[]): string {
  const commands = inputs.map((input) => `- ${JSON.stringify(commandFor(input))}\n`);
  return `appId: ${JSON.stringify(app)}\n---\n${commands.join('')}`;
}

export class Maestro {
  /** The latest inputs could not be made. */
  hasMissed = false;
  private readonly client = new Client({ name: 'comber', version: VERSION });
  /** The layout hashes of screens that have been seen to be stable. */
  private readonly settled = new Set<string>();
  /** Maestro ends each input by waiting for the screen to stand still. */
  private hasWaited = false;
  private stderrTail = '';

  constructor(
    private readonly deviceId: string,
    private readonly app: string,
  ) {}

  async start(env: NodeJS.ProcessEnv): Promise<void> {
    await toolVersion('maestro', env);
    const command = locateTool('maestro', env) as string;
    const transport = new StdioClientTransport({
      command,
      args: ['mcp', '--no-viewer'],
      env: toolEnvironment(env),
      stderr: 'pipe',
    });
    transport.stderr?.on('data', (chunk) => {
      this.stderrTail = (this.stderrTail + chunk).slice(-300);
    });
    await this.client.connect(transport, { timeout: START_MS }).catch((error) => this.fail(error));
    const { ok, text } = await this.call('inspect_screen', {}, AbortSignal.timeout(START_MS));
    if (!ok)
      throw new ComberError(
        'no-device',
        `Maestro cannot read ${this.deviceId}: ${text}. Check it with "maestro hierarchy".`,
      );
  }

  async call(name: string, args: object, signal: AbortSignal): Promise<{ ok: boolean; text: string }> {
    const request = { name, arguments: { device_id: this.deviceId, ...args } };
    // The client leaves a listener on each signal that it is given.
    const options = { signal: AbortSignal.any([signal]), timeout: LONGEST_CALL_MS };
    try {
      const { isError, content } = await this.client.callTool(request, undefined, options);
      return { ok: !isError, text: (content as { text?: string }[])[0]?.text ?? '' };
    } catch (error) {
      return signal.aborted ? { ok: false, text: 'no answer in time' } : this.fail(error);
    }
  }

  async send(inputs: Input[], signal: AbortSignal): Promise<void> {
    if (!inputs.length) return;
    this.hasMissed = !(await this.call('run', { yaml: flowOf(this.app, inputs) }, signal)).ok;
    this.hasWaited = !this.hasMissed;
  }

  /**
   * After a launch a screen may be in mid-transition, so read until it is stable. `subject` picks the windows to
   * compare.
   */
  async windows(signal: AbortSignal, subject = (windows: Widget[]) => windows): Promise<Widget[] | undefined> {
    const { hasWaited } = this;
    this.hasWaited = false;
    for (let readings = 1, before = ''; ; readings++) {
      const { ok, text } = await this.call('inspect_screen', {}, signal);
      if (!ok) return undefined;
      const windows = readInspection(text);
      const layoutHash = layoutHashOf(subject(windows));
      if (hasWaited || layoutHash === before) this.settled.add(layoutHash);
      if (this.settled.has(layoutHash) || readings === MAX_READINGS) return windows;
      before = layoutHash;
    }
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private fail(error: unknown): never {
    const reason = `${toFailure(error).message} ${this.stderrTail}`.replace(/\s+/g, ' ').trim();
    throw new ComberError('no-device', `"maestro mcp" stopped working: ${reason}. ${INSTALL.maestro}`);
  }
}
