import type { Finding } from '../../model/finding.ts';
import type { Result } from '../../model/result.ts';
import { describeStep } from '../../model/step.ts';
import { isNewProblem } from '../../report/counts.ts';
import { plainText } from '../../report/plain-text.ts';
import { describeOperations, stepsOf } from '../../report/wording.ts';

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning';
  title: string;
  message: string;
}

const LONGEST_LINE = 1000;
const MAX_STEPS = 12;

function line(text: string, length = LONGEST_LINE): string {
  return [...plainText(text.slice(0, 2 * length))].slice(0, length).join('').trim();
}

/** The new fails and warnings, worst first. */
export function newFindingsOf({ findings }: Result): Finding[] {
  return findings.filter(isNewProblem);
}

/** A finding as GitHub shows it beside code, in plain text. */
export function annotationTextOf(finding: Finding): Pick<Annotation, 'annotation_level' | 'title' | 'message'> {
  const steps = stepsOf(finding)
    .slice(0, MAX_STEPS)
    .map((step, index) => `${index + 1}. ${line(describeStep(step), 200)}`);
  if (finding.steps.length > MAX_STEPS) steps.push('The report has the remaining steps.');
  return {
    annotation_level: finding.severity === 'fail' && finding.status === 'new' ? 'failure' : 'warning',
    title: `${line(finding.kind, 100)} (${finding.signature})`,
    message: [line(finding.message), '', ...describeOperations(finding).map((text) => line(text)), ...steps]
      .join('\n')
      .trim(),
  };
}

/** A finding with no source gets none: the summary lists it. */
export function annotationsOf(result: Result): Annotation[] {
  return newFindingsOf(result).flatMap((finding) => {
    const { source } = finding;
    return source
      ? { path: source.path, start_line: source.line, end_line: source.line, ...annotationTextOf(finding) }
      : [];
  });
}
