import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/target-kinds.ts
var APP = {
  unitsAreStarts: false,
  isGuarded: false,
  hasUrl: false,
  nothingTested: (wasOutOfTime) => `The app did not come up, so nothing was tested. ${wasOutOfTime ? "Raise --max-ms" : "Check that it starts by hand"}.`
};
var CAPABILITIES = {
  web: {
    unitsAreStarts: false,
    isGuarded: true,
    hasUrl: true,
    nothingTested: (wasOutOfTime) => `No page loaded, so nothing was tested. ${wasOutOfTime ? "Raise --max-ms, or check that the server answers" : "Check that the URL opens in a browser"}.`
  },
  api: {
    unitsAreStarts: true,
    isGuarded: true,
    hasUrl: true,
    nothingTested: () => "No operation could be tested. The ledger says why; a seed file or credentials may help."
  },
  native: APP,
  desktop: APP
};

export {
  CAPABILITIES
};
