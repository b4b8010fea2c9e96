import type { LlmUse } from '../model/reviewer.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Send } from './anthropic-client.ts';
import type { Prompt } from './prompts.ts';
export interface ClaudeOptions {
    model: string;
    maxTokens: number;
    connect(): Promise<Send>;
    redactor: Redactor;
    warn(message: string): void;
    signal?: AbortSignal;
}
/** One thing to ask about: a line of text, and perhaps PNG files. */
export type Item = [string, ...Buffer[]];
/**
 * Every call passes here: it is redacted, kept within the budget, and counted. A failure gives nothing, and one
 * warning a run.
 */
export declare class Claude {
    private readonly options;
    private readonly use;
    private readonly budget;
    private readonly closing;
    private readonly signal;
    private readonly failed;
    private isDown;
    private send?;
    constructor(options: ClaudeOptions);
    canAsk(prompt: Prompt): boolean;
    /** Items are numbered from 0. The last are left out if the budget has no room for them. */
    ask<Content>(prompt: Prompt<Content>, items: readonly Item[]): Promise<Content | undefined>;
    /** Returns up the calls that are under way. */
    close(): LlmUse;
    private call;
    private warn;
}
