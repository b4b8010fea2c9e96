import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client
} from "./chunk-GHG36YYB.js";
import {
  RequestPolicy
} from "./chunk-3F5QTXWB.js";
import {
  NOT_TEXT,
  readTextFile
} from "./chunk-LF4CYIE7.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/api/source.ts
var LARGEST_SPEC = 64 * 1024 * 1024;
var DEADLINE_MS = 6e4;
function isUrl(source) {
  return /^https?:\/\//i.test(source);
}
async function readSource(source, what, secretsFor) {
  if (!isUrl(source)) return readTextFile(source, what, LARGEST_SPEC);
  const rules = {
    address: source,
    allowHosts: [],
    allowRequests: [],
    allowWrites: false,
    crossOrigin: false,
    include: [],
    exclude: []
  };
  const client = new Client(new RequestPolicy(rules), new URL(source).origin);
  const call = { method: "GET", url: source, headers: {}, secrets: secretsFor(source) };
  const reply = await client.send(call, { deadlineMs: DEADLINE_MS, largestBody: LARGEST_SPEC, follows: () => true }).finally(() => client.close());
  const refuse = (problem) => {
    throw new ComberError("bad-input", `The ${what} at ${source} ${problem}.`);
  };
  if (!("answer" in reply))
    return refuse(`could not be read (${"error" in reply ? reply.error : reply.refusal.reason})`);
  const { status, text, cut, location } = reply.answer;
  if (status === 401 || status === 403)
    refuse(`answered ${status}. Give credentials in COMBER_API_TOKEN or COMBER_HEADERS, or name a local copy`);
  if (status !== 200)
    refuse(
      location ? `redirects to ${location}. Name that address, or a local copy` : `answered ${status}. Check the address`
    );
  if (text.includes("\0")) refuse(NOT_TEXT);
  return cut ? refuse(cut) : text;
}

export {
  LARGEST_SPEC,
  isUrl,
  readSource
};
