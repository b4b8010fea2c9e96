import { join } from 'node:path';
import type { Change } from '../model/change.ts';
import { clip } from '../model/clip.ts';
import type { Finding } from '../model/finding.ts';
import type { Result } from '../model/result.ts';
import { describeStep } from '../model/step.ts';
import { describeChangedCode, describeLines, describeLinesRun } from './changed-code.ts';
import { changesOf, WHAT_CHANGED } from './changes.ts';
import { groupFindings, groupUncovered } from './counts.ts';
import { LEFT_BEHIND, leftBehindRows } from './left-behind.ts';
import { describeLlm, describePicture, labelOfNote } from './llm-wording.ts';
import { summariseOperations } from './operation-summary.ts';
import { plainText } from './plain-text.ts';
import { labelOf } from './untested.ts';
import { describeOld, targetRows, verdictOf } from './verdict.ts';
import {
  count,
  describeBaseline,
  describeConfirmation,
  describeFleet,
  describeIgnore,
  describeIgnoredChanges,
  describeOperations,
  describePlace,
  describeSides,
  describeSource,
  describeSpecs,
  describeWork,
  formatDuration,
  formatNumber,
  GROUP_TITLES,
  OLD_GROUPS,
  ofTarget,
  SUGGESTED_FLAGS,
  stepsOf,
} from './wording.ts';
import { knownCoverage, testedNothing, vocabularyOf, workOf } from './work.ts';

const STYLES = { heading: '1', faint: '2', pass: '1;32', warn: '1;33', fail: '1;31', error: '1;31', command: '36' };
const LONGEST_EXAMPLE = 60;
const LONGEST_LIST = 10;
/** CI systems cut a long log, and the verdict is at its end. */
const MAX_IN_FULL = 100;

/** Lines are escaped in one place, as they are joined, so that no section can omit it. */
type Line = string | { text: string; style: keyof typeof STYLES };

export function renderTerminal(result: Result, options: { colour: boolean; outDir: string }): string {
  const groups = groupFindings(result);
  const sections = [
    ...groups.new.slice(0, MAX_IN_FULL).map(findingLines),
    section('Also new', shortList(groups.new.slice(MAX_IN_FULL).map(briefLine))),
    changeLines(result),
    ...OLD_GROUPS.map((group) => section(GROUP_TITLES[group], shortList(groups[group].map(briefLine)))),
    changedCodeLines(result),
    noteLines(result),
    pictureLines(result),
    operationLines(result),
    uncoveredLines(result),
    leftBehindLines(result),
    flagLines(result),
    missingLines(result),
    targetLines(result),
    summaryLines(result, options.outDir),
    verdictLines(result),
  ];
  const print = (line: Line): string => {
    if (typeof line === 'string') return plainText(line);
    return options.colour ? `\x1b[${STYLES[line.style]}m${plainText(line.text)}\x1b[0m` : plainText(line.text);
  };
  const blocks = sections.filter((lines) => lines.length).map((lines) => lines.map(print).join('\n'));
  return `${blocks.join('\n\n')}\n`;
}

function findingLines(finding: Finding): Line[] {
  const { severity, kind, message, related = [], places, source, replay } = finding;
  const steps = stepsOf(finding);
  const [first, ...others] = places;
  const elsewhere = others.length ? ` and ${count(others.length, 'other place')}` : '';
  const facts = [
    ...describeSides(finding),
    ...describeLinesRun(finding).map((lines) => `Ran the changed ${lines}`),
    ...shortList(related.map((text) => `Also: ${clip(text)}`)),
    ...(steps.length ? [first && `At ${describePlace(first)}${elsewhere}`] : describeOperations(finding)),
    source && `In ${describeSource(source)}`,
    describeConfirmation(finding),
    finding.note && `${labelOfNote(finding.note)}: ${clip(finding.note.text)}`,
  ].filter((fact) => typeof fact === 'string');
  return [
    { text: `${severity.toUpperCase()} ${kind}${ofTarget(finding)}`, style: severity === 'fail' ? 'fail' : 'warn' },
    `  ${clip(message)}`,
    ...facts.map((fact): Line => ({ text: `  ${fact}`, style: 'faint' })),
    ...steps.map((step, index) => `    ${index + 1}. ${describeStep(step)}`),
    ...(replay ? [{ text: `  ${replay}`, style: 'command' } as const] : []),
  ];
}

function headline(item: Finding | Change): string {
  const { kind, source, message } = item;
  return `${kind}${ofTarget(item)}${source ? ` in ${describeSource(source)}` : ''}: ${clip(message)}`;
}

function briefLine(finding: Finding): string {
  const { severity, ignored } = finding;
  return `${severity} ${headline(finding)}${ignored ? `; ${describeIgnore(ignored)}` : ''}`;
}

function changeLines(result: Result): Line[] {
  return section(WHAT_CHANGED, [...shortList(changesOf(result).map(headline)), ...describeIgnoredChanges(result)]);
}

function changedCodeLines({ changedCode, exitCode }: Result): Line[] {
  if (!changedCode || exitCode === 2) return [];
  const { files, notMeasured, note } = changedCode;
  const rows = [
    ...files.flatMap(({ path, notRun }) => (notRun.length ? `Not run: ${path}:${describeLines(notRun)}` : [])),
    ...(note ? [] : notMeasured.map((path) => `Not measured: ${path}`)),
  ];
  return section('Changed code', [describeChangedCode(changedCode), ...shortList(rows.map((row) => clip(row)))]);
}

function noteLines({ findings }: Result): Line[] {
  const notes = findings.filter(({ severity, ignored }) => severity === 'info' && !ignored);
  return section('Notes', shortList(notes.map((note) => `${note.kind}${ofTarget(note)}: ${clip(note.message)}`)));
}

function pictureLines({ pictures = [] }: Result): Line[] {
  const rows = pictures.map(
    (each) => `${describePicture(each)}${each.note ? `. ${labelOfNote()}: ${clip(each.note)}` : ''}`,
  );
  return section('Pictures', shortList(rows));
}

function operationLines(result: Result): Line[] {
  const groups = summariseOperations(result).map(({ name, text }) => ({ name: clip(name, LONGEST_EXAMPLE), text }));
  const width = Math.max(...groups.slice(0, LONGEST_LIST).map(({ name }) => name.length));
  return section('Operations', shortList(groups.map(({ name, text }) => `${name.padEnd(width)}  ${text}`)));
}

function leftBehindLines(result: Result): Line[] {
  return section(LEFT_BEHIND, shortList(leftBehindRows(result).map(({ record, why }) => clip(`${record}: ${why}`))));
}

function uncoveredLines({ exhaustivenessLedger, part }: Result): Line[] {
  const groups = groupUncovered(exhaustivenessLedger).filter(({ reason }) => !part || reason !== 'other-shard');
  const totalWidth = Math.max(...groups.map(({ total }) => formatNumber(total).length));
  const reasonWidth = Math.max(...groups.map(({ reason }) => reason.length));
  const rows = groups.map(({ reason, meaning, total, example }) => {
    const label = clip(labelOf(example), LONGEST_EXAMPLE);
    const columns = `${formatNumber(total).padStart(totalWidth)} ${reason.padEnd(reasonWidth)}`;
    return `${columns}  ${meaning}: ${label}${total > 1 ? ', …' : ''}`;
  });
  return section('Gaps and skips', rows);
}

function flagLines({ suggestedFlags }: Result): Line[] {
  return section(SUGGESTED_FLAGS, suggestedFlags);
}

function missingLines({ missing }: Result): Line[] {
  const rows = missing.map(({ address, step }) => `${describeStep(step)} on ${address}`);
  return section('Controls no longer found', shortList(rows));
}

function targetLines(result: Result): Line[] {
  const rows = result.targets?.length ? targetRows(result) : [];
  const labels = rows.map(({ name, address }) => (name ? `${name} (${address})` : address));
  const width = Math.max(...labels.map(({ length }) => length));
  return section(
    'Targets',
    rows.map(({ status, covered }, index) => `${labels[index]?.padEnd(width)}  ${status}. ${covered}`),
  );
}

function summaryLines(result: Result, outDir: string): Line[] {
  const { target } = result;
  const coverage = knownCoverage(result);
  const work = workOf(result).map(({ counts, kind }) => describeWork(counts, kind));
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const fleet = describeFleet(result);
  const llm = describeLlm(result);
  const share = coverage && `${formatNumber(coverage.covered)} of ${formatNumber(coverage.units)}`;
  return section('Summary', [
    ...(result.targets ? [] : [`Target    ${target.address}`]),
    ...describeSpecs(result).map((spec) => `Spec      ${spec}`),
    ...(baseline ? [`Baseline  ${baseline}`] : []),
    ...(old ? [`Not new   ${old}`] : []),
    `${vocabularyOf(result).explored.padEnd(9)} ${testedNothing(result) ? 'nothing' : work.join('; ')}`,
    ...(coverage
      ? [`Coverage  ${coverage.percent}% (${share}), ${result.exhaustive ? 'exhaustive' : 'not exhaustive'}`]
      : []),
    ...(fleet ? [`Lambda    ${fleet}`] : []),
    ...(llm ? [`Claude    ${llm}`] : []),
    `Report    ${join(outDir, 'report.html')}`,
  ]);
}

function verdictLines(result: Result): Line[] {
  const { tone, headline, detail, caveats, remarks, untested } = verdictOf(result);
  return [
    ...(untested ? [untested] : []),
    ...remarks,
    ...caveats.map((text): Line => ({ text, style: 'warn' })),
    { text: `${headline} (${formatDuration(result.durationMs)}). ${detail}`, style: tone },
  ];
}

function section(heading: string, rows: readonly string[]): Line[] {
  return rows.length ? [{ text: heading, style: 'heading' }, ...rows.map((row) => `  ${row}`)] : [];
}

function shortList(rows: string[]): string[] {
  const rest = rows.length - LONGEST_LIST;
  return rest > 0 ? [...rows.slice(0, LONGEST_LIST), `… and ${formatNumber(rest)} more in the report`] : rows;
}
