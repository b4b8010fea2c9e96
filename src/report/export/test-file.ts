// Pure, so that the report's page and `comber export` give the same file.

import type { Finding } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { AFTER_STEPS } from '../../model/step.ts';
import { profileOf } from '../target-kinds.ts';
import { indent, quote } from './test-source.ts';

const MAX_TITLE = 120;

export interface TestFile {
  name: string;
  source: string;
}

/** A `@playwright/test` file that fails until a finding is fixed, or why there can be none. */
export function testFileFor(
  result: Pick<Result, 'target' | 'targets'>,
  finding: Finding,
): TestFile | { problem: string } {
  const { kind, address } = result.targets?.find(({ name }) => name === finding.target)?.target ?? result.target;
  const { exporter } = profileOf(kind);
  if (!exporter)
    return {
      problem: `Only web and API findings can be exported, and its target is of the kind ${JSON.stringify(kind)}.`,
    };
  if (finding.steps[0].url.includes(AFTER_STEPS))
    return { problem: 'It lies behind a step file, which a test cannot repeat. Use its replay command.' };
  const parts = exporter({ ...finding, replay: String(finding.replay) }, address);
  if (!parts) return { problem: `No test is written for the kind ${JSON.stringify(finding.kind)}.` };
  if ('problem' in parts) return parts;

  const id = fingerprintOf(finding).replace(/[^\w-]/g, '');
  const title = `${finding.kind}: ${finding.message.split('\n')[0]}`.slice(0, MAX_TITLE);
  const { origin, notes = [], imports = [], constants = [], options, fixtures, body, helpers } = parts;
  const blocks = [
    [
      `// Comber's finding ${id}. This test fails until it is fixed.`,
      ...notes,
      `import { ${['expect', ...imports, 'test'].join(', ')} } from '@playwright/test';`,
    ],
    [`const ORIGIN = new URL(process.env.COMBER_BASE_URL || ${quote(origin)}).origin;`, ...constants],
    options.length ? ['test.use({', ...indent(options), '});'] : [],
    [`test(${quote(title)}, async ({ ${fixtures} }) => {`, ...indent(body), '});'],
    ...helpers.map((helper) => [helper]),
  ];
  const source = `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
  return { name: `${finding.kind.replace(/[^\w-]/g, '').slice(0, 40)}-${id.slice(0, 40)}.spec.ts`, source };
}
