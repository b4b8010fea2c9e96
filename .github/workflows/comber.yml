# Runs each target of comber.config.json on its own runners, and gives one verdict. See docs/github.md.
# It names no permissions: a called workflow that asks for more than its caller grants does not start.
name: Comber
on:
  workflow_call:
    inputs:
      url: { type: string, description: "The deploy's URL (default: the event's, the config's or the commit's)" }
      config: { type: string, description: "The config file (default: comber.config.json, if there is one)" }
      targets: { type: string, description: "The profiles to run, one to a line, in place of the config's targets" }
      name: { type: string, description: "Keeps the check, comment and baseline apart from those of another call" }
      login: { type: string, description: "Log in from this page, with the secrets SYNTH_EMAIL and SYNTH_PW" }
      login-steps: { type: string, description: "Log in by this step file" }
      steps: { type: string, description: "Also crawl the state that this step file leads to" }
      strict: { type: boolean, description: "Fail when there is a new fail" }
      wait-seconds: { type: number, default: 120, description: "How long to wait for the preview" }
      pr-comment: { type: boolean, default: true, description: "Keep one comment on the pull request up to date" }
      pr-number: { type: string, description: "The pull request to report on (default: the event's)" }
      runs-on:
        type: string
        default: ubuntu-latest
        description: The runner label for the plan, the merge, and web and API targets that name none
      artifact:
        { type: string, description: "This run's artifact with the built app, for device targets that name none" }
      self-hosted-forks: { type: boolean, description: "Run a fork's commit on self-hosted runners too" }
      timeout-minutes: { type: number, default: 30, description: "The longest that a crawl job or the merge may run" }
      llm: { type: boolean, description: "Let Claude help. Needs the secret ANTHROPIC_API_KEY" }
      lambda: { type: string, description: "Spread each crawl over this Lambda function" }
      workers: { type: number, description: "The most Lambda invocations at once, for each job" }
      max-cost: { type: string, description: "The most to spend on Lambda in each job, in US dollars" }
      aws-role: { type: string, description: "The ARN of an AWS role for Lambda. Needs id-token: write" }
      aws-region: { type: string, description: "The AWS region of the Lambda function" }
      comber-repository: { type: string, description: "Where the action lives (default: this workflow's repository)" }
      comber-ref: { type: string, description: "The action's tag or commit (default: this workflow's commit)" }
    secrets:
      COMBER_REPOSITORY_TOKEN: { description: "Reads the action's repository, if that is private" }
      COMBER_HEADERS: { description: Headers for the targets }
      COMBER_BASIC_AUTH: { description: "user:password for the targets" }
      COMBER_STORAGE_STATE_JSON: { description: The text of a storage state file }
      SYNTH_EMAIL: { description: "The test account's e-mail address or user name" }
      SYNTH_PW: { description: "The test account's password" }
      SYNTH_TOTP_SECRET: { description: "The test account's secret for one-time codes" }
      VERCEL_AUTOMATION_BYPASS_SECRET: { description: Opens a protected Vercel preview }
      COMBER_API_TOKEN: { description: "An API's token" }
      ANTHROPIC_API_KEY: { description: The key for llm }
      COMBER_API_KEY: { description: "An API's key" }
      COMBER_API_AUTH_PROFILES: { description: "An API's roles and their tokens" }
      COMBER_BASELINE_HEADERS: { description: Headers for the deploy at baselineUrl }
      COMBER_BASELINE_BASIC_AUTH: { description: "user:password for the deploy at baselineUrl" }
      COMBER_BASELINE_SYNTH_EMAIL: { description: The test account on the deploy at baselineUrl }
      COMBER_BASELINE_SYNTH_PW: { description: Its password }
      COMBER_BASELINE_SYNTH_TOTP_SECRET: { description: Its secret for one-time codes }
      COMBER_BASELINE_API_TOKEN: { description: The token of the API at baselineUrl }
      COMBER_BASELINE_API_KEY: { description: Its key }
      COMBER_BASELINE_API_AUTH_PROFILES: { description: Its roles and their tokens }
      COMBER_SLACK_WEBHOOK_URL: { description: For the slack connector }
      COMBER_DISCORD_WEBHOOK_URL: { description: For the discord connector }
      COMBER_LINEAR_API_KEY: { description: For the linear connector }
      COMBER_WEBHOOK_URL: { description: For the webhook connector }
      COMBER_WEBHOOK_TOKEN: { description: For the webhook connector }
      COMBER_SINK_URL: { description: Gets a record of the run }
      COMBER_SINK_TOKEN: { description: The bearer token for COMBER_SINK_URL }
    outputs:
      exit-code:
        description: "0: passed. 1: strict met a new fail. 2: something could not be tested"
        value: ${{ jobs.merge.outputs.exit-code }}
      new-fails:
        description: How many fails are new
        value: ${{ jobs.merge.outputs.new-fails }}
      changes:
        description: How many changes from the baseline there are, apart from ignored ones
        value: ${{ jobs.merge.outputs.changes }}

jobs:
  plan:
    runs-on: >-
      ${{ github.event.pull_request.head.repo.id != github.event.pull_request.base.repo.id
      && !inputs.self-hosted-forks && 'ubuntu-latest' || inputs.runs-on }}
    timeout-minutes: 70
    outputs:
      plan: ${{ steps.comber.outputs.plan }}
      matrix: ${{ steps.comber.outputs.matrix }}
    steps:
      - &get-comber
        name: Get Comber
        uses: actions/checkout@v5
        with:
          # The detour through JSON is for actionlint, which does not know these two yet.
          repository: >-
            ${{ inputs.comber-repository || fromJSON(toJSON(job)).workflow_repository || 'set the input comber-repository' }}
          ref: ${{ inputs.comber-ref || fromJSON(toJSON(job)).workflow_sha }}
          token: ${{ secrets.COMBER_REPOSITORY_TOKEN || github.token }}
          path: comber
          persist-credentials: false
      - &get-app
        name: Get the config and the source lines
        id: app
        uses: actions/checkout@v5
        with:
          # actions/checkout refuses a fork's commit on these two events. Its config would not be used.
          ref: >-
            ${{ (github.event_name == 'pull_request_target' && github.event.pull_request.head.repo.id != github.event.repository.id
            || github.event_name == 'workflow_run' && github.event.workflow_run.head_repository.id != github.event.repository.id)
            && github.sha || github.event.pull_request.head.sha || github.event.deployment.sha
            || github.event.client_payload.git.sha || github.event.workflow_run.head_sha || github.sha }}
          path: app
          persist-credentials: false
      - name: Plan
        id: comber
        uses: ./comber
        with:
          stage: plan
          checkout: app
          url: ${{ inputs.url }}
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          pr-number: ${{ inputs.pr-number }}
          wait-seconds: ${{ inputs.wait-seconds }}
          targets: ${{ inputs.targets }}
          runs-on: ${{ inputs.runs-on }}
          artifact: ${{ inputs.artifact }}
          self-hosted-forks: ${{ inputs.self-hosted-forks }}

  crawl:
    name: ${{ matrix.job.title }}
    needs: plan
    if: needs.plan.outputs.matrix
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(needs.plan.outputs.matrix || '[{}]') }}
    runs-on: ${{ matrix.job.labels }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    steps:
      - *get-comber
      - *get-app
      - name: Get the built app
        if: matrix.job.artifact
        uses: actions/download-artifact@v6
        with:
          name: ${{ matrix.job.artifact }}
          path: app/.comber-artifact
      - name: Crawl
        uses: ./comber
        with:
          stage: crawl
          checkout: app
          plan: ${{ needs.plan.outputs.plan }}
          job: ${{ matrix.job.number }}
          url: ${{ inputs.url }}
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          pr-number: ${{ inputs.pr-number }}
          wait-seconds: ${{ inputs.wait-seconds }}
          llm: ${{ inputs.llm || '' }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          lambda: ${{ inputs.lambda }}
          workers: ${{ inputs.workers || '' }}
          max-cost: ${{ inputs.max-cost }}
          aws-role: ${{ inputs.aws-role }}
          aws-region: ${{ inputs.aws-region }}
          login: ${{ inputs.login }}
          login-steps: ${{ inputs.login-steps }}
          steps: ${{ inputs.steps }}
          storage-state-json: ${{ secrets.COMBER_STORAGE_STATE_JSON }}
        env:
          COMBER_HEADERS: ${{ secrets.COMBER_HEADERS }}
          COMBER_BASIC_AUTH: ${{ secrets.COMBER_BASIC_AUTH }}
          SYNTH_EMAIL: ${{ secrets.SYNTH_EMAIL }}
          SYNTH_PW: ${{ secrets.SYNTH_PW }}
          SYNTH_TOTP_SECRET: ${{ secrets.SYNTH_TOTP_SECRET }}
          VERCEL_AUTOMATION_BYPASS_SECRET: ${{ secrets.VERCEL_AUTOMATION_BYPASS_SECRET }}
          COMBER_API_TOKEN: ${{ secrets.COMBER_API_TOKEN }}
          COMBER_API_KEY: ${{ secrets.COMBER_API_KEY }}
          COMBER_API_AUTH_PROFILES: ${{ secrets.COMBER_API_AUTH_PROFILES }}
          # Each crawl job compares its own share with the deploy at baselineUrl.
          COMBER_BASELINE_HEADERS: ${{ secrets.COMBER_BASELINE_HEADERS }}
          COMBER_BASELINE_BASIC_AUTH: ${{ secrets.COMBER_BASELINE_BASIC_AUTH }}
          COMBER_BASELINE_SYNTH_EMAIL: ${{ secrets.COMBER_BASELINE_SYNTH_EMAIL }}
          COMBER_BASELINE_SYNTH_PW: ${{ secrets.COMBER_BASELINE_SYNTH_PW }}
          COMBER_BASELINE_SYNTH_TOTP_SECRET: ${{ secrets.COMBER_BASELINE_SYNTH_TOTP_SECRET }}
          COMBER_BASELINE_API_TOKEN: ${{ secrets.COMBER_BASELINE_API_TOKEN }}
          COMBER_BASELINE_API_KEY: ${{ secrets.COMBER_BASELINE_API_KEY }}
          COMBER_BASELINE_API_AUTH_PROFILES: ${{ secrets.COMBER_BASELINE_API_AUTH_PROFILES }}

  merge:
    needs: [plan, crawl]
    if: ${{ !cancelled() }}
    runs-on: >-
      ${{ (fromJSON(needs.plan.outputs.plan || '{}').isOwn || inputs.self-hosted-forks)
      && inputs.runs-on || 'ubuntu-latest' }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    outputs:
      exit-code: ${{ steps.comber.outputs.exit-code }}
      new-fails: ${{ steps.comber.outputs.new-fails }}
      changes: ${{ steps.comber.outputs.changes }}
    steps:
      - *get-comber
      - *get-app
      - name: Merge and post
        id: comber
        if: ${{ !cancelled() }}
        uses: ./comber
        with:
          stage: merge
          checkout: ${{ steps.app.outcome == 'success' && 'app' || 'missing' }}
          plan: ${{ needs.plan.outputs.plan }}
          crawl-result: ${{ needs.crawl.result }}
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          pr-number: ${{ inputs.pr-number }}
          pr-comment: ${{ inputs.pr-comment }}
          strict: ${{ inputs.strict || '' }}
          login: ${{ inputs.login }}
          login-steps: ${{ inputs.login-steps }}
          steps: ${{ inputs.steps }}
          storage-state-json: ${{ secrets.COMBER_STORAGE_STATE_JSON }}
        # It replays the baseline's findings to tell which are fixed, so it logs in too.
        env:
          COMBER_HEADERS: ${{ secrets.COMBER_HEADERS }}
          COMBER_BASIC_AUTH: ${{ secrets.COMBER_BASIC_AUTH }}
          SYNTH_EMAIL: ${{ secrets.SYNTH_EMAIL }}
          SYNTH_PW: ${{ secrets.SYNTH_PW }}
          SYNTH_TOTP_SECRET: ${{ secrets.SYNTH_TOTP_SECRET }}
          VERCEL_AUTOMATION_BYPASS_SECRET: ${{ secrets.VERCEL_AUTOMATION_BYPASS_SECRET }}
          COMBER_API_TOKEN: ${{ secrets.COMBER_API_TOKEN }}
          COMBER_API_KEY: ${{ secrets.COMBER_API_KEY }}
          COMBER_API_AUTH_PROFILES: ${{ secrets.COMBER_API_AUTH_PROFILES }}
          COMBER_BASELINE_HEADERS: ${{ secrets.COMBER_BASELINE_HEADERS }}
          COMBER_BASELINE_BASIC_AUTH: ${{ secrets.COMBER_BASELINE_BASIC_AUTH }}
          COMBER_BASELINE_SYNTH_EMAIL: ${{ secrets.COMBER_BASELINE_SYNTH_EMAIL }}
          COMBER_BASELINE_SYNTH_PW: ${{ secrets.COMBER_BASELINE_SYNTH_PW }}
          COMBER_BASELINE_SYNTH_TOTP_SECRET: ${{ secrets.COMBER_BASELINE_SYNTH_TOTP_SECRET }}
          COMBER_BASELINE_API_TOKEN: ${{ secrets.COMBER_BASELINE_API_TOKEN }}
          COMBER_BASELINE_API_KEY: ${{ secrets.COMBER_BASELINE_API_KEY }}
          COMBER_BASELINE_API_AUTH_PROFILES: ${{ secrets.COMBER_BASELINE_API_AUTH_PROFILES }}
          COMBER_SLACK_WEBHOOK_URL: ${{ secrets.COMBER_SLACK_WEBHOOK_URL }}
          COMBER_DISCORD_WEBHOOK_URL: ${{ secrets.COMBER_DISCORD_WEBHOOK_URL }}
          COMBER_LINEAR_API_KEY: ${{ secrets.COMBER_LINEAR_API_KEY }}
          COMBER_WEBHOOK_URL: ${{ secrets.COMBER_WEBHOOK_URL }}
          COMBER_WEBHOOK_TOKEN: ${{ secrets.COMBER_WEBHOOK_TOKEN }}
          COMBER_SINK_URL: ${{ secrets.COMBER_SINK_URL }}
          COMBER_SINK_TOKEN: ${{ secrets.COMBER_SINK_TOKEN }}
