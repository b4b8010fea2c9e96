import { toFailure } from '../model/errors.ts';
import type { LlmUse } from '../model/reviewer.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Reply, Send } from './anthropic-client.ts';
import type { Prompt } from './prompts.ts';
import { maxInputTokensOf, TokenBudget } from './token-budget.ts';

/** With less room than this for each item's reply, a call would only be cut off. */
const REPLY_TOKENS = { least: 300, perItem: 100 };
const LONGEST_PROBLEM = 300;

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
export class Claude {
  private readonly use: LlmUse;
  private readonly budget: TokenBudget;
  private readonly closing = new AbortController();
  private readonly signal: AbortSignal;
  private readonly failed = new Set<Prompt>();
  private isDown = false;
  private send?: Promise<Send>;

  constructor(private readonly options: ClaudeOptions) {
    this.use = { model: options.model, calls: 0, unanswered: 0, inputTokens: 0, outputTokens: 0 };
    this.budget = new TokenBudget(options.maxTokens);
    this.signal = AbortSignal.any([this.closing.signal, ...(options.signal ? [options.signal] : [])]);
  }

  canAsk(prompt: Prompt): boolean {
    return !this.isDown && !this.failed.has(prompt) && !this.signal.aborted;
  }

  /** Items are numbered from 0. The last are left out if the budget has no room for them. */
  async ask<Content>(prompt: Prompt<Content>, items: readonly Item[]): Promise<Content | undefined> {
    if (!items.length || !this.canAsk(prompt)) return undefined;
    const { model, redactor } = this.options;
    const numbered = items.map(([line, ...images], index): Item => [`${index} ${redactor.text(line)}\n`, ...images]);
    const remaining = this.budget.remaining(prompt.share);
    const inputOf = (): number => maxInputTokensOf([prompt.system, JSON.stringify(prompt.schema), ...numbered.flat()]);
    const leastReply = (): number =>
      Math.min(prompt.maxTokens, REPLY_TOKENS.least + REPLY_TOKENS.perItem * numbered.length);
    while (numbered.length && inputOf() + leastReply() > remaining) numbered.pop();
    if (numbered.length < items.length) {
      const problem = `its share of the ${this.budget.limit} tokens is spent. Raise --max-tokens`;
      this.warn(prompt, problem, numbered.length > 0);
      this.failed.add(prompt);
      if (!numbered.length) return undefined;
    }

    const maxTokens = Math.min(prompt.maxTokens, remaining - inputOf());
    const settle = this.budget.reserve(inputOf() + maxTokens);
    const parts = numbered.some((item) => item.length > 1) ? numbered.flat() : [numbered.join('')];
    const { usage, content, problem } = await this.call((send) =>
      send({ model, prompt, parts, maxTokens, signal: this.signal }),
    );
    if (usage) {
      settle(usage.input + usage.output);
      this.use.unanswered--;
      this.use.inputTokens += usage.input;
      this.use.outputTokens += usage.output;
    }
    if (!problem || this.signal.aborted) return content as Content | undefined;
    this.failed.add(prompt);
    this.isDown ||= !usage;
    this.warn(prompt, problem);
    return undefined;
  }

  /** Returns up the calls that are under way. */
  close(): LlmUse {
    this.closing.abort();
    return { ...this.use };
  }

  private async call(work: (send: Send) => Promise<Reply>): Promise<Reply> {
    try {
      this.send ??= this.options.connect();
      const send = await this.send;
      if (this.signal.aborted) return {};
      this.use.calls++;
      this.use.unanswered++;
      return await work(send);
    } catch (error) {
      return { problem: toFailure(error).message };
    }
  }

  private warn({ purpose }: Prompt, problem: string, inPart = false): void {
    if (this.use.note) return;
    const cause = this.options.redactor.text(problem).slice(0, LONGEST_PROBLEM);
    this.use.note = `Claude could not ${purpose}${inPart ? ' in full' : ''}: ${cause}.`;
    this.options.warn(`${this.use.note} The run goes on by its own rules.`);
  }
}
