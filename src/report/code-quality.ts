import { clip } from '../model/clip.ts';
import type { Finding } from '../model/finding.ts';
import { fingerprintOf } from '../model/merged-targets.ts';
import { operationAt } from '../model/operation-address.ts';
import type { Result } from '../model/result.ts';
import { routeTemplate } from '../model/route-template.ts';
import { describeAddress } from '../model/step.ts';
import { groupFindings, isNewProblem } from './counts.ts';
import { plainText } from './plain-text.ts';
import { verdictOf } from './verdict.ts';
import { vocabularyFor } from './vocabulary.ts';
import { ofTarget } from './wording.ts';
import { vocabularyOf } from './work.ts';

/** https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format */
interface Issue {
  description: string;
  check_name: string;
  fingerprint: string;
  severity: 'info' | 'minor' | 'critical' | 'blocker';
  location: { path: string; lines: { begin: number } };
}

/** GitLab calls a fingerprint fixed when it is missing, so old findings stay in, as `info`, until they are. */
export function renderCodeQuality(result: Result): string {
  const groups = groupFindings(result);
  const findings = [...groups.new, ...groups.known, ...groups['newly-reached'], ...groups['not-rechecked']];
  return `${JSON.stringify([...(result.exitCode === 2 ? [runIssue(result)] : []), ...findings.map(findingIssue)], null, 1)}\n`;
}

function runIssue(result: Result): Issue {
  const name = `comber/${result.error?.code ?? 'internal'}`;
  const { subject, page } = vocabularyOf(result);
  const description = plainText(clip(`Comber could not test the ${subject}. ${verdictOf(result).detail}`));
  return {
    description,
    check_name: name,
    fingerprint: name,
    severity: 'blocker',
    location: pageLocation(page, result.target.address),
  };
}

function findingIssue(finding: Finding): Issue {
  const { kind, message, severity, source, places, steps } = finding;
  const newSeverity = severity === 'fail' ? 'critical' : 'minor';
  return {
    description: plainText(clip(`${kind}${ofTarget(finding)}: ${message}`)),
    check_name: `comber/${kind}`,
    fingerprint: fingerprintOf(finding),
    severity: isNewProblem(finding) ? newSeverity : 'info',
    location: source
      ? { path: source.path, lines: { begin: source.line } }
      : pageLocation(vocabularyFor(finding).page, places[0]?.address ?? steps[0].url),
  };
}

/** The format demands a path and a line. These name the page or operation, and can match no line of any file. */
function pageLocation(noun: string, address: string): Issue['location'] {
  const name = operationAt(address) ? describeAddress(address) : routeTemplate(address);
  return { path: plainText(clip(`(${noun}) ${name}`)), lines: { begin: 0 } };
}
