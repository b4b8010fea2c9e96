# For a host that reports its deploys to GitHub. A deploy of the default branch stores the baseline.
name: Comber
on:
  deployment_status:
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write
  contents: read
  deployments: read
  pull-requests: write
  statuses: read
jobs:
  comber:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: YOUR_ORG/comber@v1
        with:
          host: any
          strict: true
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
