# Crawls each commit of main, keeps the run records on the branch comber-history, and publishes them on GitHub Pages.
#
# WARNING: a Pages site is public, even that of a private repository, unless GitHub Enterprise Cloud restricts it.
# This one names your app's paths and error messages. It also replaces any other Pages site of the repository.
#
# First, under Settings > Pages, set the source to "GitHub Actions".
name: Comber history
on:
  push:
    branches: [main]
# Each run adds to the records of the one before it.
concurrency: comber-history
jobs:
  crawl:
    runs-on: ubuntu-latest
    permissions:
      actions: read # the baseline
      checks: write
      contents: read
    env:
      COMBER_SINK_FILE: comber-record.jsonl
    steps:
      - uses: actions/checkout@v5
      - run: npm ci && npm run build
      - run: npm start > "$RUNNER_TEMP/app.log" 2>&1 &
      - uses: YOUR_ORG/comber@v1
        with:
          url: http://localhost:3000
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: comber-record
          path: comber-record.jsonl
  # A job of its own, so that the app's code never runs with the right to push.
  publish:
    needs: crawl
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write # the branch of records
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          path: records
      - uses: actions/checkout@v5
        with:
          repository: YOUR_ORG/comber # a private one needs a `token` that can read it
          ref: v1
          path: comber-cli
      - uses: actions/download-artifact@v5
        with:
          name: comber-record
      - name: Keep the record
        working-directory: records
        run: |
          if [ -n "$(git ls-remote --heads origin comber-history)" ]; then
            git fetch --depth 1 origin comber-history
            git switch --create comber-history FETCH_HEAD
          else
            git switch --orphan comber-history
          fi
          # A file for each month, as GitHub refuses one of over 100 MB.
          cat ../comber-record.jsonl >> "$(date -u +%Y-%m).jsonl"
          git add --all
          git -c user.name=Comber -c user.email=comber@example.com commit --message "Add the run of $GITHUB_SHA"
          git push origin comber-history
      - run: node comber-cli/dist/cli.js history records --out site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
        id: pages
