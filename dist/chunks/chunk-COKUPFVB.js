import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  profileOf
} from "./chunk-W3IGPRKS.js";
import {
  loginFlags
} from "./chunk-4FLTOCGD.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";

// src/report/replay-command.ts
import { sep } from "node:path";
function appFlags({
  target,
  app,
  appPath,
  transport,
  flows = [],
  appArgs = [],
  bundleId,
  processName,
  processId,
  windowTitle
}) {
  if (!profileOf(target).needsAppFlags) return [];
  const flags = Object.entries({
    "--app": app,
    "--transport": transport,
    "--app-path": appPath?.startsWith(process.cwd() + sep) ? `.${appPath.slice(process.cwd().length)}` : appPath,
    "--bundle-id": bundleId,
    "--process-name": processName,
    "--process-id": processId,
    "--window-title": windowTitle
  }).flatMap(([flag, value]) => value ? [flag, String(value)] : []);
  return [...flags, ...flows.flatMap((flow) => ["--flow", flow]), ...appArgs.flatMap((arg) => ["--app-arg", arg])];
}
function replayCommand(planPath, settings, signature, url) {
  const size = `${settings.viewport.width}x${settings.viewport.height}`;
  const words = [
    ...["comber", "replay", planPath, "--finding", signature],
    ...url ? ["--url", url] : [],
    ...appFlags(settings),
    ...settings.allowHosts.flatMap((host) => ["--allow-host", host]),
    ...settings.allowReads.flatMap((pattern) => ["--allow-read", pattern]),
    ...settings.allowRequests.flatMap((pattern) => ["--allow-request", pattern]),
    ...settings.allowControls.flatMap((name) => ["--allow-control", name]),
    ...settings.allowWrites ? ["--allow-writes"] : [],
    ...settings.crossOrigin ? ["--cross-origin"] : [],
    ...settings.externalLinks ? ["--external-links"] : [],
    // A plan has it too, but an exported test has only this command.
    ...size === "1280x800" ? [] : ["--viewport", size],
    ...loginFlags(settings)
  ];
  const login = settings.storageState ? `COMBER_STORAGE_STATE=${shellQuote(settings.storageState)} ` : "";
  return login + words.map(shellQuote).join(" ");
}
var PLAN_PATH = /(?<=^(?:COMBER_STORAGE_STATE=.+? )?comber replay ).+?(?= --finding )/;
function withPlanAt(planPath, command) {
  return command.replace(PLAN_PATH, () => shellQuote(planPath));
}
function withFetchedPlans(result, fetchInto) {
  const folder = `comber-${result.runId.replace(/[^\w-]/g, "")}`;
  const findings = result.findings.map((finding) => {
    const file = /[\w.-]+(?='?$)/.exec(PLAN_PATH.exec(finding.replay)?.[0] ?? "")?.[0];
    if (!file) return finding;
    const path = `${folder}/${file}`;
    return { ...finding, replay: `test -s ${path} || ${fetchInto(folder, file)}; ${withPlanAt(path, finding.replay)}` };
  });
  return { ...result, findings };
}

export {
  replayCommand,
  withPlanAt,
  withFetchedPlans
};
