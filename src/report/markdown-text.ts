// GitHub and GitLab find mentions, references and links after they have parsed the Markdown, so a backslash
// does not stop them. Only code is left alone.
import { plainText } from './plain-text.ts';
import { formatNumber } from './wording.ts';

// cmark and comrak do not see a delimiter of more than 80 backticks.
const LONG_TICKS = /`{16}(?=`)/g;
const ORDINARY_WORD = /^\(?(?![a-f]{7,}\b)(?:[a-z]+(?:['-][a-z]+){0,3}|\d{1,6}|\d{1,3}(?:,\d{3})+)\)?[.,;:]?$/i;

function inert(text: string): string {
  return plainText(text).replace(LONG_TICKS, '$& ').trim();
}

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}

/** Untrusted text as a code span. In a table cell it must hold no `|`. */
export function code(text: string): string {
  const content = inert(text) || '(empty)';
  const fence = fenceFor(content, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return fence + padding + content + padding + fence;
}

/** Untrusted text as a one-line code block. The indent, which is not rendered, keeps it from starting a line. */
export function codeBlock(text: string): string {
  const content = inert(text);
  const fence = fenceFor(content, 3);
  return ` ${fence}text\n ${content}\n ${fence}`;
}

function codeInSentence(text: string): string {
  const [, quoted = '', punctuation] = /^(.+?)(\)?[.,;:]?)$/.exec(text) ?? [];
  return code(quoted) + punctuation;
}

/** A sentence with untrusted text: ordinary words stay prose, and the rest become code. Never start a line with it. */
export function prose(text: string): string {
  const runs: { ordinary: boolean; words: string[] }[] = [];
  for (const word of inert(text).split(' ').filter(Boolean)) {
    const ordinary = ORDINARY_WORD.test(word);
    const last = runs.at(-1);
    if (last?.ordinary === ordinary) last.words.push(word);
    else runs.push({ ordinary, words: [word] });
  }
  return runs.map(({ ordinary, words }) => (ordinary ? words.join(' ') : codeInSentence(words.join(' ')))).join(' ');
}

/** Blocks that a reader opens with a click. The title holds none of the app's text. */
export function folded(title: string, content: string): string[] {
  return [`<details><summary>${title}</summary>`, content, '</details>'];
}

/** The label is Markdown already. A URL that is not http(s) gives no link. */
export function link(label: string, address: string | undefined): string {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) return label;
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  const { origin, pathname, search, hash } = new URL(address);
  return `[${label}](${origin.replace(/[`()]/g, percent)}${(pathname + search + hash).replace(/[[\]()|`\\]/g, percent)})`;
}

/** `rest` is how many items are left out. */
export function listOf(items: string[], rest: number, reportUrl?: string): string {
  return [...items, ...(rest ? [`- … and ${formatNumber(rest)} more in ${link('the report', reportUrl)}`] : [])].join(
    '\n',
  );
}
