// Comber cannot block a device's requests. It can only record evidence that a proxy does.
import { toFailure } from '../../model/errors.ts';
import { readJsonFile } from '../../settings/json-file.ts';
import { isRecord } from '../../settings/parse-value.ts';
import type { Settings } from '../../settings/schema.ts';

export interface EgressProxy {
  verified: boolean;
  provider?: string;
  command?: string;
  artifactPath?: string;
  /** The device that a proof was made on. */
  device?: string;
  /** Why a claim does not hold. */
  problem?: string;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

function validateClaim(claim: Omit<EgressProxy, 'verified' | 'problem'>): EgressProxy {
  const lacks = Object.entries({
    provider: claim.provider,
    command: claim.command,
    artifact: claim.artifactPath,
  }).flatMap(([name, value]) => (value ? [] : name));
  if (!lacks.length) return { ...claim, verified: true };
  return { ...claim, verified: false, problem: `The verified proxy evidence has no ${lacks.join(' and no ')}.` };
}

async function fromProof(artifactPath: string, platform: string | undefined): Promise<EgressProxy> {
  const unproven = (problem: string): EgressProxy => ({ verified: false, artifactPath, problem });
  try {
    const proof = await readJsonFile(artifactPath, 'proxy proof');
    if (!isRecord(proof) || typeof proof.verified !== 'boolean')
      return unproven('The proxy proof is not one that `comber proxy-proof` wrote.');
    if (!proof.verified) return unproven(`The proxy proof failed: ${textOf(proof.problem) ?? 'it gives no reason.'}`);
    if (proof.platform !== platform) return unproven(`The proxy proof is for ${proof.platform}, not ${platform}.`);
    return validateClaim({
      provider: textOf(proof.provider),
      command: textOf(proof.command),
      device: textOf(proof.device),
      artifactPath,
    });
  } catch (error) {
    return unproven(toFailure(error).message);
  }
}

/** A missing or broken proof is no error: the run goes on, with its gap. */
export async function readEgressProxy(settings: Settings): Promise<EgressProxy> {
  if (settings.egressProxyProof) return fromProof(settings.egressProxyProof, settings.platform);
  const claim = {
    provider: settings.egressProxyProvider,
    command: textOf(settings.egressProxyCommand),
    artifactPath: textOf(settings.egressProxyArtifact),
  };
  return settings.egressProxyVerified ? validateClaim(claim) : { ...claim, verified: false };
}

/** A proof holds for the device that it was made on, which may be named by its id or as the user named it. */
export function onDevice(proxy: EgressProxy, ...names: (string | undefined)[]): EgressProxy {
  const { device, verified } = proxy;
  if (!verified || !device || names.some((name) => name?.toLowerCase() === device.toLowerCase())) return proxy;
  return { ...proxy, verified: false, problem: `The proxy proof is for another device, ${device}.` };
}
