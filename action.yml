# Written by scripts/generate-reference.mjs from src/ci/github/manifest.ts. Edit that, then run the script.
name: Comber
description: Uses every safe control of a preview deploy, and tells the pull request what it broke
branding:
  icon: search
  color: blue
runs:
  using: node24
  main: dist/action.js
# A blank input is unset, so that the config file holds.
inputs:
  url:
    description: "The URL at which the crawl starts"
  out:
    description: "The folder for the result, report and plan (default: runs/RUN_ID)"
  strict:
    description: "Exit with 1 when there is a new fail"
  screenshots:
    description: "Save screenshots, which cannot be redacted"
  openapi:
    description: "Check the API that this OpenAPI or Swagger spec describes"
  graphql:
    description: "Check the GraphQL API at this URL"
  har:
    description: "Check the API that this HAR capture recorded"
  api-base:
    description: "Where the API runs (default: the url). A bare origin gets the spec's base path"
  seed:
    description: "A JSON file of values for API operations"
  baseline:
    description: "The result.json, or the run's folder, to compare with. If there is none, all is new"
  baseline-url:
    description: "The base deploy, which is crawled and compared with in place of a stored baseline"
  commit:
    description: "The commit that is deployed, to name in reports"
  source-maps:
    description: "A folder with the deploy's source maps, where it does not serve them"
  changed-since:
    description: "Say which of the lines that changed since this git ref the crawl ran"
  diff:
    description: "As changedSince, for the lines of this unified diff"
  only-changed:
    description: "Test only the pages and controls that ran a changed file in the baseline"
  code-coverage:
    description: "Record which source files run. auto does so if the start page's scripts name source maps (default: auto)"
  junit:
    description: "Write a JUnit report to this file"
  code-quality:
    description: "Write a GitLab Code Quality report to this file"
  sarif:
    description: "Write a SARIF report to this file"
  lcov:
    description: "Write the coverage of the changed lines, as LCOV, to this file"
  include:
    description: "Open only the pages that match (one to a line)"
  exclude:
    description: "Never open the pages that match (one to a line)"
  cross-origin:
    description: "Follow links to other origins"
  external-links:
    description: "Check that links to other sites answer"
  samples:
    description: "How many to try of pages or rows that repeat (default: 3)"
  near-dup:
    description: "How alike two states must be to count as one; 1 is identical (default: 1)"
  allow-writes:
    description: "Let writes reach the target and the allowed hosts; for disposable data only"
  allow-reads:
    description: "Treat matching requests as reads, such as 'POST /api/search' or the server action 'ACTION getReport' (one to a line)"
  allow-requests:
    description: "Let matching requests through, such as 'POST /api/*/filter' or 'WS /live' (one to a line)"
  allow-controls:
    description: "Use the controls that have this whole name, such as 'Cancel', although it suggests harm (one to a line)"
  allow-hosts:
    description: "Treat this host as the app's own, and reach it even if it is private (one to a line)"
  storage-state:
    description: "A Playwright storage state file with the login of a test account"
  login:
    description: "Log in with SYNTH_EMAIL and SYNTH_PW, from this page with a login form or a sign-in link"
  login-steps:
    description: "Log in by this step file"
  steps:
    description: "Also crawl the state that this step file leads to"
  max-ms:
    description: "Stop after this many milliseconds (default: 300000)"
  max-states:
    description: "Stop after this many states (default: 10000)"
  max-actions:
    description: "Stop after this many actions (default: 50000)"
  max-per-state:
    description: "The most actions in one state (default: 1000)"
  max-regotos:
    description: "The most reloads for one state (default: 50)"
  llm:
    description: "Let Claude order actions, fill forms that refuse our values, and explain findings"
  model:
    description: "The Claude model for llm (default: claude-sonnet-5-6)"
  max-tokens:
    description: "The most tokens that llm may use in a run, all shards together (default: 100000)"
  max-rate:
    description: "The most requests a second to the target, from all workers together"
  lambda:
    description: "Spread the crawl over this Lambda function"
  workers:
    description: "The most Lambda invocations at once (default: 20)"
  max-cost:
    description: "The most to spend on Lambda, in US dollars. The rest of the crawl runs locally (default: 1)"
  concurrency:
    description: "How many pages work at once (default: more while the processor has room, up to 16; 4 in each Lambda worker)"
  browser:
    description: "The executable of Chrome, Edge or Chromium"
  viewport:
    description: "The size of the page (default: 1280x800)"
  platform:
    description: "android or ios for a mobile app (default: android); windows, macos or linux for a desktop one (default: this machine's)"
  app:
    description: "The mobile app's id, or an .apk or .app to install"
  device:
    description: "The id or name of the device (default: a free one that is running)"
  deeplinks:
    description: "A link to start from as well (one to a line)"
  transport:
    description: "adb or maestro (default: maestro for iOS or with a flow, else adb)"
  flows:
    description: "A Maestro flow whose assertions must hold (one to a line)"
  device-wait-ms:
    description: "How long to wait for a device that another run has (default: 600000)"
  device-timeout-ms:
    description: "How long the app may take over one action before it counts as frozen (default: 30000)"
  app-path:
    description: "The program or .app to launch"
  app-args:
    description: "An argument for that program (one to a line)"
  bundle-id:
    description: "The bundle id of the macOS app to launch"
  process-name:
    description: "The name of the running process to attach to"
  process-id:
    description: "The id of the running process to attach to"
  window-title:
    description: "The title of the window to attach to, or a part of it"
  automation-backend:
    description: "The platform's own: uia, accessibility or atspi"
  dry-run:
    description: "List the controls in view, and use none"
  config:
    description: "The config file (default: comber.config.json, if there is one)"
  profile:
    description: "The config's profile to use (default: its defaultProfile)"
  pr-comment:
    description: "Keep one comment on the change up to date (default: true)"
  wait-seconds:
    description: "How long to wait for the preview to answer (default: 120)"
  name:
    description: "Keeps this run's comment and baseline apart from those of other targets"
  aws-role:
    description: "The ARN of an AWS role for Lambda, assumed with the job's OIDC token"
  aws-region:
    description: "The AWS region of the Lambda function"
  api-token:
    description: "The API's token"
  anthropic-api-key:
    description: "The key for llm"
  sink-file:
    description: "Append a record of the run to this JSONL file"
  sink-dir:
    description: "Copy the run's screenshots into this folder"
  sink-url:
    description: "POST a record of the run to this URL"
  sink-token:
    description: "The bearer token for sink-url"
  github-token:
    description: "Posts the check and the comment, and reads the baseline"
    default: "${{ github.token }}"
  host:
    description: "Crawl only this host's deploys, under one check name: vercel, netlify, cloudflare-pages, render, railway or any"
  project:
    description: "Crawl only the deploys of this project, site or service"
  pr-number:
    description: "The pull request to report on (default: the event's)"
  matrix-index:
    description: "Keeps the jobs of a matrix apart when they have no name; leave it as it is"
    default: "${{ strategy.job-index }}"
  self-hosted-forks:
    description: "Run a fork's commit on self-hosted runners too"
  stage:
    description: "For the reusable workflow. Which job this is: plan, crawl or merge"
  checkout:
    description: "For the reusable workflow. The folder of the app's checkout"
  plan:
    description: "For the reusable workflow. The plan job's output"
  job:
    description: "For the reusable workflow. The crawl job's number in the plan"
  crawl-result:
    description: "For the reusable workflow. How the crawl jobs ended"
  storage-state-json:
    description: "For the reusable workflow. The text of a storage state file"
  targets:
    description: "For the reusable workflow. The profiles to run, in place of the config's targets (one to a line)"
  runs-on:
    description: "For the reusable workflow. The runner labels for web and API targets that name none (one to a line)"
  artifact:
    description: "For the reusable workflow. The artifact or job with the built app, for device targets that name none"
outputs:
  exit-code:
    description: "0: passed. 1: strict met a new fail. 2: the app could not be tested"
  fails:
    description: "How many fails there are, new or not"
  warnings:
    description: "How many warnings there are, new or not"
  new-fails:
    description: "How many fails are new"
  new-warnings:
    description: "How many warnings are new"
  fixed:
    description: "How many of the baseline's findings are fixed"
  changes:
    description: "How many changes from the baseline there are, apart from ignored ones"
  report-path:
    description: "The path of report.html"
  result-path:
    description: "The path of result.json"
  plan:
    description: "For the reusable workflow. What its jobs have to agree on"
  matrix:
    description: "For the reusable workflow. Its crawl jobs"
