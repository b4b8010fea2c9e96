import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/comet/perplexity/selectors.ts
var MODE_LABELS = {
  search: /^search\b/i,
  research: /^(?:deep )?research\b/i,
  labs: /^labs\b/i,
  learn: /^learn\b/i
};
var MODES = Object.keys(MODE_LABELS);
function isMainPage(linkUrl, origin) {
  const url = URL.parse(linkUrl);
  return url?.origin === origin && !/^\/sidecar(?:\/|$)/.test(url.pathname);
}

export {
  MODE_LABELS,
  MODES,
  isMainPage
};
