import type { VNode } from 'preact';
import type { Picture } from '../../model/screenshots.ts';
import { describePicture, labelOfNote } from '../llm-wording.ts';
import { Section, ShowMore } from './components.tsx';
import { fileUrl } from './urls.ts';

export function Pictures({ pictures }: { pictures: Picture[] }): VNode {
  return (
    <Section id="pictures" title="Pictures">
      <p class="hint">These do not bear on the verdict.</p>
      <ShowMore items={pictures} step={5}>
        {(shown) => (
          <div>
            {shown.map((picture, index) => (
              <PictureCard key={index} picture={picture} />
            ))}
          </div>
        )}
      </ShowMore>
    </Section>
  );
}

function PictureCard({ picture }: { picture: Picture }): VNode {
  const { file, change, note } = picture;
  const views = change ? { Baseline: change.before, 'This run': file, Difference: change.diff } : { 'This run': file };
  return (
    <article class="card picture">
      <p>
        <bdi>{describePicture(picture)}</bdi>
      </p>
      {note && (
        <p class="why">
          <strong>{labelOfNote()}</strong> <bdi>{note}</bdi>
        </p>
      )}
      <div class="views">
        {Object.entries(views).map(([label, name]) => (
          <a key={label} href={fileUrl(name)}>
            {label}
            <img src={fileUrl(name)} alt="" />
          </a>
        ))}
      </div>
    </article>
  );
}
