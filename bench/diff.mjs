import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource } from './source.mjs';

/** A real result, with `count` copies of its first finding, each with its own error code and control. */
function multiplied(result, first, count) {
  const [finding] = result.findings;
  const [place] = finding.places;
  const entry = result.exhaustivenessLedger.find(({ id }) => id === place.unit);
  const ids = Array.from({ length: count }, (_, index) => `copy-${first + index}`);
  return {
    ...result,
    findings: ids.map((id) => ({
      ...finding,
      signature: id,
      aliases: [],
      message: `Error: code ${id.slice(5)}`,
      places: [{ ...place, unit: id }],
    })),
    exhaustivenessLedger: [...result.exhaustivenessLedger, ...ids.map((id) => ({ ...entry, id }))],
  };
}

/** The seconds to read a baseline and compare with it, when half of the findings are shared. Replays take no time. */
export async function timeDiff(resultPath, count, folder) {
  const { compareWithBaseline, readBaseline } = await importSource(
    'diff',
    'src/verdict/baseline.ts',
    'src/settings/baseline-file.ts',
  );
  const result = JSON.parse(readFileSync(resultPath, 'utf8'));
  const path = join(folder, 'baseline.json');
  writeFileSync(path, JSON.stringify(multiplied(result, 0, count), null, 1));
  const { findings, exhaustivenessLedger: ledger } = multiplied(result, count / 2, count);
  const current = {
    findings,
    ledger,
    stepsTo: () => findings[0].steps,
    replay: async (trials) => trials.map(() => 'clean'),
  };

  const started = performance.now();
  const comparison = await compareWithBaseline(current, await readBaseline(path), result.target.address);
  const seconds = (performance.now() - started) / 1000;

  const all = [...comparison.findings, ...comparison.baselineOnly];
  const isRight = ['new', 'known', 'fixed'].every(
    (status) => all.filter((each) => each.status === status).length === count / 2,
  );
  if (!isRight) throw new Error('The baseline diff gave wrong statuses.');
  return seconds;
}
