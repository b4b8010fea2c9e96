import type { Prompt } from './prompts.ts';
export interface Call {
    model: string;
    prompt: Prompt;
    /** Text, and PNG files. */
    parts: readonly (string | Buffer)[];
    maxTokens: number;
    signal: AbortSignal;
}
export interface Reply {
    usage?: {
        input: number;
        output: number;
    };
    /** It fits the prompt's schema. */
    content?: unknown;
    /** Why there is no content. Without `usage`, the API itself is at fault. */
    problem?: string;
}
export type Send = (call: Call) => Promise<Reply>;
export declare function connect(apiKey: string, baseURL: string | undefined, timeout?: number): Send;
