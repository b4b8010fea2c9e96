import { VERSION } from '../../model/version.ts';
import { CONFIG_FILE } from '../../settings/config-file.ts';

/** `folder` leads from the repository's root to the config, and is empty at the root. */
export function githubWorkflow(copy: string, folder: string): string {
  const config = folder && `\n          config: ${JSON.stringify(`${folder}/${CONFIG_FILE}`)}`;
  const action = `${copy}@v${Math.max(1, Number.parseInt(VERSION, 10))}`;
  return `# Crawls each preview deploy, and tells its pull request what it broke.
# A deploy of the default branch stores the baseline.
name: Comber
# Your host has to report its deploys to GitHub. If it does not, run on pull_request and on
# pushes to the default branch, start the app in a step, set "url", and change the first
# "if" below to: github.event_name != 'issue_comment'
on:
  deployment_status:
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write # the check and its annotations
  contents: read
  pull-requests: write # the comment
jobs:
  comber:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    steps:
      # Supplies the config, and the files for source lines.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Comber is not published: this has to name your own copy of its repository.
      - uses: ${action}
        with:
          strict: true # a new fail turns the check red${config}
          # url: http://localhost:3000
        # For a protected preview:
        # env:
        #   COMBER_HEADERS: \${{ secrets.COMBER_HEADERS }}
  # Turns the check green when someone with write access ticks a fail in the comment. It crawls nothing.
  accept:
    if: startsWith(github.event.comment.body, '<!-- comber ')
    runs-on: ubuntu-latest
    concurrency: comber-accept-\${{ github.event.comment.id }}
    permissions:
      actions: write # re-runs the failed job
      checks: write
      contents: read
      pull-requests: write
    steps:
      - uses: ${action}
`;
}

export function gitlabInclude(copy: string, folder: string): string {
  const directory = folder && `\n      working-directory: ${JSON.stringify(folder)}`;
  return `# Crawls each preview, and tells its merge request what it broke.
# The default branch's run gives the baseline.
# The note needs a token with the api scope in COMBER_GITLAB_TOKEN, masked and not protected.
include:
  # Comber is not published: "project" and "comber-url" have to name your own copy of its repository.
  - project: ${copy}
    ref: v${VERSION}
    file: gitlab-ci-template.yml
    inputs:
      # For a private copy: https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST/${copy}.git
      comber-url: $CI_SERVER_URL/${copy}.git
      stage: test # has to come after your deploy
      url: $PREVIEW_URL # or a pattern, such as https://$CI_COMMIT_REF_SLUG.preview.example.com
      strict: "true" # a new fail turns the job red${directory}
`;
}

/** It has no comments, which editors mark as errors in a .json file. The schema explains each key. */
export function config(schema: string): string {
  const content = { $schema: schema, exclude: [], profiles: { local: { url: 'http://localhost:3000' } } };
  return `${JSON.stringify(content, null, 2)}\n`;
}
