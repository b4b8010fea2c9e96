import { type ChildProcess, spawn } from 'node:child_process';
import { ComberError } from '../../../model/errors.ts';
import { shellQuote } from '../../../safety/shell.ts';
import { locateTool, type Output, runTool, toolEnvironment } from '../external-tools.ts';
import { type Input, SWIPE_MS } from '../touch.ts';

const DIVIDER = '--comber-part--';
const KEY = { back: 4, erase: 67, end: 123 };

/** adb joins its arguments into one line for the device's shell, so each word is quoted for that shell. */
export function command(...words: (string | number)[]): string {
  return words.map((word) => shellQuote(String(word))).join(' ');
}

export function commandFor(input: Input): string {
  if (input.type === 'back') return command('input', 'keyevent', KEY.back);
  if (input.type === 'tap') return command('input', 'tap', ...input.at);
  if (input.type === 'swipe') return command('input', 'swipe', ...input.from, ...input.to, SWIPE_MS);
  if (input.type === 'erase') return command('input', 'keyevent', KEY.end, ...Array(input.count).fill(KEY.erase));
  // `input text` types ASCII only, and reads %s as a space.
  return command(
    'input',
    'text',
    input.text
      .normalize('NFD')
      .replace(/[^ -~]/g, '')
      .replaceAll(' ', '%s'),
  );
}

/** One Android device. */
export class Adb {
  constructor(
    readonly id: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  run(args: string[], deadlineMs?: number, signal?: AbortSignal): Promise<Output> {
    return runTool('adb', ['-s', this.id, ...args], this.env, deadlineMs, signal);
  }

  /** Runs commands in one round trip, and gives what each printed. An aborted call gives nothing. */
  async shell(commands: string[], signal?: AbortSignal, deadlineMs = signal && 0): Promise<string[]> {
    const line = commands.map((each) => `{ ${each || ':'}; } 2>&1; echo; echo ${DIVIDER}`).join('; ');
    const { text, errorText } = await this.run(['shell', line], deadlineMs, signal);
    const parts = text.split(`\n${DIVIDER}\n`);
    if (parts.length > commands.length) return parts;
    if (signal?.aborted) return [];
    throw new ComberError(
      'no-device',
      `The device ${this.id} stopped answering (${errorText}). Check its cable and "adb devices".`,
    );
  }

  follow(args: string[]): ChildProcess {
    const program = locateTool('adb', this.env) ?? 'adb';
    return spawn(program, ['-s', this.id, ...args], {
      env: toolEnvironment(this.env),
      stdio: ['ignore', 'pipe', 'ignore'],
    });
  }
}
