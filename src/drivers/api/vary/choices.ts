// The values that an optional parameter of a read is tried with.
import { committingName } from '../../../safety/committing-urls.ts';
import { refuseName } from '../../../safety/names.ts';
import { isSecretName } from '../../../safety/secret-patterns.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { valueIn } from '../find-records.ts';
import { snakeCase } from '../private-values.ts';

/** What a spec or a schema says of an optional parameter. */
export interface InputRules {
  name: string;
  type: 'boolean' | 'number' | 'string';
  values?: readonly unknown[];
  minimum?: number;
  maximum?: number;
  /** Only for free text. */
  maxLength?: number;
  example?: unknown;
  description?: string;
  /** A valid value, for want of a better one. */
  sample: unknown;
}

export interface Choice {
  value: unknown;
  /** The same on every deploy, so it never holds a record's value. */
  label: string;
  /** The spec allows it whatever the data, so a refusal is the server's doing. */
  isFixed?: true;
  isFromRecord?: true;
}

const MAX_VALUES = 50;
const LARGEST_PAGE = 1000;
const LARGEST_BOUND = 1_000_000;
const LONGEST_TEXT = 300;

const PAGE = /^(?:p|page|page_(?:no|num|number|index))$/;
const OFFSET = /^(?:offset|skip|start|start_(?:at|index))$/;
const SIZE = /^(?:limit|size|count|first|last|top|take|per_page|page_(?:size|limit)|max_results)$/;
const SEARCH = /^(?:q|query|search|term|text|keywords?|search_(?:term|text|query))$/;
const SORT = /^(?:sort|sort_(?:by|field|key)|order_by|ordering)$/;
const DIRECTION = /^(?:order|dir|direction|sort_(?:order|dir|direction))$/;
const CURSOR =
  /cursor|(?:page|next|continuation)_token|^(?:continue|continuation|marker|starting_after|ending_before)$/;
/** Words that make a read write, wait, act as another user, or fetch a URL. */
const ACTING =
  /^(?:force|refresh|reload|rebuild|recalculate|regenerate|sync|mark|ack|acknowledge|consume|touch|create|update|save|notify|send|clear|dry|peek|track|increment|wait|watch|stream|follow|tail|poll|timeout|sudo|impersonate|callback|jsonp|redirect|url|uri|method)$/;
const FILTER = /_(?:ids?|status|state|type|at|date|name)$/;

/** `page[size]` reads `page_size`, and `$top` reads `top`. */
function wordsOf(name: string): string {
  return snakeCase(name).replace(/^_/, '');
}

export function pagingRoleOf({ name, type }: InputRules): 'page' | 'offset' | 'size' | undefined {
  const words = wordsOf(name);
  if (PAGE.test(words)) return 'page';
  return SIZE.test(words) ? 'size' : OFFSET.test(words) && type === 'number' ? 'offset' : undefined;
}

export function isCursor({ name, type, sample }: InputRules): boolean {
  const words = wordsOf(name);
  return CURSOR.test(words) || (words === 'after' && type === 'string' && !/^\d{4}-/.test(String(sample)));
}

/** Why a parameter is left alone, if it is. */
export function harmIn(input: InputRules): string | undefined {
  const { name, type } = input;
  const written = snakeCase(name);
  if (isCursor(input)) return undefined;
  if (isSecretName(name)) return name;
  if (FILTER.test(written)) return undefined;
  const words = written.split('_').filter(Boolean);
  const verbs = type === 'boolean' ? words : [words[0] ?? '', ...words.filter((word) => /^ur[il]$/.test(word))];
  const isHarmful = verbs.some((word) => ACTING.test(word) || refuseName([word], 'writes-blocked'));
  return isHarmful || (type === 'boolean' && committingName(name)) ? name : undefined;
}

/** A spec often lists the values of a parameter only in words, as in "one of open, closed or all". */
function valuesNamedIn(description = ''): string[] {
  const text = description.slice(0, LONGEST_TEXT);
  const list =
    /(?:values?(?: are|:)|one of:?|either|can be|options:) ((?:\W?[\w-]+\W?(?:, (?:or |and )?| or | and | ?\| ?))+\W?[\w-]+)/i.exec(
      text,
    )?.[1];
  return list?.match(/[\w-]+/g)?.filter((word) => !/^(?:or|and|an?|the)$/.test(word)) ?? [];
}

function searchWordIn(record: unknown): string | undefined {
  if (!isRecord(record)) return undefined;
  const texts = [record.name, record.title, record.login, ...Object.values(record)];
  return texts.map((text) => typeof text === 'string' && /\p{L}{3,}/u.exec(text)?.[0]).find(Boolean) || undefined;
}

/** `records` are those that the plain request listed. `related` is an id from another list. */
export function choicesFor(input: InputRules, records: readonly unknown[], related?: unknown): Choice[] {
  const { name, type, values, minimum, maximum, maxLength, example, sample } = input;
  const words = wordsOf(name);
  const paging = pagingRoleOf(input);
  const given = (value: unknown): Choice => ({ value, label: String(value).slice(0, 40) });
  const fixed = (value: unknown): Choice => ({ ...given(value), isFixed: true });
  const real = (value: unknown, label: string): Choice[] =>
    value === undefined ? [] : [{ value, label, isFromRecord: true }];
  const isWithin = (value: number): boolean => value >= (minimum ?? -Infinity) && value <= (maximum ?? Infinity);
  const bounds = (largest: number): number[] =>
    [minimum, maximum].filter((bound): bound is number => bound !== undefined && Math.abs(bound) <= largest);
  const distinct = (choices: Choice[]): Choice[] =>
    choices.filter(({ value }, index) => choices.findIndex((each) => each.value === value) === index);

  if (isCursor(input) || (words === 'before' && !/^\d/.test(String(sample)))) return [];
  if (values) return values.slice(0, MAX_VALUES).map(fixed);
  if (type === 'boolean') return [true, false].map(fixed);
  const asTyped = (value: number): unknown => (type === 'number' ? value : String(value));
  // Some servers refuse a page past the last one.
  if (paging === 'page' || paging === 'offset')
    return distinct([paging === 'page' ? 2 : 1, ...bounds(LARGEST_BOUND)].filter(isWithin).map(asTyped).map(given));
  if (paging) return distinct([1, ...bounds(LARGEST_PAGE)].filter(isWithin).map(asTyped).map(fixed));

  const stated: Choice[] = [
    ...(example === undefined ? [] : [{ value: example, label: "<the spec's example>" }]),
    ...(type === 'string' ? valuesNamedIn(input.description).map(given) : []),
  ];
  if (type === 'string' && DIRECTION.test(words)) return stated.length ? stated : [given('desc')];
  if (type === 'string' && SORT.test(words)) {
    const field = ['name', 'title', 'id'].find((each) => isRecord(records[0]) && each in records[0]);
    return stated.length || !field ? stated : [given(field)];
  }
  const inRecord = records.map((record) => valueIn(record, name, { isOwn: false, isNumeric: type === 'number' }));
  const own = SEARCH.test(words) ? searchWordIn(records[0]) : inRecord.find((each) => each !== undefined);
  const found = own === undefined ? real(related, '<a listed id>') : real(own, "<a record's value>");
  const longest = maxLength &&
    maxLength <= LONGEST_TEXT && { value: 'x'.repeat(maxLength), label: `<${maxLength} letters>` };
  const known = [...found, ...stated];
  return distinct([
    ...known,
    ...bounds(LARGEST_BOUND).map(fixed),
    ...(known.length && !SEARCH.test(words) ? [] : [given(sample)]),
    ...(longest ? [longest] : []),
  ]);
}
