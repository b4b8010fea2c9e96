import type { VNode } from 'preact';
import { type Finding, SEVERITIES } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { countSeverities, groupFindings, groupOf } from '../counts.ts';
import { wasCompared } from '../verdict.ts';
import { count, formatNumber, GROUP_TITLES, OLD_GROUPS, SEVERITY_NOUNS } from '../wording.ts';
import { CardList } from './card.tsx';
import { Changes, IgnoredChanges } from './changes.tsx';
import { Section } from './components.tsx';
import { type FilterProps, onPage } from './filters.ts';
import { FindingCard } from './finding.tsx';

type Props = FilterProps & { result: Result };

/** New findings and notes, those that were accepted, what changed, then a section for each other status. */
export function Findings(props: Props): VNode {
  const groups = groupFindings(props.result);
  const newFindings = props.result.findings.filter((finding) =>
    finding.severity === 'info' ? !finding.ignored : groupOf(finding) === 'new',
  );
  const section = (group: (typeof OLD_GROUPS)[number]): VNode | false => {
    const here = onPage(groups[group], props.filters);
    return (
      here.length > 0 && (
        <Section key={group} id={group} title={`${GROUP_TITLES[group]} (${formatNumber(here.length)})`}>
          <Cards {...props} findings={here} open={props.filters.finding} />
        </Section>
      )
    );
  };
  return (
    <>
      {newFindings.length > 0 && <NewFindings {...props} findings={newFindings} />}
      {section('accepted')}
      <Changes {...props} />
      {OLD_GROUPS.filter((group) => group !== 'accepted').map(section)}
      <IgnoredChanges {...props} />
    </>
  );
}

function NewFindings({ findings, ...props }: Props & { findings: Finding[] }): VNode {
  const { result, filters, update } = props;
  const here = onPage(findings, filters);
  const totals = countSeverities(here);
  const matching = here.filter(({ severity }) => !filters.severity || severity === filters.severity);
  // The worst fail starts open, until the reader chooses.
  const worst = findings.find(({ severity }) => severity === 'fail');
  const open = filters.finding ?? (worst && fingerprintOf(worst));

  const tools = (
    <div class="chips">
      {SEVERITIES.filter((severity) => totals[severity] || severity === filters.severity).map((severity) => (
        <button
          key={severity}
          type="button"
          aria-pressed={severity === filters.severity}
          onClick={() => update({ severity: severity === filters.severity ? '' : severity })}
        >
          <span class={`dot ${severity}`} />
          {count(totals[severity], SEVERITY_NOUNS[severity])}
        </button>
      ))}
    </div>
  );
  return (
    <Section id="findings" title={wasCompared(result) ? 'New findings and notes' : 'Findings'} tools={tools}>
      <Cards {...props} findings={matching} open={open} />
    </Section>
  );
}

function Cards({ result, filters, update, findings, open }: Props & { findings: Finding[]; open?: string }): VNode {
  return (
    <CardList
      items={findings}
      noun="finding"
      open={open}
      linked={filters.finding}
      select={(finding) => update({ finding })}
    >
      {(finding, state) => <FindingCard {...state} result={result} finding={finding} />}
    </CardList>
  );
}
