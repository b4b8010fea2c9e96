import type { LlmUse, Reviewer } from '../model/reviewer.ts';
import type { Settings } from '../settings/schema.ts';
import { type ClaudeOptions } from './claude.ts';
import { ClaudePicker } from './picker.ts';
export interface Advisers {
    picker: ClaudePicker;
    reviewer: Reviewer;
    close(): LlmUse;
}
/** Checks the key. The SDK loads with the first call, when the crawl is under way. */
export declare function openClaude({ model, maxTokens, shard }: Pick<Settings, 'model' | 'maxTokens' | 'shard'>, env: NodeJS.ProcessEnv, options: Pick<ClaudeOptions, 'redactor' | 'warn' | 'signal'>): Advisers;
