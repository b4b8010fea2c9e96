import { VERSION } from '../../model/version.ts';
import { paragraphsOf, readMentionOnFail } from './chat-message.ts';
import type { Prepare } from './context.ts';
import { endpointIn } from './context.ts';
import { postJson } from './post-json.ts';

const COLOURS = { pass: 0x1a7f37, warn: 0xbf8700, fail: 0xcf222e, error: 0xcf222e };
const LONGEST_DESCRIPTION = 4096;
/** Discord may block a request whose User-Agent has another form. */
const USER_AGENT = `DiscordBot (comber, ${VERSION})`;

const joined = (paragraphs: string[]): string => paragraphs.join('\n\n');

export const prepare: Prepare = ({ settings, env, signal, result }) => {
  const url = endpointIn(env, 'COMBER_DISCORD_WEBHOOK_URL');
  // The URL that Discord gives out names no version. Its default one counts Retry-After in milliseconds.
  url.pathname = url.pathname.replace(/^\/api\/(?:v[67]\/)?webhooks\//, '/api/v10/webhooks/');
  // Without it, Discord reports no error for a message that it did not save.
  url.searchParams.set('wait', 'true');
  const mentionFor = readMentionOnFail(settings);
  return async (record) => {
    const { tone, headline } = record.summary;
    const content = mentionFor(record);
    const embed = {
      title: `Comber: ${headline}`,
      description: joined(paragraphsOf(result, (paragraphs) => joined(paragraphs).length <= LONGEST_DESCRIPTION)),
      color: COLOURS[tone],
    };
    // Only `content` can notify anyone, and it holds no page text.
    const parse = content ? ['everyone', 'roles', 'users'] : [];
    await postJson(url, { content, embeds: [embed], allowed_mentions: { parse } }, signal, { userAgent: USER_AGENT });
  };
};
