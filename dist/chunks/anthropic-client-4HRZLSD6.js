import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Anthropic,
  AnthropicError,
  transformJSONSchema
} from "./chunk-JVPWK4SS.js";
import "./chunk-NOK2DU7W.js";
import {
  require_ajv
} from "./chunk-5NVJDINC.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/llm/anthropic-client.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/@anthropic-ai/sdk/helpers/json-schema.mjs
function jsonSchemaOutputFormat(jsonSchema, options) {
  if (jsonSchema.type !== "object") {
    throw new Error(`JSON schema must be an object, but got ${jsonSchema.type}`);
  }
  const transform = options?.transform ?? true;
  if (transform) {
    jsonSchema = transformJSONSchema(jsonSchema);
  }
  return {
    type: "json_schema",
    schema: {
      ...jsonSchema
    },
    parse: (content) => {
      try {
        return JSON.parse(content);
      } catch (error) {
        throw new AnthropicError(`Failed to parse structured output: ${error instanceof Error ? error.message : String(error)}`);
      }
    }
  };
}

// src/llm/anthropic-client.ts
var import_ajv = __toESM(require_ajv(), 1);
var TIMEOUT_MS = 45e3;
var PAUSES_MS = [500, 2e3];
function connect(apiKey, baseURL, timeout = TIMEOUT_MS) {
  const client = new Anthropic({
    apiKey,
    authToken: null,
    baseURL: baseURL ?? "https://api.anthropic.com",
    maxRetries: 0,
    timeout,
    logLevel: "off"
  });
  const ajv = new import_ajv.Ajv({ meta: false, validateSchema: false });
  let takesEffort = true;
  async function create(call, signal, tries = 0) {
    const withEffort = takesEffort;
    const { model, prompt, parts, maxTokens } = call;
    const { type, schema } = jsonSchemaOutputFormat(prompt.schema);
    try {
      return await client.messages.create(
        {
          model,
          max_tokens: maxTokens,
          system: prompt.system,
          messages: [{ role: "user", content: parts.map(blockOf) }],
          output_config: { format: { type, schema }, effort: withEffort ? "low" : void 0 }
        },
        { signal }
      );
    } catch (error) {
      if (error instanceof Anthropic.APIError && [429, 529].includes(error.status) && tries < PAUSES_MS.length) {
        const asked = Number(error.headers?.get("retry-after")) * 1e3;
        if (asked > timeout / 2) throw error;
        await sleep(asked + PAUSES_MS[tries] * (asked ? Math.random() : 1), void 0, { signal });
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
    const deadline = AbortSignal.timeout(timeout);
    let message;
    try {
      message = await create(call, AbortSignal.any([signal, deadline]));
    } catch (error) {
      const isLate = deadline.aborted || error instanceof Anthropic.APIConnectionTimeoutError;
      return { problem: isLate ? `the API gave no answer in ${timeout / 1e3} s` : problemOf(error, model) };
    }
    const { input_tokens: input, output_tokens: output } = message?.usage ?? {};
    if (![input, output].every((tokens) => Number.isSafeInteger(tokens) && tokens >= 0))
      return { problem: "the answer was not a message. Check ANTHROPIC_BASE_URL" };
    const usage = { input, output };
    if (message.stop_reason === "refusal") return { usage, problem: "it refused to answer" };
    const content = jsonOf(message);
    const isValid = message.stop_reason === "end_turn" && ajv.validate(prompt.schema, content);
    return isValid ? { usage, content } : { usage, problem: "its reply was cut off or not in the form asked for" };
  };
}
function blockOf(part) {
  if (typeof part === "string") return { type: "text", text: part };
  return { type: "image", source: { type: "base64", media_type: "image/png", data: part.toString("base64") } };
}
function jsonOf({ content }) {
  try {
    return JSON.parse(content.map((block) => block.type === "text" ? block.text : "").join(""));
  } catch {
    return void 0;
  }
}
function problemOf(error, model) {
  if (error instanceof Anthropic.APIConnectionError) return "the API could not be reached";
  if (!(error instanceof Anthropic.APIError)) return "the answer could not be read";
  const causes = {
    401: "Check ANTHROPIC_API_KEY",
    403: "Check what the key may use",
    404: `Check that --model ${JSON.stringify(model)} exists`,
    429: "The rate limit was reached",
    529: "It is overloaded"
  };
  const apiMessage = error.error?.error?.message;
  const cause = causes[error.status] ?? (typeof apiMessage === "string" && apiMessage.replace(/\.$/, ""));
  return `the API answered ${error.status}${cause ? `. ${cause}` : ""}`;
}
export {
  connect
};
