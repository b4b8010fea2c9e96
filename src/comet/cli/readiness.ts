import { type Command, InvalidArgumentError } from 'commander';
import { readConfig, telemetryFile } from '../config.ts';
import { toWire } from '../errors.ts';
import { assess, CHECK_NAMES, type Check, summariseTelemetry, type Telemetry } from '../readiness.ts';
import { callDaemon, daemonCommand, printText } from './call-daemon.ts';

/** Bad settings or a folder that cannot take the audit keep the daemon from checking anything. */
async function runChecks(command: Command): Promise<Check[]> {
  try {
    return (await callDaemon<{ checks: Check[] }>(command, 'bootstrap', {})).result.checks;
  } catch (error) {
    const { code, message } = toWire(error);
    const failedCheck = code === 'BAD_INPUT' ? 'config' : 'output-dirs';
    return CHECK_NAMES.map((name) =>
      name === failedCheck
        ? { name, status: 'fail', detail: message }
        : { name, status: 'warn', detail: 'Not checked.' },
    );
  }
}

function describeTelemetry({ days, routes, fallback, ownership, completion }: Telemetry): string[] {
  return [
    `\nIn the last ${days} days:`,
    `Runs by route: ${Object.entries(routes)
      .map(([route, count]) => `${count} ${route}`)
      .join(', ')}`,
    `Fallbacks from MCP: ${fallback.count} (${Math.round(fallback.rate * 100)}%)`,
    `Ownership checks: ${ownership.passes} passed, ${ownership.violations} violations`,
    `Ends: ${completion.completed} completed, ${completion.aborted} aborted, ${completion.failed} failed; ${completion.averageDurationMs} ms on average`,
  ];
}

async function report(command: Command, telemetryDays?: number): Promise<void> {
  const checks = await runChecks(command);
  const { tier, exitCode } = assess(checks);
  const hasConfig = checks.some(({ name, status }) => name === 'output-dirs' && status === 'pass');
  const telemetry =
    telemetryDays && hasConfig
      ? await summariseTelemetry(telemetryFile(readConfig(process.env).outputBase), telemetryDays)
      : undefined;
  process.exitCode = exitCode;
  const lines = checks.map(({ name, status, detail }) => `${status.toUpperCase()} ${name}: ${detail}`);
  if (command.opts().json)
    process.stdout.write(`${JSON.stringify({ checks, readiness: { tier }, telemetry }, null, 2)}\n`);
  else printText([...lines, `Readiness: ${tier}`, ...(telemetry ? describeTelemetry(telemetry) : [])].join('\n'));
}

function parseDays(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number of days, from 1.');
}

export function addReadiness(program: Command): void {
  daemonCommand(program, 'bootstrap', 'check all that comet needs; exits with 1 for a failure, 2 for warnings').action(
    (_, command) => report(command),
  );
  daemonCommand(program, 'readiness', 'as bootstrap, with the telemetry of past runs')
    .option('--no-telemetry', 'leave the telemetry out')
    .option('--telemetry-days <n>', 'how far to look back', parseDays, 30)
    .action(({ telemetry, telemetryDays }, command) => report(command, telemetry ? telemetryDays : undefined));
}
