import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../model/result.ts';
import { countUnitGroups } from '../counts.ts';
import { describeLlm } from '../llm-wording.ts';
import { profileOf } from '../target-kinds.ts';
import { describeOld, type Tone, verdictOf } from '../verdict.ts';
import { describeBaseline, describeFleet, describeSpecs, formatDuration, formatNumber } from '../wording.ts';
import { knownCoverage, testedNothing, workOf } from '../work.ts';
import { Bar } from './components.tsx';

const ICONS: Record<Tone, string> = {
  pass: 'M6 12.5l4 4 8-9',
  warn: 'M12 6v7.5M12 18v.01',
  fail: 'M7 7l10 10M17 7L7 17',
  error: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.2-1.7 2.2M12 18.5v.01',
};

export function Summary({ result }: { result: Result }): VNode {
  const { tone, headline, detail, caveats, remarks, untested } = verdictOf(result);
  const baseline = describeBaseline(result);
  const fleet = describeFleet(result);
  const llm = describeLlm(result);
  const old = describeOld(result);
  return (
    <section class="card summary" aria-labelledby="verdict" data-tone={tone}>
      <div class="verdict">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[tone]} />
        </svg>
        <div>
          <h1 id="verdict">{headline}</h1>
          <p>{detail}</p>
          {untested && <p>{untested}</p>}
          {describeSpecs(result).map((spec) => (
            <p key={spec}>Spec: {spec}</p>
          ))}
          {baseline && <p>Baseline: {baseline}</p>}
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          {old && <p>Not new: {old}</p>}
          {fleet && <p>Lambda {fleet}</p>}
          {llm && <p>Claude {llm}</p>}
          {caveats.map((caveat) => (
            <p key={caveat} class="caveat">
              {caveat}
            </p>
          ))}
        </div>
      </div>
      {!testedNothing(result) && <Figures result={result} />}
    </section>
  );
}

function Figures({ result }: { result: Result }): VNode {
  const { exhaustivenessLedger } = result;
  const coverage = knownCoverage(result);
  const totals = useMemo(() => countUnitGroups(exhaustivenessLedger), [exhaustivenessLedger]);
  const figures = [
    ...workOf(result).flatMap(({ kind, counts }) =>
      Object.entries(profileOf(kind).figures).map(([label, name]) => [label, formatNumber(counts[name])]),
    ),
    ['Time', formatDuration(result.durationMs)],
  ];
  return (
    <dl class="figures">
      {coverage && (
        <div class="coverage">
          <dt>Coverage</dt>
          <dd>
            {coverage.percent}%{' '}
            <small>
              {formatNumber(coverage.covered)} of {formatNumber(coverage.units)},{' '}
              {result.exhaustive ? 'exhaustive' : 'not exhaustive'}
            </small>
            <Bar totals={{ ...totals, represented: 0 }} />
          </dd>
        </div>
      )}
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
