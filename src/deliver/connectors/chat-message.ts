import { clip } from '../../model/clip.ts';
import type { ConnectorContext, RunRecord } from '../../model/connector.ts';
import { refuse } from '../../model/errors.ts';
import type { Result } from '../../model/result.ts';
import { describeCompared } from '../../report/behaviour.ts';
import { changesOf, WHAT_CHANGED } from '../../report/changes.ts';
import { groupFindings } from '../../report/counts.ts';
import { plainText } from '../../report/plain-text.ts';
import { describeOld, verdictOf } from '../../report/verdict.ts';
import {
  describeBaseline,
  describePlace,
  describeSource,
  describeSpecs,
  formatNumber,
  shortCommit,
} from '../../report/wording.ts';
import { textSetting } from './context.ts';

const MAX_FINDINGS = 8;
const MAX_CHANGES = 3;
const MAX_TARGETS = 6;
const MAX_SPECS = 2;
const LONGEST_SPEC = 100;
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

function describeChanges(result: Result): string {
  const changes = changesOf(result);
  if (!changes.length) return '';
  const lines = changes.slice(0, MAX_CHANGES).map(({ message }) => code(message));
  const rest = changes.length - lines.length;
  return [`${WHAT_CHANGED}:`, ...lines, ...(rest ? [`… and ${formatNumber(rest)} more in the report`] : [])].join('\n');
}

/**
 * A message in the markup that Slack and Discord share, with as many findings as `fits` allows.
 * Each paragraph is under 550 characters, with all foreign text as code.
 */
export function paragraphsOf(result: Result, fits: (paragraphs: string[]) => boolean): string[] {
  const { detail, caveats, remarks, untested } = verdictOf(result);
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
    describeCompared(result),
    old && `Not new: ${old}`,
  ];
  const specs = describeSpecs(result, (text) => code(text, LONGEST_SPEC)).slice(0, MAX_SPECS);
  const notes = [...caveats, ...remarks].join(' ');
  // Those of a merge begin with target names, and the comparison's note may quote the baseline.
  const hasForeignText = (result.targets?.length ?? 0) > 1 || result.baseline?.behaviour?.note;
  const opening = [
    facts.filter(Boolean).join('\n'),
    specs.length ? `Spec ${specs.join(', ')}` : '',
    result.exitCode === 2 ? code(detail, 400) : '',
    notes && hasForeignText ? code(notes, 500) : clip(notes, 500),
    untested,
  ];
  for (; ; findings.pop()) {
    const more = news.length - findings.length;
    const paragraphs = [
      ...opening,
      ...findings,
      more ? `… and ${formatNumber(more)} more in the report` : '',
      describeChanges(result),
    ].filter(Boolean);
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
