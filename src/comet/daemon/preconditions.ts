// The first tier of ownership: what must hold before a multi-agent call does any browser work.
import { extensionFolder } from '../browser/extension.ts';
import { BridgeError } from '../errors.ts';
import type { Call } from './call.ts';

function block(reason: string): never {
  throw new BridgeError('BLOCKED', `[comet-gating] BLOCKED: ${reason}`);
}

export async function checkPreconditions(call: Call): Promise<void> {
  const { config, multiAgent, skipGate } = call.caller;
  if (skipGate || !(multiAgent || call.owner)) return;
  if (!call.owner)
    block('A multi-agent run needs an identity. Set COMET_AGENT_ID or COMET_TASK_GROUP, or pass --agent-id.');
  const browser = await call.bridge.link.find(config);
  if (!browser)
    block(`No browser answers on port ${config.port}. Start one with \`comet session start\`, or comet_connect.`);
  if (!config.isolateGroups)
    call.warnings.push('[comet-gating] WARNING: Tab groups are off, so only its title shows whose a tab is.');
  else if (!(await browser.extension()))
    block(
      `The Tab Groups Bridge extension is not loaded. Load ${extensionFolder(config.home)} unpacked on the browser's extensions page, or pass --no-isolate-groups.`,
    );
}
