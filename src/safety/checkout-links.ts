// "Checkout" pays on a button, and only opens a page on a link.
import { readingsOf, Vocabulary } from './vocabulary.ts';

const PAGE =
  /\/(?:check-?out|billing|plans|pricing|cart|basket|kasse|caisse|commande|afrekenen|kassa|cassa)(?:\/(?:shipping|address|information|details|delivery))?(?:\.\w+)?\/?$/i;
const NAMES = `
  checkout, check out, upgrade plan, upgrade now, upgrade subscription, upgrade to pro, upgrade to premium,
  zur kasse, passer commande, passer la commande, finalizar compra, finalizar pedido, afrekenen, оформить заказ, 结算, 结账, 結帳`;

const names = new Vocabulary(NAMES);

/** A link's labels for the names rule, without the words that say only that it opens the checkout or the billing page. */
export function labelsOfLink(labels: readonly string[], href: string): readonly string[] {
  const { pathname = '', search, hash = '' } = URL.parse(href) ?? {};
  // A query may fill the cart or choose a plan.
  if (search || !PAGE.test(/^#!?\//.test(hash) ? hash : pathname)) return labels;
  return labels.flatMap(readingsOf).map((words) => {
    const [name = []] = readingsOf(names.find(words) ?? '');
    return name.length ? words.join(' ').replaceAll(name.join(' '), 'page') : words.join(' ');
  });
}
