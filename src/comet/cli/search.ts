import { type Command, Option } from 'commander';
import { MODES } from '../perplexity/selectors.ts';
import type { Answer } from '../perplexity/thread.ts';
import { callDaemon, daemonCommand, print } from './call-daemon.ts';

const SEARCH_MS = 120_000;
const RESEARCH_MS = 900_000;

function asText({ content, citations }: Answer): string {
  const sources = citations.map(({ number, title, url }) => `[${number}] ${title} ${url ?? ''}`.trim());
  return [content, sources.join('\n')].filter(Boolean).join('\n\n');
}

function asMarkdown({ question, content, citations, partial }: Answer): string {
  const sources = citations.map(({ number, title, url }) => {
    const name = title.replace(/[\\[\]<]/g, '\\$&');
    return `${number}. ${url ? `[${name || url}](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)` : name}`;
  });
  return [
    `# ${question.replace(/\s+/g, ' ')}`,
    partial && '> This answer is partial.',
    content,
    sources.length && `## Sources\n\n${sources.join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function addSearch(program: Command): void {
  const command = daemonCommand(program, 'search', 'ask Perplexity, in a new thread')
    .argument('<query...>', 'the question')
    .addOption(new Option('--format <format>', 'default: text').choices(['text', 'json', 'markdown']))
    .addOption(new Option('--mode <mode>', "Perplexity's mode").choices(MODES).default('search'))
    .option('--timeout <ms>', `how long to wait (default: ${SEARCH_MS}, or ${RESEARCH_MS} in other modes)`)
    .on('option:format', (format) => format === 'json' && command.setOptionValue('json', true));
  command.action(async (query: string[], { format, mode, timeout = mode === 'search' ? SEARCH_MS : RESEARCH_MS }) => {
    const args = { prompt: query.join(' '), mode, newChat: true, timeout: Number(timeout) };
    const success = await callDaemon<Answer>(command, 'perplexity.ask', args);
    const { content, note: _note, ...facts } = success.result;
    const render = format === 'markdown' ? asMarkdown : asText;
    print(command, { ...success, result: { ...facts, answer: content } }, () => render(success.result));
    if (!facts.partial) return;
    const cause = facts.status === 'stopped' ? 'it was stopped' : 'the time was up. Raise --timeout';
    process.stderr.write(`comet: The answer is partial, as ${cause}.\n`);
    process.exitCode = 1;
  });
}
