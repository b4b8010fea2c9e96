# For protected Vercel previews. This event runs the default branch's copy of the workflow, which a fork cannot edit.
name: Comber
on:
  repository_dispatch:
    types: [vercel.deployment.success, vercel.deployment.ignored, vercel.deployment.skipped]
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
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    steps:
      # The deployed commit's files give the source lines. Run nothing from them: they may be a fork's.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.client_payload.git.sha }}
          persist-credentials: false
      - uses: YOUR_ORG/comber@v1
        with:
          host: vercel
          strict: true
        env:
          VERCEL_AUTOMATION_BYPASS_SECRET: ${{ secrets.VERCEL_AUTOMATION_BYPASS_SECRET }}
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
