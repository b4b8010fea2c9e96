import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import planSchema from '../../schemas/plan.schema.json';
import schema from '../../schemas/result.schema.json';
import { planOf } from '../../src/engine/plan.ts';
import { whyItMatters } from '../../src/model/finding-kinds.ts';
import { REASONS } from '../../src/model/ledger.ts';
import { busyResult, change, changedResult, comparedResult, finding, result, resultSaying } from './results.ts';

const validate = new Ajv({ strict: true }).compile(schema);
const docs = readFileSync(new URL('../../docs/results.md', import.meta.url), 'utf8');

test.each([
  result(),
  busyResult(),
  comparedResult(),
  resultSaying('text'),
  changedResult({ records: [{ version: 1, visits: [] }] }),
])('accepts result %#', (valid) => {
  validate(valid);
  expect(validate.errors).toBeNull();
});

test.each([
  { exitCode: 3 },
  { changes: [change({ before: 'one line' })] },
  { findings: [finding({ expected: { type: 'request', method: 'GET' } })] },
  { records: [{}] },
  { exhaustive: undefined },
  { findings: [finding({ severity: 'bad' })] },
  { findings: [finding({ steps: [{ type: 'click' }] })] },
])('rejects wrong result %#', (overrides) => {
  expect(validate(result(overrides))).toBe(false);
});

test('the schema of a plan accepts what a run writes, and no plan without steps', () => {
  const isPlan = new Ajv({ strict: true }).addSchema(schema, 'result.schema.json').compile(planSchema);
  const noted = finding({ note: { text: 'The coupon has no rate', likelyNoise: false } });
  const visits = [{ id: 'a', route: noted.steps, auditAfter: 1 }];
  const plan = planOf(result({ findings: [noted] }), visits, { width: 1280, height: 800 });
  expect([isPlan(plan), isPlan({ ...plan, visits: [{ steps: [] }] })]).toEqual([true, false]);
});

test('the schema and the docs know every ledger reason', () => {
  expect(schema.definitions.ledgerEntry.properties.reason.enum.toSorted()).toEqual(Object.keys(REASONS).sort());
  for (const [reason, { outcome, gap, meaning }] of Object.entries(REASONS)) {
    expect(docs).toContain(`| \`${reason}\` | \`${outcome}\` | ${gap ? 'yes' : 'no'} | ${meaning} |`);
  }
});

test('the report explains every documented kind of finding', () => {
  const kinds = [...docs.matchAll(/^\| `(.+?)` \| (?:fail|warn|info) \|/gm)].map(([, kind]) => kind);
  expect(kinds).toContain('http-5xx');
  expect(kinds.filter((kind) => !whyItMatters(kind))).toEqual([]);
});
