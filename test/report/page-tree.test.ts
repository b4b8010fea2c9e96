import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPageTree } from '../../src/report/page/page-tree.ts';
import { busyResult, control, ORIGIN, page, result } from './results.ts';

const treeOf = (exhaustivenessLedger) => buildPageTree(result({ exhaustivenessLedger }));
const outline = ({ address, children }) => [address.slice(ORIGIN.length), ...children.map(outline)];

test('nests each page under the one that led to it, those with the most fails first', () => {
  const [start] = buildPageTree(busyResult()).values();
  expect(outline(start)).toEqual(['/', ['/cart'], ['/account', ['/orders']]]);
  expect(start.branch).toEqual({ pages: 4, fail: 1, warn: 1, change: 0, gap: 3 });
});

test('places a route that has only controls, and leaves out pages beyond the crawl', () => {
  const routed = { ...control('/b', 'Zoom'), parent: '/a' };
  const [start] = treeOf([routed, page('/a', '/'), page('/'), page('/far', '/', 'out-of-scope')]).values();
  expect(outline(start)).toEqual(['/', ['/a', ['/b']]]);
});

test('holds every page once, however parents dangle or cycle', () => {
  const property = fc.property(fc.array(fc.nat(15), { minLength: 1, maxLength: 12 }), (parents) => {
    const ledger = parents.map((parent, index) => page(`/${index}`, `/${parent}`));
    const [start] = treeOf(ledger).values();
    expect(outline(start).flat(Infinity).sort()).toEqual(ledger.map(({ id }) => id).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('takes a chain of 20,000 pages', () => {
  const [start] = treeOf(Array.from({ length: 20_000 }, (_, index) => page(`/${index}`, `/${index - 1}`))).values();
  expect(start.branch.pages).toBe(20_000);
});
