import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeProof, type ProofRequest } from '../drivers/device/proxy-proof.ts';
import { plainText } from '../report/plain-text.ts';
import { Redactor } from '../safety/redact.ts';
import { shellQuote } from '../safety/shell.ts';

/** A failed proof is written too, so that it overwrites an older one that passed. */
export async function proveProxy({ artifact, ...request }: ProofRequest & { artifact: string }): Promise<void> {
  const proof = new Redactor([]).deep(await makeProof(request));
  mkdirSync(dirname(artifact), { recursive: true });
  writeFileSync(artifact, `${JSON.stringify(proof, null, 2)}\n`);
  if (proof.problem) process.stderr.write(`comber: The proxy is not verified. ${plainText(proof.problem)}\n`);
  else process.stdout.write(`--egress-proxy-proof ${shellQuote(artifact)}\n`);
  process.exitCode = proof.verified ? 0 : 1;
}
