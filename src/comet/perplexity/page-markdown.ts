// Runs in the page: an answer as Markdown, with a number in the place of each citation.
import { isElement, tidy } from '../../browser/page/dom.ts';
import { SELECTORS } from './selectors.ts';

export interface Citation {
  number: number;
  title: string;
  url?: string;
}

export interface MarkdownAnswer {
  answer: string;
  citations: Citation[];
}

const SKIPPED = 'script,style,svg,button,[aria-hidden=true]';
const BLOCKS = 'p,div,section,article,figure,ul,ol,pre,table,blockquote,hr,h1,h2,h3,h4,h5,h6';
const EMPHASIS: Record<string, string> = { strong: '**', b: '**', em: '*', i: '*', del: '~~' };

const httpUrl = (linkUrl?: string | null): string | undefined =>
  linkUrl && /^https?:\/\//.test(linkUrl) ? linkUrl : undefined;

/** A fence longer than any run of backticks in the code. */
function fenceFor(code: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(code.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}

export function toMarkdown(parts: Element[]): MarkdownAnswer {
  const citations: Citation[] = [];

  function cite(chip: Element): string {
    const { citationAttribute: name } = SELECTORS;
    const link = chip.closest('a') ?? chip.querySelector('a');
    const url = httpUrl(chip.getAttribute(name) ?? chip.querySelector(`[${name}]`)?.getAttribute(name) ?? link?.href);
    const title = tidy(chip.textContent).replace(/\s*\+\d+$/, '');
    const known = citations.find((each) => each.url === url && (url || each.title === title));
    return `[${known?.number ?? citations.push({ number: citations.length + 1, title, url })}]`;
  }

  function inline(node: Node): string {
    if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? '').replace(/\s+/g, ' ') : '';
    if (node.matches(SELECTORS.citation)) return cite(node);
    const isCiting = !!node.querySelector(SELECTORS.citation);
    if (node.matches(SKIPPED) && !isCiting) return '';
    if (node.localName === 'br') return '\n';
    if (node.localName === 'math') return `$${(node.querySelector('annotation') ?? node).textContent}$`;
    if (node.localName === 'code') {
      const fence = fenceFor(node.textContent, 1);
      return fence + node.textContent + fence;
    }
    const words = [...node.childNodes].map(inline).join('');
    const linkUrl = node.localName === 'a' && !isCiting && httpUrl(node.getAttribute('href'));
    const mark = EMPHASIS[node.localName];
    if (linkUrl) return `[${words}](${linkUrl})`;
    return mark ? words.replace(/\S(?:.*\S)?/s, (core) => mark + core + mark) : words;
  }

  function list(element: HTMLElement): string {
    const items = [...element.children].map((item, index) => {
      const bullet = element.localName === 'ol' ? `${(element as HTMLOListElement).start + index}. ` : '- ';
      return (
        bullet +
        blocksIn(item)
          .join('\n')
          .replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`)
      );
    });
    return items.join('\n');
  }

  function table({ rows }: HTMLTableElement): string {
    const cells = [...rows].map((row) =>
      [...row.cells].map((cell) => inline(cell).trim().replaceAll('|', '\\|').replaceAll('\n', ' ')),
    );
    cells.splice(1, 0, cells[0]?.map(() => '---') ?? []);
    return cells.map((row) => `| ${row.join(' | ')} |`).join('\n');
  }

  function block(element: HTMLElement): string[] {
    const name = element.localName;
    if (/^h\d$/.test(name)) return [`${'#'.repeat(Number(name[1]))} ${inline(element).trim()}`];
    if (name === 'ul' || name === 'ol') return [list(element)];
    if (name === 'table') return [table(element as HTMLTableElement)];
    if (name === 'hr') return ['---'];
    if (name === 'blockquote') return [blocksIn(element).join('\n\n').replace(/^/gm, '> ')];
    if (name !== 'pre') return blocksIn(element);
    const code = element.querySelector('code') ?? element;
    const fence = fenceFor(code.textContent, 3);
    const language = /\blanguage-(\S+)/.exec(code.className)?.[1] ?? '';
    return [`${fence}${language}\n${code.textContent.replace(/\n$/, '')}\n${fence}`];
  }

  function blocksIn(parent: Element): string[] {
    const blocks: string[] = [];
    let words = '';
    for (const node of parent.childNodes) {
      const isPhrase = !isElement(node) || node.matches(`${SKIPPED},${SELECTORS.citation}`);
      if (isPhrase || !(node.matches(BLOCKS) || node.querySelector(BLOCKS))) words += inline(node);
      else {
        blocks.push(words.trim(), ...block(node));
        words = '';
      }
    }
    return [...blocks, words.trim()].filter(Boolean);
  }

  return { answer: parts.flatMap((part) => block(part as HTMLElement)).join('\n\n'), citations };
}
