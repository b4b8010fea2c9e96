import { stableHash } from '../../model/hash.ts';
import { FORMAT_VERSION } from '../../model/result.ts';

/** The names of one target's check, comment and artifacts. None depends on its URL, which changes with each deploy. */
export interface ReportNames {
  label: string;
  check: string;
  comment: string;
  report: string;
  baseline: string;
}

interface NameParts {
  name?: string;
  project?: string;
  profile?: string;
  matrixIndex: string;
}

/** The runner calls a step by its id, else `__owner_repo`, with `_2` for the action's second use. act numbers steps. */
function stepOf(action = ''): string | undefined {
  if (action.startsWith('__')) return action.match(/_(\d+)$/)?.[1]?.replace(/^/, 'step ');
  return /^\d+$/.test(action) ? undefined : action;
}

export function reportNamesOf(
  { name, project, profile, matrixIndex }: NameParts,
  context: { workflow?: string; job?: string; action?: string },
): ReportNames {
  const matrix = Number(matrixIndex) > 0 ? `matrix ${Number(matrixIndex) + 1}` : undefined;
  const parts = [project, profile, context.job, stepOf(context.action), matrix];
  const label = (name ?? [...new Set(parts)].filter((part) => part && part !== 'comber').join(', ')).slice(0, 100);
  return { ...namesOfLabel(label), comment: stableHash(name ?? `${context.workflow}\n${label}`) };
}

export function namesOfLabel(label: string): Omit<ReportNames, 'comment'> {
  const suffix = label && `-${label.replace(/[^a-z\d]+/gi, '-')}-${stableHash(label).slice(0, 6)}`;
  return {
    label,
    check: label ? `Comber (${label})` : 'Comber',
    report: `comber-report${suffix}`,
    baseline: `comber-baseline-v${FORMAT_VERSION}${suffix}`,
  };
}
