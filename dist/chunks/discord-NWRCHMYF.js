import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  mentioner,
  paragraphsOf
} from "./chunk-REAKXRAS.js";
import {
  postJson
} from "./chunk-4TXVYPPG.js";
import {
  endpointIn
} from "./chunk-TMHZVKU2.js";
import "./chunk-JXFH77JH.js";
import "./chunk-2CFN6SPE.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/discord.ts
var COLOURS = { pass: 1736503, warn: 12551936, fail: 13574702, error: 13574702 };
var LONGEST_DESCRIPTION = 4096;
var joined = (paragraphs) => paragraphs.join("\n\n");
var prepare = ({ settings, env, signal, result }) => {
  const url = endpointIn(env, "COMBER_DISCORD_WEBHOOK_URL");
  url.pathname = url.pathname.replace(/^\/api\/(?:v[67]\/)?webhooks\//, "/api/v10/webhooks/");
  url.searchParams.set("wait", "true");
  const mentionFor = mentioner(settings);
  return async (record) => {
    const { tone, headline } = record.summary;
    const content = mentionFor(record);
    const embed = {
      title: `Comber: ${headline}`,
      description: joined(paragraphsOf(result, (paragraphs) => joined(paragraphs).length <= LONGEST_DESCRIPTION)),
      color: COLOURS[tone]
    };
    const parse = content ? ["everyone", "roles", "users"] : [];
    await postJson(url, { content, embeds: [embed], allowed_mentions: { parse } }, signal);
  };
};
export {
  prepare
};
