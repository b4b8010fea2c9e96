import { sep } from 'node:path';
import type { Result } from '../model/result.ts';
import { shellQuote } from '../safety/shell.ts';
import { loginFlags } from '../settings/login.ts';
import type { Settings } from '../settings/schema.ts';
import { profileOf } from './target-kinds.ts';

/** How a mobile or desktop app was launched or attached to. The device is left out, as any other will do. */
function appFlags({
  target,
  app,
  appPath,
  transport,
  flows = [],
  appArgs = [],
  bundleId,
  processName,
  processId,
  windowTitle,
}: Settings): string[] {
  if (!profileOf(target).needsAppFlags) return [];
  const flags = Object.entries({
    '--app': app,
    '--transport': transport,
    '--app-path': appPath?.startsWith(process.cwd() + sep) ? `.${appPath.slice(process.cwd().length)}` : appPath,
    '--bundle-id': bundleId,
    '--process-name': processName,
    '--process-id': processId,
    '--window-title': windowTitle,
  }).flatMap(([flag, value]) => (value ? [flag, String(value)] : []));
  return [...flags, ...flows.flatMap((flow) => ['--flow', flow]), ...appArgs.flatMap((arg) => ['--app-arg', arg])];
}

/** A plan cannot allow hosts or writes, so the command repeats the run's `--allow-*` flags. */
export function replayCommand(planPath: string, settings: Settings, signature: string, url?: string): string {
  const size = `${settings.viewport.width}x${settings.viewport.height}`;
  const words = [
    ...['comber', 'replay', planPath, '--finding', signature],
    ...(url ? ['--url', url] : []),
    ...appFlags(settings),
    ...settings.allowHosts.flatMap((host) => ['--allow-host', host]),
    ...settings.allowReads.flatMap((pattern) => ['--allow-read', pattern]),
    ...settings.allowRequests.flatMap((pattern) => ['--allow-request', pattern]),
    ...settings.allowControls.flatMap((name) => ['--allow-control', name]),
    ...(settings.allowWrites ? ['--allow-writes'] : []),
    ...(settings.crossOrigin ? ['--cross-origin'] : []),
    ...(settings.externalLinks ? ['--external-links'] : []),
    // A plan has it too, but an exported test has only this command.
    ...(size === '1280x800' ? [] : ['--viewport', size]),
    ...loginFlags(settings),
  ];
  const login = settings.storageState ? `COMBER_STORAGE_STATE=${shellQuote(settings.storageState)} ` : '';
  return login + words.map(shellQuote).join(' ');
}

const PLAN_PATH = /(?<=^(?:COMBER_STORAGE_STATE=.+? )?comber replay ).+?(?= --finding )/;

/** The same command for a plan that has moved. Any other command, such as curl, stays as it is. */
export function withPlanAt(planPath: string, command: string): string {
  return command.replace(PLAN_PATH, () => shellQuote(planPath));
}

/**
 * A comment's reader does not have the job's files, so each command first fetches its plan into a folder.
 * `fetchInto` gives the shell command for that.
 */
export function withFetchedPlans(result: Result, fetchInto: (folder: string, file: string) => string): Result {
  const folder = `comber-${result.runId.replace(/[^\w-]/g, '')}`;
  const findings = result.findings.map((finding) => {
    const file = /[\w.-]+(?='?$)/.exec(PLAN_PATH.exec(finding.replay)?.[0] ?? '')?.[0];
    if (!file) return finding;
    const path = `${folder}/${file}`;
    return { ...finding, replay: `test -s ${path} || ${fetchInto(folder, file)}; ${withPlanAt(path, finding.replay)}` };
  });
  return { ...result, findings };
}
