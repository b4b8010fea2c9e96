// The evidence that findings and changes share.
import type { VNode } from 'preact';
import type { Change } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import type { Result } from '../../model/result.ts';
import type { Screenshot } from '../../model/screenshots.ts';
import { describeStep } from '../../model/step.ts';
import { vocabularyFor } from '../vocabulary.ts';
import { describePlace, describeSource, stepsOf } from '../wording.ts';
import { ShowMore } from './components.tsx';
import { fileUrl, shortUrl } from './urls.ts';

interface Props {
  result: Result;
  item: Finding | Change;
}

export function BeforeAndAfter({ item: { before = [], after = [] } }: Pick<Props, 'item'>): VNode | null {
  if (!before.length && !after.length) return null;
  return (
    <dl class="sides">
      {Object.entries({ Before: before, Now: after }).map(([label, lines]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{lines.length ? <TextList texts={lines} /> : <small>Nothing</small>}</dd>
        </div>
      ))}
    </dl>
  );
}

export function StepsAndPlaces({ result, item, related = [] }: Props & { related?: string[] }): VNode {
  const places = item.places.map((place) => {
    const where = describePlace({ ...place, address: shortUrl(place.address, result, item.target) });
    return place.message ? `${where}: ${place.message}` : where;
  });
  const steps = stepsOf(item);
  return (
    <div class="columns">
      {steps.length > 0 && (
        <div>
          <h4>Steps</h4>
          <ol class="steps">
            {steps.map((step, index) => (
              <li key={index}>{describeStep(step)}</li>
            ))}
          </ol>
        </div>
      )}
      <div>
        <h4>{vocabularyFor(item).places}</h4>
        <TextList texts={places} />
        {related.length > 0 && (
          <>
            <h4>From the same cause</h4>
            <TextList texts={related} />
          </>
        )}
      </div>
    </div>
  );
}

export function Source({ item }: Pick<Props, 'item'>): VNode | null {
  if (!item.source) return null;
  return (
    <>
      <h4>{vocabularyFor(item).source}</h4>
      <pre>{describeSource(item.source)}</pre>
    </>
  );
}

/** Its own screenshot, else one of its page, and the baseline's beside it. */
export function Screenshots({ result, item: { places, signature, target } }: Props): VNode | null {
  const units = new Set(places.map(({ unit }) => unit));
  // Targets of a merge may share a signature, and then only the unit tells them apart.
  const own = result.screenshots.filter((each) => each.signature === signature && (!target || units.has(each.unit)));
  const best = (all: Screenshot[]): Screenshot | undefined =>
    all.find(({ unit }) => unit === places[0]?.unit) ?? all[0];
  const before = best(own.filter(({ isBase }) => isBase));
  const now =
    best(own.filter(({ isBase }) => !isBase)) ??
    result.screenshots.find((each) => !each.signature && units.has(each.unit));
  if (!before && !now) return null;
  return (
    <>
      <h4>{before && now ? 'Screenshots' : 'Screenshot'}</h4>
      <div class="screenshots">
        {before && (
          <a href={fileUrl(before.file)}>
            Before
            <img src={fileUrl(before.file)} alt="The baseline after these steps" />
          </a>
        )}
        {now && (
          <a href={fileUrl(now.file)}>
            {before && 'Now'}
            <img src={fileUrl(now.file)} alt="The page where this occurred" />
          </a>
        )}
      </div>
    </>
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
