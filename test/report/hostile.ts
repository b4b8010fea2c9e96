import fc from 'fast-check';
import { at, operation, visit } from './api-results.ts';
import { change, finding, resultSaying } from './results.ts';

const PIECES = [
  ...['@octocat', '@org/team', '@everyone', '#12', 'GH-12', '!7', '~bug', 'org/repo#3', 'deadbeef', ':tada:'],
  ...['www.evil.test', 'https://evil.test', 'a@evil.test', '[x](https://evil.test)', '![x](y)', '[^1]', '$x$'],
  ...['\n/close', '\r/merge', '/approve', '\n::error::x', '##[error]', '\u2028', '\n\n', '\n# ', '\n- ', '\t', ' '],
  ...['`', '``', '```', '`'.repeat(90), '~~~', '|', '\\', '\\|', '*', '_', '>', '(', ')', '[', ']', '{0}', 'word'],
  ...['</details>', '<!--', '<img src=x>', '<!here>', '<@1>', ']]>', '&lt;', '&', '"', "'", '\0', '\x1b[2J'],
  ...['\ud800', '\uffff', '\u200b', '\u202e', '😀', 'x'.repeat(395)],
];

export const hostileText = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary' })), {
    maxLength: 12,
  })
  .map((pieces) => pieces.join(''));

export const SEEDED = { seed: 3, numRuns: 120 };

/** The text in every place that an app, a spec, a source map or a baseline can write to, in every status. */
export function hostileResult(text) {
  const base = resultSaying(text);
  const steps = [...base.findings[0].steps, base.missing[0].step];
  const note = { text, likelyNoise: true };
  const saying = (signature, more) =>
    finding({
      ...base.findings[0],
      steps,
      signature,
      kind: text,
      note,
      source: { path: text, line: 3 },
      ...more,
    });
  const sides = { before: [text, 'gone'.repeat(200)], after: [text] };
  const names = [`GET /${text}`, 'GET /b'];
  const behaviour = { compared: 1, recorded: 1, note: text || 'a' };
  return {
    ...base,
    target: { ...base.target, kind: 'api', spec: text || 'a' },
    exhaustivenessLedger: [...base.exhaustivenessLedger, operation(names[0])],
    records: [{ visits: [visit(names[0], text || 'a', { [text]: 200 })] }],
    commit: text || 'a',
    baseline: text.length % 2 ? { kind: 'missing', note: text } : { kind: 'deploy', address: text, behaviour },
    changes: [change({ ...sides, kind: text, message: text, steps, target: text || 'a' })],
    findings: [
      saying('a', sides),
      saying('e', at(names, { source: { path: text, line: 3 } })),
      saying('b', { status: 'known', source: null }),
      saying('c', { ignored: { reason: text } }),
    ],
    pictures: [{ shows: 'drag', address: text, control: { role: text, name: text }, file: text, note: text || 'a' }],
    extra: {
      llm: { model: text, calls: 1, unanswered: 0, inputTokens: 1, outputTokens: 1, note: text },
      leftBehind: [{ record: text, why: text }],
    },
    baselineOnly: [saying('d', { status: 'fixed' })],
  };
}
