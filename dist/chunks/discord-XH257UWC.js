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
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/discord.ts
var COLOURS = { pass: 1736503, warn: 12551936, fail: 13574702, error: 13574702 };
var LONGEST_DESCRIPTION = 4096;
var USER_AGENT = `DiscordBot (comber, ${VERSION})`;
var joined = (paragraphs) => paragraphs.join("\n\n");
var prepare = ({ settings, env, signal, result }) => {
  const url = endpointIn(env, "COMBER_DISCORD_WEBHOOK_URL");
  url.pathname = url.pathname.replace(/^\/api\/(?:v[67]\/)?webhooks\//, "/api/v10/webhooks/");
  url.searchParams.set("wait", "true");
  const mentionFor = readMentionOnFail(settings);
  return async (record) => {
    const { tone, headline } = record.summary;
    const content = mentionFor(record);
    const embed = {
      title: `Comber: ${headline}`,
      description: joined(paragraphsOf(result, (paragraphs) => joined(paragraphs).length <= LONGEST_DESCRIPTION)),
      color: COLOURS[tone]
    };
    const parse = content ? ["everyone", "roles", "users"] : [];
    await postJson(url, { content, embeds: [embed], allowed_mentions: { parse } }, signal, { userAgent: USER_AGENT });
  };
};
export {
  prepare
};
