// A step file that leads the crawl to a state. That state has a URL of its own, so it is
// planned, confirmed, replayed and shared out like any other page.

import type { Action } from '../../../model/step.ts';
import { refuseName } from '../../../safety/names.ts';
import type { Script } from '../../../settings/login.ts';
import { withoutQuery } from '../../../steps/navigation.ts';
import { StepError } from '../../../steps/retry.ts';
import { AttachedStepTarget } from '../../../steps/step-target.ts';
import type { EvidenceCollector } from '../evidence-collector.ts';
import { takeAction } from '../perform-action.ts';
import type { Site } from '../site.ts';
import { runStepFile } from './run-step-file.ts';

/** The file's author chose each control, so only destructive names are refused, and not those that send or confirm. */
function refuse(labels: string[]): string | undefined {
  const word = refuseName(labels, 'writes-blocked')?.detail;
  return (
    word &&
    `would use a control named for "${word}" on every reload. If that is harmless, give the step "allowUnsafeName": true`
  );
}

/** Runs the file under the crawl's own guard. Gives the error of the step that failed, if one did. */
export async function leadIn(
  script: Script,
  site: Site,
  collector: EvidenceCollector,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { tab } = collector;
  const stepTarget = new AttachedStepTarget(tab.session);
  const settle = (): Promise<void> => collector.settle({ realClock: true });

  async function takeRecorded(action: Action, { allowUnsafeName }: { allowUnsafeName?: boolean }): Promise<boolean> {
    await settle();
    if ('control' in action) {
      const control = collector
        .currentObservation('done')
        .snapshot.controls.find(({ key }) => key === action.control.key);
      if (!control) return false;
      const why = !allowUnsafeName && refuse(control.labels);
      if (why) throw new StepError(why);
    }
    const outcome = await takeAction(tab, action, site.policy);
    await settle();
    return outcome === 'done';
  }

  tab.setTargetListener((session, target) => stepTarget.add(session, target));
  try {
    const failure = await runStepFile(script, { site, tab, stepTarget, signal, settle, refuse, takeRecorded });
    if (!failure) return undefined;
    const { refused, leads } = tab.take();
    const flags = [...new Set(refused.flatMap(({ flag }) => flag ?? []))].slice(0, 5);
    const blocked = flags.length
      ? ` Comber blocked requests. If they change nothing, allow them: ${flags.join(' ')}`
      : '';
    return failure + (leads[0] ? ` ${withoutQuery(leads[0])} is outside the crawl.` : '') + blocked;
  } finally {
    tab.setTargetListener(undefined);
  }
}
