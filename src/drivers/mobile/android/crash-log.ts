// Finds one app's crashes and ANRs in logcat, which holds those of every app.
import type { Signal } from '../../../model/finding.ts';

const LINE = /^\s*(\d+\.\d+|\d\d-\d\d [\d:.]+)\s+(\d+)\s+(\d+) [EF] (\w+)\s*: ?(.*)$/gm;
const OPENING = /^(?:FATAL EXCEPTION: |\*\*\* \*\*\* |ANR in )/;
const PLATFORM_FRAME =
  /^(?:javax?|jdk|sun|kotlinx?|androidx?|dalvik|libcore|com\.android|com\.google\.android\.material)\./;
const PLATFORM_LIBRARY = /^lib(?:c|c\+\+(?:_shared)?|art|base|log)\.so/;
/** R8 gives such names anew in each build. */
const SHORTENED = /(?<![\w.$])(?:\w+\.)*[a-zA-Z]\w?(?:\$\w+)?\.[a-zA-Z]\w?(?![\w.])/g;

/** `since` is in seconds, by the device's clock. An ANR is logged by the system, so the app's pid is no filter. */
export function logcatArguments(since: string): string[] {
  const filters = ['AndroidRuntime:E', 'DEBUG:F', 'ActivityManager:E', '*:S'];
  return [
    '-b',
    'crash',
    '-b',
    'system',
    '-b',
    'main',
    '-v',
    'threadtime',
    '-v',
    'epoch',
    '-T',
    `${since}.000`,
    ...filters,
  ];
}

interface CrashReport {
  id: string;
  lines: string[];
}

/** The lines of different writers are interleaved. */
function reportsIn(log: string): CrashReport[] {
  const reports: CrashReport[] = [];
  const open = new Map<string, CrashReport>();
  for (const [, time, pid, thread, tag, message = ''] of log.matchAll(LINE)) {
    const writer = `${pid} ${thread} ${tag}`;
    if (OPENING.test(message)) {
      const report = { id: `${time} ${writer}`, lines: [] };
      reports.push(report);
      open.set(writer, report);
    }
    open.get(writer)?.lines.push(message);
  }
  return reports;
}

function withoutAddresses(text: string): string {
  return text.replace(/(?<=@)[\da-f]+\b|0x[\da-f]+|(?<=\{)[\da-f]{5,8}\b/g, '');
}

function jvmCrash(lines: string[]): Signal {
  const trace = lines.slice(2);
  const root = trace.slice(
    Math.max(
      trace.findLastIndex((line) => line.startsWith('Caused by: ')),
      0,
    ),
  );
  const message = root[0]?.replace('Caused by: ', '') ?? 'The app crashed';
  const frames = root.flatMap((line) => /^\s+at ([^(]+)/.exec(line)?.[1] ?? []);
  const site = frames.find((frame) => !PLATFORM_FRAME.test(frame)) ?? frames[0] ?? '';
  const identity = `${withoutAddresses(message)} in ${site.replace(/\$\$.*|\$r8\$.*|[$-]\d+/g, '')}`.replace(
    SHORTENED,
    '_',
  );
  return { kind: 'crash', severity: 'fail', message, identity, stack: trace.join('\n') };
}

function nativeCrash(lines: string[]): Signal {
  const text = lines.join('\n');
  const signal = /^signal \d+ \((\w+)\)/m.exec(text)?.[1] ?? 'a signal';
  const reason = /^(?:Abort message|Cause): (.*)/m.exec(text)?.[1];
  const stack = lines.filter((line) => /^\s*#\d+ pc /.test(line));
  const frames = stack.map((line) => {
    const [, library = '', rest = ''] = /pc \w+\s+(?:\S*[/!])?(\S+)(.*)/.exec(line) ?? [];
    return `${library} ${/\((?!offset |BuildId)(.+?)\+\d+\)/.exec(rest)?.[1] ?? ''}`.trim();
  });
  const site = frames.find((frame) => !PLATFORM_LIBRARY.test(frame)) ?? frames[0];
  const message = `Native crash: ${signal}${site ? ` in ${site}` : ''}${reason ? `: ${reason}` : ''}`;
  return {
    kind: 'crash',
    severity: 'fail',
    message,
    identity: withoutAddresses(message),
    stack: stack.join('\n') || undefined,
  };
}

/** Its identity is the process alone, as it may be logged several steps after its cause. */
export function anrIn(process: string, reason?: string): Signal {
  const identity = `ANR in ${process}`;
  return { kind: 'anr', severity: 'warn', message: reason ? `${identity}: ${reason}` : identity, identity };
}

function anr(lines: string[]): Signal {
  // What follows the first words names windows and counts milliseconds.
  const reason = /^Reason: ([^({]*)/m.exec(lines.join('\n'))?.[1]?.split('\n')[0]?.trim();
  return anrIn(lines[0]?.split(' ')[2] ?? '', reason);
}

const KINDS = [
  { process: /^FATAL EXCEPTION: .*\nProcess: ([^\s,]+)/, whole: /\n\s+at /, read: jvmCrash },
  { process: /^pid: \d+.* >>> (\S+) <<</m, whole: /#\d+ pc /, read: nativeCrash },
  { process: /^ANR in (\S+)/, whole: /\nReason: /, read: anr },
];

export class CrashLog {
  private readonly reported = new Set<string>();
  private readonly begun = new Set<string>();

  constructor(private readonly app: string) {}

  /** The crashes and ANRs of this app and its processes, such as `app:sync`, that were not returned before. */
  newSignals(log: string): Signal[] {
    return reportsIn(log).flatMap(({ id, lines }) => {
      const text = lines.join('\n');
      const kind = KINDS.find(({ process }) => process.exec(text)?.[1]?.split(':')[0] === this.app);
      if (!kind || this.reported.has(id)) return [];
      // Wait one more read for a report that is still being written.
      const isDue = kind.whole.test(text) || this.begun.has(id);
      (isDue ? this.reported : this.begun).add(id);
      return isDue ? kind.read(lines) : [];
    });
  }
}
