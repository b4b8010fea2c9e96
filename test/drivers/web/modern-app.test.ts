import { beforeAll, expect, test } from 'vitest';
import { labelsOfLink } from '../../../src/safety/checkout-links.ts';
import { refuseName } from '../../../src/safety/names.ts';
import { crawl } from '../../support/app.ts';

function shop(isBroken) {
  const header = `<style>.menu { display: none } @media (max-width: 600px) and (pointer: coarse) { .menu { display: block } }</style>
    <header><a href="/">Home</a> <a href="/checkout">Checkout</a>
    <button class="menu" onclick="${isBroken ? 'openMenu()' : "ping('menu')"}">Menu</button></header>`;
  return {
    '/': `${header}<p style="width: ${isBroken ? 700 : 300}px">Our plants</p>
      <input type="search" aria-label="Search" oninput="ping('search-' + value);
        for (const row of plants.children) row.hidden = !row.${isBroken ? 'title' : 'textContent'}.includes(value)">
      <ul id="plants"><li>Aloe</li><li>Fern</li><li>Fig</li></ul>
      <button onclick="ping('named')">Cancel</button><button onclick="ping('other')">Cancel order</button>`,
    '/checkout': `${header}<form onsubmit="event.preventDefault(); review.hidden = false; ping('street-' + street.value)">
      <input name="street" aria-label="Street" required><button>Continue</button></form>
      <p id="review" hidden><button onclick="ping('ordered')">Place order</button></p>`,
  };
}

const FLAGS = ['--allow-control', 'cancel'];
let base = null;
beforeAll(async () => {
  base = await crawl(shop(false), FLAGS);
});

test('the checkout, the phone menu, a search that finds and an allowed control are reached, and no order is placed', () => {
  expect(base.app.pings().filter((name) => !/^search-(?!comber$|Aloe$)/.test(name))).toEqual([
    'menu',
    'named',
    'search-Aloe',
    'search-comber',
    'street-comber',
  ]);
  expect(base.app.requests().filter((request) => request.endsWith('/menu'))).toHaveLength(1);
  expect(base.problems).toEqual([]);
});

test('what breaks there is caught', async () => {
  const { problems, result } = await crawl(shop(true), [...FLAGS, '--baseline', base.out]);
  expect(problems).toMatchObject([{ message: expect.stringContaining('openMenu'), confirmation: 'confirmed' }]);
  expect(problems[0].steps.map(({ type }) => type)).toEqual(['navigate', 'resize', 'click']);
  expect(result.changes.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^searchbox "Search" on \/: showed "Aloe", now /),
    'On /: the layout at phone width now overflows the window by 318 px',
  ]);
});

test.each([
  ['Proceed to checkout', '/checkout', false],
  ['Zur Kasse', '/de/kasse/', false],
  ['Upgrade plan', '/#/settings/billing', false],
  ['Checkout', '/checkout?add=41', true],
  ['Checkout', '/orders/7/submit', true],
  ['Pay now', '/checkout', true],
  ['Check out and pay', '/checkout', true],
  ['Cancel subscription', '/billing', true],
])('the link %s to %s is refused: %s', (name, path, isRefused) => {
  expect(!!refuseName(labelsOfLink([name], `https://shop.test${path}`), 'writes-blocked')).toBe(isRefused);
});
