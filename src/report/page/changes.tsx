import type { VNode } from 'preact';
import type { Change } from '../../model/change.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { changesOf, ignoredChangesOf, WHAT_CHANGED } from '../changes.ts';
import { describeIgnore, formatNumber } from '../wording.ts';
import { Card, CardList } from './card.tsx';
import { Section } from './components.tsx';
import { Screenshots, Source, StepsAndPlaces } from './evidence.tsx';
import { type FilterProps, hashOf, onPage } from './filters.ts';

type Props = FilterProps & { result: Result };

export function Changes(props: Props): VNode | null {
  const changes = onPage(changesOf(props.result), props.filters);
  if (!changes.length) return null;
  return (
    <Section id="changes" title={`${WHAT_CHANGED} (${formatNumber(changes.length)})`}>
      <p class="hint">These differ from the baseline, and may be intended. They do not fail the gate.</p>
      <ChangeCards {...props} changes={changes} />
    </Section>
  );
}

export function IgnoredChanges(props: Props): VNode | null {
  const changes = onPage(ignoredChangesOf(props.result), props.filters);
  if (!changes.length) return null;
  return (
    <Section id="ignored-changes" title={`Ignored changes (${formatNumber(changes.length)})`}>
      <ChangeCards {...props} changes={changes} />
    </Section>
  );
}

function ChangeCards({ result, filters, update, changes }: Props & { changes: Change[] }): VNode {
  return (
    <CardList
      items={changes}
      noun="change"
      open={filters.change}
      linked={filters.change}
      select={(change) => update({ change })}
    >
      {(change, state) => (
        <Card {...state} item={change} badge="diff" hue="info" facts={[change.ignored && 'ignored']}>
          {change.ignored && <p class="why">Ignored: {describeIgnore(change.ignored)}</p>}
          <StepsAndPlaces result={result} item={change} />
          <Screenshots result={result} item={change} />
          <Source item={change} />
          <a class="permalink" href={hashOf({ change: fingerprintOf(change) })}>
            Link to change {change.signature}
          </a>
        </Card>
      )}
    </CardList>
  );
}
