// What the GitLab templates and `comber gitlab` have to agree on.
import { AWS_AUDIENCE } from '../aws-role.ts';

export const DEFAULT_OUT = 'comber-report';

/** Within the folder of the run. */
export const REPORTS = { junit: 'junit.xml', codeQuality: 'code-quality.json' };

/**
 * The exit code of a strict failure on a branch that stores baselines. The template lets that pipeline pass with a
 * warning, since a job token gets artifacts only from the last pipeline that passed.
 */
export const BASE_BRANCH_FAILED = 3;

/** The variable that carries an input, so that its value is never part of a script. */
export function variableOf(input: string): string {
  return `COMBER_INPUT_${input.toUpperCase().replaceAll('-', '_')}`;
}

/** In the jobs of gitlab-ci-matrix.yml. `step` is plan, crawl or merge. */
export const MATRIX_VARIABLES = { step: 'COMBER_STEP', plan: 'COMBER_PLAN', target: 'COMBER_TARGET' };

/** What the plan job writes, in the project's root. */
export const PIPELINE_FILE = 'comber-pipeline.yml';

export const AWS_TOKEN_VARIABLE = 'COMBER_AWS_TOKEN';
export const ID_TOKENS = { [AWS_TOKEN_VARIABLE]: { aud: AWS_AUDIENCE } };

/** The job that starts the child pipeline whose merge job has this name. */
export function triggerOf(name: string): string {
  return `${name}-pipeline`;
}

const value = (input: string): string => `"$${variableOf(input)}"`;

const INSTALL_BROWSER = `
  if [ -z "\${CHROME_PATH:-}\${${variableOf('browser')}:-}\${${variableOf('platform')}:-}" ]; then
    # Comber's lock file pins a browser for Linux x64, and the tool that downloads one for other machines.
    (cd "$comber" && npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error)
    [ "$(uname -sm)" = "Linux x86_64" ] || node "$comber/dist/cli.js" install-browsers --with-deps
  fi`;

/**
 * Fetches Comber and runs `comber gitlab`. Runners before 19.1 turn the code of any command that fails under `errexit`
 * into 1, and keep only that of an `exit`. A trigger job has no job token, so it passes on a URL with an empty one.
 */
export function scriptOf({ needsBrowser }: { needsBrowser: boolean }): string {
  return `set +e
(
  set -e
  url=${value('comber-url')}
  case $url in *//gitlab-ci-token:@*) url="\${url%%:@*}:$CI_JOB_TOKEN@\${url#*:@}" ;; esac
  comber=$(mktemp -d)
  trap 'rm -rf "$comber"' EXIT
  git -C "$comber" init --quiet
  git -C "$comber" fetch --quiet --depth 1 -- "$url" ${value('comber-ref')}
  git -C "$comber" checkout --quiet FETCH_HEAD${needsBrowser ? INSTALL_BROWSER : ''}
  # Artifacts are collected from here. gitlab-ci-local's shell executor names a folder of the image instead.
  export CI_PROJECT_DIR="$PWD"
  cd -- ${value('working-directory')}
  node "$comber/dist/cli.js" gitlab
)
comber_status=$?
set -e
[ "$comber_status" = 0 ] || exit "$comber_status"`;
}

const CHECKED = 'if ($LASTEXITCODE) { exit $LASTEXITCODE }';

/** The same for PowerShell, the shell of GitLab's runner on Windows. A desktop app needs no browser. */
export const WINDOWS_SCRIPT = `$comber = Join-Path ([IO.Path]::GetTempPath()) ([guid]::NewGuid())
$url = $env:${variableOf('comber-url')}.Replace('//gitlab-ci-token:@', "//gitlab-ci-token:$env:CI_JOB_TOKEN@")
try {
  git init --quiet $comber; ${CHECKED}
  git -C $comber fetch --quiet --depth 1 -- $url $env:${variableOf('comber-ref')}; ${CHECKED}
  git -C $comber checkout --quiet FETCH_HEAD; ${CHECKED}
  $env:CI_PROJECT_DIR = $PWD.Path
  Set-Location -LiteralPath $env:${variableOf('working-directory')}
  node "$comber/dist/cli.js" gitlab; ${CHECKED}
} finally {
  Remove-Item -Recurse -Force -ErrorAction Ignore $comber
}`;
