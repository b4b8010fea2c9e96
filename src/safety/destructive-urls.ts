import { isFreeParameter, percentDecode } from '../model/route-template.ts';
import { destroying, refuseName } from './names.ts';
import { readingsOf } from './vocabulary.ts';

const JOINED =
  /^(?:(?:delete|remove|destroy|cancel)(?:all|me|user|account|item|post|file|data|project|comment|order|subscription)s?|(?:do|user|sso|force|auto)(?:logout|signout|delete))$/;
/** These name an action at the end of a path, and a section anywhere else. */
const FINAL_VERB =
  /^(?:del|pay|buy|buy now|pay now|place order|refund|withdraw|ban|kill|suspend|disconnect|unlink|truncate|shutdown|reboot)$/;
const PROSE_WORD = /^(?:a|an|the|to|in|on|of|for|with|and|or|your|you|is|we|i)$/;
export const ACTION_PARAMETER = /^\W?_?(?:action|act|do|op|operation|cmd|command|task|method|intent)$/i;
/** Languages are left out: many apps carry one in every link. */
const PREFERENCE_PARAMETER =
  /^(?:set[-_]?)?(?:theme|skin|style|whitespace|density|time[-_]?zone|(?:colou?r|dark|view|display)[-_]?(?:mode|scheme|style))$/i;
const VIEW_PARAMETER =
  /(?:filters?|sort|tab|icons?|icon_names|status|name|title|tags?|labels?|category|fields|permissions?|scope)\W?$/i;

/** Some front controllers take the route as a parameter: index.php?route=/account/logout. */
export const ROUTE_PARAMETER = /^(?:r|route)$/i;

function isProse(words: string[]): boolean {
  if (words.length >= 7 || /^(?:how|why|what|when)$/.test(words[0] ?? '')) return true;
  return words.length >= 4 && words.some((word) => PROSE_WORD.test(word));
}

function harmIn(text: string): string | undefined {
  const readings = readingsOf(text);
  if (isProse(readings[0]?.filter((word) => !/\d/.test(word)) ?? [])) return undefined;
  for (const words of readings) {
    const harm = destroying.find(words) ?? words.find((word) => JOINED.test(word));
    if (harm) return harm;
  }
  return undefined;
}

function harmInPath(path: string): string | undefined {
  // Twice, because a proxy and the app behind it may each decode once.
  const decoded = percentDecode(percentDecode(path));
  const segments = decoded.split(/[/\\;]/).filter(Boolean);
  for (const segment of segments) {
    const harm = harmIn(segment);
    if (harm) return harm;
  }
  const last = segments.findLast((segment) => !/^[\d*]+$/.test(segment)) ?? '';
  const verb = last
    .replace(/\.\w+$/, '')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  return FINAL_VERB.test(verb) ? verb : /\/((?:log|sign)\/(?:out|off))\/?$/i.exec(decoded)?.[1];
}

export function harmInParameter(name: string, value: string): string | undefined {
  if (ACTION_PARAMETER.test(name)) return refuseName([value], 'writes-blocked')?.detail ?? harmIn(value);
  if (ROUTE_PARAMETER.test(name)) return harmInPath(value);
  if (isFreeParameter(name, value)) return /ur[il]$/i.test(name) ? undefined : harmIn(name);
  if (value === 'false') return undefined;
  return harmIn(name) ?? (VIEW_PARAMETER.test(name) ? undefined : harmIn(value));
}

function harmInRoute(route: string): string | undefined {
  const [path = '', ...query] = route.split('?');
  for (const [name, value] of new URLSearchParams(query.join('?'))) {
    const harm = harmInParameter(name, value);
    if (harm) return harm;
  }
  return harmInPath(path);
}

/** The parameter by which a URL chooses how the app looks. Apps save such a choice to the account, even on a GET. */
export function preferenceIn({ searchParams }: URL, start: URL): string | undefined {
  const chosen = [...searchParams].find(
    ([name, value]) => PREFERENCE_PARAMETER.test(name) && /^\D+$/.test(value) && start.searchParams.get(name) !== value,
  );
  return chosen && `sets the preference ${chosen[0]}`;
}

/** The word by which a path, its query or its hash route names a destructive action. */
export function destructiveWord(address: string): string | undefined {
  const [page = '', hash = ''] = address.split('#');
  return harmInRoute(page) ?? (/^!?\//.test(hash) ? harmInRoute(hash) : undefined);
}
