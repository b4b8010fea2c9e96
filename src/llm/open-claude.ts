import { refuse } from '../model/errors.ts';
import type { LlmUse, Reviewer } from '../model/reviewer.ts';
import type { Settings } from '../settings/schema.ts';
import { Claude, type ClaudeOptions } from './claude.ts';
import { ClaudePicker } from './picker.ts';
import { ClaudeReviewer } from './reviewer.ts';

export interface Advisers {
  picker: ClaudePicker;
  reviewer: Reviewer;
  close(): LlmUse;
}

/** Checks the key. The SDK loads with the first call, when the crawl is under way. */
export function openClaude(
  { model, maxTokens, shard }: Pick<Settings, 'model' | 'maxTokens' | 'shard'>,
  env: NodeJS.ProcessEnv,
  options: Pick<ClaudeOptions, 'redactor' | 'warn' | 'signal'>,
): Advisers {
  const key = env.ANTHROPIC_API_KEY?.trim();
  const baseUrl = env.ANTHROPIC_BASE_URL?.trim() || undefined;
  if (!key) refuse('--llm needs a key. Set ANTHROPIC_API_KEY or the input anthropic-api-key, or leave out --llm.');
  if (!/^[!-~]+$/.test(key)) refuse('ANTHROPIC_API_KEY must be one word of ASCII text. Copy it again.');
  if (baseUrl && !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? ''))
    refuse("ANTHROPIC_BASE_URL is not an http or https URL. Correct it, or unset it to use Anthropic's own.");
  const { redactor } = options;
  redactor.learn(key);
  const claude = new Claude({
    ...options,
    model,
    maxTokens: Math.floor(maxTokens / (shard?.count ?? 1)),
    connect: async () => (await import('./anthropic-client.ts')).connect(key, baseUrl),
  });
  return {
    picker: new ClaudePicker(claude, redactor),
    reviewer: new ClaudeReviewer(claude, redactor),
    close: () => claude.close(),
  };
}
