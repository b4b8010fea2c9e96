# For an app with no preview deploys: the job starts it. A push to main stores the baseline.
name: Comber
on:
  pull_request:
  push:
    branches: [main]
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write
  contents: read
  pull-requests: write
jobs:
  comber:
    if: github.event_name != 'issue_comment'
    concurrency:
      group: comber-${{ github.ref }}
      cancel-in-progress: true
    runs-on: ubuntu-latest
    steps:
      # Annotations go on the head commit, so build that and not the merge.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.head.sha }}
      - run: npm ci && npm run build
      - run: npm start > "$RUNNER_TEMP/app.log" 2>&1 &
      - uses: YOUR_ORG/comber@v1
        id: comber
        with:
          url: http://localhost:3000
          strict: true
      - if: ${{ !cancelled() }}
        run: echo "New fails - $NEW_FAILS"
        env:
          NEW_FAILS: ${{ steps.comber.outputs.new-fails }}
  # Turns the check green when someone with write access ticks a fail in the comment. It crawls nothing.
  accept:
    if: startsWith(github.event.comment.body, '<!-- comber ')
    runs-on: ubuntu-latest
    concurrency: comber-accept-${{ github.event.comment.id }}
    permissions:
      actions: write # re-runs the failed job
      checks: write
      contents: read
      pull-requests: write
    steps:
      - uses: YOUR_ORG/comber@v1
