import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CONFIG_FILE,
  defaultConfigFile
} from "./chunk-2YKRTUNQ.js";
import "./chunk-AWMUL2GH.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import {
  repositoryRoot
} from "./chunk-FUMZSYAG.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/init/command.ts
import { existsSync as existsSync4, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join4, relative, sep } from "node:path";

// raw:schemas/config.schema.json
var config_schema_default = `{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Comber config",
  "type": "object",
  "properties": {
    "$schema": {
      "type": "string"
    },
    "url": {
      "$ref": "#/definitions/url"
    },
    "startUrl": {
      "$ref": "#/definitions/url"
    },
    "target": {
      "$ref": "#/definitions/target"
    },
    "out": {
      "$ref": "#/definitions/out"
    },
    "strict": {
      "$ref": "#/definitions/strict"
    },
    "screenshots": {
      "$ref": "#/definitions/screenshots"
    },
    "openapi": {
      "$ref": "#/definitions/openapi"
    },
    "graphql": {
      "$ref": "#/definitions/graphql"
    },
    "har": {
      "$ref": "#/definitions/har"
    },
    "apiBase": {
      "$ref": "#/definitions/apiBase"
    },
    "seed": {
      "$ref": "#/definitions/seed"
    },
    "seedPath": {
      "$ref": "#/definitions/seed"
    },
    "apiAuthProfiles": {
      "$ref": "#/definitions/apiAuthProfiles"
    },
    "ownerScoped": {
      "$ref": "#/definitions/ownerScoped"
    },
    "roleSeed": {
      "$ref": "#/definitions/roleSeed"
    },
    "baseline": {
      "$ref": "#/definitions/baseline"
    },
    "baselinePath": {
      "$ref": "#/definitions/baseline"
    },
    "baselineUrl": {
      "$ref": "#/definitions/baselineUrl"
    },
    "severity": {
      "$ref": "#/definitions/severity"
    },
    "ignore": {
      "$ref": "#/definitions/ignore"
    },
    "commit": {
      "$ref": "#/definitions/commit"
    },
    "sourceMaps": {
      "$ref": "#/definitions/sourceMaps"
    },
    "changedSince": {
      "$ref": "#/definitions/changedSince"
    },
    "diff": {
      "$ref": "#/definitions/diff"
    },
    "onlyChanged": {
      "$ref": "#/definitions/onlyChanged"
    },
    "codeCoverage": {
      "$ref": "#/definitions/codeCoverage"
    },
    "prComment": {
      "$ref": "#/definitions/prComment"
    },
    "prCommentPath": {
      "$ref": "#/definitions/prComment"
    },
    "junit": {
      "$ref": "#/definitions/junit"
    },
    "codeQuality": {
      "$ref": "#/definitions/codeQuality"
    },
    "sarif": {
      "$ref": "#/definitions/sarif"
    },
    "lcov": {
      "$ref": "#/definitions/lcov"
    },
    "connectors": {
      "$ref": "#/definitions/connectors"
    },
    "include": {
      "$ref": "#/definitions/include"
    },
    "exclude": {
      "$ref": "#/definitions/exclude"
    },
    "crossOrigin": {
      "$ref": "#/definitions/crossOrigin"
    },
    "externalLinks": {
      "$ref": "#/definitions/externalLinks"
    },
    "samples": {
      "$ref": "#/definitions/samples"
    },
    "nearDup": {
      "$ref": "#/definitions/nearDup"
    },
    "nearDupThreshold": {
      "$ref": "#/definitions/nearDup"
    },
    "allowWrites": {
      "$ref": "#/definitions/allowWrites"
    },
    "allowReads": {
      "$ref": "#/definitions/allowReads"
    },
    "allowRequests": {
      "$ref": "#/definitions/allowRequests"
    },
    "allowControls": {
      "$ref": "#/definitions/allowControls"
    },
    "allowHosts": {
      "$ref": "#/definitions/allowHosts"
    },
    "storageState": {
      "$ref": "#/definitions/storageState"
    },
    "storageStatePath": {
      "$ref": "#/definitions/storageState"
    },
    "login": {
      "$ref": "#/definitions/login"
    },
    "loginSteps": {
      "$ref": "#/definitions/loginSteps"
    },
    "steps": {
      "$ref": "#/definitions/steps"
    },
    "maxMs": {
      "$ref": "#/definitions/maxMs"
    },
    "maxWallClockMs": {
      "$ref": "#/definitions/maxMs"
    },
    "maxStates": {
      "$ref": "#/definitions/maxStates"
    },
    "maxActions": {
      "$ref": "#/definitions/maxActions"
    },
    "maxPerState": {
      "$ref": "#/definitions/maxPerState"
    },
    "maxActionsPerState": {
      "$ref": "#/definitions/maxPerState"
    },
    "maxRegotos": {
      "$ref": "#/definitions/maxRegotos"
    },
    "maxRegotosPerState": {
      "$ref": "#/definitions/maxRegotos"
    },
    "llm": {
      "$ref": "#/definitions/llm"
    },
    "model": {
      "$ref": "#/definitions/model"
    },
    "maxTokens": {
      "$ref": "#/definitions/maxTokens"
    },
    "maxTokenBudget": {
      "$ref": "#/definitions/maxTokens"
    },
    "maxRate": {
      "$ref": "#/definitions/maxRate"
    },
    "shard": {
      "$ref": "#/definitions/shard"
    },
    "part": {
      "$ref": "#/definitions/part"
    },
    "targets": {
      "$ref": "#/definitions/targets"
    },
    "runsOn": {
      "$ref": "#/definitions/runsOn"
    },
    "artifact": {
      "$ref": "#/definitions/artifact"
    },
    "shards": {
      "$ref": "#/definitions/shards"
    },
    "lambda": {
      "$ref": "#/definitions/lambda"
    },
    "workers": {
      "$ref": "#/definitions/workers"
    },
    "maxCost": {
      "$ref": "#/definitions/maxCost"
    },
    "concurrency": {
      "$ref": "#/definitions/concurrency"
    },
    "browser": {
      "$ref": "#/definitions/browser"
    },
    "headed": {
      "$ref": "#/definitions/headed"
    },
    "viewport": {
      "$ref": "#/definitions/viewport"
    },
    "platform": {
      "$ref": "#/definitions/platform"
    },
    "app": {
      "$ref": "#/definitions/app"
    },
    "device": {
      "$ref": "#/definitions/device"
    },
    "deeplinks": {
      "$ref": "#/definitions/deeplinks"
    },
    "transport": {
      "$ref": "#/definitions/transport"
    },
    "flows": {
      "$ref": "#/definitions/flows"
    },
    "deviceWaitMs": {
      "$ref": "#/definitions/deviceWaitMs"
    },
    "deviceTimeoutMs": {
      "$ref": "#/definitions/deviceTimeoutMs"
    },
    "appPath": {
      "$ref": "#/definitions/appPath"
    },
    "appArgs": {
      "$ref": "#/definitions/appArgs"
    },
    "bundleId": {
      "$ref": "#/definitions/bundleId"
    },
    "processName": {
      "$ref": "#/definitions/processName"
    },
    "processId": {
      "$ref": "#/definitions/processId"
    },
    "windowTitle": {
      "$ref": "#/definitions/windowTitle"
    },
    "automationBackend": {
      "$ref": "#/definitions/automationBackend"
    },
    "dryRun": {
      "$ref": "#/definitions/dryRun"
    },
    "provider": {
      "$ref": "#/definitions/provider"
    },
    "providerRunId": {
      "$ref": "#/definitions/providerRunId"
    },
    "verificationCommand": {
      "$ref": "#/definitions/verificationCommand"
    },
    "deviceClass": {
      "$ref": "#/definitions/deviceClass"
    },
    "deviceModel": {
      "$ref": "#/definitions/deviceModel"
    },
    "osVersion": {
      "$ref": "#/definitions/osVersion"
    },
    "androidVersion": {
      "$ref": "#/definitions/androidVersion"
    },
    "appVersion": {
      "$ref": "#/definitions/appVersion"
    },
    "samsung": {
      "$ref": "#/definitions/samsung"
    },
    "oneUi": {
      "$ref": "#/definitions/oneUi"
    },
    "oneUiVersion": {
      "$ref": "#/definitions/oneUi"
    },
    "buildFingerprint": {
      "$ref": "#/definitions/buildFingerprint"
    },
    "accessibilityPermissionVerified": {
      "$ref": "#/definitions/accessibilityPermissionVerified"
    },
    "evidenceScreenshots": {
      "$ref": "#/definitions/evidenceScreenshots"
    },
    "evidenceVideos": {
      "$ref": "#/definitions/evidenceVideos"
    },
    "evidenceLogs": {
      "$ref": "#/definitions/evidenceLogs"
    },
    "evidenceCrashLogs": {
      "$ref": "#/definitions/evidenceCrashLogs"
    },
    "evidenceArtifacts": {
      "$ref": "#/definitions/evidenceArtifacts"
    },
    "egressProxyVerified": {
      "$ref": "#/definitions/egressProxyVerified"
    },
    "egressProxyProvider": {
      "$ref": "#/definitions/egressProxyProvider"
    },
    "egressProxyCommand": {
      "$ref": "#/definitions/egressProxyCommand"
    },
    "egressProxyArtifact": {
      "$ref": "#/definitions/egressProxyArtifact"
    },
    "egressProxyProof": {
      "$ref": "#/definitions/egressProxyProof"
    },
    "defaultProfile": {
      "description": "The profile to use without --profile",
      "type": "string"
    },
    "profiles": {
      "description": "Named sets of settings, each laid over the top level",
      "type": "object",
      "additionalProperties": {
        "type": "object",
        "properties": {
          "url": {
            "$ref": "#/definitions/url"
          },
          "startUrl": {
            "$ref": "#/definitions/url"
          },
          "target": {
            "$ref": "#/definitions/target"
          },
          "out": {
            "$ref": "#/definitions/out"
          },
          "strict": {
            "$ref": "#/definitions/strict"
          },
          "screenshots": {
            "$ref": "#/definitions/screenshots"
          },
          "openapi": {
            "$ref": "#/definitions/openapi"
          },
          "graphql": {
            "$ref": "#/definitions/graphql"
          },
          "har": {
            "$ref": "#/definitions/har"
          },
          "apiBase": {
            "$ref": "#/definitions/apiBase"
          },
          "seed": {
            "$ref": "#/definitions/seed"
          },
          "seedPath": {
            "$ref": "#/definitions/seed"
          },
          "apiAuthProfiles": {
            "$ref": "#/definitions/apiAuthProfiles"
          },
          "ownerScoped": {
            "$ref": "#/definitions/ownerScoped"
          },
          "roleSeed": {
            "$ref": "#/definitions/roleSeed"
          },
          "baseline": {
            "$ref": "#/definitions/baseline"
          },
          "baselinePath": {
            "$ref": "#/definitions/baseline"
          },
          "baselineUrl": {
            "$ref": "#/definitions/baselineUrl"
          },
          "severity": {
            "$ref": "#/definitions/severity"
          },
          "ignore": {
            "$ref": "#/definitions/ignore"
          },
          "commit": {
            "$ref": "#/definitions/commit"
          },
          "sourceMaps": {
            "$ref": "#/definitions/sourceMaps"
          },
          "changedSince": {
            "$ref": "#/definitions/changedSince"
          },
          "diff": {
            "$ref": "#/definitions/diff"
          },
          "onlyChanged": {
            "$ref": "#/definitions/onlyChanged"
          },
          "codeCoverage": {
            "$ref": "#/definitions/codeCoverage"
          },
          "prComment": {
            "$ref": "#/definitions/prComment"
          },
          "prCommentPath": {
            "$ref": "#/definitions/prComment"
          },
          "junit": {
            "$ref": "#/definitions/junit"
          },
          "codeQuality": {
            "$ref": "#/definitions/codeQuality"
          },
          "sarif": {
            "$ref": "#/definitions/sarif"
          },
          "lcov": {
            "$ref": "#/definitions/lcov"
          },
          "connectors": {
            "$ref": "#/definitions/connectors"
          },
          "include": {
            "$ref": "#/definitions/include"
          },
          "exclude": {
            "$ref": "#/definitions/exclude"
          },
          "crossOrigin": {
            "$ref": "#/definitions/crossOrigin"
          },
          "externalLinks": {
            "$ref": "#/definitions/externalLinks"
          },
          "samples": {
            "$ref": "#/definitions/samples"
          },
          "nearDup": {
            "$ref": "#/definitions/nearDup"
          },
          "nearDupThreshold": {
            "$ref": "#/definitions/nearDup"
          },
          "allowWrites": {
            "$ref": "#/definitions/allowWrites"
          },
          "allowReads": {
            "$ref": "#/definitions/allowReads"
          },
          "allowRequests": {
            "$ref": "#/definitions/allowRequests"
          },
          "allowControls": {
            "$ref": "#/definitions/allowControls"
          },
          "allowHosts": {
            "$ref": "#/definitions/allowHosts"
          },
          "storageState": {
            "$ref": "#/definitions/storageState"
          },
          "storageStatePath": {
            "$ref": "#/definitions/storageState"
          },
          "login": {
            "$ref": "#/definitions/login"
          },
          "loginSteps": {
            "$ref": "#/definitions/loginSteps"
          },
          "steps": {
            "$ref": "#/definitions/steps"
          },
          "maxMs": {
            "$ref": "#/definitions/maxMs"
          },
          "maxWallClockMs": {
            "$ref": "#/definitions/maxMs"
          },
          "maxStates": {
            "$ref": "#/definitions/maxStates"
          },
          "maxActions": {
            "$ref": "#/definitions/maxActions"
          },
          "maxPerState": {
            "$ref": "#/definitions/maxPerState"
          },
          "maxActionsPerState": {
            "$ref": "#/definitions/maxPerState"
          },
          "maxRegotos": {
            "$ref": "#/definitions/maxRegotos"
          },
          "maxRegotosPerState": {
            "$ref": "#/definitions/maxRegotos"
          },
          "llm": {
            "$ref": "#/definitions/llm"
          },
          "model": {
            "$ref": "#/definitions/model"
          },
          "maxTokens": {
            "$ref": "#/definitions/maxTokens"
          },
          "maxTokenBudget": {
            "$ref": "#/definitions/maxTokens"
          },
          "maxRate": {
            "$ref": "#/definitions/maxRate"
          },
          "shard": {
            "$ref": "#/definitions/shard"
          },
          "part": {
            "$ref": "#/definitions/part"
          },
          "targets": {
            "$ref": "#/definitions/targets"
          },
          "runsOn": {
            "$ref": "#/definitions/runsOn"
          },
          "artifact": {
            "$ref": "#/definitions/artifact"
          },
          "shards": {
            "$ref": "#/definitions/shards"
          },
          "lambda": {
            "$ref": "#/definitions/lambda"
          },
          "workers": {
            "$ref": "#/definitions/workers"
          },
          "maxCost": {
            "$ref": "#/definitions/maxCost"
          },
          "concurrency": {
            "$ref": "#/definitions/concurrency"
          },
          "browser": {
            "$ref": "#/definitions/browser"
          },
          "headed": {
            "$ref": "#/definitions/headed"
          },
          "viewport": {
            "$ref": "#/definitions/viewport"
          },
          "platform": {
            "$ref": "#/definitions/platform"
          },
          "app": {
            "$ref": "#/definitions/app"
          },
          "device": {
            "$ref": "#/definitions/device"
          },
          "deeplinks": {
            "$ref": "#/definitions/deeplinks"
          },
          "transport": {
            "$ref": "#/definitions/transport"
          },
          "flows": {
            "$ref": "#/definitions/flows"
          },
          "deviceWaitMs": {
            "$ref": "#/definitions/deviceWaitMs"
          },
          "deviceTimeoutMs": {
            "$ref": "#/definitions/deviceTimeoutMs"
          },
          "appPath": {
            "$ref": "#/definitions/appPath"
          },
          "appArgs": {
            "$ref": "#/definitions/appArgs"
          },
          "bundleId": {
            "$ref": "#/definitions/bundleId"
          },
          "processName": {
            "$ref": "#/definitions/processName"
          },
          "processId": {
            "$ref": "#/definitions/processId"
          },
          "windowTitle": {
            "$ref": "#/definitions/windowTitle"
          },
          "automationBackend": {
            "$ref": "#/definitions/automationBackend"
          },
          "dryRun": {
            "$ref": "#/definitions/dryRun"
          },
          "provider": {
            "$ref": "#/definitions/provider"
          },
          "providerRunId": {
            "$ref": "#/definitions/providerRunId"
          },
          "verificationCommand": {
            "$ref": "#/definitions/verificationCommand"
          },
          "deviceClass": {
            "$ref": "#/definitions/deviceClass"
          },
          "deviceModel": {
            "$ref": "#/definitions/deviceModel"
          },
          "osVersion": {
            "$ref": "#/definitions/osVersion"
          },
          "androidVersion": {
            "$ref": "#/definitions/androidVersion"
          },
          "appVersion": {
            "$ref": "#/definitions/appVersion"
          },
          "samsung": {
            "$ref": "#/definitions/samsung"
          },
          "oneUi": {
            "$ref": "#/definitions/oneUi"
          },
          "oneUiVersion": {
            "$ref": "#/definitions/oneUi"
          },
          "buildFingerprint": {
            "$ref": "#/definitions/buildFingerprint"
          },
          "accessibilityPermissionVerified": {
            "$ref": "#/definitions/accessibilityPermissionVerified"
          },
          "evidenceScreenshots": {
            "$ref": "#/definitions/evidenceScreenshots"
          },
          "evidenceVideos": {
            "$ref": "#/definitions/evidenceVideos"
          },
          "evidenceLogs": {
            "$ref": "#/definitions/evidenceLogs"
          },
          "evidenceCrashLogs": {
            "$ref": "#/definitions/evidenceCrashLogs"
          },
          "evidenceArtifacts": {
            "$ref": "#/definitions/evidenceArtifacts"
          },
          "egressProxyVerified": {
            "$ref": "#/definitions/egressProxyVerified"
          },
          "egressProxyProvider": {
            "$ref": "#/definitions/egressProxyProvider"
          },
          "egressProxyCommand": {
            "$ref": "#/definitions/egressProxyCommand"
          },
          "egressProxyArtifact": {
            "$ref": "#/definitions/egressProxyArtifact"
          },
          "egressProxyProof": {
            "$ref": "#/definitions/egressProxyProof"
          }
        },
        "additionalProperties": false
      }
    }
  },
  "additionalProperties": false,
  "definitions": {
    "url": {
      "description": "The URL at which the crawl starts",
      "type": "string",
      "minLength": 1
    },
    "target": {
      "description": "The kind of app (default: the one whose source or app is set, else web)",
      "enum": [
        "web",
        "api",
        "native",
        "desktop"
      ]
    },
    "out": {
      "description": "The folder for the result, report and plan (default: runs/RUN_ID)",
      "type": "string",
      "minLength": 1
    },
    "strict": {
      "description": "Exit with 1 when there is a new fail",
      "type": "boolean",
      "default": false
    },
    "screenshots": {
      "description": "Save screenshots, which cannot be redacted",
      "type": "boolean",
      "default": false
    },
    "openapi": {
      "description": "Check the API that this OpenAPI or Swagger spec describes",
      "type": "string",
      "minLength": 1
    },
    "graphql": {
      "description": "Check the GraphQL API at this URL",
      "type": "string",
      "minLength": 1
    },
    "har": {
      "description": "Check the API that this HAR capture recorded",
      "type": "string",
      "minLength": 1
    },
    "apiBase": {
      "description": "Where the API runs (default: the url). A bare origin gets the spec's base path",
      "type": "string",
      "minLength": 1
    },
    "seed": {
      "description": "A JSON file of values for API operations",
      "type": "string",
      "minLength": 1
    },
    "apiAuthProfiles": {
      "description": "The roles of an API. Their tokens belong in COMBER_API_AUTH_PROFILES",
      "type": "object",
      "additionalProperties": {
        "type": "string"
      }
    },
    "ownerScoped": {
      "description": "Operations, such as 'GET /users/{id}', that must keep one role from another's records",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "roleSeed": {
      "description": "A JSON file of each role's own ids, for ownerScoped",
      "type": "string",
      "minLength": 1
    },
    "baseline": {
      "description": "The result.json, or the run's folder, to compare with. If there is none, all is new",
      "type": "string",
      "minLength": 1
    },
    "baselineUrl": {
      "description": "The base deploy, which is crawled and compared with in place of a stored baseline",
      "type": "string",
      "minLength": 1
    },
    "severity": {
      "description": "Makes kinds of finding \`fail\`, \`warn\` or \`off\`",
      "type": "object",
      "additionalProperties": {
        "enum": [
          "fail",
          "warn",
          "off"
        ]
      }
    },
    "ignore": {
      "description": "Findings to keep out of the gate, each with a reason",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "signature": {
                "type": "string",
                "minLength": 1
              },
              "kind": {
                "type": "string",
                "minLength": 1
              },
              "message": {
                "type": "string",
                "minLength": 1
              },
              "path": {
                "type": "string",
                "minLength": 1
              },
              "reason": {
                "type": "string",
                "minLength": 1
              },
              "expires": {
                "type": "string",
                "pattern": "^\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d$"
              }
            },
            "required": [
              "reason"
            ],
            "anyOf": [
              {
                "required": [
                  "signature"
                ]
              },
              {
                "required": [
                  "kind"
                ]
              },
              {
                "required": [
                  "message"
                ]
              },
              {
                "required": [
                  "path"
                ]
              }
            ],
            "additionalProperties": false
          }
        },
        {
          "type": "object",
          "properties": {
            "signature": {
              "type": "string",
              "minLength": 1
            },
            "kind": {
              "type": "string",
              "minLength": 1
            },
            "message": {
              "type": "string",
              "minLength": 1
            },
            "path": {
              "type": "string",
              "minLength": 1
            },
            "reason": {
              "type": "string",
              "minLength": 1
            },
            "expires": {
              "type": "string",
              "pattern": "^\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d$"
            }
          },
          "required": [
            "reason"
          ],
          "anyOf": [
            {
              "required": [
                "signature"
              ]
            },
            {
              "required": [
                "kind"
              ]
            },
            {
              "required": [
                "message"
              ]
            },
            {
              "required": [
                "path"
              ]
            }
          ],
          "additionalProperties": false
        }
      ],
      "default": []
    },
    "commit": {
      "description": "The commit that is deployed, to name in reports",
      "type": "string",
      "minLength": 1
    },
    "sourceMaps": {
      "description": "A folder with the deploy's source maps, where it does not serve them",
      "type": "string",
      "minLength": 1
    },
    "changedSince": {
      "description": "Say which of the lines that changed since this git ref the crawl ran",
      "type": "string",
      "minLength": 1
    },
    "diff": {
      "description": "As changedSince, for the lines of this unified diff",
      "type": "string",
      "minLength": 1
    },
    "onlyChanged": {
      "description": "Test only the pages and controls that ran a changed file in the baseline",
      "type": "boolean",
      "default": false
    },
    "codeCoverage": {
      "description": "Record which source files run. auto does so if the start page's scripts name source maps",
      "enum": [
        "auto",
        "on",
        "off"
      ],
      "default": "auto"
    },
    "prComment": {
      "description": "Write the pull request comment, as Markdown, to this file",
      "type": "string",
      "minLength": 1
    },
    "junit": {
      "description": "Write a JUnit report to this file",
      "type": "string",
      "minLength": 1
    },
    "codeQuality": {
      "description": "Write a GitLab Code Quality report to this file",
      "type": "string",
      "minLength": 1
    },
    "sarif": {
      "description": "Write a SARIF report to this file",
      "type": "string",
      "minLength": 1
    },
    "lcov": {
      "description": "Write the coverage of the changed lines, as LCOV, to this file",
      "type": "string",
      "minLength": 1
    },
    "connectors": {
      "description": "Where to deliver the result",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "use": {
                "type": "string",
                "minLength": 1
              },
              "on": {
                "enum": [
                  "always",
                  "warn",
                  "fail"
                ]
              }
            },
            "required": [
              "use"
            ]
          }
        },
        {
          "type": "object",
          "properties": {
            "use": {
              "type": "string",
              "minLength": 1
            },
            "on": {
              "enum": [
                "always",
                "warn",
                "fail"
              ]
            }
          },
          "required": [
            "use"
          ]
        }
      ],
      "default": []
    },
    "include": {
      "description": "Open only the pages that match",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "exclude": {
      "description": "Never open the pages that match",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "crossOrigin": {
      "description": "Follow links to other origins",
      "type": "boolean",
      "default": false
    },
    "externalLinks": {
      "description": "Check that links to other sites answer",
      "type": "boolean",
      "default": false
    },
    "samples": {
      "description": "How many to try of pages or rows that repeat",
      "anyOf": [
        {
          "type": "integer",
          "minimum": 1,
          "maximum": 2147483647
        },
        {
          "const": "all"
        }
      ],
      "default": 3
    },
    "nearDup": {
      "description": "How alike two states must be to count as one; 1 is identical",
      "type": "number",
      "minimum": 0,
      "maximum": 1,
      "default": 1
    },
    "allowWrites": {
      "description": "Let writes reach the target and the allowed hosts; for disposable data only",
      "type": "boolean",
      "default": false
    },
    "allowReads": {
      "description": "Treat matching requests as reads, such as 'POST /api/search' or the server action 'ACTION getReport'",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "allowRequests": {
      "description": "Let matching requests through, such as 'POST /api/*/filter' or 'WS /live'",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "allowControls": {
      "description": "Use the controls that have this whole name, such as 'Cancel', although it suggests harm",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "allowHosts": {
      "description": "Treat this host as the app's own, and reach it even if it is private",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ],
      "default": []
    },
    "storageState": {
      "description": "A Playwright storage state file with the login of a test account",
      "type": "string",
      "minLength": 1
    },
    "login": {
      "description": "Log in with SYNTH_EMAIL and SYNTH_PW, from this page with a login form or a sign-in link",
      "type": "string",
      "minLength": 1
    },
    "loginSteps": {
      "description": "Log in by this step file",
      "type": "string",
      "minLength": 1
    },
    "steps": {
      "description": "Also crawl the state that this step file leads to",
      "type": "string",
      "minLength": 1
    },
    "maxMs": {
      "description": "Stop after this many milliseconds",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647,
      "default": 300000
    },
    "maxStates": {
      "description": "Stop after this many states",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647,
      "default": 10000
    },
    "maxActions": {
      "description": "Stop after this many actions",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647,
      "default": 50000
    },
    "maxPerState": {
      "description": "The most actions in one state",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647,
      "default": 1000
    },
    "maxRegotos": {
      "description": "The most reloads for one state",
      "type": "integer",
      "minimum": 0,
      "maximum": 2147483647,
      "default": 50
    },
    "llm": {
      "description": "Let Claude order actions, fill forms that refuse our values, and explain findings",
      "type": "boolean",
      "default": false
    },
    "model": {
      "description": "The Claude model for llm",
      "type": "string",
      "minLength": 1,
      "default": "claude-sonnet-5-6"
    },
    "maxTokens": {
      "description": "The most tokens that llm may use in a run, all shards together",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647,
      "default": 100000
    },
    "maxRate": {
      "description": "The most requests a second to the target, from all workers together",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647
    },
    "shard": {
      "description": "Do only this share of the work, and leave the verdict to comber merge",
      "type": "string",
      "pattern": "^\\\\d+/\\\\d+$"
    },
    "part": {
      "description": "Run as this named target, and leave the verdict to comber merge",
      "type": "string",
      "minLength": 1
    },
    "targets": {
      "description": "The profiles that a CI matrix runs (default: all of them). For the top level only",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ]
    },
    "runsOn": {
      "description": "The labels, or GitLab tags, of the runners for a target's jobs in a CI matrix",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ]
    },
    "artifact": {
      "description": "The artifact, or the GitLab job, from which a target's jobs in a CI matrix get the built app",
      "type": "string",
      "minLength": 1
    },
    "shards": {
      "description": "How many jobs of a CI matrix share a target",
      "type": "integer",
      "minimum": 1,
      "maximum": 200
    },
    "lambda": {
      "description": "Spread the crawl over this Lambda function",
      "type": "string",
      "minLength": 1
    },
    "workers": {
      "description": "The most Lambda invocations at once",
      "type": "integer",
      "minimum": 1,
      "maximum": 1000,
      "default": 20
    },
    "maxCost": {
      "description": "The most to spend on Lambda, in US dollars. The rest of the crawl runs locally",
      "type": "number",
      "minimum": 0,
      "default": 1
    },
    "concurrency": {
      "description": "How many pages work at once (default: more while the processor has room, up to 16; 4 in each Lambda worker)",
      "type": "integer",
      "minimum": 1,
      "maximum": 64
    },
    "browser": {
      "description": "The executable of Chrome, Edge or Chromium",
      "type": "string",
      "minLength": 1
    },
    "headed": {
      "description": "Show the browser",
      "type": "boolean",
      "default": false
    },
    "viewport": {
      "description": "The size of the page",
      "anyOf": [
        {
          "type": "string",
          "pattern": "^\\\\d+x\\\\d+$"
        },
        {
          "type": "object",
          "properties": {
            "width": {
              "type": "integer",
              "minimum": 100,
              "maximum": 10000
            },
            "height": {
              "type": "integer",
              "minimum": 100,
              "maximum": 10000
            }
          },
          "required": [
            "width",
            "height"
          ],
          "additionalProperties": false
        }
      ],
      "default": {
        "width": 1280,
        "height": 800
      }
    },
    "platform": {
      "description": "android or ios for a mobile app (default: android); windows, macos or linux for a desktop one (default: this machine's)",
      "enum": [
        "android",
        "ios",
        "windows",
        "macos",
        "linux"
      ]
    },
    "app": {
      "description": "The mobile app's id, or an .apk or .app to install",
      "type": "string",
      "minLength": 1
    },
    "device": {
      "description": "The id or name of the device (default: a free one that is running)",
      "type": "string",
      "minLength": 1
    },
    "deeplinks": {
      "description": "A link to start from as well",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ]
    },
    "transport": {
      "description": "adb or maestro (default: maestro for iOS or with a flow, else adb)",
      "enum": [
        "adb",
        "maestro"
      ]
    },
    "flows": {
      "description": "A Maestro flow whose assertions must hold",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          }
        },
        {
          "type": "string",
          "minLength": 1
        }
      ]
    },
    "deviceWaitMs": {
      "description": "How long to wait for a device that another run has (default: 600000)",
      "type": "integer",
      "minimum": 0,
      "maximum": 2147483647
    },
    "deviceTimeoutMs": {
      "description": "How long the app may take over one action before it counts as frozen (default: 30000)",
      "type": "integer",
      "minimum": 1,
      "maximum": 600000
    },
    "appPath": {
      "description": "The program or .app to launch",
      "type": "string",
      "minLength": 1
    },
    "appArgs": {
      "description": "An argument for that program",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": "string"
        }
      ]
    },
    "bundleId": {
      "description": "The bundle id of the macOS app to launch",
      "type": "string",
      "minLength": 1
    },
    "processName": {
      "description": "The name of the running process to attach to",
      "type": "string",
      "minLength": 1
    },
    "processId": {
      "description": "The id of the running process to attach to",
      "type": "integer",
      "minimum": 1,
      "maximum": 2147483647
    },
    "windowTitle": {
      "description": "The title of the window to attach to, or a part of it",
      "type": "string",
      "minLength": 1
    },
    "automationBackend": {
      "description": "The platform's own: uia, accessibility or atspi",
      "enum": [
        "uia",
        "accessibility",
        "atspi",
        "xctest"
      ]
    },
    "dryRun": {
      "description": "List the controls in view, and use none",
      "type": "boolean"
    },
    "provider": {
      "description": "Who provides the device",
      "type": "string",
      "minLength": 1
    },
    "providerRunId": {
      "description": "The provider's id for this run",
      "type": "string",
      "minLength": 1
    },
    "verificationCommand": {
      "description": "A command by which others can verify the run; it is not run",
      "type": "string"
    },
    "deviceClass": {
      "description": "phone, tablet, foldable, emulator, simulator or unknown",
      "enum": [
        "phone",
        "tablet",
        "foldable",
        "emulator",
        "simulator",
        "unknown"
      ]
    },
    "deviceModel": {
      "description": "The device's model",
      "type": "string",
      "minLength": 1
    },
    "osVersion": {
      "description": "The system's version",
      "type": "string",
      "minLength": 1
    },
    "androidVersion": {
      "description": "The Android version",
      "type": "string",
      "minLength": 1
    },
    "appVersion": {
      "description": "The app's version",
      "type": "string",
      "minLength": 1
    },
    "samsung": {
      "description": "Claim that the run covers a Samsung device",
      "type": "boolean"
    },
    "oneUi": {
      "description": "The One UI version",
      "type": "string",
      "minLength": 1
    },
    "buildFingerprint": {
      "description": "The Android build's fingerprint",
      "type": "string",
      "minLength": 1
    },
    "accessibilityPermissionVerified": {
      "description": "State that macOS has granted Accessibility",
      "type": "boolean"
    },
    "evidenceScreenshots": {
      "description": "A screenshot to list as evidence",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": "string"
        }
      ]
    },
    "evidenceVideos": {
      "description": "A video to list as evidence",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": "string"
        }
      ]
    },
    "evidenceLogs": {
      "description": "A log to list as evidence",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": "string"
        }
      ]
    },
    "evidenceCrashLogs": {
      "description": "A crash log to list as evidence",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": "string"
        }
      ]
    },
    "evidenceArtifacts": {
      "description": "More evidence, each with a kind and a path",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "kind": {
                "type": "string"
              },
              "path": {
                "type": "string"
              }
            },
            "required": [
              "kind",
              "path"
            ]
          }
        },
        {
          "type": "object",
          "properties": {
            "kind": {
              "type": "string"
            },
            "path": {
              "type": "string"
            }
          },
          "required": [
            "kind",
            "path"
          ]
        }
      ]
    },
    "egressProxyVerified": {
      "description": "State that a proxy controls the app's traffic",
      "type": "boolean"
    },
    "egressProxyProvider": {
      "description": "Which proxy that is",
      "type": "string",
      "minLength": 1
    },
    "egressProxyCommand": {
      "description": "How that proxy was set up",
      "type": "string"
    },
    "egressProxyArtifact": {
      "description": "A file that shows it",
      "type": "string"
    },
    "egressProxyProof": {
      "description": "The file that \`comber proxy-proof\` wrote, in place of the four above",
      "type": "string",
      "minLength": 1
    }
  }
}
`;

// src/cli/init/detect-host.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
var FILES = [
  ["vercel", ["vercel.json", "vercel.ts", ".vercel"]],
  ["netlify", ["netlify.toml", ".netlify"]],
  ["render", ["render.yaml"]],
  ["railway", ["railway.json", "railway.toml", ".railway"]]
];
var DEPLOY_STEP = /\b(?:(?:vercel|netlify|flyctl|fly|pages|wrangler) deploy|railway up|hosting:channel:deploy)\b|(?:wrangler-action|cloudflare\/pages-action|vercel-action|actions-netlify|action-hosting-deploy|fly-pr-review-apps)@/;
var PAGES_STEP = /(?:deploy-pages|actions-gh-pages|github-pages-deploy-action)@/;
function textOf(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}
function workflowsOf(root) {
  const folder = join(root, ".github/workflows");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return names.map((name) => textOf(join(folder, name)).replace(/(?:^|\s)#.*/gm, "")).join("\n");
}
function hasScript(name) {
  return new RegExp(`"scripts"\\s*:\\s*\\{(?:[^"}]|"(?:[^"\\\\]|\\\\.)*")*?"${name}"\\s*:`).test(
    textOf("package.json")
  );
}
function hostsIn(folder) {
  const named = FILES.flatMap(([host, files]) => files.some((file) => existsSync(join(folder, file))) ? host : []);
  const wrangler = ["toml", "json", "jsonc"].map((type) => textOf(join(folder, `wrangler.${type}`))).join();
  return wrangler.includes("pages_build_output_dir") ? [...named, "cloudflare-pages"] : named;
}
function detectHost(root) {
  const workflows = workflowsOf(root);
  if (DEPLOY_STEP.test(workflows)) return "deploy-step";
  const [host, ...others] = [hostsIn("."), hostsIn(root)].find(({ length }) => length) ?? [];
  if (others.length) refuse(`This repository has the files of ${[host, ...others].join(" and ")}. Choose with --host.`);
  if (host) return host;
  if (PAGES_STEP.test(workflows) || ["_config.yml", "CNAME"].some(existsSync)) return "github-pages";
  return hasScript("start") ? "job" : void 0;
}

// src/cli/init/setups.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";
var expression = (text) => `\${{ ${text} }}`;
var READS_STATUSES = "statuses: read # the deploy";
var READS_DEPLOYMENTS = "deployments: read # the deploy";
var ON_DEPLOYMENT = {
  on: "deployment_status:",
  when: "github.event.deployment_status.state == 'success'",
  sha: "github.event.deployment.sha"
};
var SEVERAL = 'If the repository has several apps there, set "project" in the workflow, with one job for each.';
var onStatus = (test) => ({
  on: "status:",
  when: `github.event.state == 'success' && ${test}`,
  sha: "github.event.sha"
});
function run(command, { folder }) {
  return [`- run: ${command}`, ...folder ? [`  working-directory: ${JSON.stringify(folder)}`] : []];
}
function buildSteps(project) {
  const has = (file) => existsSync2(file) || existsSync2(join2(project.root, file));
  const [manager, install] = has("pnpm-lock.yaml") ? ["pnpm", "corepack enable && pnpm install --frozen-lockfile"] : has("yarn.lock") ? ["yarn", "corepack enable && yarn install"] : ["npm", has("package-lock.json") ? "npm ci" : "npm install"];
  return run(hasScript("build") ? `${install} && ${manager} run build` : install, project);
}
function githubPages(project) {
  const isJekyll = existsSync2("_config.yml");
  const uploaded = /upload-pages-artifact@.{0,200}?\bpath:\s*["']?([\w./-]+)/s.exec(workflowsOf(project.root))?.[1];
  const built = isJekyll ? "_site" : uploaded ?? join2(project.folder, hasScript("build") ? "dist" : ".");
  const name = project.remote?.name ?? "";
  const isAtRoot = name.endsWith(".github.io") || ["CNAME", "public/CNAME"].some(existsSync2);
  const jekyll = [
    "- uses: actions/jekyll-build-pages@v1",
    `  with: { source: ${JSON.stringify(project.folder || ".")} }`
  ];
  const base = isAtRoot || !name ? "" : `${name}/`;
  const copy = `mkdir -p "$RUNNER_TEMP/site/${base}" && cp -r ${built}/. "$RUNNER_TEMP/site/${base}"`;
  return {
    summary: "GitHub Pages has no previews, so the job builds the site and serves it.",
    steps: [
      ...isJekyll ? jekyll : hasScript("build") ? buildSteps(project) : [],
      `- run: ${copy}`,
      '- run: npx --yes http-server@14.1.1 "$RUNNER_TEMP/site" -p 3000 > "$RUNNER_TEMP/app.log" 2>&1 &'
    ],
    inputs: [`url: http://localhost:3000/${base}`],
    todo: [`Check that the workflow builds your site into ${built}, and that its links start with /${base}.`]
  };
}
var SETUPS = {
  vercel: () => ({
    summary: "Vercel's event runs the default branch's copy of this file, which a fork cannot edit.",
    announced: {
      on: "repository_dispatch:\n  types: [vercel.deployment.success, vercel.deployment.ignored, vercel.deployment.skipped]",
      when: "github.event_name == 'repository_dispatch'",
      sha: "github.event.client_payload.git.sha"
    },
    permissions: [READS_DEPLOYMENTS, READS_STATUSES],
    inputs: ["host: vercel"],
    env: [`VERCEL_AUTOMATION_BYPASS_SECRET: ${expression("secrets.VERCEL_AUTOMATION_BYPASS_SECRET")}`],
    todo: [
      'Vercel protects deploys by default. Under Settings > Deployment Protection, create a "Protection Bypass for Automation" secret, and store it as the Actions secret VERCEL_AUTOMATION_BYPASS_SECRET.',
      SEVERAL
    ]
  }),
  netlify: () => ({
    summary: "Netlify announces a preview by a commit status. Your live site is the baseline.",
    announced: onStatus("contains(github.event.context, 'netlify')"),
    permissions: [READS_STATUSES],
    inputs: ["host: netlify"],
    todo: [
      'Each run also crawls SITE.netlify.app, with reads only, as its baseline. Set "baseline-url" in the workflow to use another deploy.',
      SEVERAL
    ]
  }),
  "cloudflare-pages": () => ({
    summary: "Cloudflare Pages announces a deploy by a check run.",
    announced: {
      on: "check_run:\n  types: [completed]",
      when: "startsWith(github.event.check_run.name, 'Cloudflare Pages')",
      sha: "github.event.check_run.head_sha"
    },
    inputs: ["host: cloudflare-pages"],
    todo: [SEVERAL]
  }),
  render: () => ({
    summary: "Render reports its deploys to GitHub.",
    announced: ON_DEPLOYMENT,
    permissions: [READS_DEPLOYMENTS],
    inputs: ["host: render"],
    todo: ["Turn on pull request previews in the service's settings on Render.", SEVERAL]
  }),
  railway: () => ({
    summary: "Railway's commit status has the app's domain. Its deployments link only to its dashboard.",
    announced: onStatus("contains(github.event.target_url, 'environmentId=')"),
    permissions: [READS_STATUSES],
    inputs: ["host: railway"],
    todo: [
      "Turn on PR environments in the project's settings on Railway, and give the service a Railway domain.",
      SEVERAL
    ]
  }),
  "github-pages": githubPages,
  "deploy-step": (project) => ({
    summary: "A deploy made with the job's token starts no workflow, so this job deploys and then crawls.",
    steps: [
      '# Replace this with your own deploy. It has to give the URL as its output "url".',
      ...run(`log=$(npm run --silent deploy:preview) && echo "url=\${log##*[[:space:]]}" >> "$GITHUB_OUTPUT"`, project),
      "  id: deploy"
    ],
    inputs: [`url: ${expression("steps.deploy.outputs.url")}`],
    todo: [
      `Put your preview deploy in the workflow's step "deploy". It runs for the default branch too, which gives the baseline.`,
      "A fork's pull request gets no secrets, and Dependabot's only Dependabot secrets. Add yours there, and push a fork's commit to a branch to test it."
    ]
  }),
  job: (project) => ({
    summary: "The job builds the app and starts it.",
    steps: [...buildSteps(project), ...run('PORT=3000 npm start > "$RUNNER_TEMP/app.log" 2>&1 &', project)],
    inputs: ["url: http://localhost:3000"],
    todo: ["Check that the workflow's steps build your app and start it on port 3000."]
  }),
  deployment: () => ({
    summary: "For a host that reports its deploys to GitHub, with the URL of the app.",
    announced: ON_DEPLOYMENT,
    permissions: [READS_DEPLOYMENTS, READS_STATUSES],
    inputs: ["host: any"],
    todo: [
      "Check that your host's previews are listed under Deployments on GitHub. If not, run this again with --host."
    ]
  })
};

// src/cli/init/github-workflow.ts
var IS_FORK = "github.event.pull_request.head.repo.fork && github.event.pull_request.head.repo.id != github.event.repository.id";
var ACTION_TAG = `v${Math.max(1, Number.parseInt(VERSION, 10))}`;
function indented(depth, lines = []) {
  return lines.map((line) => `
${line.replace(/^/gm, "  ".repeat(depth))}`).join("");
}
function githubWorkflow(copy, setup, { folder, branch }) {
  const { announced, permissions, steps, inputs, env } = setup;
  const action = `${copy}@${ACTION_TAG}`;
  const events = announced ? [announced.on] : ["pull_request:", `push:
  branches: [${JSON.stringify(branch)}]`];
  const job = announced ? [`if: github.event_name == 'merge_group' || (${announced.when})`] : [
    "# A fork's run cannot post a check, so there the job itself has the check's name.",
    `name: ${expression(`${IS_FORK} && 'Comber' || 'Crawl'`)}`,
    "if: github.event_name != 'issue_comment'",
    `concurrency:
  group: comber-${expression("github.ref")}
  cancel-in-progress: true`
  ];
  const checkout = announced ? "# The deployed commit's files give the config and the source lines. Run nothing from them: they may be a fork's." : "# Annotations go on the head commit, so build that and not the merge.";
  const config2 = folder ? [`config: ${JSON.stringify(`${folder}/${CONFIG_FILE}`)}`] : [];
  return `# Crawls each preview, and tells its pull request what it broke.
# ${setup.summary}
name: Comber
on:${indented(1, events)}
  merge_group:
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write # the check and its annotations
  contents: read
  pull-requests: write # the comment${indented(1, permissions)}
jobs:
  comber:${indented(2, job)}
    runs-on: ubuntu-latest
    steps:
      ${checkout}
      - uses: actions/checkout@v5
        with:
          ref: ${expression(announced?.sha ?? "github.event.pull_request.head.sha")}
          persist-credentials: false${indented(3, steps)}
      # Comber is not published: this has to name your own copy of its repository.
      - uses: ${action}
        with:${indented(5, [...inputs, "strict: true # a new fail turns the check red", ...config2])}
        env:${indented(5, env)}
          COMBER_HEADERS: ${expression("secrets.COMBER_HEADERS")} # optional, for a protected preview
  # Turns the check green when someone with write access ticks a fail in the comment. It crawls nothing.
  accept:
    if: startsWith(github.event.comment.body, '<!-- comber ')
    runs-on: ubuntu-latest
    concurrency: comber-accept-${expression("github.event.comment.id")}
    permissions:
      actions: write # re-runs the failed job
      checks: write
      contents: read
      pull-requests: write
    steps:
      - uses: ${action}
`;
}

// src/cli/init/repository.ts
import { spawnSync } from "node:child_process";
import { existsSync as existsSync3 } from "node:fs";
import { join as join3 } from "node:path";
var CI_FILES = { github: ".github/workflows", gitlab: ".gitlab-ci.yml" };
var SERVICES = Object.keys(CI_FILES);
var PROJECT_PATH = /^\w[\w.-]*(?:\/[\w.-]+)+$/;
var NO_OWNER = "YOUR_ORG";
function git(root, ...args) {
  return spawnSync("git", args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}
function defaultBranchOf(root) {
  const remote = git(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD").replace(/^origin\//, "");
  return remote || git(root, "branch", "--list", "--format=%(refname:short)", "main", "master").split("\n")[0] || "main";
}
function remoteOf(root) {
  const written = git(root, "remote", "get-url", "origin");
  const url = URL.parse(written.includes("://") ? written : `ssh://${written.replace(":", "/")}`);
  const path = url?.pathname.slice(1) ?? "";
  if (!url?.hostname || !PROJECT_PATH.test(path)) return void 0;
  const [owner = "", ...rest] = path.replace(/\.git$/, "").split("/");
  return { host: url.hostname.toLowerCase(), owner, name: rest.at(-1) ?? "" };
}
function guessService(root, remote) {
  const byFiles = SERVICES.filter((service) => existsSync3(join3(root, CI_FILES[service])));
  const guess = SERVICES.find((service) => remote?.host.includes(service)) ?? (byFiles.length === 1 && byFiles[0]);
  if (guess) return guess;
  refuse("Neither the remote nor the files of this folder say which CI it uses. Give --ci github or --ci gitlab.");
}
function copyOfComber(service, given, remote) {
  if (given === void 0) return `${remote?.owner ?? NO_OWNER}/comber`;
  if (PROJECT_PATH.test(given) && (service === "gitlab" || given.split("/").length === 2))
    return given.replace(/\.git$/, "");
  refuse("--from takes the path of your copy of Comber, such as acme/comber, with no host and no version.");
}

// src/cli/init/templates.ts
function gitlabInclude(copy, folder) {
  const directory = folder && `
      working-directory: ${JSON.stringify(folder)}`;
  return `# Crawls each preview, and tells its merge request what it broke.
# The default branch's run gives the baseline.
# The note needs a token with the api scope in COMBER_GITLAB_TOKEN, masked and not protected.
include:
  # Comber is not published: "project" and "comber-url" have to name your own copy of its repository.
  - project: ${copy}
    ref: v${VERSION}
    file: gitlab-ci-template.yml
    inputs:
      # For a private copy: https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST/${copy}.git
      comber-url: $CI_SERVER_URL/${copy}.git
      stage: test # has to come after your deploy
      url: $PREVIEW_URL # or a pattern, such as https://$CI_COMMIT_REF_SLUG.preview.example.com
      strict: "true" # a new fail turns the job red${directory}
`;
}
function config(schema) {
  const content = { $schema: schema, exclude: [], profiles: { local: { url: "http://localhost:3000" } } };
  return `${JSON.stringify(content, null, 2)}
`;
}

// src/cli/init/command.ts
var INSTALLED_SCHEMA = "./node_modules/comber-ci/schemas/config.schema.json";
var COPIED_SCHEMA = "./comber.schema.json";
function create(path, text) {
  const shown = relative(".", path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error;
    if (code !== "EEXIST" || syscall !== "open")
      refuse(`${JSON.stringify(shown)} cannot be written (${toFailure(error).message}).`);
    console.log(`Kept ${shown}, which exists.`);
    return false;
  }
  console.log(`Wrote ${shown}`);
  return true;
}
function init({ ci, from, host: given }) {
  const root = repositoryRoot(".");
  const remote = remoteOf(root);
  const service = ci ?? guessService(root, remote);
  const copy = copyOfComber(service, from, remote);
  const folder = relative(root, ".").replaceAll(sep, "/");
  defaultConfigFile();
  if (service === "gitlab" && given && given !== "deploy-step")
    refuse("On GitLab the job crawls the URL that your own deploy job gives it. Leave out --host.");
  const host = given ?? (service === "github" ? detectHost(root) : void 0);
  if (host && !given) console.log(`Setting up for --host ${host}, going by this repository's files.`);
  const next = [];
  const schema = existsSync4(INSTALLED_SCHEMA) ? INSTALLED_SCHEMA : COPIED_SCHEMA;
  if (schema === COPIED_SCHEMA) create(schema, config_schema_default);
  if (create(CONFIG_FILE, config(schema))) next.push("Start your app, and try it: comber --profile local");
  else next.push(`For completion in editors, see that ${CONFIG_FILE} has "$schema": "${schema}"`);
  if (!from) next.push(`Push a copy of Comber to ${copy}, or change that name to where yours is.`);
  next.push(
    `See that ${copy} has the tag ${service === "github" ? ACTION_TAG : `v${VERSION}`}, as after "npm run release" there.`
  );
  if (service === "github") {
    const project = { root, folder, remote, branch: defaultBranchOf(root) };
    const setup = SETUPS[host ?? "deployment"](project);
    create(join4(root, ".github/workflows/comber.yml"), githubWorkflow(copy, setup, project));
    next.push(
      `If ${copy} is private, share it under its Settings > Actions > General > Access. It then serves only private repositories.`,
      ...setup.todo,
      `Merge the workflow into ${project.branch}${setup.announced ? ", as GitHub may run it only from there" : ", whose run stores the baseline"}.`,
      "To block merges, then require the check named Comber."
    );
  } else {
    const include = gitlabInclude(copy, folder);
    next.push("Set the CI/CD variables PREVIEW_URL and COMBER_GITLAB_TOKEN.");
    if (!create(join4(root, ".gitlab-ci.yml"), include))
      next.push(`Add this to .gitlab-ci.yml, under its "include" if it has one:

${include}`);
  }
  console.log(`
Next:
${next.map((step) => `- ${step}`).join("\n")}`);
}
export {
  init
};
