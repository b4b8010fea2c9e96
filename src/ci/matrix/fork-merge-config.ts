import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RIGHTS } from '../../fleet/shard.ts';
import { openConfig } from '../../settings/config-file.ts';
import { LOGIN_SETTINGS } from '../../settings/login.ts';
import type { MatrixPlan } from './plan.ts';

const KEPT = ['strict', 'ignore', 'severity', 'maxMs', ...RIGHTS.filter((right) => !LOGIN_SETTINGS.includes(right))];

function kept(section: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(section).filter(([key]) => KEPT.includes(key)));
}

/** A config for merging a fork's runs: each target's gate from the base branch's config, with no file or login. */
export async function configForMerge(baseConfig: string, { targets }: MatrixPlan, tempFolder: string): Promise<string> {
  const config = await openConfig(baseConfig);
  const profiles = targets.flatMap(({ profile }) => (profile ? [[profile, kept(config.profile(profile))]] : []));
  const path = join(tempFolder, 'merge.config.json');
  writeFileSync(path, JSON.stringify({ ...kept(config.shared), profiles: Object.fromEntries(profiles) }));
  return path;
}
