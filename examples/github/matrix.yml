# Each target of comber.config.json runs on its own runners, in as many jobs as it has shards.
name: Comber
on:
  deployment_status:
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write
  contents: read
  pull-requests: write
jobs:
  comber:
    if: github.event.deployment_status.state == 'success'
    uses: YOUR_ORG/comber/.github/workflows/comber.yml@v1
    with:
      strict: true
    secrets:
      COMBER_API_TOKEN: ${{ secrets.COMBER_API_TOKEN }}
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
