import type { ConnectorContext, RunRecord } from '../../model/connector.ts';
import { refuse } from '../../model/errors.ts';
import type { Result } from '../../model/result.ts';
import { groupFindings } from '../../report/counts.ts';
import { plainText } from '../../report/plain-text.ts';
import { describeOld, verdictOf } from '../../report/verdict.ts';
import {
  clip,
  describeBaseline,
  describePlace,
  describeSource,
  formatNumber,
  shortCommit,
} from '../../report/wording.ts';
import { textSetting } from './context.ts';

const MAX_FINDINGS = 8;
const MAX_TARGETS = 6;
const LONGEST_PART = 140;
const LONGEST_MENTION = 500;

/** Neither service has an escape for a backtick within code. */
function code(text: string, longest = LONGEST_PART): string {
  return `\`${clip(plainText(text), longest).replaceAll('`', "'").trim() || '(empty)'}\``;
}

function describeTargets({ target, targets = [] }: Result): string {
  if (targets.length < 2) return `Target ${code(target.address)}`;
  const names = targets.slice(0, MAX_TARGETS).map(({ name }) => code(name, 30));
  return `Targets ${names.join(', ')}${targets.length > names.length ? ` and ${targets.length - names.length} more` : ''}`;
}

/**
 * A message in the markup that Slack and Discord share, with as many findings as `fits` allows.
 * Each paragraph is under 550 characters, with all foreign text as code.
 */
export function paragraphsOf(result: Result, fits: (paragraphs: string[]) => boolean): string[] {
  const { detail, caveats, untested } = verdictOf(result);
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const news = groupFindings(result).new;
  const findings = news.slice(0, MAX_FINDINGS).map(({ severity, kind, message, source, target, places: [place] }) => {
    const where = source ? ` in ${code(describeSource(source))}` : place ? ` at ${code(describePlace(place))}` : '';
    return `${severity === 'fail' ? 'Fail' : 'Warning'} ${code(kind, 40)}${target ? ` of ${code(target, 60)}` : ''}${where}\n${code(message)}`;
  });
  const facts = [
    `${describeTargets(result)}${result.commit ? ` at ${code(shortCommit(result.commit), 40)}` : ''}`,
    baseline && `Baseline ${code(baseline)}`,
    old && `Not new: ${old}`,
  ];
  const opening = [
    facts.filter(Boolean).join('\n'),
    result.exitCode === 2 ? code(detail, 400) : '',
    // The caveats of a merge begin with target names, which are untrusted text.
    caveats.length && (result.targets?.length ?? 0) > 1 ? code(caveats.join(' '), 500) : clip(caveats.join(' '), 500),
    untested,
  ];
  for (; ; findings.pop()) {
    const more = news.length - findings.length;
    const paragraphs = [...opening, ...findings, more ? `… and ${formatNumber(more)} more in the report` : ''].filter(
      Boolean,
    );
    if (!findings.length || fits(paragraphs)) return paragraphs;
  }
}

/** Returns `mentionOnFail` for a run that has a new fail or no verdict. */
export function readMentionOnFail(settings: ConnectorContext['settings']): (record: RunRecord) => string | undefined {
  const mention = textSetting(settings, 'mentionOnFail');
  if (mention && mention.length > LONGEST_MENTION)
    refuse(`"mentionOnFail" is over ${LONGEST_MENTION} characters. Mention a group.`);
  return ({ summary, exitCode }) => (summary.fails || exitCode === 2 ? mention : undefined);
}
