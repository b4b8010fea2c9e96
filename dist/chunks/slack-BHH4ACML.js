import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  paragraphsOf,
  readMentionOnFail
} from "./chunk-4KI6TFCI.js";
import {
  postJson
} from "./chunk-GPV53JLY.js";
import {
  endpointIn
} from "./chunk-NSMY7MWY.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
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
  const mentionFor = readMentionOnFail(settings);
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
