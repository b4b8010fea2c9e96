import { appendFile, copyFile, mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { refuse } from '../model/errors.ts';
import { quote } from '../settings/parse-value.ts';
import type { BuiltInContext, Prepare } from './connectors/context.ts';
import { endpointIn, requiredVariable, variable } from './connectors/context.ts';
import { postJson } from './connectors/post-json.ts';
import type { SINK_VARIABLES } from './has-deliveries.ts';

function pathIn(env: BuiltInContext['env'], name: string): string {
  const path = requiredVariable(env, name);
  if (path.split(/[/\\]/).includes('..'))
    refuse(`The path ${quote(path)} holds "..". Give an absolute path, or one within the working folder.`);
  return path;
}

export const SINKS: Record<(typeof SINK_VARIABLES)[number], Prepare> = {
  COMBER_SINK_FILE:
    ({ env }) =>
    async (record) => {
      const file = pathIn(env, 'COMBER_SINK_FILE');
      await mkdir(dirname(file), { recursive: true });
      await appendFile(file, `${JSON.stringify(record)}\n`);
    },
  COMBER_SINK_DIR:
    ({ env, out }) =>
    async ({ runId, screenshots }) => {
      const folder = join(pathIn(env, 'COMBER_SINK_DIR'), basename(runId));
      if (screenshots.length) await mkdir(folder, { recursive: true });
      for (const { file } of screenshots) await copyFile(join(out, basename(file)), join(folder, basename(file)));
    },
  COMBER_SINK_URL:
    ({ env, signal }) =>
    async (record) => {
      const token = variable(env, 'COMBER_SINK_TOKEN');
      await postJson(endpointIn(env, 'COMBER_SINK_URL'), record, signal, { authorization: token && `Bearer ${token}` });
    },
};
