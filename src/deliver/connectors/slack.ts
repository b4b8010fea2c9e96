import { paragraphsOf, readMentionOnFail } from './chat-message.ts';
import type { Prepare } from './context.ts';
import { endpointIn } from './context.ts';
import { postJson } from './post-json.ts';

/** Slack documents no limit for all blocks together, but answers `msg_blocks_too_long` from about 12,000 characters. */
const LARGEST_BLOCKS_BYTES = 10_000;

/**
 * A section holds 3,000 characters, which a paragraph cannot reach even if it is all `&amp;`. `verbatim` stops Slack
 * from making links and mentions.
 */
function section(text: string): object {
  return { type: 'section', text: { type: 'mrkdwn', text, verbatim: true } };
}

function escapeSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export const prepare: Prepare = ({ settings, env, signal, result }) => {
  const url = endpointIn(env, 'COMBER_SLACK_WEBHOOK_URL');
  const mentionFor = readMentionOnFail(settings);
  return async (record) => {
    const text = [mentionFor(record), `*Comber: ${record.summary.headline}*`].filter(Boolean).join(' ');
    const blocksOf = (paragraphs: string[]): object[] => [text, ...paragraphs.map(escapeSlack)].map(section);
    const fits = (paragraphs: string[]): boolean =>
      Buffer.byteLength(JSON.stringify(blocksOf(paragraphs))) <= LARGEST_BLOCKS_BYTES;
    const blocks = blocksOf(paragraphsOf(result, fits));
    await postJson(url, { text, blocks, unfurl_links: false, unfurl_media: false }, signal);
  };
};
