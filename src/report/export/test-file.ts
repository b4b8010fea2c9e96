// Pure, so that the report's page and `comber export` give the same file.
import type { Finding } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { AFTER_STEPS } from '../../model/step.ts';
import { apiTest } from './api-test.ts';
import { indent, quote } from './test-source.ts';
import { webTest } from './web-test.ts';

const MAX_TITLE = 120;
const UNCONFIRMED_NOTE =
  '// No replay has shown that these steps alone bring it about. See that the test is red first.';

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
  if (kind !== 'web' && kind !== 'api')
    return {
      problem: `Only web and API findings can be exported, and its target is of the kind ${JSON.stringify(kind)}.`,
    };
  if (finding.steps[0].url.includes(AFTER_STEPS))
    return { problem: 'It lies behind a step file, which a test cannot repeat. Use its replay command.' };
  const known = { ...finding, replay: String(finding.replay) };
  const parts = kind === 'web' ? webTest(known, address) : apiTest(known);
  if (!parts) {
    const isOld =
      kind === 'web' && finding.steps.some((step) => 'control' in step && !step.locator && !step.control.name);
    return {
      problem: isOld
        ? 'One of its controls has neither a name nor a locator.'
        : `No test is written for the kind ${JSON.stringify(finding.kind)}.`,
    };
  }

  const id = fingerprintOf(finding).replace(/[^\w-]/g, '');
  const title = `${finding.kind}: ${finding.message.split('\n')[0]}`.slice(0, MAX_TITLE);
  const { origin, imports = [], constants = [], options, fixtures, body, helpers } = parts;
  const blocks = [
    [
      `// Comber's finding ${id}. This test fails until it is fixed.`,
      ...(kind === 'web' && finding.confirmation !== 'confirmed' ? [UNCONFIRMED_NOTE] : []),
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
