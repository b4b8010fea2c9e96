import { moveRoute, pastRechecks, rebase, replayTasks } from '../engine/plan.ts';
import { appAt } from '../model/app-url.ts';
import { refuse } from '../model/errors.ts';
import { CAPABILITIES } from '../model/target-kinds.ts';
import { REDACTED } from '../safety/secret-patterns.ts';
import { readPlan } from '../settings/plan-file.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { fileOfRun } from '../settings/run-file.ts';
import type { Settings, SettingsInput } from '../settings/schema.ts';
import type { Replay } from './run-context.ts';

/** The settings and the tasks that repeat a plan. */
export async function prepareReplay(
  from: string,
  { finding, ...input }: SettingsInput & { finding?: string },
  env?: NodeJS.ProcessEnv,
): Promise<[Settings, Replay]> {
  const path = fileOfRun(from, 'plan.json');
  const plan = await readPlan(path);
  const { address, kind } = plan.target;
  if (CAPABILITIES[kind].unitsAreStarts) {
    refuse('An API has no discovery to save. Run "comber api" again, or the curl command that a finding prints.');
  }
  if (!input.url && address.includes(REDACTED))
    refuse(`The plan's start URL, ${address}, was stored without its secret. Give the whole URL with --url.`);
  const app = appAt(address);
  if (app && input.url) refuse('An app has no --url. Name another build with --app or --app-path.');
  // A plan never chooses a program to run. A mobile app's id only names one that is installed.
  const where: SettingsInput = app
    ? { target: app.kind, platform: app.platform, app: input.app ?? installedId(app) }
    : { target: 'web', url: input.url ?? address };
  const resolved = await resolveSettings({ ...input, ...where, viewport: input.viewport ?? plan.viewport }, env);
  const given = app ? { ...resolved, url: address } : resolved;
  if (given.shard) refuse('A replay cannot be sharded. Leave out --shard, or use "comber check".');
  const notes = new Map(plan.findings.map(({ signature, note }) => [signature, note]));
  const replaying = {
    path,
    notes,
    findings: plan.findings
      .filter(({ signature }) => finding === undefined || signature === finding.trim().toLowerCase())
      .map((each) => ({ ...each, steps: moveRoute(each.steps, address, given.url) })),
    tasks: replayTasks(plan, given.url, finding),
    rechecks: pastRechecks(plan, given.url),
  };
  // One finding is replayed for debugging, so it is not compared, reported or delivered as a whole run is.
  const alone =
    finding === undefined ? {} : { baseline: undefined, baselineUrl: undefined, connectors: [], part: undefined };
  return [{ ...given, ...alone, url: rebase(address, address, given.url) }, replaying];
}

function installedId({ kind, app }: { kind: string; app: string }): string | undefined {
  return kind === 'native' && /^[\w.-]+$/.test(app) && !/\.(?:apk|ipa)$/i.test(app) ? app : undefined;
}
