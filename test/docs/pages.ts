// The manual's pages, and the examples in them.
import { readdirSync, readFileSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
export const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');

export function nodesOf(page, ...types) {
  const tree = fromMarkdown(readFileSync(page, 'utf8'), { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  return flatten(tree).filter(({ type }) => types.includes(type));
}

const BLOCKS = PAGES.flatMap((page) =>
  nodesOf(page, 'code').map(({ lang, value, position }) => ({ page, lang, text: value, line: position.start.line })),
);

export const blocksOf = (language) => BLOCKS.filter(({ lang }) => lang === language);

/** Only these are run. Any other command, and any with these flags, needs a device, a person or an outside service. */
const RUNS_HERE =
  /^(?:comber (?:check|api|replay|merge|export|history|login|init)|comet (?:session|browse|scrape|interact|auto|screenshot|pdf|network|monitor|keepalive|perf-audit))\b(?!.* --(?:lambda|llm)\b)/;

/** Each call of `comber` or `comet` in a shell block. Its `script` has the block's earlier exports before it. */
export const COMMANDS = blocksOf('sh').flatMap(({ page, text }) => {
  const lines = text.replace(/\\\n\s*/g, '').split('\n');
  return lines.flatMap((whole, index) => {
    const line = whole.replace(/\s+# .*/, '');
    const call = /^(?:\w+=\S* )*((?:comber|comet) .*)/.exec(line)?.[1];
    if (!call) return [];
    const exports = lines.slice(0, index).filter((earlier) => earlier.startsWith('export '));
    return [{ page, line, script: [...exports, line].join('\n'), runsHere: RUNS_HERE.test(call) }];
  });
});
