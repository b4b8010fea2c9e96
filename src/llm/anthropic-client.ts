// The only module that loads the SDK.
import { setTimeout as sleep } from 'node:timers/promises';
import Anthropic from '@anthropic-ai/sdk';
import { jsonSchemaOutputFormat } from '@anthropic-ai/sdk/helpers/json-schema';
import { Ajv } from 'ajv';
import type { Prompt } from './prompts.ts';

const TIMEOUT_MS = 45_000;
/** After a 429 or a 529 that names no time to wait. */
const PAUSES_MS = [500, 2000];

export interface Call {
  model: string;
  prompt: Prompt;
  /** Text, and PNG files. */
  parts: readonly (string | Buffer)[];
  maxTokens: number;
  signal: AbortSignal;
}

export interface Reply {
  usage?: { input: number; output: number };
  /** It fits the prompt's schema. */
  content?: unknown;
  /** Why there is no content. Without `usage`, the API itself is at fault. */
  problem?: string;
}

export type Send = (call: Call) => Promise<Reply>;

export function connect(apiKey: string, baseURL: string | undefined, timeout = TIMEOUT_MS): Send {
  // The SDK's own second try could be paid for twice, and the SDK's log would hold what is sent.
  const client = new Anthropic({
    apiKey,
    authToken: null,
    baseURL: baseURL ?? 'https://api.anthropic.com',
    maxRetries: 0,
    timeout,
    logLevel: 'off',
  });
  const ajv = new Ajv({ meta: false, validateSchema: false });

  // Newer models think by default, which counts against max_tokens. Older ones reject the `effort` parameter.
  let takesEffort = true;

  async function create(call: Call, signal: AbortSignal, tries = 0): Promise<Anthropic.Message> {
    const withEffort = takesEffort;
    const { model, prompt, parts, maxTokens } = call;
    const { type, schema } = jsonSchemaOutputFormat(prompt.schema as { type: 'object' });
    try {
      return await client.messages.create(
        {
          model,
          max_tokens: maxTokens,
          system: prompt.system,
          messages: [{ role: 'user', content: parts.map(blockOf) }],
          output_config: { format: { type, schema }, effort: withEffort ? 'low' : undefined },
        },
        { signal },
      );
    } catch (error) {
      // Such a request was refused, and so is not paid for. Shards share a key, so their pauses differ.
      if (error instanceof Anthropic.APIError && [429, 529].includes(error.status) && tries < PAUSES_MS.length) {
        const asked = Number(error.headers?.get('retry-after')) * 1000;
        if (asked > timeout / 2) throw error;
        await sleep(asked + (PAUSES_MS[tries] as number) * (asked ? Math.random() : 1), undefined, { signal });
        return create(call, signal, tries + 1);
      }
      if (!withEffort || !(error instanceof Anthropic.BadRequestError) || !/\beffort\b/.test(error.message))
        throw error;
      takesEffort = false;
      return create(call, signal, tries);
    }
  }

  return async (call) => {
    const { model, prompt, signal } = call;
    // The SDK's own timeout ends with the headers.
    const deadline = AbortSignal.timeout(timeout);
    let message: Anthropic.Message;
    try {
      message = await create(call, AbortSignal.any([signal, deadline]));
    } catch (error) {
      const isLate = deadline.aborted || error instanceof Anthropic.APIConnectionTimeoutError;
      return { problem: isLate ? `the API gave no answer in ${timeout / 1000} s` : problemOf(error, model) };
    }
    const { input_tokens: input, output_tokens: output } = message?.usage ?? {};
    if (![input, output].every((tokens) => Number.isSafeInteger(tokens) && tokens >= 0))
      return { problem: 'the answer was not a message. Check ANTHROPIC_BASE_URL' };
    const usage = { input, output };
    if (message.stop_reason === 'refusal') return { usage, problem: 'it refused to answer' };
    const content = jsonOf(message);
    const isValid = message.stop_reason === 'end_turn' && ajv.validate(prompt.schema, content);
    return isValid ? { usage, content } : { usage, problem: 'its reply was cut off or not in the form asked for' };
  };
}

function blockOf(part: string | Buffer): Anthropic.ContentBlockParam {
  if (typeof part === 'string') return { type: 'text', text: part };
  return { type: 'image', source: { type: 'base64', media_type: 'image/png', data: part.toString('base64') } };
}

function jsonOf({ content }: Anthropic.Message): unknown {
  try {
    return JSON.parse(content.map((block) => (block.type === 'text' ? block.text : '')).join(''));
  } catch {
    return undefined;
  }
}

function problemOf(error: unknown, model: string): string {
  if (error instanceof Anthropic.APIConnectionError) return 'the API could not be reached';
  if (!(error instanceof Anthropic.APIError)) return 'the answer could not be read';
  const causes: Record<number, string | undefined> = {
    401: 'Check ANTHROPIC_API_KEY',
    403: 'Check what the key may use',
    404: `Check that --model ${JSON.stringify(model)} exists`,
    429: 'The rate limit was reached',
    529: 'It is overloaded',
  };
  const apiMessage = (error.error as { error?: { message?: unknown } } | undefined)?.error?.message;
  const cause = causes[error.status] ?? (typeof apiMessage === 'string' && apiMessage.replace(/\.$/, ''));
  return `the API answered ${error.status}${cause ? `. ${cause}` : ''}`;
}
