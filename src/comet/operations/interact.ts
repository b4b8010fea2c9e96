import type { Operation } from './operation.ts';
import { PAGE } from './page-access.ts';
import { selectorsOf } from './references.ts';
import { type StepArgs, steps } from './steps.ts';

interface Args extends StepArgs {
  steps: { on?: string; onto?: string }[];
  timeout?: number;
}

function asFile({ steps: list, timeout, ...rest }: Args): StepArgs {
  const aimed = list.map(({ on, onto, ...step }) => ({ ...step, ...selectorsOf(on), to: selectorsOf(onto).selectors }));
  return { ...rest, name: 'interact', steps: JSON.parse(JSON.stringify({ timeout, steps: aimed })) };
}

export const interact: Operation<Args> = {
  description: 'Take a few steps, each aimed by `on` (and a drag by `onto`): a selector or a reference.',
  args: {
    ...steps.args,
    steps: {
      type: 'array',
      items: { type: 'object', properties: { on: { type: 'string' }, onto: { type: 'string' } } },
    },
    timeout: PAGE.timeout,
  },
  required: ['steps'],
  check: (args, cwd) => steps.check?.(asFile(args), cwd),
  run: (args, call) => steps.run(asFile(args), call),
};
