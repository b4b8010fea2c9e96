// What is measured of a page as it loads: its styles, layout, scripts and time.
import type { StepDifference } from '../../model/difference.ts';
import type { PageMeasures } from '../../model/records.ts';
import { listed, shorten } from './describe.ts';
import type { StepPair } from './step-pair.ts';

const MIN_OVERFLOW = 20;
const MIN_ADDED_KB = 100;
const MIN_ADDED_MS = 700;

type Sizes = Record<string, number>;

const total = (sizes: Sizes): number => Object.values(sizes).reduce((sum, size) => sum + size, 0);

function relative(sizes: Sizes, { normaliser }: StepPair): Map<string, number> {
  return new Map(Object.entries(sizes).map(([path, size]) => [path && normaliser.path(path), size]));
}

function checkStyles(pair: StepPair, base: PageMeasures, now: PageMeasures): StepDifference | undefined {
  const [before, after] = [total(base.rules), total(now.rules)];
  const sheets = relative(now.rules, pair);
  // Rules that have moved to another sheet are not lost.
  const emptied = [...relative(base.rules, pair)].flatMap(([path, rules]) =>
    path && rules > 0 && sheets.get(path) === 0 && before - after >= 0.8 * rules ? path : [],
  );
  const texts = { before: [`${before} style rules`], after: [`${after} style rules`] };
  if (emptied.length || (base.isStyled && !now.isStyled && after < before / 2)) {
    return {
      kind: 'styles-lost',
      cause: emptied.join(),
      summary: emptied.length ? `the style sheet ${listed(emptied)} is now empty` : 'the page has lost its styles',
      ...texts,
      expected: { type: 'styles', rules: Math.ceil((before + after) / 2) },
    };
  }
  if (before < 20 || after >= before / 2) return undefined;
  return {
    kind: 'changed-layout',
    cause: 'fewer rules',
    summary: `had ${before} style rules, now has ${after}`,
    ...texts,
  };
}

function checkLayout({ otherConditions, label }: StepPair, base: PageMeasures, now: PageMeasures): StepDifference[] {
  if (otherConditions.has('browser') || otherConditions.has('viewport')) return [];
  const overlap = !base.overlap && now.overlap?.map((text) => `"${shorten(text)}"`).join(' and ');
  const where = label && ' at phone width';
  const faults = {
    overflow:
      base.overflow < MIN_OVERFLOW / 4 && now.overflow >= MIN_OVERFLOW && `overflows the window by ${now.overflow} px`,
    overlap: overlap && `has overlapping text: ${overlap}`,
  };
  return Object.entries(faults).flatMap(([cause, fault]) =>
    fault
      ? {
          kind: 'changed-layout',
          cause: `${cause}${where}`,
          summary: `the layout${where} now ${fault}`,
          before: [`no ${cause}`],
          after: [fault],
        }
      : [],
  );
}

function checkWeight(pair: StepPair, base: PageMeasures, now: PageMeasures): StepDifference | undefined {
  const [before, after] = [total(base.scripts), total(now.scripts)];
  if (after - before < Math.max(MIN_ADDED_KB, 0.3 * before)) return undefined;
  const earlier = relative(base.scripts, pair);
  const growths = [...relative(now.scripts, pair)].map(([path, size]) => ({
    path,
    kb: size - (earlier.get(path) ?? 0),
  }));
  const [{ path } = { path: '' }] = growths.sort((a, b) => b.kb - a.kb);
  const summary = `loaded ${before} kB of script, now ${after} kB, most of the growth in ${path}`;
  return {
    kind: 'heavier-page',
    cause: path,
    summary,
    before: [`${before} kB of script`],
    after: [`${after} kB of script`],
  };
}

export function isClearlySlower(beforeMs: number, afterMs: number): boolean {
  return afterMs - beforeMs >= Math.max(MIN_ADDED_MS, 2 * beforeMs);
}

function checkTime({ family }: StepPair, base: PageMeasures, now: PageMeasures): StepDifference | undefined {
  if (!isClearlySlower(base.serverMs, now.serverMs)) return undefined;
  const [before = '', after = ''] = [base, now].map(({ serverMs }) => `${serverMs} ms`);
  const summary = `the server answered in ${before}, now in ${after}`;
  return { kind: 'slower-page', cause: family, summary, before: [before], after: [after] };
}

export function checkPage(pair: StepPair): StepDifference[] {
  const [base, now] = [pair.base.page, pair.now.page];
  if (!base || !now) return [];
  if (pair.label) return pair.hasOtherData ? [] : checkLayout(pair, base, now);
  const styles = checkStyles(pair, base, now);
  const others = [checkWeight(pair, base, now), checkTime(pair, base, now)];
  return [
    ...(styles ? [styles] : pair.hasOtherData ? [] : checkLayout(pair, base, now)),
    ...others.filter((each) => !!each),
  ];
}
