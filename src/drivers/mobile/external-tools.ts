// Runs adb, xcrun and Maestro: never through a shell, never without a deadline, and never with the job's secrets.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type Tool = 'adb' | 'maestro' | 'xcrun';

export const INSTALL: Record<Tool, string> = {
  adb: "Install Android's platform tools, and put adb on PATH or set ANDROID_HOME.",
  maestro: 'Install Maestro 2.6 or later and Java 17 (https://docs.maestro.dev), and put maestro on PATH.',
  xcrun: 'iOS apps need a Mac with Xcode. Install it, then run "xcodebuild -runFirstLaunch".',
};

const NEEDED_VARIABLE =
  /^(?:PATH|PATHEXT|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|COMSPEC|USERPROFILE|(?:LOCAL)?APPDATA|XDG_\w+_(?:HOME|DIR)|JAVA_HOME|DEVELOPER_DIR|ANDROID_(?:HOME|SDK_ROOT|USER_HOME|ADB_SERVER_\w+)|ADB_(?:SERVER_SOCKET|VENDOR_KEYS)|MAESTRO_DRIVER_STARTUP_TIMEOUT)$/i;
const LARGEST_OUTPUT = 64 * 1024 * 1024;

/** An allowlist, since Maestro passes variables to flows and echoes them in its output. */
export function toolEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name, value]) => value && NEEDED_VARIABLE.test(name))),
    MAESTRO_CLI_NO_ANALYTICS: '1',
    MAESTRO_DISABLE_UPDATE_CHECK: 'true',
    MAESTRO_CLI_ANALYSIS_NOTIFICATION_DISABLED: 'true',
  };
}

/** On PATH, else where its installer puts it. */
export function locateTool(tool: Tool | 'plutil', env: NodeJS.ProcessEnv): string | undefined {
  const sdk = env.ANDROID_HOME ?? env.ANDROID_SDK_ROOT;
  const usual = {
    adb: sdk && join(sdk, 'platform-tools'),
    maestro: env.HOME && join(env.HOME, '.maestro', 'bin'),
    xcrun: '/usr/bin',
    plutil: '/usr/bin',
  };
  const file = process.platform === 'win32' ? `${tool}.exe` : tool;
  return [...(env.PATH ?? '').split(delimiter), usual[tool]]
    .flatMap((folder) => (folder ? join(folder, file) : []))
    .find(existsSync);
}

export interface Output {
  ok: boolean;
  bytes: Buffer;
  text: string;
  /** Its error output, on one line. */
  errorText: string;
}

export function runTool(
  tool: Tool | 'plutil',
  args: string[],
  env: NodeJS.ProcessEnv,
  deadlineMs = 30_000,
  signal?: AbortSignal,
): Promise<Output> {
  const options = { env: toolEnvironment(env), timeout: Math.ceil(deadlineMs), maxBuffer: LARGEST_OUTPUT, signal };
  return new Promise((resolve) => {
    const child = execFile(
      locateTool(tool, env) ?? tool,
      args,
      { ...options, encoding: 'buffer', killSignal: 'SIGKILL' },
      (error, bytes, stderr) => {
        const text = bytes.toString().replaceAll('\r\n', '\n');
        const reason = error?.killed
          ? `no answer in ${Math.ceil(deadlineMs / 1000)} s`
          : stderr.toString().trim() || text.trim() || error?.message;
        resolve({ ok: !error, bytes, text, errorText: (reason ?? '').replace(/\s+/g, ' ').slice(0, 400) });
      },
    );
    child.stdin?.end();
  });
}
