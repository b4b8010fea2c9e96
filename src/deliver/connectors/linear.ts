import { createHash } from 'node:crypto';
import { clip } from '../../model/clip.ts';
import type { RunRecord } from '../../model/connector.ts';
import { refuse } from '../../model/errors.ts';
import type { Finding } from '../../model/finding.ts';
import { fingerprintOf, nameOfTarget } from '../../model/merged-targets.ts';
import { groupFindings } from '../../report/counts.ts';
import { fullFinding } from '../../report/markdown-finding.ts';
import { code } from '../../report/markdown-text.ts';
import { plainText } from '../../report/plain-text.ts';
import { count } from '../../report/wording.ts';
import { quote } from '../../settings/parse-value.ts';
import type { Prepare } from './context.ts';
import { endpoint, requiredVariable, textSetting, variable } from './context.ts';
import { connectLinear } from './linear-api.ts';

const API = 'https://api.linear.app/graphql';
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const PAGE = 50;
const MAX_ISSUES_A_RUN = 20;
const LONGEST_TITLE = 200;

const FIND = `query($filter: IssueFilter) { issues(filter: $filter, first: ${PAGE}, includeArchived: true) { nodes { id description } } }`;
const CREATE = 'mutation($input: IssueCreateInput!) { issueCreate(input: $input) { success } }';

/**
 * Linear takes an id in the form of a UUID v4. One made from the finding cannot be filed twice, even by two runs at
 * once.
 */
function issueId(teamId: string, key: string): string {
  const hash = createHash('sha256').update(`comber ${teamId.toLowerCase()} ${key}`).digest('hex');
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** An unnamed target is named after its URL, which changes with each preview, so its key is the bare signature. */
function keyOf(finding: Finding, { targets }: RunRecord): string {
  const isNameless = targets?.some(({ name, target }) => name === finding.target && name === nameOfTarget(target));
  return isNameless ? finding.signature : fingerprintOf(finding);
}

/** An issue under the bare signature, as from a run of one target, stands for every target unless it names one. */
function coversTarget(description: string, { target }: Finding): boolean {
  return (/^\S+ \S+ of `([^`\s]+)`/.exec(description)?.[1] ?? target) === target;
}

function issueText(finding: Finding, { target, targets, commit }: RunRecord): { title: string; description: string } {
  const { address, spec } = targets?.find(({ name }) => name === finding.target)?.target ?? target;
  const origin = `Comber found this on ${code(clip(address))}${commit ? ` at ${code(commit)}` : ''}${spec ? `, with the spec ${code(clip(spec))}` : ''}.`;
  return {
    title: clip(plainText(`${finding.kind}: ${finding.message}`), LONGEST_TITLE),
    description: `${fullFinding(finding)}\n\n${origin} Its signature is ${code(finding.signature)}.`,
  };
}

export const prepare: Prepare = ({ settings, env, signal }) => {
  const key = requiredVariable(env, 'COMBER_LINEAR_API_KEY');
  const url = endpoint(variable(env, 'COMBER_LINEAR_API_URL') ?? API, 'COMBER_LINEAR_API_URL');
  const teamId = textSetting(settings, 'teamId') ?? '';
  if (!UUID.test(teamId)) refuse(`"teamId" cannot be ${quote(teamId)}. Expected the team's UUID.`);
  const projectId = textSetting(settings, 'projectId');
  const labelIds = settings.labelIds && [settings.labelIds].flat();

  const request = connectLinear(url, key, signal);
  /** The descriptions of those that exist, by id. */
  const filed = async (ids: string[]): Promise<Map<string, string>> => {
    const found = new Map<string, string>();
    while (ids.length) {
      const filter = { id: { in: ids.splice(0, PAGE) } };
      const { issues } = await request<{ issues: { nodes: { id: string; description: string | null }[] } }>(FIND, {
        filter,
      });
      for (const { id, description } of issues.nodes) found.set(id, description ?? '');
    }
    return found;
  };
  const create = async (id: string, text: object): Promise<void> => {
    const input = { id, teamId, projectId, labelIds, ...text };
    try {
      const { issueCreate } = await request<{ issueCreate: { success: boolean } }>(CREATE, { input });
      if (!issueCreate.success) throw new Error('Linear did not create the issue.');
    } catch (error) {
      // Another run may have filed it just now.
      if (!(await filed([id])).size) throw error;
    }
  };

  return async (record) => {
    const withWarnings = settings.on === 'warn' || settings.on === 'always';
    const findings = groupFindings(record).new.filter(({ severity }) => withWarnings || severity === 'fail');
    const pending = new Map(findings.map((finding) => [issueId(teamId, keyOf(finding, record)), finding]));
    const bareId = ({ signature }: Finding): string => issueId(teamId, signature);
    const existing = await filed([...new Set([...pending.keys(), ...findings.map(bareId)])]);
    for (const [id, finding] of pending) {
      const bare = existing.get(bareId(finding));
      if (existing.has(id) || (bare !== undefined && coversTarget(bare, finding))) pending.delete(id);
    }
    for (const [id, finding] of [...pending].slice(0, MAX_ISSUES_A_RUN)) await create(id, issueText(finding, record));
    const left = pending.size - MAX_ISSUES_A_RUN;
    if (left > 0)
      throw new Error(`A run files at most ${MAX_ISSUES_A_RUN} issues, which left ${count(left, 'finding')} unfiled.`);
  };
};
