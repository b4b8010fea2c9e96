import { refuse } from '../model/errors.ts';
import type { Plan } from '../model/plan.ts';
import { isRecord } from './parse-value.ts';
import { indexOfInvalidStep, isTargetUrl, readRunFile } from './run-file.ts';
import { isPlannedRegression } from './stored-shapes.ts';

export async function readPlan(path: string): Promise<Plan> {
  const plan = await readRunFile(path, 'plan', 'plan.json', ['visits', 'findings']);
  const damaged = (where: string): never =>
    refuse(`The plan ${JSON.stringify(path)} is damaged at ${where}. Use it as Comber wrote it, or crawl again.`);
  if (!isRecord(plan.target) || !isTargetUrl(plan.target.address)) damaged('target.address');
  const { viewport } = plan;
  if (
    !isRecord(viewport) ||
    ![viewport.width, viewport.height].every((size) => Number.isInteger(size) && Number(size) > 0)
  )
    damaged('viewport');
  const unnamed = (plan as unknown as Plan).findings.findIndex((finding) => typeof finding?.signature !== 'string');
  if (unnamed >= 0) damaged(`findings[${unnamed}].signature`);
  (plan as unknown as Plan).findings.forEach(({ note, regression }, index) => {
    const isValid = note === undefined || (typeof note?.text === 'string' && typeof note.likelyNoise === 'boolean');
    if (!isValid) damaged(`findings[${index}].note`);
    if (!isPlannedRegression(regression)) damaged(`findings[${index}].regression`);
  });
  for (const list of ['visits', 'findings']) {
    (plan[list] as unknown[]).forEach((entry, index) => {
      const step = indexOfInvalidStep(isRecord(entry) && entry.steps);
      if (step >= 0) damaged(`${list}[${index}].steps[${step}]`);
    });
  }
  return plan as unknown as Plan;
}
