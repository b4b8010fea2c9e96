// Makes the proof that `--egress-proxy-proof` reads. It only looks: no proxy is installed or changed.
import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { refuse, toFailure } from '../../model/errors.ts';
import { shellQuote } from '../../safety/shell.ts';

const DEADLINE_MS = 120_000;
const LARGEST_OUTPUT = 256 * 1024 * 1024;

export interface ProofRequest {
  platform?: 'ios' | 'macos';
  provider?: string;
  device?: string;
  proxyCommand?: string;
  proofCommandJson?: string;
  expectOutput?: string[];
  appIdentity?: string;
}

export interface Proof {
  platform: 'ios' | 'macos';
  verified: boolean;
  checkedAt: string;
  provider: string;
  command: string;
  problem?: string;
  device?: string;
  proofCommand?: string;
  markers?: string[];
  appIdentity?: string;
  /** Such as `Wi-Fi: 127.0.0.1:8080`. */
  proxies?: string[];
}

type ProofDetails = Omit<Proof, 'platform' | 'verified' | 'checkedAt'>;

async function outputOf([program = '', ...args]: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(program, args, {
    timeout: DEADLINE_MS,
    maxBuffer: LARGEST_OUTPUT,
    killSignal: 'SIGKILL',
  });
  return stdout + stderr;
}

function lacking(flag: string): never {
  return refuse(`A proof for iOS needs ${flag}.`);
}

function argumentsOf(json: string): string[] {
  try {
    const list = JSON.parse(json);
    if (list[0] && list.every((word: unknown) => typeof word === 'string')) return list;
  } catch {
    // Refused below.
  }
  return lacking(
    '--proof-command-json to be a JSON array of texts, such as ["xcrun","simctl","spawn","booted","log","show"]',
  );
}

async function proveIos(request: ProofRequest): Promise<ProofDetails> {
  const argv = argumentsOf(request.proofCommandJson ?? lacking('--proof-command-json'));
  const markers = request.expectOutput?.filter((marker) => marker.trim()) ?? [];
  if (!markers.length) lacking('--expect-output');
  const details = {
    device: request.device || lacking('--device'),
    provider: request.provider || lacking('--provider'),
    command: request.proxyCommand || lacking('--proxy-command'),
    proofCommand: argv.map(shellQuote).join(' '),
    markers,
  };
  if (/^(?:curl|wget)$/.test(basename(argv[0] as string)))
    return {
      ...details,
      problem: 'A request from this machine shows that the proxy listens, not that the device uses it.',
    };
  const problem = await outputOf(argv).then(
    (output) =>
      markers
        .filter((marker) => !output.includes(marker))
        .map((marker) => `The check did not print ${JSON.stringify(marker)}.`)[0],
    ({ code, signal }) => `The check failed (${signal ?? code}).`,
  );
  return { ...details, problem };
}

/** Apps reach most servers over HTTPS, so a proxy for plain HTTP alone proves little. */
async function proxiesOfMac(): Promise<string[]> {
  // The first line is a legend, and an asterisk marks a service that is off.
  const services = (await outputOf(['networksetup', '-listallnetworkservices'])).split('\n').slice(1);
  const proxies: string[] = [];
  for (const service of services.filter((line) => line.trim() && !line.startsWith('*'))) {
    for (const option of ['-getsecurewebproxy', '-getsocksfirewallproxy']) {
      const output = await outputOf(['networksetup', option, service]);
      const [, server, port] = /^Enabled: Yes\nServer: (\S+)\nPort: (\d+)/m.exec(output) ?? [];
      if (server) proxies.push(`${service}: ${server}:${port}`);
    }
  }
  return proxies;
}

async function proveMac({ provider = 'macos-system-proxy', appIdentity }: ProofRequest): Promise<ProofDetails> {
  const details = { provider, appIdentity, command: 'networksetup -getsecurewebproxy, -getsocksfirewallproxy' };
  try {
    const proxies = await proxiesOfMac();
    return {
      ...details,
      proxies,
      problem: proxies.length ? undefined : 'No network service has an HTTPS or SOCKS proxy turned on.',
    };
  } catch (error) {
    return {
      ...details,
      problem: `networksetup, which is part of macOS, failed: ${toFailure(error).message.split('\n')[0]}.`,
    };
  }
}

export async function makeProof(request: ProofRequest): Promise<Proof> {
  const { platform = request.device || request.proofCommandJson ? 'ios' : 'macos' } = request;
  const details = await (platform === 'ios' ? proveIos : proveMac)(request);
  return { platform, verified: !details.problem, checkedAt: new Date().toISOString(), ...details };
}
