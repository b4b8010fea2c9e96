# Written by scripts/generate-gitlab-template.mjs. See docs/gitlab.md.
# Every input is a string, so quote numbers and switches: strict: "true".
spec:
  inputs:
    name:
      description: "The job's name. Each name has a note and a baseline of its own"
      default: "comber"
    stage:
      description: "The job's stage, which has to come after the deploy"
      default: "test"
    image:
      description: "An image with git and Node 20.19 or later"
      default: "node:24-bookworm"
    comber-url:
      description: "The git URL of Comber"
    comber-ref:
      description: "The tag or full commit hash of Comber to run"
      default: "v0.1.0"
    working-directory:
      description: "The app's folder, where its config is"
      default: "."
    out:
      description: "The folder that is kept as an artifact, from the project's root"
      default: "comber-report"
    url:
      description: "The URL at which the crawl starts"
      default: ""
    strict:
      description: "Exit with 1 when there is a new fail"
      default: ""
    screenshots:
      description: "Save screenshots, which cannot be redacted"
      default: ""
    openapi:
      description: "Check the API that this OpenAPI or Swagger spec describes"
      default: ""
    graphql:
      description: "Check the GraphQL API at this URL"
      default: ""
    har:
      description: "Check the API that this HAR capture recorded"
      default: ""
    api-base:
      description: "Where the API runs (default: the url). A bare origin gets the spec's base path"
      default: ""
    seed:
      description: "A JSON file of values for API operations"
      default: ""
    baseline:
      description: "The result.json, or the run's folder, to compare with. If there is none, all is new"
      default: ""
    baseline-url:
      description: "The base deploy, which is crawled and compared with in place of a stored baseline"
      default: ""
    commit:
      description: "The commit that is deployed, to name in reports"
      default: ""
    source-maps:
      description: "A folder with the deploy's source maps, where it does not serve them"
      default: ""
    changed-since:
      description: "Say which of the lines that changed since this git ref the crawl ran"
      default: ""
    diff:
      description: "As changedSince, for the lines of this unified diff"
      default: ""
    only-changed:
      description: "Test only the pages and controls that ran a changed file in the baseline"
      default: ""
    code-coverage:
      description: "Record which source files run. auto does so if the start page's scripts name source maps (default: auto)"
      default: ""
    sarif:
      description: "Write a SARIF report to this file"
      default: ""
    lcov:
      description: "Write the coverage of the changed lines, as LCOV, to this file"
      default: ""
    include:
      description: "Open only the pages that match (one to a line)"
      default: ""
    exclude:
      description: "Never open the pages that match (one to a line)"
      default: ""
    cross-origin:
      description: "Follow links to other origins"
      default: ""
    external-links:
      description: "Check that links to other sites answer"
      default: ""
    samples:
      description: "How many to try of pages or rows that repeat (default: 3)"
      default: ""
    near-dup:
      description: "How alike two states must be to count as one; 1 is identical (default: 1)"
      default: ""
    allow-writes:
      description: "Let writes reach the target and the allowed hosts; for disposable data only"
      default: ""
    allow-reads:
      description: "Treat matching requests as reads, such as 'POST /api/search' or the server action 'ACTION getReport' (one to a line)"
      default: ""
    allow-requests:
      description: "Let matching requests through, such as 'POST /api/*/filter' or 'WS /live' (one to a line)"
      default: ""
    allow-controls:
      description: "Use the controls that have this whole name, such as 'Cancel', although it suggests harm (one to a line)"
      default: ""
    allow-hosts:
      description: "Treat this host as the app's own, and reach it even if it is private (one to a line)"
      default: ""
    storage-state:
      description: "A Playwright storage state file with the login of a test account"
      default: ""
    login:
      description: "Log in with SYNTH_EMAIL and SYNTH_PW, from this page with a login form or a sign-in link"
      default: ""
    login-steps:
      description: "Log in by this step file"
      default: ""
    steps:
      description: "Also crawl the state that this step file leads to"
      default: ""
    max-ms:
      description: "Stop after this many milliseconds (default: 300000)"
      default: ""
    max-states:
      description: "Stop after this many states (default: 10000)"
      default: ""
    max-actions:
      description: "Stop after this many actions (default: 50000)"
      default: ""
    max-per-state:
      description: "The most actions in one state (default: 1000)"
      default: ""
    max-regotos:
      description: "The most reloads for one state (default: 50)"
      default: ""
    llm:
      description: "Let Claude order actions, fill forms that refuse our values, and explain findings"
      default: ""
    model:
      description: "The Claude model for llm (default: claude-sonnet-5-6)"
      default: ""
    max-tokens:
      description: "The most tokens that llm may use in a run, all shards together (default: 100000)"
      default: ""
    max-rate:
      description: "The most requests a second to the target, from all workers together"
      default: ""
    lambda:
      description: "Spread the crawl over this Lambda function"
      default: ""
    workers:
      description: "The most Lambda invocations at once (default: 20)"
      default: ""
    max-cost:
      description: "The most to spend on Lambda, in US dollars. The rest of the crawl runs locally (default: 1)"
      default: ""
    concurrency:
      description: "How many pages work at once (default: more while the processor has room, up to 16; 4 in each Lambda worker)"
      default: ""
    browser:
      description: "The executable of Chrome, Edge or Chromium"
      default: ""
    viewport:
      description: "The size of the page (default: 1280x800)"
      default: ""
    platform:
      description: "android or ios for a mobile app (default: android); windows, macos or linux for a desktop one (default: this machine's)"
      default: ""
    app:
      description: "The mobile app's id, or an .apk or .app to install"
      default: ""
    device:
      description: "The id or name of the device (default: a free one that is running)"
      default: ""
    deeplinks:
      description: "A link to start from as well (one to a line)"
      default: ""
    transport:
      description: "adb or maestro (default: maestro for iOS or with a flow, else adb)"
      default: ""
    flows:
      description: "A Maestro flow whose assertions must hold (one to a line)"
      default: ""
    device-wait-ms:
      description: "How long to wait for a device that another run has (default: 600000)"
      default: ""
    device-timeout-ms:
      description: "How long the app may take over one action before it counts as frozen (default: 30000)"
      default: ""
    app-path:
      description: "The program or .app to launch"
      default: ""
    app-args:
      description: "An argument for that program (one to a line)"
      default: ""
    bundle-id:
      description: "The bundle id of the macOS app to launch"
      default: ""
    process-name:
      description: "The name of the running process to attach to"
      default: ""
    process-id:
      description: "The id of the running process to attach to"
      default: ""
    window-title:
      description: "The title of the window to attach to, or a part of it"
      default: ""
    automation-backend:
      description: "The platform's own: uia, accessibility or atspi"
      default: ""
    dry-run:
      description: "List the controls in view, and use none"
      default: ""
    config:
      description: "The config file (default: comber.config.json, if there is one)"
      default: ""
    profile:
      description: "The config's profile to use (default: its defaultProfile)"
      default: ""
    pr-comment:
      description: "Keep one comment on the change up to date (default: true)"
      default: ""
    wait-seconds:
      description: "How long to wait for the preview to answer (default: 120)"
      default: ""
    aws-role:
      description: "The ARN of an AWS role for Lambda, assumed with the job's OIDC token"
      default: ""
    aws-region:
      description: "The AWS region of the Lambda function"
      default: ""
    api-token:
      description: "The API's token"
      default: ""
    anthropic-api-key:
      description: "The key for llm"
      default: ""
    sink-file:
      description: "Append a record of the run to this JSONL file"
      default: ""
    sink-dir:
      description: "Copy the run's screenshots into this folder"
      default: ""
    sink-url:
      description: "POST a record of the run to this URL"
      default: ""
    sink-token:
      description: "The bearer token for sink-url"
      default: ""
---
"$[[ inputs.name ]]":
  stage: $[[ inputs.stage ]]
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_REF_PROTECTED == "true"
  image: $[[ inputs.image ]]
  inherit:
    default: [tags, timeout]
  # A strict failure on a branch that stores baselines: only a pipeline that passes hands on its artifacts.
  allow_failure:
    exit_codes: [3]
  id_tokens: {"COMBER_AWS_TOKEN":{"aud":"sts.amazonaws.com"}}
  variables:
    COMBER_INPUT_COMBER_URL: "$[[ inputs.comber-url ]]"
    COMBER_INPUT_COMBER_REF: "$[[ inputs.comber-ref ]]"
    COMBER_INPUT_WORKING_DIRECTORY: "$[[ inputs.working-directory ]]"
    COMBER_INPUT_OUT: "$[[ inputs.out ]]"
    COMBER_INPUT_URL: "$[[ inputs.url ]]"
    COMBER_INPUT_STRICT: "$[[ inputs.strict ]]"
    COMBER_INPUT_SCREENSHOTS: "$[[ inputs.screenshots ]]"
    COMBER_INPUT_OPENAPI: "$[[ inputs.openapi ]]"
    COMBER_INPUT_GRAPHQL: "$[[ inputs.graphql ]]"
    COMBER_INPUT_HAR: "$[[ inputs.har ]]"
    COMBER_INPUT_API_BASE: "$[[ inputs.api-base ]]"
    COMBER_INPUT_SEED: "$[[ inputs.seed ]]"
    COMBER_INPUT_BASELINE: "$[[ inputs.baseline ]]"
    COMBER_INPUT_BASELINE_URL: "$[[ inputs.baseline-url ]]"
    COMBER_INPUT_COMMIT: "$[[ inputs.commit ]]"
    COMBER_INPUT_SOURCE_MAPS: "$[[ inputs.source-maps ]]"
    COMBER_INPUT_CHANGED_SINCE: "$[[ inputs.changed-since ]]"
    COMBER_INPUT_DIFF: "$[[ inputs.diff ]]"
    COMBER_INPUT_ONLY_CHANGED: "$[[ inputs.only-changed ]]"
    COMBER_INPUT_CODE_COVERAGE: "$[[ inputs.code-coverage ]]"
    COMBER_INPUT_SARIF: "$[[ inputs.sarif ]]"
    COMBER_INPUT_LCOV: "$[[ inputs.lcov ]]"
    COMBER_INPUT_INCLUDE: "$[[ inputs.include ]]"
    COMBER_INPUT_EXCLUDE: "$[[ inputs.exclude ]]"
    COMBER_INPUT_CROSS_ORIGIN: "$[[ inputs.cross-origin ]]"
    COMBER_INPUT_EXTERNAL_LINKS: "$[[ inputs.external-links ]]"
    COMBER_INPUT_SAMPLES: "$[[ inputs.samples ]]"
    COMBER_INPUT_NEAR_DUP: "$[[ inputs.near-dup ]]"
    COMBER_INPUT_ALLOW_WRITES: "$[[ inputs.allow-writes ]]"
    COMBER_INPUT_ALLOW_READS: "$[[ inputs.allow-reads ]]"
    COMBER_INPUT_ALLOW_REQUESTS: "$[[ inputs.allow-requests ]]"
    COMBER_INPUT_ALLOW_CONTROLS: "$[[ inputs.allow-controls ]]"
    COMBER_INPUT_ALLOW_HOSTS: "$[[ inputs.allow-hosts ]]"
    COMBER_INPUT_STORAGE_STATE: "$[[ inputs.storage-state ]]"
    COMBER_INPUT_LOGIN: "$[[ inputs.login ]]"
    COMBER_INPUT_LOGIN_STEPS: "$[[ inputs.login-steps ]]"
    COMBER_INPUT_STEPS: "$[[ inputs.steps ]]"
    COMBER_INPUT_MAX_MS: "$[[ inputs.max-ms ]]"
    COMBER_INPUT_MAX_STATES: "$[[ inputs.max-states ]]"
    COMBER_INPUT_MAX_ACTIONS: "$[[ inputs.max-actions ]]"
    COMBER_INPUT_MAX_PER_STATE: "$[[ inputs.max-per-state ]]"
    COMBER_INPUT_MAX_REGOTOS: "$[[ inputs.max-regotos ]]"
    COMBER_INPUT_LLM: "$[[ inputs.llm ]]"
    COMBER_INPUT_MODEL: "$[[ inputs.model ]]"
    COMBER_INPUT_MAX_TOKENS: "$[[ inputs.max-tokens ]]"
    COMBER_INPUT_MAX_RATE: "$[[ inputs.max-rate ]]"
    COMBER_INPUT_LAMBDA: "$[[ inputs.lambda ]]"
    COMBER_INPUT_WORKERS: "$[[ inputs.workers ]]"
    COMBER_INPUT_MAX_COST: "$[[ inputs.max-cost ]]"
    COMBER_INPUT_CONCURRENCY: "$[[ inputs.concurrency ]]"
    COMBER_INPUT_BROWSER: "$[[ inputs.browser ]]"
    COMBER_INPUT_VIEWPORT: "$[[ inputs.viewport ]]"
    COMBER_INPUT_PLATFORM: "$[[ inputs.platform ]]"
    COMBER_INPUT_APP: "$[[ inputs.app ]]"
    COMBER_INPUT_DEVICE: "$[[ inputs.device ]]"
    COMBER_INPUT_DEEPLINKS: "$[[ inputs.deeplinks ]]"
    COMBER_INPUT_TRANSPORT: "$[[ inputs.transport ]]"
    COMBER_INPUT_FLOWS: "$[[ inputs.flows ]]"
    COMBER_INPUT_DEVICE_WAIT_MS: "$[[ inputs.device-wait-ms ]]"
    COMBER_INPUT_DEVICE_TIMEOUT_MS: "$[[ inputs.device-timeout-ms ]]"
    COMBER_INPUT_APP_PATH: "$[[ inputs.app-path ]]"
    COMBER_INPUT_APP_ARGS: "$[[ inputs.app-args ]]"
    COMBER_INPUT_BUNDLE_ID: "$[[ inputs.bundle-id ]]"
    COMBER_INPUT_PROCESS_NAME: "$[[ inputs.process-name ]]"
    COMBER_INPUT_PROCESS_ID: "$[[ inputs.process-id ]]"
    COMBER_INPUT_WINDOW_TITLE: "$[[ inputs.window-title ]]"
    COMBER_INPUT_AUTOMATION_BACKEND: "$[[ inputs.automation-backend ]]"
    COMBER_INPUT_DRY_RUN: "$[[ inputs.dry-run ]]"
    COMBER_INPUT_CONFIG: "$[[ inputs.config ]]"
    COMBER_INPUT_PROFILE: "$[[ inputs.profile ]]"
    COMBER_INPUT_PR_COMMENT: "$[[ inputs.pr-comment ]]"
    COMBER_INPUT_WAIT_SECONDS: "$[[ inputs.wait-seconds ]]"
    COMBER_INPUT_AWS_ROLE: "$[[ inputs.aws-role ]]"
    COMBER_INPUT_AWS_REGION: "$[[ inputs.aws-region ]]"
    COMBER_INPUT_API_TOKEN: "$[[ inputs.api-token ]]"
    COMBER_INPUT_ANTHROPIC_API_KEY: "$[[ inputs.anthropic-api-key ]]"
    COMBER_INPUT_SINK_FILE: "$[[ inputs.sink-file ]]"
    COMBER_INPUT_SINK_DIR: "$[[ inputs.sink-dir ]]"
    COMBER_INPUT_SINK_URL: "$[[ inputs.sink-url ]]"
    COMBER_INPUT_SINK_TOKEN: "$[[ inputs.sink-token ]]"
  script:
    - |
      set +e
      (
        set -e
        url="$COMBER_INPUT_COMBER_URL"
        case $url in *//gitlab-ci-token:@*) url="${url%%:@*}:$CI_JOB_TOKEN@${url#*:@}" ;; esac
        comber=$(mktemp -d)
        trap 'rm -rf "$comber"' EXIT
        git -C "$comber" init --quiet
        git -C "$comber" fetch --quiet --depth 1 -- "$url" "$COMBER_INPUT_COMBER_REF"
        git -C "$comber" checkout --quiet FETCH_HEAD
        if [ -z "${CHROME_PATH:-}${COMBER_INPUT_BROWSER:-}${COMBER_INPUT_PLATFORM:-}" ]; then
          # Comber's lock file pins a browser for Linux x64, and the tool that downloads one for other machines.
          (cd "$comber" && npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error)
          [ "$(uname -sm)" = "Linux x86_64" ] || node "$comber/dist/cli.js" install-browsers --with-deps
        fi
        # Artifacts are collected from here. gitlab-ci-local's shell executor names a folder of the image instead.
        export CI_PROJECT_DIR="$PWD"
        cd -- "$COMBER_INPUT_WORKING_DIRECTORY"
        node "$comber/dist/cli.js" gitlab
      )
      comber_status=$?
      set -e
      [ "$comber_status" = 0 ] || exit "$comber_status"
  artifacts:
    when: always
    paths:
      - $[[ inputs.out ]]
    reports:
      junit: $[[ inputs.out ]]/junit.xml
      codequality: $[[ inputs.out ]]/code-quality.json
