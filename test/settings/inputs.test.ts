import { expect, test } from 'vitest';
import { INPUTS, readInputs } from '../../src/settings/ci-inputs.ts';

const read = (inputs) => readInputs((name) => inputs[name]);

test('blank inputs set nothing', () => {
  const blanks = Object.fromEntries(INPUTS.map(({ name }) => [name, ' \n']));
  expect(read(blanks)).toEqual({ settings: {}, ci: { prComment: true, waitSeconds: 120 }, env: {} });
});

test('inputs become settings, options and variables, with lists one to a line', () => {
  const inputs = {
    'allow-requests': 'POST /a,b\r\n\r\n  WS /live\r\n',
    strict: 'False',
    'pr-comment': 'false',
    'sink-file': 'runs.jsonl',
  };
  expect(read(inputs)).toEqual({
    settings: { allowRequests: ['POST /a,b', 'WS /live'], strict: false },
    ci: { prComment: false, waitSeconds: 120 },
    env: { COMBER_SINK_FILE: 'runs.jsonl' },
  });
});

test('a bad input is named', () => {
  expect(() => read({ exclude: '/a\nadmin' })).toThrow('The input "exclude" cannot be "admin"');
});
