import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  requiredVariable,
  textSetting,
  variable
} from "./chunk-TMHZVKU2.js";
import {
  postCheckRun
} from "./chunk-5XZZUYIH.js";
import {
  LARGEST_BODY_BYTES,
  connectGitHub,
  explainFailure
} from "./chunk-42EX55NV.js";
import "./chunk-BRPWJDIS.js";
import "./chunk-MIOY3AMT.js";
import {
  renderMarkdown
} from "./chunk-M2GMRF6T.js";
import "./chunk-CSVFTQV4.js";
import "./chunk-TDI4BJ4N.js";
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
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/github.ts
var prepare = ({ settings, env, signal, result }) => {
  const github = connectGitHub({
    token: variable(env, "COMBER_GITHUB_TOKEN") ?? requiredVariable(env, "GITHUB_TOKEN"),
    repository: textSetting(settings, "repository") ?? variable(env, "GITHUB_REPOSITORY") ?? refuse('No repository is named. Set "repository" or GITHUB_REPOSITORY to owner/name.'),
    apiUrl: variable(env, "GITHUB_API_URL"),
    signal
  });
  const name = textSetting(settings, "name") ?? "Comber";
  const eventSha = env.GITHUB_EVENT_NAME?.startsWith("pull_request") ? void 0 : variable(env, "GITHUB_SHA");
  return async () => {
    const sha = result.commit ?? eventSha ?? refuse("No commit is named. Give the head commit with --commit.");
    const summary = renderMarkdown(result, { maxBytes: LARGEST_BODY_BYTES });
    await postCheckRun(github, { sha, name, result, summary }).catch((error) => {
      throw new Error(`No check run was posted: ${explainFailure(error, "checks: write")}.`);
    });
  };
};
export {
  prepare
};
