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

// src/deliver/connectors/slack.ts
var LARGEST_BLOCKS_BYTES = 1e4;
function section(text) {
  return { type: "section", text: { type: "mrkdwn", text, verbatim: true } };
}
function escapeSlack(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
var prepare = ({ settings, env, signal, result }) => {
  const url = endpointIn(env, "COMBER_SLACK_WEBHOOK_URL");
  const mentionFor = mentioner(settings);
  return async (record) => {
    const text = [mentionFor(record), `*Comber: ${record.summary.headline}*`].filter(Boolean).join(" ");
    const blocksOf = (paragraphs) => [text, ...paragraphs.map(escapeSlack)].map(section);
    const fits = (paragraphs) => Buffer.byteLength(JSON.stringify(blocksOf(paragraphs))) <= LARGEST_BLOCKS_BYTES;
    const blocks = blocksOf(paragraphsOf(result, fits));
    await postJson(url, { text, blocks, unfurl_links: false, unfurl_media: false }, signal);
  };
};
export {
  prepare
};
