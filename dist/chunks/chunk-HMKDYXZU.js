import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  targetOfUnit
} from "./chunk-W3IGPRKS.js";
import {
  REASONS,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  describeAddress
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/report/page/urls.ts
function shortUrl(address, { target, targets = [] }, name) {
  if (operationAt(address)) return describeAddress(address);
  const app = targets.find((row) => name ? row.name === name : row.target.kind !== "api")?.target ?? target;
  const origin = /^https?:\/\/[^/?#]+/.exec(app.address)?.[0];
  return percentDecode(origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address);
}

// src/report/page-lists.ts
function reasonOfPage(entries) {
  if (entries.some(wasTried)) return ["opened"];
  const reason = entries.find(({ role }) => role === "page")?.reason;
  return reason && REASONS[reason].gap && !REASONS[reason].represented ? [reason] : [];
}
function pageListsOf(result) {
  const targetOf = targetOfUnit(result);
  return [...groupBy(result.exhaustivenessLedger, ({ id }) => [targetOf(id)])].map(([target, ledger]) => {
    const pages = groupBy([...groupBy(ledger, ({ address }) => [address])], ([, entries]) => reasonOfPage(entries));
    const paths = [...pages].map(([reason, all]) => [
      reason,
      all.map(([address]) => shortUrl(address, result, target))
    ]);
    return { target, paths: Object.fromEntries(paths) };
  });
}

export {
  shortUrl,
  pageListsOf
};
