import { clip } from '../model/clip.ts';
import type { Finding } from '../model/finding.ts';
import { fingerprintOf } from '../model/merged-targets.ts';
import type { Result } from '../model/result.ts';
import { groupFindings, isNewProblem } from './counts.ts';
import { plainText } from './plain-text.ts';
import { verdictOf } from './verdict.ts';
import { describeGroup, findingDetails } from './wording.ts';
import { vocabularyOf } from './work.ts';

type Attributes = Record<string, string | number>;

interface TestCase {
  classname: string;
  name: string;
  /** Absent when it passed. */
  outcome?: { tag: 'failure' | 'error' | 'skipped'; attributes: Attributes; lines: string[] };
}

const LONGEST_NAME = 120;

/** One case for the run and one for each finding. Only a new fail is a failure, and only exit 2 an error. */
export function renderJunit(result: Result): string {
  const findings = Object.values(groupFindings(result)).flat();
  const cases = [runCase(result), ...findings.map(findingCase)];
  const total = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const time = (result.durationMs / 1000).toFixed(3);
  const totals = { name: 'comber', tests: cases.length, failures: total('failure'), errors: total('error'), time };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributesOf(totals)}>`,
    `  <testsuite${attributesOf({ ...totals, skipped: total('skipped'), timestamp: result.startedAt.slice(0, 19) })}>`,
    ...cases.map(renderCase),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function runCase(result: Result): TestCase {
  const named = { classname: 'comber', name: `The ${vocabularyOf(result).subject} could be tested` };
  if (result.exitCode !== 2) return named;
  const { detail } = verdictOf(result);
  const attributes = { type: result.error?.code ?? 'internal', message: clip(detail) };
  return { ...named, outcome: { tag: 'error', attributes, lines: [detail] } };
}

function findingCase(finding: Finding): TestCase {
  const { kind, message, severity, status } = finding;
  // GitLab drops a case whose name repeats.
  const named = { classname: `comber.${kind}`, name: `${clip(message, LONGEST_NAME)} (${fingerprintOf(finding)})` };
  if (status === 'fixed') return named;
  const lines = findingDetails(finding);
  if (isNewProblem(finding) && severity === 'fail') {
    return { ...named, outcome: { tag: 'failure', attributes: { type: kind, message: clip(message) }, lines } };
  }
  const why = describeGroup(finding) ?? 'A new warning. Warnings never fail the gate.';
  // Jenkins's schema gives `skipped` no attributes.
  return { ...named, outcome: { tag: 'skipped', attributes: {}, lines: [why, ...lines] } };
}

function renderCase({ outcome, ...named }: TestCase): string {
  const start = `    <testcase${attributesOf({ ...named, time: 0 })}`;
  if (!outcome) return `${start}/>`;
  const { tag, attributes, lines } = outcome;
  return `${start}>\n      <${tag}${attributesOf(attributes)}>${lines.map(escapeXml).join('\n')}</${tag}>\n    </testcase>`;
}

function attributesOf(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join('');
}

function escapeXml(text: string): string {
  return plainText(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
