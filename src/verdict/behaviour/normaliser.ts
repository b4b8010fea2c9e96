import type { Item } from '../../model/records.ts';
import { foldOpaqueIds, foldVolatile, routeTemplate } from '../../model/route-template.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
/** Times, dates and durations. Other numbers are kept, since a wrong total is a change. */
const MOMENT = new RegExp(
  [
    '\\d:\\d\\d',
    '\\b20\\d\\d\\b',
    '\\d[/.]\\d\\d?[/.]\\d\\d',
    `\\b${MONTH} \\d`,
    `\\d(?:st|nd|rd|th)? ${MONTH}\\b`,
    '\\d ?(?:[mµn]?s|[mhd]|[ap]m|(?:sec|(?:milli|micro)?second|min|minute|hour|day|week|month|year)s?)\\b',
    '\\b(?:ago|now|yesterday|today|tomorrow|last (?:week|month|year))\\b',
  ].join('|'),
  'i',
);
const NAMED_MOMENT = /^(?:now|yesterday|last (?:week|month|year))$|\bgood (?:morning|afternoon|evening|night)\b/i;
/** Some random ids have no digit. */
const ID_AFTER_LABEL = /(?<=\b(?:id|request|trace|session|token|ref|build|commit)[:#]? )[a-z\d]{8,}\b/gi;

/** The text says something that depends on the clock or on chance. */
export function isVolatile(text: string): boolean {
  return MOMENT.test(text) || text.includes('(time)') || foldOpaqueIds(text, '') !== text;
}

/** Takes out of records what differs between two deploys of one app. */
export class Normaliser {
  private readonly hosts: string[];
  private readonly folders: string[];
  private readonly keys = new WeakMap<Item, { identity: string; key: string }>();

  /** `folders` are those in which the two addresses differ. */
  constructor(
    addresses: readonly string[],
    private readonly rawFolders: readonly string[],
  ) {
    this.hosts = addresses.map((address) => new URL(address).host).sort((a, b) => b.length - a.length);
    this.folders = rawFolders.map((folder) => routeTemplate(folder));
  }

  /** A route template, relative to the deploy's root. A link to the other deploy counts as one to this. */
  path(template: string): string {
    const [origin = '', host = ''] = /^https?:\/\/([^/]+)/.exec(template) ?? [];
    const path = this.hosts.includes(host) ? template.slice(origin.length) : template;
    const folder = this.folders.find((each) => path.startsWith(each) && /^(?:[/?#]|$)/.test(path.slice(each.length)));
    return folder ? path.slice(folder.length).replace(/^\/?/, '/') : path;
  }

  /** What one page has on both deploys. */
  page(address: string): string {
    const page = `${address.replace(/^[^/]*\/\/[^/]*/, '').replace(/\/?(?=[?#]|$)/, '/')}`;
    const folder = this.rawFolders.find((each) => page.startsWith(each));
    return folder ? page.slice(folder.length - 1) : page;
  }

  /** What the pages of one kind share, whatever their records and options. */
  family(address: string): string {
    return this.path(routeTemplate(address)).replace(/\?[^#]*/g, '');
  }

  /** What an item is, whatever its state. */
  identityOf(item: Item): string {
    return this.keysOf(item).identity;
  }

  keyOf(item: Item): string {
    return this.keysOf(item).key;
  }

  /** A text without the deploy's own URL. */
  relative(text: string): string {
    let relative = text;
    for (const host of this.hosts)
      for (const scheme of ['https://', 'http://', '']) relative = relative.replaceAll(scheme + host, '');
    for (const folder of this.rawFolders) relative = relative.replaceAll(folder, '/');
    return relative;
  }

  text(text: string): string {
    const relative = this.relative(text)
      .replace(NAMED_MOMENT, '#')
      .replace(ID_AFTER_LABEL, (id) => (/\d/.test(id) ? '#' : id));
    return isVolatile(relative) ? foldVolatile(relative) : relative;
  }

  private keysOf(item: Item): { identity: string; key: string } {
    let keys = this.keys.get(item);
    if (!keys) {
      const identity = [item.role, this.text(item.text), item.path && this.path(item.path)].join('\n');
      keys = { identity, key: `${identity}\n${item.state ?? ''}` };
      this.keys.set(item, keys);
    }
    return keys;
  }
}
