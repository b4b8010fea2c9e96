// Many apps build their navigation without `nav` or a role. Each of its links would be clicked on every page, and each
// click makes a router draw two pages: the link's, and this one again.

const MIN_LINKS = 5;
const MAX_ITEMS = 60;
const NAVIGATION_CLASS = /(?:^|[\s_-])(?:side-?(?:bar|nav)|nav-?bar|nav(?:igation)?)(?:$|\s)/i;

/** A box of nothing but links, or one that is named for navigation and does not wrap the page. */
export function isUnmarkedNavigation(box: Element, className: string): boolean {
  if (!NAVIGATION_CLASS.test(className)) return holdsOnlyLinks(box);
  return box.querySelectorAll('a[href]').length >= MIN_LINKS && !box.querySelector('main,[role=main],h1');
}

function holdsOnlyLinks(box: Element): boolean {
  const count = box.childElementCount;
  if (count < MIN_LINKS || count > MAX_ITEMS) return false;
  for (let item = box.firstElementChild; item; item = item.nextElementSibling) {
    const link = item.localName !== 'a' && item.childElementCount === 1 ? item.firstElementChild : item;
    if (link?.localName !== 'a' || link.textContent?.trim() !== item.textContent?.trim()) return false;
  }
  return true;
}
