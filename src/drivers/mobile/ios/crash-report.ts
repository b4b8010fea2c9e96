// Reads the .ips files that macOS writes for a simulator's crashes, some seconds after each.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Signal } from '../../../model/finding.ts';

interface StackFrame {
  imageIndex: number;
  imageOffset?: number;
  symbol?: string;
  sourceFile?: string;
  sourceLine?: number;
}

interface CrashReport {
  pid: number;
  procName?: string;
  exception: { type: string; signal: string };
  faultingThread?: number;
  threads?: { frames?: StackFrame[] }[];
  lastExceptionBacktrace?: StackFrame[];
  usedImages?: { name?: string }[];
}

/** Frames of the app's own that many different crashes have: its entry point, and the compiler's traps. */
const NO_SITE = /^(?:main|__debug_main_executable_dylib_entry_point)$|\$main\b|^Swift runtime failure/;

/** The crash of one process. The file is a line of JSON, and then a document of it. */
export function readCrashReport(text: string, pid: number): Signal | undefined {
  let report: CrashReport;
  try {
    report = JSON.parse(text.slice(text.indexOf('\n')));
  } catch {
    return undefined;
  }
  if (report.pid !== pid || !report.exception) return undefined;
  const { exception, procName = '', usedImages = [] } = report;
  const frames = report.lastExceptionBacktrace ?? report.threads?.[report.faultingThread ?? 0]?.frames ?? [];
  const imageOf = ({ imageIndex }: StackFrame): string => usedImages[imageIndex]?.name ?? '???';
  const own = frames.find(
    (frame) => frame.symbol && !NO_SITE.test(frame.symbol) && imageOf(frame).startsWith(procName),
  );
  const site = own ?? frames.find(({ symbol }) => symbol);
  const stack = frames.map((frame) => {
    const source = frame.sourceFile ? ` (${frame.sourceFile}:${frame.sourceLine})` : '';
    return `${imageOf(frame)} ${frame.symbol ?? `+${frame.imageOffset}`}${source}`;
  });
  const message = `${exception.type} (${exception.signal})${site ? ` in ${site.symbol}` : ''}`;
  // Without a frame of its own, only the control before it tells this crash from others.
  return { kind: 'crash', severity: 'fail', message, identity: own && message, stack: stack.join('\n') || undefined };
}

/** Which of the two folders gets the report depends on the user that the simulator runs as. */
export async function findCrashReport(home: string, pid: number, sinceMs: number): Promise<Signal | undefined> {
  for (const folder of [home, '/'].map((root) => join(root, 'Library', 'Logs', 'DiagnosticReports'))) {
    // A process lives on after an ExcUserFault, so that is not how it ended.
    const names = (await readdir(folder).catch(() => [])).filter((name) => /^(?!ExcUserFault).*\.ips$/.test(name));
    for (const path of names.map((name) => join(folder, name))) {
      const { mtimeMs = 0 } = (await stat(path).catch(() => undefined)) ?? {};
      const crash = mtimeMs >= sinceMs && readCrashReport(await readFile(path, 'utf8').catch(() => ''), pid);
      if (crash) return crash;
    }
  }
  return undefined;
}
