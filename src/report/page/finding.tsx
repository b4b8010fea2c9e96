import type { VNode } from 'preact';
import type { Finding } from '../../model/finding.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { groupOf } from '../counts.ts';
import { labelOfNote } from '../llm-wording.ts';
import { describeConfirmation, describeGroup, explain } from '../wording.ts';
import { Card, type CardState } from './card.tsx';
import { Command } from './components.tsx';
import { Screenshots, Source, StepsAndPlaces } from './evidence.tsx';
import { ExportedTest } from './exported-test.tsx';
import { hashOf } from './filters.ts';

interface FindingProps {
  result: Result;
  finding: Finding;
}

export function FindingCard({ result, finding, ...state }: FindingProps & CardState): VNode {
  const { severity, note } = finding;
  const group = groupOf(finding);
  const facts = [
    group === 'accepted' ? describeGroup(finding) : group !== 'new' && group,
    note?.likelyNoise && 'likely noise, says Claude',
  ];
  return (
    <Card {...state} item={finding} badge={severity} hue={group === 'new' ? severity : 'info'} facts={facts}>
      <FindingDetails result={result} finding={finding} />
    </Card>
  );
}

function FindingDetails({ result, finding }: FindingProps): VNode {
  const { related, callStack, stack = callStack, replay, signature } = finding;
  const confirmation = describeConfirmation(finding);
  const groupText = describeGroup(finding);
  return (
    <>
      <p class="why">
        {explain(finding)} {confirmation && !groupText && <strong>{confirmation}</strong>}
      </p>
      {groupText && <p class="why">{groupText}</p>}
      {finding.note && (
        <p class="why">
          <strong>{labelOfNote(finding.note)}</strong> <bdi>{finding.note.text}</bdi>
        </p>
      )}
      <StepsAndPlaces result={result} item={finding} related={related} />
      {result.findings.includes(finding) && <Screenshots result={result} item={finding} />}
      <Source item={finding} />
      {stack && (
        <>
          <h4>{stack === callStack ? 'Stack of the request' : 'Stack'}</h4>
          <pre>{stack}</pre>
        </>
      )}
      {replay && (
        <>
          <h4>Replay</h4>
          <Command text={replay} label="replay command" />
        </>
      )}
      <ExportedTest result={result} finding={finding} />
      <a class="permalink" href={hashOf({ finding: fingerprintOf(finding) })}>
        Link to finding {signature}
      </a>
    </>
  );
}
