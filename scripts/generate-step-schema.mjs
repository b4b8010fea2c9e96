// Writes schemas/steps.schema.json from the table of step types.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../src/steps/format.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
const { stepFileSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
writeFileSync(
  new URL('../schemas/steps.schema.json', import.meta.url),
  `${JSON.stringify(stepFileSchema(), null, 2)}\n`,
);
