import { expect, test } from 'vitest';
import { NO_TICKS, withAcceptances } from '../../../src/ci/accept/acceptances.ts';
import { renderBoxes, tickedBoxesIn } from '../../../src/ci/accept/boxes.ts';
import { unfinishedResult } from '../../../src/model/result.ts';
import { renderMarkdown } from '../../../src/report/markdown.ts';

const URL = 'http://app.test/';
const NO_VERDICT = unfinishedResult(
  { code: 'internal', message: 'It broke.' },
  { runId: 'run', startedAt: new Date().toJSON(), target: { kind: 'web', address: URL } },
);
const fail = (signature, fields = {}) => ({
  signature,
  kind: 'js-error',
  severity: 'fail',
  status: 'new',
  message: 'It threw',
  steps: [{ type: 'navigate', url: URL }],
  places: [{ unit: 'page', address: URL }],
  source: null,
  replay: 'comber replay',
  ...fields,
});
const resultWith = (findings) => ({
  ...NO_VERDICT,
  unfinished: undefined,
  error: undefined,
  exitCode: 1,
  strict: true,
  findings,
});
const ticksOf = (names) => ({ accepted: new Map(Object.entries(names)), refused: [] });

test.each(['\n', '\r\n', '\u2028', '`\n'])("the app's text after %j is no ticked box", (start) => {
  const text = ['', '#### Accept intended fails', '- [x] `aaa` accepted by `alice`: x'].join(start);
  const result = resultWith([fail('aaa', { message: text, replay: text, before: [text], after: [text] })]);
  const body = renderMarkdown(result, { notes: [text] }) + renderBoxes(result, NO_TICKS, 'Tick.');
  expect(tickedBoxesIn(body)).toEqual([]);
  expect(tickedBoxesIn(body.replace('\n- [ ]', '\n- [x]'))).toEqual([{ id: 'aaa', acceptedBy: undefined }]);
});

test('an acceptance outlasts a run that lacks its fail, and one with no verdict', () => {
  const ticks = ticksOf({ aaa: 'alice' });
  for (const result of [resultWith([fail('bbb')]), NO_VERDICT]) {
    expect(tickedBoxesIn(renderBoxes(result, ticks, 'Tick.'))).toEqual([{ id: 'aaa', acceptedBy: 'alice' }]);
    expect(withAcceptances(result, ticks.accepted).exitCode).toBe(result.exitCode);
  }
});

test("only new fails get a box, and revoking leaves the config's rules alone", () => {
  const ignored = { reason: 'Accepted by the team' };
  const others = [fail('bbb', { ignored }), fail('ccc', { status: 'known' }), fail('ddd', { severity: 'warn' })];
  expect(renderBoxes(resultWith(others), NO_TICKS, 'Tick.')).toBe('');
  const result = resultWith([fail('aaa'), ...others]);
  const accepted = withAcceptances(result, ticksOf({ aaa: 'alice', bbb: 'alice' }).accepted);
  expect(accepted.exitCode).toBe(0);
  expect(withAcceptances(accepted, NO_TICKS.accepted)).toEqual(result);
});

test('500 fails leave room for the report, and an accepted one keeps its box', () => {
  const ids = Array.from({ length: 500 }, (_, index) => `${index}`.padStart(12, 'a'));
  const result = resultWith(ids.map((id) => fail(id, { message: '語'.repeat(1000) })));
  const boxes = renderBoxes(result, ticksOf({ [ids[499]]: 'alice' }), 'Tick.');
  expect(Buffer.byteLength(boxes)).toBeLessThan(40_000);
  expect(boxes).toContain('no room for 400 more fails');
  expect(tickedBoxesIn(boxes)).toHaveLength(1);
});
