import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/deliver/connectors/catalog.ts
var BUILT_INS = new Map(
  Object.entries({
    slack: {
      description: "Posts the verdict and the new findings to a Slack channel",
      keys: ["mentionOnFail"],
      variables: ["COMBER_SLACK_WEBHOOK_URL"],
      load: () => import("./slack-BHH4ACML.js")
    },
    discord: {
      description: "Posts the verdict and the new findings to a Discord channel",
      keys: ["mentionOnFail"],
      variables: ["COMBER_DISCORD_WEBHOOK_URL"],
      load: () => import("./discord-XH257UWC.js")
    },
    github: {
      description: "Posts a check run with annotations on the commit",
      keys: ["name", "repository"],
      variables: ["COMBER_GITHUB_TOKEN", "GITHUB_TOKEN"],
      load: () => import("./github-XCF476NP.js")
    },
    junit: {
      description: "Writes a JUnit report",
      keys: ["outFile"],
      variables: [],
      load: () => import("./junit-RECG5UN2.js")
    },
    linear: {
      description: "Files one Linear issue for each new finding, once",
      keys: ["teamId", "projectId", "labelIds"],
      variables: ["COMBER_LINEAR_API_KEY"],
      load: () => import("./linear-35DFIEJ2.js")
    },
    webhook: {
      description: "Posts the run record as JSON",
      keys: ["url"],
      variables: ["COMBER_WEBHOOK_URL", "COMBER_WEBHOOK_TOKEN"],
      load: () => import("./webhook-PTHVEPY3.js")
    }
  })
);

export {
  BUILT_INS
};
