import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  Redactor
} from "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/proxy-proof.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

// src/drivers/device/proxy-proof.ts
import { execFile } from "node:child_process";
import { basename } from "node:path";
import { promisify } from "node:util";
var DEADLINE_MS = 12e4;
var LARGEST_OUTPUT = 256 * 1024 * 1024;
async function outputOf([program = "", ...args]) {
  const { stdout, stderr } = await promisify(execFile)(program, args, {
    timeout: DEADLINE_MS,
    maxBuffer: LARGEST_OUTPUT,
    killSignal: "SIGKILL"
  });
  return stdout + stderr;
}
function lacking(flag) {
  return refuse(`A proof for iOS needs ${flag}.`);
}
function argumentsOf(json) {
  try {
    const list = JSON.parse(json);
    if (list[0] && list.every((word) => typeof word === "string")) return list;
  } catch {
  }
  return lacking(
    '--proof-command-json to be a JSON array of texts, such as ["xcrun","simctl","spawn","booted","log","show"]'
  );
}
async function proveIos(request) {
  const argv = argumentsOf(request.proofCommandJson ?? lacking("--proof-command-json"));
  const markers = request.expectOutput?.filter((marker) => marker.trim()) ?? [];
  if (!markers.length) lacking("--expect-output");
  const details = {
    device: request.device || lacking("--device"),
    provider: request.provider || lacking("--provider"),
    command: request.proxyCommand || lacking("--proxy-command"),
    proofCommand: argv.map(shellQuote).join(" "),
    markers
  };
  if (/^(?:curl|wget)$/.test(basename(argv[0])))
    return {
      ...details,
      problem: "A request from this machine shows that the proxy listens, not that the device uses it."
    };
  const problem = await outputOf(argv).then(
    (output) => markers.filter((marker) => !output.includes(marker)).map((marker) => `The check did not print ${JSON.stringify(marker)}.`)[0],
    ({ code, signal }) => `The check failed (${signal ?? code}).`
  );
  return { ...details, problem };
}
async function proxiesOfMac() {
  const services = (await outputOf(["networksetup", "-listallnetworkservices"])).split("\n").slice(1);
  const proxies = [];
  for (const service of services.filter((line) => line.trim() && !line.startsWith("*"))) {
    for (const option of ["-getsecurewebproxy", "-getsocksfirewallproxy"]) {
      const output = await outputOf(["networksetup", option, service]);
      const [, server, port] = /^Enabled: Yes\nServer: (\S+)\nPort: (\d+)/m.exec(output) ?? [];
      if (server) proxies.push(`${service}: ${server}:${port}`);
    }
  }
  return proxies;
}
async function proveMac({ provider = "macos-system-proxy", appIdentity }) {
  const details = { provider, appIdentity, command: "networksetup -getsecurewebproxy, -getsocksfirewallproxy" };
  try {
    const proxies = await proxiesOfMac();
    return {
      ...details,
      proxies,
      problem: proxies.length ? void 0 : "No network service has an HTTPS or SOCKS proxy turned on."
    };
  } catch (error) {
    return {
      ...details,
      problem: `networksetup, which is part of macOS, failed: ${toFailure(error).message.split("\n")[0]}.`
    };
  }
}
async function makeProof(request) {
  const { platform = request.device || request.proofCommandJson ? "ios" : "macos" } = request;
  const details = await (platform === "ios" ? proveIos : proveMac)(request);
  return { platform, verified: !details.problem, checkedAt: (/* @__PURE__ */ new Date()).toISOString(), ...details };
}

// src/cli/proxy-proof.ts
async function proveProxy({ artifact, ...request }) {
  const proof = new Redactor([]).deep(await makeProof(request));
  mkdirSync(dirname(artifact), { recursive: true });
  writeFileSync(artifact, `${JSON.stringify(proof, null, 2)}
`);
  if (proof.problem) process.stderr.write(`comber: The proxy is not verified. ${plainText(proof.problem)}
`);
  else process.stdout.write(`--egress-proxy-proof ${shellQuote(artifact)}
`);
  process.exitCode = proof.verified ? 0 : 1;
}
export {
  proveProxy
};
