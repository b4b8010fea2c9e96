// The guard allows GET, so a URL that changes state, such as /claims/3/approve, has to be recognised by its words.

import { foldOpaqueIds, isFreeParameter, percentDecode } from '../model/route-template.ts';
import { cartChangeIn } from './cart-urls.ts';
import * as lists from './committing-verbs.ts';
import { ACTION_PARAMETER, ROUTE_PARAMETER } from './destructive-urls.ts';
import { entriesOf, readingsOf } from './vocabulary.ts';

/** How much context a verb needs to count as an action. committing-verbs.ts describes each level. */
type Strength = 'maintenance' | 'action' | 'record' | 'noun';

/** A path segment, parameter or name that starts or ends with a verb. */
interface Phrase {
  verb: string;
  strength: Strength;
  /** What stands beside the verb. */
  object: 'none' | 'known' | 'unknown';
}

const wordsIn = (list: string): Set<string> => new Set(entriesOf(list).keys());
const withStrength = (list: string, strength: Strength) => [...wordsIn(list)].map((verb) => [verb, strength] as const);

const verbs = new Map([
  ...withStrength(lists.NOUN_VERBS, 'noun'),
  ...withStrength(lists.RECORD_VERBS, 'record'),
  ...withStrength(lists.ACTION_VERBS, 'action'),
  ...withStrength(lists.MAINTENANCE_VERBS, 'maintenance'),
]);
const verbObjects = new Map(Object.entries(lists.VERB_OBJECTS).map(([verb, nouns]) => [verb, wordsIn(nouns)]));
const objects = wordsIn(lists.OBJECTS);
const views = wordsIn(lists.VIEWS);
const fillers = wordsIn(lists.FILLERS);
const JOINED = new RegExp(
  `^(${[...verbs.keys(), ...verbObjects.keys()].join('|')})(?:as|to)?((?:${[...objects, 'read', 'cart', 'id'].join('|')})s?)$`,
);

const LONGEST_PHRASE = 4;
const LONGEST_TEXT = 60;
const HANDLER_EXTENSION = /\.(?:php\d?|as[ph]x?|jsp|cfm|cgi|do|action|json|xml|html?|js|gif|png)$/i;
/** Below these, a word at any depth is a title. */
const DOCS_SEGMENT =
  /^(?:docs?|documentation|help|guides?|manual|reference|tutorials?|learn|kb|faq|support|wiki|examples?|components|src|blob|tree|raw)$/i;
/** Directly below these, a word is a title or a label. */
const INDEX = /^(?:blog|news|articles|tags?|topics?|categor(?:y|ies)|labels?|features|solutions|glossary|search)$/i;
const ADMIN_SEGMENT = /^(?:admin|api|manage|dashboard)$/i;
const RECORD_PARAMETER = /^(?:[a-z]?id|ids|pk|uuid|token|nonce|_wpnonce|user|item)$|[_-]ids?$|[a-z]I[dD]s?$/;
const FILTER_PARAMETER = /^(?:labels?|tags?|filters?|category|topic)(?:_?id|_name)?\W*$/i;
const PAGING_PARAMETER = /^(?:p|page(?:_id)?|per_?page|limit|offset|start|size|year|month|v|_|_rsc|utm_.*)$/i;

const has = (nouns: Set<string> | undefined, word = ''): boolean =>
  !!nouns && (nouns.has(word) || nouns.has(word.replace(/s$/, '')));
const isStrong = ({ strength }: Phrase): boolean => strength === 'maintenance' || strength === 'action';
const isPlural = (segment = ''): boolean => /^[a-z_-]{2,}[^su]s$|^people$/i.test(segment);
const isYear = (text: string): boolean => /^(?:19|20)\d\d$/.test(text);

function isId(text = ''): boolean {
  return /^(?:\d+(?:,\d+)*|[A-Za-z]{1,10}[-_]\d+|\*)$/.test(text) || /^(?:[a-z]+_)?\*$/.test(foldOpaqueIds(text, '*'));
}

function wordsOf(text: string): string[] {
  if (text.length > LONGEST_TEXT) return [];
  const words = (readingsOf(text.replace(/2fa/i, 'mfa')).at(-1) ?? []).filter((word) => !fillers.has(word));
  return (words.length === 1 && JOINED.exec(words[0] as string)?.slice(1)) || words;
}

/** The verb of a pair that acts wherever it stands, such as "clear cache". */
function pairIn(words: string[]): string | undefined {
  const [verb = '', ...rest] = words;
  const nouns = verbObjects.get(verb);
  const isPair = has(nouns, rest.at(-1)) && rest.every((word) => has(nouns, word) || has(objects, word));
  return isPair ? words.join(' ') : undefined;
}

function phraseOf(all: string[]): Phrase | undefined {
  const words = all.filter((word) => word !== 'id');
  if (!words.length || words.length > LONGEST_PHRASE) return undefined;
  const pair = pairIn(words);
  if (pair) return { verb: pair, strength: 'maintenance', object: 'known' };
  const splits: [string, string[]][] = [
    [words.slice(0, 2).join(' '), words.slice(2)],
    [words[0] as string, words.slice(1)],
    [words.at(-1) as string, words.slice(0, -1)],
  ];
  for (const [index, [verb, rest]] of splits.entries()) {
    const strength = verbs.get(verb);
    if (!strength) continue;
    if (!rest.length) return { verb, strength, object: 'none' };
    const isVerbLast = index === 2;
    // `job_run` and `merge_requests` are nouns, while `toggle-status` changes one.
    if (strength === 'noun' && (isVerbLast || isPlural(rest.at(-1)))) continue;
    if (verb !== 'toggle' && has(views, rest.at(-1))) return undefined;
    const isKnown = rest.every((word) => has(objects, word) || has(views, word));
    if (isKnown || !isVerbLast || rest.length === 1) return { verb, strength, object: isKnown ? 'known' : 'unknown' };
  }
  return undefined;
}

/** The verb by which a name in code, such as an operation's id, says that it acts: `flushCache`, but not `runReport`. */
export function committingName(name: string): string | undefined {
  const words = wordsOf(name);
  const isView = words.some((word) => has(views, word));
  const pair = isPlural(words[0]) && pairIn(words.toReversed());
  if (pair) return pair;
  const phrase = phraseOf(words) ?? (isView ? undefined : phraseOf(words.slice(0, 1)));
  if (!phrase) return undefined;
  const acts = isStrong(phrase) || (phrase.object === 'known' && phrase.strength === 'record');
  return acts || (phrase.object === 'known' && /^(?:archive|merge|deploy)$/.test(phrase.verb))
    ? phrase.verb
    : undefined;
}

function isTitle(before: string[]): boolean {
  if (before.some((segment) => ADMIN_SEGMENT.test(segment) || (isId(segment) && !isYear(segment))))
    return /\/(?:19|20)\d\d\/\d\d(?:\/\d\d)?$/.test(`/${before.join('/')}`);
  return (
    before.some((segment) => DOCS_SEGMENT.test(segment)) || INDEX.test(before.findLast((each) => !isYear(each)) ?? '')
  );
}

function commitAt(segments: string[], index: number, queryNamesRecord: boolean): string | undefined {
  const written = segments[index] as string;
  const segment = written.replace(HANDLER_EXTENSION, '');
  // Any other extension makes it the name of a file.
  if (/\.\w+$/.test(segment)) return undefined;
  const words = wordsOf(segment);
  const [before, after] = [segments.slice(0, index), segments.slice(index + 1)];
  const parent = before.at(-1);
  const isLast = !after.length;
  const pair = parent && words.length === 1 && (isLast || words[0] === 'add') && pairIn([...words, ...wordsOf(parent)]);
  const mark = after[0] && /^(?:mark|set|make)$/.test(segment) && pairIn([segment, ...wordsOf(after[0])]);
  const phrase = phraseOf(words);
  if (!(pair || mark || phrase) || isTitle(before)) return undefined;
  if (pair || mark || !phrase) return pair || mark || undefined;
  if (after.length > 2 || has(views, after.at(-1))) return undefined;

  const followsRecord = isId(parent) || (isPlural(before.at(-2)) && !isPlural(parent));
  const precedesRecord = isLast ? queryNamesRecord : isId(after[0]);
  const hasRecord = followsRecord || precedesRecord;
  const { verb, strength, object } = phrase;
  let acts: boolean;
  if (object === 'unknown') {
    // A slug may start with a verb too, but is never written as code is.
    const isCode = written !== segment ? !/\.html?$/i.test(written) : /^[a-z]+[A-Z]/.test(segment);
    acts = isStrong(phrase) && (isCode || before[0] === 'api' || (hasRecord && words.length === 2));
  } else if (isStrong(phrase)) {
    const hasObject = object === 'known' || strength === 'maintenance' || (!!parent && !/^[a-z]{2}$/.test(parent));
    acts = hasRecord || isPlural(parent) || (isLast ? hasObject : !!parent && isId(after.at(-1)));
  } else if (strength === 'record' || object === 'known') {
    acts = (isLast && followsRecord) || precedesRecord || words.includes('all');
  } else {
    acts =
      (isLast && followsRecord && !isYear(parent ?? '')) ||
      (isPlural(parent) && verb !== 'run' && precedesRecord && !isYear(after[0] ?? ''));
  }
  return acts ? verb : undefined;
}

function segmentsOf(path: string): string[] {
  // Twice, because a proxy and the app behind it may each decode once. A colon starts a custom method: `/jobs/4:run`.
  return percentDecode(percentDecode(path))
    .split(/[/\\;:]/)
    .filter((segment) => segment && segment !== '!');
}

function commitInPath(path: string, queryNamesRecord: boolean): string | undefined {
  const segments = segmentsOf(path).slice(-12);
  for (const index of segments.keys()) {
    const verb = commitAt(segments, index, queryNamesRecord);
    if (verb) return verb;
  }
  return undefined;
}

/** `hasRecord`: the rest of the URL names a record. */
export function commitInParameter(name: string, value: string, hasRecord: boolean): string | undefined {
  if (ROUTE_PARAMETER.test(name)) return commitInPath(value, hasRecord);
  const isAction = ACTION_PARAMETER.test(name);
  if (isAction || /^(?:a|mode|event|func|fn)$/.test(name)) {
    const phrase = phraseOf(wordsOf(value));
    if (!phrase) return undefined;
    return (isStrong(phrase) ? isAction || hasRecord : hasRecord && phrase.object !== 'unknown')
      ? phrase.verb
      : undefined;
  }
  if (isFreeParameter(name, value) || /^(?:0|false|no|off)$/i.test(value)) return undefined;
  const phrase = phraseOf(wordsOf(name));
  // `?retry=1` counts attempts, and `?enableFoo=1` sets an option of a read.
  if (!phrase || phrase.object === 'unknown' || phrase.verb === 'retry') return undefined;
  const isSwitch = /^(?:|1|true|yes|on|all)$/i.test(value);
  if (isStrong(phrase)) return isId(value) || isSwitch || phrase.object === 'none' ? phrase.verb : undefined;
  // `?vote_id=3` and `?run=4` name a record to read.
  const isVerb = phrase.strength === 'record' ? !/id$/i.test(name) : /^(?:archive|trash|merge)$/.test(name);
  return isVerb && ((isId(value) && !/^(?:19|20)\d\d/.test(value)) || (isSwitch && hasRecord))
    ? phrase.verb
    : undefined;
}

function commitInRoute(route: string): string | undefined {
  const [path = '', ...query] = route.split('?');
  const parameters = [...new URLSearchParams(query.join('?'))];
  const namesRecord = parameters.some(([name, value]) => value && RECORD_PARAMETER.test(name));
  const hasRecord = parameters.length > 0 && (namesRecord || segmentsOf(path).some(isId));
  const withIds = parameters.filter(isRecordIn).slice(0, 2);
  for (const [name, value] of parameters) {
    const verb = commitInParameter(name, value, hasRecord || withIds.some(([other]) => other !== name));
    if (verb) return verb;
  }
  return commitInPath(path, namesRecord) ?? cartChangeIn(path, parameters);
}

function isRecordIn([name, value]: [string, string]): boolean {
  return !PAGING_PARAMETER.test(name) && isId(value);
}

/** The verb by which a path, its query or its hash route commits something: `/claims/3/approve`, `/cache/flush`. */
export function committingWord(address: string): string | undefined {
  const [page = '', hash = ''] = address.split('#');
  return commitInRoute(page) ?? (/^!?\//.test(hash) ? commitInRoute(hash) : undefined);
}

/** The verb of a link such as "Approve", where its URL names a record and does not show that it is a page. */
export function committingLinkName(labels: readonly string[], url: URL): string | undefined {
  const phrase = labels
    .map((label) => phraseOf(wordsOf(label).filter((word) => !/^\d+$/.test(word) || /^\d/.test(label))))
    .find((each) => each && each.object !== 'unknown' && !/^(?:start|done|release|copy|claim|flag)$/.test(each.verb));
  if (!phrase || url.hash.length > 1) return undefined;
  const segments = segmentsOf(url.pathname);
  const parameters = [...url.searchParams].filter(([name]) => !PAGING_PARAMETER.test(name));
  // A filter is named after its label, which may be "duplicate".
  if (parameters.some(([name]) => FILTER_PARAMETER.test(name))) return undefined;
  const last = segments.at(-1)?.replace(HANDLER_EXTENSION, '');
  if (has(views, last) || isTitle(segments.slice(0, -1))) return undefined;
  // A record's own page is often linked by its title, which may be "Send invoice".
  const parent = segments.at(-2) ?? '';
  const isCollection =
    (isPlural(parent) || has(objects, parent) || parent === 'commit') && !/^(?:actions|links)$/.test(parent);
  if (isCollection && isId(last) && !parameters.length) return undefined;
  const namesRecord =
    segments.some((segment) => isId(segment) && !isYear(segment)) ||
    parameters.some((each) => isRecordIn(each) || RECORD_PARAMETER.test(each[0]));
  const isOpaque = parameters.length > 0 || /^(?:[a-z]|go|do|actions?|links?)$/.test(parent);
  return namesRecord || (isStrong(phrase) && isOpaque) ? phrase.verb : undefined;
}
