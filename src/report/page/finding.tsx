import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Finding } from '../../model/finding.ts';
import { whyItMatters } from '../../model/finding-kinds.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { describeStep } from '../../model/step.ts';
import { groupOf } from '../counts.ts';
import { labelOfNote } from '../llm-wording.ts';
import { CONFIRMATIONS, count, describeGroup, describePlace, describeSource } from '../wording.ts';
import { Command, ShowMore } from './components.tsx';
import { ExportedTest } from './exported-test.tsx';
import { hashOf } from './filters.ts';
import { fileUrl, shortUrl } from './urls.ts';

interface FindingProps {
  result: Result;
  finding: Finding;
}

export function FindingCard(props: FindingProps & { open: boolean; linked: boolean; toggle(): void }): VNode {
  const { result, finding, open, linked, toggle } = props;
  const group = groupOf(finding);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (linked) card.current?.scrollIntoView({ block: 'nearest' });
  }, [linked]);
  return (
    <article class="finding" ref={card}>
      <h3>
        <button type="button" aria-expanded={open} onClick={toggle}>
          <span class={`badge ${group === 'new' ? finding.severity : 'info'}`}>{finding.severity}</span>
          <bdi class="message">{finding.message}</bdi>
          <span class="meta">
            {finding.target && `${finding.target} · `}
            {finding.kind} · {count(finding.places.length, 'place')}
            {finding.source && ` · ${describeSource(finding.source)}`}
            {group !== 'new' && ` · ${group}`}
            {finding.note?.likelyNoise && ' · likely noise, says Claude'}
          </span>
        </button>
      </h3>
      {open && <FindingDetails result={result} finding={finding} />}
    </article>
  );
}

function FindingDetails({ result, finding }: FindingProps): VNode {
  const { kind, related = [], confirmation, steps, places, source, stack, replay, signature } = finding;
  const groupText = describeGroup(finding);
  const units = new Set(places.map(({ unit }) => unit));
  const atPlaces = result.findings.includes(finding) ? result.screenshots.filter(({ unit }) => units.has(unit)) : [];
  const ofFinding = atPlaces.filter((each) => each.signature === signature);
  const screenshot =
    ofFinding.find(({ unit }) => unit === places[0]?.unit) ?? ofFinding[0] ?? atPlaces.find((each) => !each.signature);
  const image = screenshot && fileUrl(screenshot.file);
  return (
    <div class="evidence">
      <p class="why">
        {whyItMatters(kind)} {confirmation && !groupText && <strong>{CONFIRMATIONS[confirmation]}</strong>}
      </p>
      {groupText && <p class="why">{groupText}</p>}
      {finding.note && (
        <p class="why">
          <strong>{labelOfNote(finding.note)}</strong> <bdi>{finding.note.text}</bdi>
        </p>
      )}
      <div class="columns">
        <div>
          <h4>Steps</h4>
          <ol class="steps">
            {steps.map((step, index) => (
              <li key={index}>{describeStep(step)}</li>
            ))}
          </ol>
        </div>
        <div>
          <h4>Where it occurred</h4>
          <TextList
            texts={places.map((place) =>
              describePlace({ ...place, address: shortUrl(place.address, result.target.address) }),
            )}
          />
          {related.length > 0 && (
            <>
              <h4>From the same cause</h4>
              <TextList texts={related} />
            </>
          )}
        </div>
      </div>
      {image && (
        <>
          <h4>Screenshot</h4>
          <a href={image}>
            <img src={image} alt="The page where this occurred" />
          </a>
        </>
      )}
      {(stack || source) && <h4>Stack</h4>}
      {source && <pre>{describeSource(source)}</pre>}
      {stack && <pre>{stack}</pre>}
      <h4>Replay</h4>
      <Command text={replay} label="replay command" />
      <ExportedTest result={result} finding={finding} />
      <a class="permalink" href={hashOf({ finding: fingerprintOf(finding) })}>
        Link to finding {signature}
      </a>
    </div>
  );
}

function TextList({ texts }: { texts: string[] }): VNode {
  return (
    <ShowMore items={texts} step={5}>
      {(shown) => (
        <ul>
          {shown.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      )}
    </ShowMore>
  );
}
