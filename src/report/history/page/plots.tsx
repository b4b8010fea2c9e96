import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Section, Time } from '../../page/components.tsx';
import { formatDuration, formatNumber } from '../../wording.ts';
import type { CommitPoint } from '../history.ts';
import { nameOfCommit } from '../wording.ts';

type Figure = keyof NonNullable<CommitPoint['figures']>;

interface Measure {
  figure: Figure;
  label: string;
  hue: string;
  /** The top of the scale is at least this. */
  least: number;
  format(value: number): string;
}

const MEASURES: Measure[] = [
  { figure: 'fails', label: 'Fails', hue: 'fail', least: 1, format: formatNumber },
  { figure: 'coverage', label: 'Coverage', hue: 'covered', least: 100, format: (percent) => `${percent}%` },
  { figure: 'durationMs', label: 'Time', hue: 'info', least: 1000, format: formatDuration },
];
const RANGES = [50, 500];
const DEFAULT_RANGE = '500';

export function Plots(props: { commits: CommitPoint[]; last?: string; setLast(last: string): void }): VNode {
  const { commits: all, last = DEFAULT_RANGE, setLast } = props;
  const commits = useMemo(() => all.slice(-(Math.abs(Number(last)) || all.length)), [all, last]);
  // Counted from the latest, so that it stays the same commit when the range changes.
  const [stepsBack, setStepsBack] = useState(0);
  const index = Math.max(0, commits.length - 1 - stepsBack);
  const choose = (chosen: number): void => setStepsBack(commits.length - 1 - chosen);
  const point = commits[index] as CommitPoint;
  const ranges = RANGES.filter((size) => size < all.length);
  const tools = (
    <div class="chips">
      {ranges.length > 0 &&
        [...ranges, all.length].map((size) => (
          <button
            key={size}
            type="button"
            aria-pressed={size === commits.length}
            onClick={() => setLast(size < all.length ? `${size}` : 'all')}
          >
            {size < all.length ? 'Last' : 'All'} {formatNumber(size)}
          </button>
        ))}
    </div>
  );
  const values = MEASURES.map(
    ({ figure, label, format }) => point.figures && `${label} ${format(point.figures[figure])}`,
  );
  return (
    <Section id="plots" title="By commit" tools={tools}>
      <div class="card plots">
        {MEASURES.map((measure) => (
          <Plot key={measure.figure} measure={measure} commits={commits} index={index} choose={choose} />
        ))}
        <small class="axis">
          {[commits[0], commits.at(-1)].map((end, side) => end && <Time key={side} at={end.at} />)}
        </small>
        <div class="slider">
          <input
            type="range"
            aria-label="Commit"
            aria-valuetext={`${nameOfCommit(point)}: ${point.figures ? values.join(', ') : 'no verdict'}`}
            max={commits.length - 1}
            value={index}
            onInput={(event) => choose(event.currentTarget.valueAsNumber)}
          />
          <p>
            <Commit point={point} />
            {!point.figures && <bdi> had no verdict. {point.error}</bdi>}
          </p>
        </div>
      </div>
    </Section>
  );
}

export function Commit({ point }: { point: CommitPoint }): VNode {
  return (
    <span>
      <code>{nameOfCommit(point)}</code> of <Time at={point.at} />
    </span>
  );
}

/** A step for each commit, one unit wide and up to 100 high. A commit with no verdict leaves a gap. */
function shapeOf(commits: CommitPoint[], { figure, least }: Measure): { top: number; line: string; area: string } {
  const values = commits.map(({ figures }) => figures?.[figure]);
  const top = values.reduce((most: number, value = 0) => Math.max(most, value), least);
  let line = '';
  let area = '';
  for (const [x, value] of values.entries()) {
    if (value === undefined) continue;
    const y = (100 - (100 * value) / top).toFixed(1);
    const isFirst = values[x - 1] === undefined;
    line += isFirst ? `M${x} ${y}h1` : `V${y}h1`;
    area += `${isFirst ? `M${x} 100` : ''}V${y}h1${values[x + 1] === undefined ? 'V100z' : ''}`;
  }
  return { top, line, area };
}

function Plot(props: { measure: Measure; commits: CommitPoint[]; index: number; choose(index: number): void }): VNode {
  const { measure, commits, index, choose } = props;
  const { figure, label, hue, format } = measure;
  const { top, line, area } = useMemo(() => shapeOf(commits, measure), [commits, measure]);
  const value = commits[index]?.figures?.[figure];
  const point = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    choose(Math.max(0, Math.min(commits.length - 1, Math.floor(((event.clientX - left) / width) * commits.length))));
  };
  return (
    <figure class={hue}>
      <figcaption>
        <small>{label}</small> <strong>{value === undefined ? 'None' : format(value)}</strong>
        <small class="scale">0 to {format(top)}</small>
      </figcaption>
      <div class="plot" onPointerMove={point} onPointerDown={point}>
        <svg viewBox={`0 0 ${commits.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={area} />
          <path d={line} />
        </svg>
        {/* Apart from the plot, so that moving it does not paint thousands of steps again. */}
        <span class="cursor" style={{ translate: `${(100 * (index + 0.5)) / commits.length}%` }} />
      </div>
    </figure>
  );
}
