// The scripts of runners/, and a workflow on a runner that the Linux one has prepared.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { WINDOWS_SCRIPT } from '../../src/ci/gitlab/template.ts';
import { BROKEN, copyAction, events, folderWith } from '../ci/github/runner.ts';
import { filesIn, tempFolder } from '../support/app.ts';
import { HEAD } from '../support/github.mjs';
import { APP, act, example, PATH } from './act.ts';
import { TWO_TARGETS } from './two-targets.ts';

const TOKEN = 'the-registration-token';
/** Stands for a runner's program. It notes its arguments and which variable holds the token. */
const registering = (marker) => `#!/bin/sh
echo "$@" "$(env | grep ${TOKEN} | cut -d= -f1)" >>"$HOME/registrations"
echo '[[runners]]' >"$HOME/comber-runner/${marker}"
`;

const comber = tempFolder();
const read = (...path) => readFileSync(join(...path), 'utf8');
// npm keeps its registry and its cache, though HOME is new.
const npm = (key) => execFileSync('npm', ['config', 'get', key], { encoding: 'utf8' }).trim();
const NPM = { npm_config_userconfig: npm('userconfig'), npm_config_cache: npm('cache') };

function homeWith(programs) {
  const home = folderWith(programs);
  for (const file of filesIn(home)) chmodSync(file, 0o755);
  return home;
}

function run(script, args, HOME, env = {}) {
  const bare = { XDG_RUNTIME_DIR: '', DISPLAY: '', COMBER_DESKTOP_ADDON: '', PATH: `${HOME}/bin:${PATH}` };
  return promisify(execFile)(join(comber, 'runners', script), args, {
    env: { ...process.env, ...NPM, ...bare, HOME, ...env },
  });
}

const home = homeWith({
  'comber-runner/config.sh': registering('.runner'),
  'comber-runner/run.sh': '#!/bin/bash\n. "$HOME/job"',
});
const setUp = () =>
  run('linux/setup.sh', ['github', 'https://github.example/shop'], home, { COMBER_RUNNER_TOKEN: TOKEN });
let said = '';
beforeAll(async () => {
  copyAction(comber);
  cpSync('runners', join(comber, 'runners'), { recursive: true });
  said = Object.values(await setUp()).join('');
}, 180_000);

test('the Linux script registers once with its label, keeps the token to itself, and leaves a ready runner', async () => {
  expect(said).toMatch(/ok +linux addon .*\.comber\/desktop.*Ready\./s);
  expect((await setUp()).stdout).toContain('registered already');
  expect(read(home, 'registrations')).toMatch(
    /^--unattended --url \S+ --name \S+ --labels comber-linux ACTIONS_RUNNER_INPUT_TOKEN\n$/,
  );
  const ours = filesIn(home).filter((file) => !file.endsWith('/config.sh'));
  expect([said, ...ours.map((file) => read(file))].filter((text) => text.includes(TOKEN))).toEqual([]);
});

test.each([
  [`glrt-${TOKEN}`, '--shell bash CI_SERVER_TOKEN'],
  [TOKEN, '--tag-list comber-android,lab REGISTRATION_TOKEN'],
])('the Android script registers with GitLab by %s', async (token, ending) => {
  const adb = "#!/bin/sh\nprintf 'List of devices attached\\nR5 device\\n'";
  const own = homeWith({
    'bin/gitlab-runner': registering('config.toml'),
    'bin/adb': adb,
    'bin/apt-get': '#!/bin/sh',
    'bin/sudo': '#!/bin/sh',
  });
  const env = { COMBER_RUNNER_TOKEN: token, COMBER_RUNNER_LABELS: 'lab', ANDROID_HOME: '' };
  expect((await run('android/setup.sh', ['gitlab', 'https://gitlab.example'], own, env)).stdout).toContain('Ready.');
  expect(read(own, 'registrations')).toMatch(new RegExp(`^register --non-interactive .* ${ending}\n$`));
  expect(existsSync(join(own, 'comber-runner/start-comber-runner.sh'))).toBe(true);
});

test('the shell scripts pass shellcheck, and PowerShell parses its own', () => {
  const scripts = (ending) => filesIn('runners').filter((file) => file.endsWith(ending));
  const env = {
    PATH,
    HOME: tempFolder(),
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  };
  expect(execFileSync('shellcheck', ['-x', ...scripts('.sh')], { env, encoding: 'utf8' })).toBe('');
  const input = JSON.stringify([WINDOWS_SCRIPT, ...scripts('.ps1').map((file) => read(file))]);
  const parse = "$input | ConvertFrom-Json | % { $null = [scriptblock]::Create($_); 'parsed' }";
  expect(execFileSync('pwsh', ['-NoProfile', '-Command', parse], { env, input, encoding: 'utf8' })).toBe(
    'parsed\n'.repeat(3),
  );
});

test('the Linux smoke test passes', async () => {
  expect((await run('linux/smoke.sh', [], home)).stdout).toContain('The smoke test passed.');
});

test('devices.yml: a web, an API and a Linux desktop target give one comment', async () => {
  const workflow = example('devices.yml')
    .replace(/ {2}build:.*needs: build\n/s, '  comber:\n')
    .replace(/url: .*/, `url: ${APP}`);
  const presses = join(tempFolder(), 'presses');
  const config = JSON.parse(read('examples/devices.config.json'));
  config.profiles.desktop.appArgs = [presses];
  // act takes the place of the runner's own program, under the start script that the set-up wrote.
  const asTheRunner =
    'printf "cd %q; " "$PWD" >~/job; printf "%q " "$@" >>~/job; exec ~/comber-runner/start-comber-runner.sh';
  const seen = await act(workflow, {}, [[events.pull(), BROKEN]], {
    HOME: home,
    under: ['bash', '-c', asTheRunner, 'bash'],
    files: { ...TWO_TARGETS, 'comber.config.json': JSON.stringify(config) },
    artifacts: { 'linux-app/shop': read('runners/linux/smoke-app.py') },
  });
  expect(seen.checks, seen.log).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'failure' }]);
  expect(seen.comments, seen.log).toMatchObject([{ body: expect.stringContaining('3 fails') }]);
  expect(seen.comments[0].body).toMatch(/crash.*Break/s);
  expect(read(presses)).toContain('Last');
  expect(read(presses)).not.toContain('Delete');
  expect(seen.reported).toEqual(
    expect.arrayContaining(['plan-desktop.json', 'accessibility-tree.json', expect.stringMatching(/^audit\//)]),
  );
}, 180_000);
