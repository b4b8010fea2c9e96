import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { hostileResult, hostileText, SEEDED } from './hostile.ts';
import { baselineWith, change, changedResult, comparedResult, finding, result } from './results.ts';

const sourceUrl = ({ path, line }) => `https://git.test/blob/${path}#L${line}`;

function nodesOf(markdown) {
  const walk = (node) => [node, ...(node.children ?? []).flatMap(walk)];
  return walk(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

test('opens with what the change broke, and folds what is old', () => {
  expect(renderMarkdown(comparedResult(), { sourceUrl, reportUrl: 'https://ci.test/1' })).toMatchSnapshot();
});

test('says what broke, then what was accepted, then what changed', () => {
  expect(renderMarkdown(changedResult())).toMatchSnapshot();
});

test('shows ten changes, folds the next thirty, and counts the rest', () => {
  const changes = Array.from({ length: 100 }, (_, index) => change({ message: `change ${index}` }));
  const [shown, folded] = renderMarkdown(result({ baseline: baselineWith(), changes })).split('<details>');
  expect([shown, folded].map((part) => part.match(/`change \d+`/g).length)).toEqual([10, 30]);
  expect(folded).toMatch(/90 more changes.*and 60 more in the report/s);
});

test.each([
  [{}, '### ✅ Comber: passed'],
  [{ findings: [finding()] }, '### ❌ Comber: found 1 fail'],
  [{ stoppedBy: 'max-ms' }, '### ⚠️ Comber: incomplete, with no fails so far'],
  [{ baseline: { kind: 'deploy' }, findings: [finding({ status: 'known' })] }, '### ✅ Comber: passed'],
  [{ baseline: { kind: 'deploy' }, exitCode: 2 }, '### ⛔ Comber: no verdict'],
  [
    { baseline: { kind: 'result' }, findings: [finding({ status: 'newly-reached' })] },
    '### ⚠️ Comber: inconclusive, with 1 fail that may be new',
  ],
])('headline %#', (overrides, headline) => {
  expect(renderMarkdown(result(overrides)).split('\n')[0]).toBe(headline);
});

test('a pass claims only what was tested, names the largest gaps, and says how to allow a request', () => {
  const markdown = renderMarkdown(result({ suggestedFlags: ["--allow-request 'POST /api/search'"] }));
  expect(markdown).toContain('Nothing broke in what was tested.');
  expect(markdown).toMatch(
    /- 2 controls \(its name suggests harm\), such as `button "Pay now"`\n- 1 control .*--allow-read/,
  );
  expect(markdown).toContain("--allow-request 'POST /api/search'");
});

test('admits a missing or an old baseline', () => {
  expect(renderMarkdown(result({ baseline: { kind: 'missing', note: 'It has expired.' } }))).toMatch(
    /no baseline, so every finding counts as new.* It has expired\./,
  );
  expect(renderMarkdown(result({ baseline: { kind: 'result', startedAt: '2026-02-02T10:00:00Z' } }))).toContain(
    'The baseline is 30 days old',
  );
});

test.each([60_000, 5000, 600, 100])('keeps within %i bytes, and counts what it leaves out', (maxBytes) => {
  const findings = Array.from({ length: 500 }, (_, index) =>
    finding({ message: '語'.repeat(900), status: index % 2 ? 'known' : 'new' }, `/${'語'.repeat(900)}`),
  );
  const changes = findings.map(({ message }) => change({ message }));
  const markdown = renderMarkdown(result({ findings, changes }), { maxBytes });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
  expect(markdown).toContain('found 250 fails');
  if (maxBytes >= 5000) expect(markdown).toMatch(/and 2\d\d more in the report/);
});

test('page text changes no structure, and leaves no mention, reference, link or command outside code', () => {
  const render = (text) => renderMarkdown(hostileResult(text), { sourceUrl, notes: [text] });
  const structure = (nodes) =>
    nodes
      .filter(({ type }) => !['text', 'inlineCode'].includes(type))
      .map(({ type, value }) => (type === 'html' ? value : type));
  const expected = structure(nodesOf(render('ok')));
  fc.assert(
    fc.property(hostileText, (text) => {
      const markdown = render(text);
      const nodes = nodesOf(markdown);
      expect(structure(nodes)).toEqual(expected);
      for (const { type, value, url } of nodes) {
        if (type === 'text') expect(value).not.toMatch(/[@#!~$&<`\\/[\]]|GH-\d|www\.|\b[\da-f]{7,}\b|:\w+:/);
        if (type === 'link') expect(new URL(url).host).toBe('git.test');
      }
      expect(markdown).not.toMatch(/^\/|^\s*::|##\[|`{81}|[^\P{Cc}\n]/mu);
    }),
    SEEDED,
  );
}, 60_000);
