import { Command, Option } from 'commander';
import { type DeviceKind, PLATFORMS } from '../model/app-url.ts';
import { VERSION } from '../model/version.ts';
import type { runInTerminal } from '../run/run-in-terminal.ts';
import { FLAGS } from '../settings/flags.ts';
import type { SettingsInput } from '../settings/schema.ts';
import { withUsageErrors } from '../settings/usage-errors.ts';
import type { ExportOptions } from './export.ts';
import type { HistoryOptions } from './history.ts';
import { HOST_NAMES } from './init/host-names.ts';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const run: typeof runInTerminal = async (start) => (await import('../run/run-in-terminal.ts')).runInTerminal(start);

/** Adds the settings' flags to a command, and returns a way to read them. */
function addSettings(command: Command, devices: DeviceKind[]): () => SettingsInput {
  const own = FLAGS.filter(({ only }) => !only || only.some((kind) => devices.includes(kind)));
  const names = own.map(({ key, flags, description, repeatable }) => {
    const option = new Option(flags, description);
    command.addOption(repeatable ? option.argParser(collect) : option);
    return [key, option.attributeName()] as const;
  });
  return () => Object.fromEntries(names.map(([key, name]) => [key, command.getOptionValue(name)]));
}

/** Given `argv`, it adds the settings' flags only to the commands that it names, which shortens start-up. */
export function createProgram(argv?: readonly string[]): Command {
  const withSettings = (command: Command, devices: DeviceKind[] = []): (() => SettingsInput) => {
    const mayRun = !argv || command.name() === 'check' || argv.includes(command.name());
    return mayRun ? addSettings(command, devices) : () => ({});
  };
  const program = new Command('comber')
    .description('Uses every safe control of a web app and reports what is broken.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  const check = program
    .command('check', { isDefault: true })
    .description('crawl a web app (the default command)')
    .argument('[url]', 'where to start; else the config file gives it')
    .option('--url <url>', 'the same as the argument');
  const checkSettings = withSettings(check);
  check.action((url = check.opts().url) => {
    const given = checkSettings();
    const target = url && !given.openapi && !given.graphql && !given.har ? 'web' : undefined;
    return run((library, options) => library.check({ ...given, url, target }, options));
  });

  for (const [target, description] of [
    ['api', 'check an API from its OpenAPI spec, its GraphQL schema or a HAR capture'],
    ['native', 'crawl an Android or iOS app'],
    ['desktop', 'crawl a Windows, macOS or Linux app'],
  ] as const) {
    const command = program.command(target).description(description);
    const given = withSettings(command, target === 'api' ? [] : [target]);
    command.action(() => run((library, options) => library.check({ ...given(), target }, options)));
  }

  program
    .command('proxy-proof')
    .description("prove that an iOS device's or this Mac's traffic passes a proxy, for --egress-proxy-proof")
    .addOption(new Option('--platform <name>', 'default: ios with --device, else macos').choices(['ios', 'macos']))
    .requiredOption('--artifact <path>', 'where to write the proof')
    .option('--provider <name>', 'which proxy it is')
    .option('--device <id>', 'ios: the simulator or device')
    .option('--proxy-command <text>', 'ios: how the proxy was set up')
    .option('--proof-command-json <json>', 'ios: the check to run, as a JSON array of arguments')
    .option('--expect-output <text>', 'ios: what the check must print (repeatable)', collect)
    .option('--app-identity <name>', 'macos: the app that it is for')
    .action(async (options) => (await import('./proxy-proof.ts')).proveProxy(options));

  const replay = program
    .command('replay')
    .description('repeat a crawl, or one finding, with no discovery')
    .argument('<plan>', "an earlier run's folder, or its plan.json")
    .option('--url <url>', 'the deploy to replay on (default: the one that was crawled)')
    .option('--finding <signature>', 'repeat this finding alone, under the real clock');
  const replaySettings = withSettings(replay, ['native', 'desktop']);
  replay.action((plan: string, { url, finding }: { url?: string; finding?: string }) =>
    run((library, options) => library.replay(plan, { ...replaySettings(), url, finding }, options)),
  );

  const merge = program
    .command('merge')
    .description('join shards and targets into one verdict')
    .argument('<dirs...>', "each a run's folder, or a folder of such folders")
    .option('--expect <name>', 'a part that must be there (repeatable)', collect);
  const mergeSettings = withSettings(merge);
  merge.action((dirs: string[], { expect }: { expect?: string[] }) =>
    run((library, options) => library.merge(dirs, { ...mergeSettings(), expect }, options)),
  );

  program
    .command('export')
    .description('write findings as Playwright tests that fail until they are fixed')
    .argument('<run>', "a run's folder, or its result.json")
    .option('--finding <signature>', 'this finding alone (default: all fails)')
    .option('--out <path>', 'a folder, or for one finding a .spec.ts file', 'comber-tests')
    .option('--force', 'replace files that have been changed')
    .action(async (run: string, options: ExportOptions) => (await import('./export.ts')).exportTests(run, options));

  program
    .command('history')
    .description('turn many runs into a static site: plots by commit, and when each finding came and went')
    .argument('<runs...>', "each a sink file, a run's folder, a result.json, or a folder of those")
    .option('--out <dir>', 'where to write index.html', 'comber-history')
    .option('--branch <name>', 'whose history to show (default: main or master, else the branch with most runs)')
    .action(async (runs: string[], options: HistoryOptions) =>
      (await import('./history.ts')).writeHistory(runs, options),
    );

  const savingCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<url>', 'the page with the login form or a sign-in link')
      .argument('<file>', 'where to write the storage state')
      .option('--allow-host <host>', 'another host of the login (repeatable)', collect)
      .option('--browser <path>', 'the executable of Chrome, Edge or Chromium');
  savingCommand('login', 'log in with SYNTH_EMAIL and SYNTH_PW, and save the session')
    .argument('[password-file]', 'a file with the password, in place of SYNTH_PW')
    .option('--steps <path>', 'log in by this step file')
    .option('--headed', 'show the browser')
    .action(async (url, file, password, options) => (await import('./login.ts')).logIn(url, file, password, options));
  savingCommand('save-session', 'log in by hand in a browser, and save the session').action(
    async (url, file, options) => (await import('./save-session.ts')).saveSession(url, file, options),
  );

  program
    .command('init')
    .description('write a CI workflow and a config, and overwrite nothing')
    .addOption(new Option('--ci <name>', 'default: guessed from the repository').choices(['github', 'gitlab']))
    .addOption(
      new Option('--host <name>', 'where previews come from (default: guessed from the repository)').choices(
        HOST_NAMES,
      ),
    )
    .option('--from <owner/name>', "your copy of Comber's repository (default: comber, under this repository's owner)")
    .action(async (options) => (await import('./init/command.ts')).init(options));

  program
    .command('gitlab')
    .description('run as the job of gitlab-ci-template.yml')
    .action(async () => (await import('../ci/gitlab/main.ts')).runOnGitlab());

  program
    .command('doctor')
    .description('check that this machine can crawl, and say how to fix what it lacks')
    .addOption(
      new Option('--platform <names...>', "default: web, and this machine's desktop").choices([
        'web',
        ...PLATFORMS.native,
        ...PLATFORMS.desktop,
      ]),
    )
    .option('--json', 'print the checks as JSON')
    .action(async (options) => (await import('./doctor.ts')).doctor(options));

  program
    .command('connectors')
    .description('list the built-in connectors')
    .action(async () => (await import('./connectors.ts')).listConnectors());

  program
    .command('package-lambda')
    .description("write the Lambda function's zip and its CloudFormation template")
    .option('--out <dir>', 'where to write them', 'comber-lambda')
    .action(async (options: { out: string }) => (await import('./package-lambda/command.ts')).packageLambda(options));

  program
    .command('install-browsers')
    .description('download a Chromium, for machines that have none')
    .option('--with-deps', 'also install the system libraries that it needs')
    .action(async (options: { withDeps?: boolean }) => (await import('../browser/install.ts')).installBrowser(options));
  return withUsageErrors(program);
}
