import { VERSION } from '../../model/version.ts';
import { CONFIG_FILE } from '../../settings/config-file.ts';
import type { Project } from './repository.ts';
import { expression, type Setup } from './setups.ts';

const IS_FORK =
  'github.event.pull_request.head.repo.fork && github.event.pull_request.head.repo.id != github.event.repository.id';

export const ACTION_TAG = `v${Math.max(1, Number.parseInt(VERSION, 10))}`;

/** Each line starts a new one. */
function indented(depth: number, lines: readonly string[] = []): string {
  return lines.map((line) => `\n${line.replace(/^/gm, '  '.repeat(depth))}`).join('');
}

export function githubWorkflow(copy: string, setup: Setup, { folder, branch }: Project): string {
  const { announced, permissions, steps, inputs, env } = setup;
  const action = `${copy}@${ACTION_TAG}`;
  const events = announced ? [announced.on] : ['pull_request:', `push:\n  branches: [${JSON.stringify(branch)}]`];
  const job = announced
    ? [`if: github.event_name == 'merge_group' || (${announced.when})`]
    : [
        "# A fork's run cannot post a check, so there the job itself has the check's name.",
        `name: ${expression(`${IS_FORK} && 'Comber' || 'Crawl'`)}`,
        "if: github.event_name != 'issue_comment'",
        `concurrency:\n  group: comber-${expression('github.ref')}\n  cancel-in-progress: true`,
      ];
  const checkout = announced
    ? "# The deployed commit's files give the config and the source lines. Run nothing from them: they may be a fork's."
    : '# Annotations go on the head commit, so build that and not the merge.';
  const config = folder ? [`config: ${JSON.stringify(`${folder}/${CONFIG_FILE}`)}`] : [];
  return `# Crawls each preview, and tells its pull request what it broke.
# ${setup.summary}
name: Comber
on:${indented(1, events)}
  merge_group:
  issue_comment:
    types: [edited] # a tick in the comment
permissions:
  actions: read # the baseline
  checks: write # the check and its annotations
  contents: read
  pull-requests: write # the comment${indented(1, permissions)}
jobs:
  comber:${indented(2, job)}
    runs-on: ubuntu-latest
    steps:
      ${checkout}
      - uses: actions/checkout@v5
        with:
          ref: ${expression(announced?.sha ?? 'github.event.pull_request.head.sha')}
          persist-credentials: false${indented(3, steps)}
      # Comber is not published: this has to name your own copy of its repository.
      - uses: ${action}
        with:${indented(5, [...inputs, 'strict: true # a new fail turns the check red', ...config])}
        env:${indented(5, env)}
          COMBER_HEADERS: ${expression('secrets.COMBER_HEADERS')} # optional, for a protected preview
  # Turns the check green when someone with write access ticks a fail in the comment. It crawls nothing.
  accept:
    if: startsWith(github.event.comment.body, '<!-- comber ')
    runs-on: ubuntu-latest
    concurrency: comber-accept-${expression('github.event.comment.id')}
    permissions:
      actions: write # re-runs the failed job
      checks: write
      contents: read
      pull-requests: write
    steps:
      - uses: ${action}
`;
}
