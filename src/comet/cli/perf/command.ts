import type { Command } from 'commander';
import { number, pageCommand } from '../flags.ts';

function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

export function addPerfAudit(program: Command): void {
  const command = pageCommand(program, 'perf-audit', 'measure routes, and compare them with a baseline')
    .option('--routes <paths>', 'such as /,/pricing (default: the page itself)', list)
    .option('--loads <count>', 'how many loads each median is of (default: 3)', number)
    .option('--baseline <file>', 'the result.json of an earlier audit, or of a merge that held one')
    .option('--threshold <percent>', 'how much bytes and requests may grow (default: 20)', number)
    .option('--time-threshold <percent>', 'how much timings may grow (default: 50)', number)
    .option('--strict', 'exit 1 on a new fail')
    .option('--part <name>', 'what a merge calls it', 'web-perf')
    .option('--commit <sha>', 'the commit that is deployed')
    .option('-o, --out <folder>', "the run's folder (default: one in runs/)")
    .action(async () => (await import('./audit.ts')).audit(command));
}
