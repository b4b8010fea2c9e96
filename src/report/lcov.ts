import type { Result } from '../model/result.ts';

/** The changed lines alone, which is what a service's patch coverage reads. */
export function renderLcov({ changedCode }: Result): string {
  const records = (changedCode?.files ?? []).map(({ path, run, notRun }) => {
    const counts = [...run.map((line) => [line, 1] as const), ...notRun.map((line) => [line, 0] as const)];
    const lines = counts.sort(([a], [b]) => a - b).map((count) => `DA:${count}\n`);
    return `TN:\nSF:${path.replace(/[\r\n]/g, ' ')}\n${lines.join('')}LF:${counts.length}\nLH:${run.length}\nend_of_record\n`;
  });
  return records.join('');
}
