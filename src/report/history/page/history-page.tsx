import type { VNode } from 'preact';
import { REASONS } from '../../../model/ledger.ts';
import { Masthead, Rows, Section, Time } from '../../page/components.tsx';
import { Contents } from '../../page/contents.tsx';
import { useFilters } from '../../page/filters.ts';
import { profileOf } from '../../target-kinds.ts';
import { count, describeProblems, formatNumber } from '../../wording.ts';
import type { History, TargetHistory } from '../history.ts';
import { describeRuns, describeTarget, titleOf } from '../wording.ts';
import { Findings } from './findings.tsx';
import { Plots } from './plots.tsx';

export function HistoryPage({ history }: { history: History }): VNode {
  const { filters, update } = useFilters<Partial<Record<'target' | 'last' | 'q', string>>>();
  const { targets, pullRequests } = history;
  const shown = targets.find(({ name }) => name === filters.target) ?? targets[0];
  return (
    <>
      <Masthead>{shown && <code>{shown.target.address}</code>}</Masthead>
      <main>
        <section class="card overview" aria-labelledby="title">
          <h1 id="title">{titleOf(history)}</h1>
          {shown && (
            <p>
              <bdi>{shown.name}</bdi>: {describeTarget(shown)}.
            </p>
          )}
          <p class="hint">{describeRuns(history)}</p>
          {targets.length > 1 && (
            <div class="chips">
              {targets.map(({ name }) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === shown?.name}
                  onClick={() => update({ target: name })}
                >
                  {name}
                </button>
              ))}
            </div>
          )}
        </section>
        <Contents redrawnBy={filters} />
        {shown && (
          <>
            <Plots key={shown.name} commits={shown.commits} last={filters.last} setLast={(last) => update({ last })} />
            <Findings history={shown} query={filters.q} setQuery={(q) => update({ q })} />
            <Unreached history={shown} />
          </>
        )}
        {pullRequests.length > 0 && <PullRequests runs={pullRequests} />}
      </main>
      <footer>Times are in your time zone.</footer>
    </>
  );
}

function Unreached({ history: { target, unreached } }: { history: TargetHistory }): VNode {
  const { page, reasons } = profileOf(target.kind).vocabulary;
  const title = `Never reached${unreached ? ` (${formatNumber(unreached.length)})` : ''}`;
  return (
    <Section id="unreached" title={title}>
      {unreached?.length ? (
        <>
          <p class="hint">Each {page} here was found, and no run has tested it.</p>
          <Rows items={unreached}>
            {({ path, reason, runs, lastFound }) => (
              <>
                <code>{path}</code>
                <small>
                  {reasons[reason] ?? REASONS[reason].meaning} · found by {count(runs, 'run')}, last on{' '}
                  <Time at={lastFound} />
                </small>
              </>
            )}
          </Rows>
        </>
      ) : (
        <p class="card empty">
          {unreached ? `Every ${page} that was found has been reached.` : `No run with a verdict lists its ${page}s.`}
        </p>
      )}
    </Section>
  );
}

function PullRequests({ runs }: { runs: History['pullRequests'] }): VNode {
  return (
    <Section id="pull-requests" title={`Pull requests (${formatNumber(runs.length)})`}>
      <p class="hint">The last run of each, on all its targets. They are no part of the history above.</p>
      <Rows items={runs}>
        {({ pullRequest, branch, startedAt, exitCode, news }) => (
          <>
            <span>
              #{pullRequest} <code>{branch}</code>
            </span>
            <small>
              {exitCode === 2
                ? 'No verdict'
                : describeProblems({ fail: news.fails, warn: news.warnings }, 'new') || 'Nothing new'}{' '}
              · <Time at={startedAt} />
            </small>
          </>
        )}
      </Rows>
    </Section>
  );
}
