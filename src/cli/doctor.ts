import { toFailure } from '../model/errors.ts';
import { plainText } from '../report/plain-text.ts';
import { type Checked, checksOf, THIS_DESKTOP } from './doctor-checks.ts';

interface Row {
  platform: Checked;
  check: string;
  ok: boolean;
  /** What was found, or what is lacking and the fix. */
  detail: string;
}

async function runChecks(platform: Checked): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { name, needs = [], probe } of checksOf(platform, process.env)) {
    // Skip a check whose prerequisite failed, as it would report the same problem.
    if (!needs.every((need) => rows.some(({ check, ok }) => check === need && ok))) continue;
    try {
      rows.push({ platform, check: name, ok: true, detail: await probe() });
    } catch (error) {
      rows.push({ platform, check: name, ok: false, detail: toFailure(error).message });
    }
  }
  return rows;
}

function render(rows: Row[]): string {
  const lines = rows.map(
    ({ platform, check, ok, detail }) =>
      `${ok ? 'ok   ' : 'LACKS'}  ${`${platform} ${check}`.padEnd(21)}  ${plainText(detail)}`,
  );
  const unready = [...new Set(rows.flatMap(({ platform, ok }) => (ok ? [] : platform)))];
  return [...lines, '', unready.length ? `Not ready for: ${unready.join(', ')}.` : 'Ready.'].join('\n');
}

export async function doctor({ platform, json }: { platform?: Checked[]; json?: boolean }): Promise<void> {
  const platforms = new Set<Checked>(platform ?? ['web', THIS_DESKTOP]);
  const checks = (await Promise.all([...platforms].map(runChecks))).flat();
  const ok = checks.every((row) => row.ok);
  process.stdout.write(`${json ? JSON.stringify({ ok, checks }, null, 2) : render(checks)}\n`);
  process.exitCode = ok ? 0 : 1;
}
