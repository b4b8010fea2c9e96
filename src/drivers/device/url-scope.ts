// An app is one page to the engine, and each deep link is another. Screens are its states.
import type { UrlScope } from '../../model/driver.ts';
import { stableHash } from '../../model/hash.ts';
import { percentDecode } from '../../model/route-template.ts';

const pathOf = (address: string): string => address.replace(/^[^/]*\/\/[^/]*/, '');

export function addressOfLink(address: string, link: string): string {
  return `${address}#${encodeURI(link)}`;
}

export function linkAt(address: string): string | undefined {
  return address.includes('#') ? percentDecode(address.slice(address.indexOf('#') + 1)) : undefined;
}

/** The app's own name is left out, so that ids are the same for every build of it. */
export const deviceUrlScope: UrlScope = {
  locate(address) {
    const scope = pathOf(address);
    return { id: stableHash(`page ${scope}`), scope, template: scope, family: scope, options: [] };
  },
  refuse: () => undefined,
};
