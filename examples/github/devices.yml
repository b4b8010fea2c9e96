# Web, API and device targets in one comment. The config is examples/devices.config.json, and docs/runners.md has the pools.
name: Comber
on:
  pull_request:
  push:
    branches: [main] # stores the baseline
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write
  contents: read
  pull-requests: write
jobs:
  build:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: make dist/shop
      - uses: actions/upload-artifact@v5
        with:
          name: linux-app
          path: dist/shop
  comber:
    needs: build
    uses: YOUR_ORG/comber/.github/workflows/comber.yml@v1
    with:
      url: https://preview.example.com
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
