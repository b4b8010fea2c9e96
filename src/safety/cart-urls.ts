// Shops change a cart or a wish list by GET, under names that the general verbs of committing-urls.ts do not cover.
import { isFreeParameter, percentDecode } from '../model/route-template.ts';

const LIST = '(?:shopping[-_]?)?(?:cart|basket|bag|wish[-_]?list|compare)';
const VERB = '(?:add|update|change)';
const ADDS = `(?:add[-_]?(?:item|product)?[-_]?(?:to|2)[-_]?${LIST}|add[-_]?${LIST}|${LIST}[-_]?add|buy[-_]?now)`;
/** WooCommerce's `?add-to-cart=41` and `?wc-ajax=add_to_cart`. */
const ADDING_WORD = new RegExp(`^(?:\\w+[-_])?${ADDS}$`, 'i');
const ADDING_PATH = new RegExp(
  [
    // Shopify's `/cart/add` and `/cart/change`, and Magento's `/checkout/cart/add/…` and `/wishlist/index/add/…`.
    `(?:^|[/_])(${LIST}(?:/index|/line-item)?[/.]${VERB}(?:[-_]?(?:item|product))?)(?:[/.]|$)`,
    `/(${ADDS})(?:\\.(?:php|aspx?|js|json)$|/[^/]*\\d)`,
    `^(?!.*/(?:docs?|blog|help|guides?|components)/).*/(${ADDS})(?:/|$)`,
    // A Shopify permalink fills a cart with `variant:quantity`.
    '/(cart)/\\d+:\\d+',
  ].join('|'),
  'i',
);
const CART = new RegExp(`(?:^|/)${LIST}(?:\\.\\w+|/)?$`, 'i');
const CHANGE = new RegExp(`^${VERB}(?:[-_]?(?:item|product))?$`, 'i');

/** The parameter that adds to a cart by itself. */
export function addsToCart(name: string, value: string): boolean {
  if (ADDING_WORD.test(name)) return true;
  return !isFreeParameter(name, value) && /action|ajax|^(?:do|act|cmd|task)$/i.test(name) && ADDING_WORD.test(value);
}

/** The words by which a path and query change a cart. */
export function cartChangeIn(path: string, parameters: [string, string][]): string | undefined {
  const adding = parameters.find(([name, value]) => addsToCart(name, value));
  if (adding) return adding.find((part) => ADDING_WORD.test(part));
  const routed = parameters.filter(([name]) => /^(?:r|route|controller|main_page)$/.test(name));
  const routes = [percentDecode(path), ...routed.map(([, value]) => value)];
  // PrestaShop's `/cart?add=1` and `?controller=cart&add=1`.
  const change = routes.some((route) => CART.test(route)) && parameters.flat().find((part) => CHANGE.test(part));
  return change || routes.map((route) => ADDING_PATH.exec(route)?.slice(1).find(Boolean)).find(Boolean);
}
