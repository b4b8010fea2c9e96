import { type GitHub, withRetries } from '../../deliver/github/client.ts';
import type { RunOptions } from '../../run/run-context.ts';
import { containsCommit } from './api.ts';
import type { PullPayload, Trigger } from './event.ts';
import type { Log } from './log.ts';

/** The commit under test, with its pull request and origin. */
export interface CommitUnderTest {
  sha?: string;
  pull?: number;
  /** Where it is not the default branch. */
  branch?: string;
  /** The pull request's base, else the default branch. */
  base?: string;
  /** `unknown` is treated as a fork's. */
  origin: 'own' | 'fork' | 'unknown';
  onDefaultBranch: boolean;
}

const PAGES_OF_PULLS = 3;

function isOwn({ head, base }: PullPayload): boolean {
  // A deleted fork has no repository.
  return !!head.repo && head.repo.id === base.repo.id;
}

function ofPull(pull: PullPayload, sha = pull.head.sha): CommitUnderTest {
  const origin = isOwn(pull) ? 'own' : 'fork';
  return { sha, pull: pull.number, branch: pull.head.ref, base: pull.base.ref, origin, onDefaultBranch: false };
}

/** GitHub may not associate a fork's commit with its pull request. */
async function pullWithHead({ api, repo }: GitHub, sha: string): Promise<PullPayload | undefined> {
  const query = { ...repo, state: 'open', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  let pages = 0;
  for await (const { data } of api.paginate.iterator(api.rest.pulls.list, query)) {
    const pull = data.find(({ head }) => head.sha === sha);
    if (pull || ++pages === PAGES_OF_PULLS) return pull;
  }
  return undefined;
}

async function openPullOf(github: GitHub, sha: string): Promise<PullPayload | undefined> {
  const { api, repo } = github;
  const query = { ...repo, commit_sha: sha, per_page: 100 };
  const pulls = await api.paginate(api.rest.repos.listPullRequestsAssociatedWithCommit, query);
  const rank = (pull: PullPayload): number => (isOwn(pull) ? 0 : 1) + (pull.head.sha === sha ? 0 : 2);
  return pulls.filter(({ state }) => state === 'open').sort((a, b) => rank(a) - rank(b))[0];
}

async function ofCommit(github: GitHub, sha: string, { defaultBranch: base, ref }: Trigger): Promise<CommitUnderTest> {
  const [onDefaultBranch, associated] = await Promise.all([
    !ref && !!base && containsCommit(github, `refs/heads/${base}`, sha),
    openPullOf(github, sha),
  ]);
  if (onDefaultBranch) return { sha, base, origin: 'own', onDefaultBranch };
  if (ref) return { ...(associated ? ofPull(associated, sha) : { sha, base, onDefaultBranch }), origin: 'own' };
  const pull = associated ?? (await pullWithHead(github, sha));
  if (pull) return ofPull(pull, sha);
  const branches = await github.api.rest.repos.listBranchesForHeadCommit({ ...github.repo, commit_sha: sha });
  const branch = branches.data[0]?.name;
  return { sha, branch, base, origin: branch ? 'own' : 'unknown', onDefaultBranch };
}

async function ofNumber(github: GitHub, number: number, trigger: Trigger): Promise<CommitUnderTest> {
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: number });
  const named = ofPull(data);
  // A workflow that is started by hand runs at its branch's commit, and a deploy has a commit of its own.
  const sha = trigger.ref ? undefined : trigger.sha;
  if (!sha || sha === named.sha) return named;
  const { origin } = trigger.pull ? ofPull(trigger.pull) : await ofCommit(github, sha, trigger);
  return { ...named, sha, origin: named.origin === 'own' ? origin : named.origin };
}

/** On a deploy's event, GitHub's variables name the default branch whatever was deployed. */
export function branchUnderTest(underTest: CommitUnderTest): Pick<RunOptions, 'branch' | 'pullRequest'> {
  return { branch: underTest.onDefaultBranch ? underTest.base : underTest.branch, pullRequest: underTest.pull };
}

export async function findCommitUnderTest(
  github: GitHub,
  trigger: Trigger,
  given: number | undefined,
  log: Log,
): Promise<CommitUnderTest> {
  const { sha, pull, ref, defaultBranch: base } = trigger;
  const number = given ?? trigger.pullNumber;
  if (pull && (!number || number === pull.number)) return ofPull(pull);
  if (!number && ref === `refs/heads/${base}`) return { sha, base, origin: 'own', onDefaultBranch: true };
  const found = await log.attempt('The pull request was not looked up', 'pull-requests: read', () =>
    withRetries(github, async () => {
      if (number) return ofNumber(github, number, trigger);
      return sha ? ofCommit(github, sha, trigger) : undefined;
    }),
  );
  return found ?? { sha, pull: number, base, origin: ref && !number ? 'own' : 'unknown', onDefaultBranch: false };
}
