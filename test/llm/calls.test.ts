// The real SDK against the stand-in, with no browser.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect } from '../../src/llm/anthropic-client.ts';
import { Claude } from '../../src/llm/claude.ts';
import { ClaudePicker } from '../../src/llm/picker.ts';
import { NOTES, ORDER } from '../../src/llm/prompts.ts';
import { Redactor } from '../../src/safety/redact.ts';
import { KEY } from '../support/anthropic.mjs';
import { claudeWith } from './support.ts';

function open({ url }, { maxTokens = 100_000, key = KEY, timeout = undefined } = {}) {
  const warnings = [];
  const claude = new Claude({
    model: 'a-model',
    maxTokens,
    connect: async () => connect(key, url, timeout),
    redactor: new Redactor([]),
    warn: (message) => warnings.push(message),
  });
  return { claude, warnings };
}

test.each([
  ['refused', () => ({ text: '', stop: 'refusal' })],
  ['not in the form', () => ({ text: 'Certainly!' })],
  ['not in the form', () => ['one']],
  ['not in the form', () => ({ text: '{"first":[],"notes":[],"severity":"info"}' })],
  ['cut off', () => ({ text: '{"first":[0', stop: 'max_tokens' })],
  ['rate limit', () => ({ status: 429 })],
  ['--model "a-model"', () => ({ status: 404 })],
  ['ANTHROPIC_API_KEY', () => [], { key: 'another' }],
  ['no answer', () => new Promise(() => {}), { timeout: 100 }],
  ['--max-tokens', () => [], { maxTokens: 100 }],
])('failure %# gives nothing and one warning: %s', async (cause, answer, terms = {}) => {
  const api = await claudeWith({ first: answer, notes: answer });
  const { claude, warnings } = open(api, terms);
  for (const prompt of [ORDER, ORDER, NOTES]) expect(await claude.ask(prompt, [['a line']])).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect(api.about('first').length).toBeLessThanOrEqual(cause === 'rate limit' ? 3 : 1);
});

test('a call that the API is too busy for is made again, and Claude stays in the run', async () => {
  const answers = [{ status: 529 }, [0]];
  const { claude, warnings } = open(await claudeWith({ first: () => answers.shift() }));
  expect(await claude.ask(ORDER, [['a line']])).toMatchObject({ first: [0] });
  expect(warnings).toEqual([]);
});

test('a low effort is asked for, until the model refuses to be told one', async () => {
  const effortOf = ({ body }) => body.output_config.effort;
  const refusal = { status: 400, message: 'This model does not support the effort parameter.' };
  const api = await claudeWith({ first: (call) => (effortOf(call) ? refusal : [0]) });
  const { claude, warnings } = open(api);
  for (const line of ['one', 'two']) expect(await claude.ask(ORDER, [[line]])).toEqual({ first: [0] });
  expect([api.calls.map(effortOf), warnings]).toEqual([['low', undefined, undefined], []]);
});

test('concurrent calls never exceed the budget, though each reply is as long as it may be', async () => {
  const endless = () => ({ text: 'x'.repeat(100_000) });
  const api = await claudeWith({ first: endless, notes: endless });
  const question = fc.tuple(fc.constantFrom(ORDER, NOTES), fc.array(fc.string({ unit: 'grapheme', maxLength: 200 })));
  let calls = 0;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 20_000 }), fc.array(question), async (maxTokens, questions) => {
      const { claude, warnings } = open(api, { maxTokens });
      await Promise.all(
        questions.map(([prompt, lines]) =>
          claude.ask(
            prompt,
            lines.map((line) => [line]),
          ),
        ),
      );
      expect(api.tokens()).toBeLessThanOrEqual(maxTokens);
      expect(warnings.length).toBeLessThanOrEqual(1);
      calls += api.calls.splice(0).length;
    }),
    { seed: 5, numRuns: 25 },
  );
  expect(calls).toBeGreaterThan(20);
});

test('the controls of many pages share a call, in which each name occurs once', async () => {
  const api = await claudeWith({ first: () => [0] });
  const picker = new ClaudePicker(open(api).claude, new Redactor([]));
  const ask = (key, name) => picker.ask([{ kind: 'order', controls: [{ key, role: 'button', name }] }], () => {});
  ask('a', 'Cart');
  ask('b', 'Help');
  ask('c', 'Cart');
  await expect.poll(() => [...picker.first], { timeout: 10_000 }).toEqual(['a', 'c']);
  ask('d', 'Cart');
  expect([...picker.first]).toEqual(['a', 'c', 'd']);
  expect(api.calls.map(({ lines }) => lines)).toEqual([['0 button Cart', '1 button Help']]);
});
