import type { VNode } from 'preact';
import { type Finding, SEVERITIES } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { countSeverities, groupFindings, groupOf } from '../counts.ts';
import { wasCompared } from '../verdict.ts';
import { count, FINDING_GROUPS, formatNumber, OLD_GROUPS, SEVERITY_NOUNS } from '../wording.ts';
import { FindingCard } from './finding.tsx';
import { Section, Some } from './parts.tsx';
import type { FilterProps, ReportFilters } from './view.ts';

type Props = FilterProps & { result: Result };

const AT_ONCE = 25;

function onPage(findings: Finding[], { page }: ReportFilters): Finding[] {
  return findings.filter(({ places }) => !page || places.some(({ address }) => address === page));
}

/** What is new, with the notes, and then a section for each shelf of what is not. */
export function Findings(props: Props): VNode {
  const shelves = groupFindings(props.result);
  const news = props.result.findings.filter((finding) =>
    finding.severity === 'info' ? !finding.ignored : groupOf(finding) === 'new',
  );
  return (
    <>
      {news.length > 0 && <NewFindings {...props} findings={news} />}
      {OLD_GROUPS.filter((shelf) => shelves[shelf].length).map((shelf) => (
        <Section
          key={shelf}
          id={shelf}
          title={`${FINDING_GROUPS[shelf].title} (${formatNumber(shelves[shelf].length)})`}
        >
          <Cards {...props} findings={onPage(shelves[shelf], props.view)} open={props.view.finding} />
        </Section>
      ))}
    </>
  );
}

function NewFindings({ findings, ...props }: Props & { findings: Finding[] }): VNode {
  const { result, view, update } = props;
  const here = onPage(findings, view);
  const totals = countSeverities(here);
  const matching = here.filter(({ severity }) => !view.severity || severity === view.severity);
  // The worst fail starts open, until the reader chooses.
  const worst = findings.find(({ severity }) => severity === 'fail');
  const open = view.finding ?? (worst && fingerprintOf(worst));

  const tools = (
    <div class="chips">
      {SEVERITIES.filter((severity) => totals[severity] || severity === view.severity).map((severity) => (
        <button
          key={severity}
          type="button"
          aria-pressed={severity === view.severity}
          onClick={() => update({ severity: severity === view.severity ? '' : severity })}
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

function Cards({ result, view, update, findings, open }: Props & { findings: Finding[]; open?: string }): VNode {
  const selected = findings.findIndex((finding) => fingerprintOf(finding) === view.finding);
  return (
    <Some items={findings} step={AT_ONCE}>
      {(first) => (
        <div class="card">
          {/* A link may name a finding far down the list. */}
          {[...first, ...findings.filter((_, index) => index === selected && index >= first.length)].map((finding) => (
            <FindingCard
              key={fingerprintOf(finding)}
              result={result}
              finding={finding}
              open={fingerprintOf(finding) === open}
              linked={fingerprintOf(finding) === view.finding}
              toggle={() => update({ finding: fingerprintOf(finding) === open ? '' : fingerprintOf(finding) })}
            />
          ))}
          {first.length === 0 && <p class="empty">No finding matches.</p>}
        </div>
      )}
    </Some>
  );
}
