import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  requestLog
} from "./chunk-6V6WIFVC.js";
import {
  postCheckRun
} from "./chunk-TWOX56LS.js";
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./chunk-T3NXIFVF.js";
import {
  requiredVariable,
  textSetting,
  variable
} from "./chunk-NSMY7MWY.js";
import {
  renderMarkdown
} from "./chunk-6JXZYRMA.js";
import "./chunk-3WK4PKMW.js";
import "./chunk-LNOX3NKX.js";
import "./chunk-T4FH3QUF.js";
import "./chunk-N35VAIWC.js";
import "./chunk-4AAPP457.js";
import "./chunk-OQS3YM3T.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import {
  LARGEST_BODY_BYTES,
  connectGitHub,
  explainFailure
} from "./chunk-ZEADRO5A.js";
import "./chunk-2D6C563W.js";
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
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// node_modules/@octokit/rest/dist-src/version.js
var VERSION = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION}`
  }
);

// src/deliver/connectors/github.ts
var prepare = ({ settings, env, signal, result }) => {
  const access = {
    token: variable(env, "COMBER_GITHUB_TOKEN") ?? requiredVariable(env, "GITHUB_TOKEN"),
    repository: textSetting(settings, "repository") ?? variable(env, "GITHUB_REPOSITORY") ?? refuse('No repository is named. Set "repository" or GITHUB_REPOSITORY to owner/name.'),
    apiUrl: variable(env, "GITHUB_API_URL"),
    signal
  };
  const github = connectGitHub(access, { Octokit: Octokit2 });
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
