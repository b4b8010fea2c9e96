import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse, toFailure } from '../model/errors.ts';
import type { Finding } from '../model/finding.ts';
import { fingerprintOf } from '../model/merged-targets.ts';
import type { Result } from '../model/result.ts';
import { testFileFor } from '../report/export/test-file.ts';
import { readResult } from '../settings/baseline-file.ts';
import { fileOfRun } from '../settings/run-file.ts';

export interface ExportOptions {
  finding?: string;
  out: string;
  force?: boolean;
}

export async function exportTests(from: string, { finding: signature, out, force }: ExportOptions): Promise<void> {
  const result = await readResult(fileOfRun(from, 'result.json'), 'result', 'Run the check again.');
  const chosen = choose(result, signature);
  if (!chosen.length) return console.log('The run has no fails. Name a warning with --finding to export it.');

  const problems: string[] = [];
  const files = chosen.flatMap((finding) => {
    const file = testFileFor(result, finding);
    if ('source' in file) return [file];
    problems.push(`The finding ${JSON.stringify(fingerprintOf(finding))} cannot be exported. ${file.problem}`);
    return [];
  });
  const isFile = /\.[cm]?[jt]sx?$/.test(out);
  if (isFile && !/\.[cm]?ts$/.test(out)) refuse('The test is TypeScript. Give --out a name that ends in .spec.ts.');
  if (isFile && chosen.length > 1)
    refuse(`--out names one file, but there are ${chosen.length} findings. Name a folder, or pick one with --finding.`);

  const outputs = files.map(({ name, source }) => ({ path: isFile ? out : join(out, name), source }));
  const edited = force ? undefined : outputs.find(({ path, source }) => (contentOf(path) ?? source) !== source);
  if (edited)
    refuse(`${JSON.stringify(edited.path)} exists and differs. Replace it with --force, or name another --out.`);
  for (const { path, source } of outputs) write(path, source);
  if (problems.length) refuse(problems.join('\n'));
}

function choose({ findings, baselineOnly = [] }: Result, signature?: string): Finding[] {
  if (signature === undefined) return findings.filter(({ severity, ignored }) => severity === 'fail' && !ignored);
  const wanted = signature.trim().toLowerCase();
  const found = [...findings, ...baselineOnly].filter((finding) =>
    [finding.signature, fingerprintOf(finding)].includes(wanted),
  );
  if (found.length) return found;
  return refuse(
    `The result has no finding ${JSON.stringify(signature)}. Take the signature from the same run's report.`,
  );
}

function contentOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function write(path: string, source: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  } catch (error) {
    refuse(`${JSON.stringify(path)} cannot be written (${toFailure(error).message}). Name another place with --out.`);
  }
  console.log(path);
}
