import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SearchField, Section, ShowMore } from '../../page/components.tsx';
import { matcherOf, searchable } from '../../page/search.ts';
import { count, formatNumber } from '../../wording.ts';
import type { FindingHistory, Span } from '../finding-history.ts';
import type { CommitPoint, TargetHistory } from '../history.ts';
import { FLAKY_REASONS, isOpen } from '../wording.ts';
import { Commit } from './plots.tsx';

const AT_ONCE = 15;
const SPANS_AT_ONCE = 2;
const GROUPS = { open: 'Open findings', flaky: 'Findings that come and go', gone: 'Findings that went' };

const groupOf = (finding: FindingHistory): string => (finding.flaky ? 'flaky' : isOpen(finding) ? 'open' : 'gone');

/** Fails come first, and then what came or went last. */
function byWeight(a: FindingHistory, b: FindingHistory): number {
  const changedAt = ({ spans }: FindingHistory): number => spans.at(-1)?.went ?? spans.at(-1)?.came ?? 0;
  const isMinor = ({ severity, isIgnored }: FindingHistory): number => Number(severity !== 'fail' || isIgnored);
  return isMinor(a) - isMinor(b) || changedAt(b) - changedAt(a);
}

function textOf({ message, kind, signature, source, paths, spans }: FindingHistory, commits: CommitPoint[]): string {
  const changedBy = spans.flatMap(({ came, went = came }) => [commits[came]?.commit, commits[went]?.commit]);
  return searchable([message, kind, signature, source, ...paths, ...changedBy].join(' '));
}

export function Findings(props: { history: TargetHistory; query?: string; setQuery(query: string): void }): VNode {
  const { history, query, setQuery } = props;
  const { commits, findings } = history;
  const rows = useMemo(
    () => findings.toSorted(byWeight).map((finding) => ({ finding, text: textOf(finding, commits) })),
    [findings, commits],
  );
  const matches = matcherOf(query);
  const found = rows.filter(({ text }) => matches(text)).map(({ finding }) => finding);
  const search = (
    <SearchField label="Search all findings" placeholder="Message, page or commit" value={query} onInput={setQuery} />
  );
  return (
    <>
      {Object.entries(GROUPS).map(([group, title], index) => {
        const own = found.filter((finding) => groupOf(finding) === group);
        return (
          <Section
            key={group}
            id={group}
            title={`${title} (${formatNumber(own.length)})`}
            tools={index ? undefined : search}
          >
            <ShowMore items={own} step={AT_ONCE}>
              {(shown) => (
                <div class="card">
                  {shown.map((finding) => (
                    <FindingRow key={finding.signature} finding={finding} commits={commits} />
                  ))}
                  {!shown.length && <p class="empty">{query ? 'No finding matches.' : 'None.'}</p>}
                </div>
              )}
            </ShowMore>
          </Section>
        );
      })}
    </>
  );
}

function FindingRow({ finding, commits }: { finding: FindingHistory; commits: CommitPoint[] }): VNode {
  const { severity, message, kind, source, paths, signature, spans, flaky, isIgnored } = finding;
  const isLive = isOpen(finding) && !isIgnored;
  const shape = spans.map(({ came, went = commits.length }) => `M${came} 0H${went}V1H${came}z`).join('');
  return (
    <article class={`finding timeline ${isLive ? severity : 'info'}`}>
      <span class="badge">{severity}</span>
      <div>
        <h3 class="message">{message}</h3>
        <p class="meta">
          {[kind, paths.join(', '), source, signature, isIgnored && 'ignored'].filter(Boolean).join(' · ')}
        </p>
        {flaky && (
          <p>
            {FLAKY_REASONS[flaky]} It came {spans.length === 1 ? 'once' : count(spans.length, 'time')}.
          </p>
        )}
        <svg viewBox={`0 0 ${commits.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={shape} />
        </svg>
        <ShowMore items={spans.toReversed()} step={SPANS_AT_ONCE}>
          {(shown) => (
            <ul>
              {shown.map((span) => (
                <SpanRow key={span.came} span={span} commits={commits} />
              ))}
            </ul>
          )}
        </ShowMore>
      </div>
    </article>
  );
}

function SpanRow({ span: { came, lastSeen, went }, commits }: { span: Span; commits: CommitPoint[] }): VNode {
  const commit = (index: number): VNode => <Commit point={commits[index] as CommitPoint} />;
  // It may be older than the history.
  const isFirst = came === commits.findIndex(({ figures }) => figures);
  return (
    <li>
      {isFirst ? 'Already in' : 'Came with'} {commit(came)}
      {went !== undefined && <>; went with {commit(went)}</>}
      {went === undefined && lastSeen === commits.length - 1 && '; still there'}
      {went === undefined && lastSeen < commits.length - 1 && <>; not checked since {commit(lastSeen)}</>}
    </li>
  );
}
