// What a step file may do in a crawl, as the login or as the lead-in.

import type { Tab } from '../../../browser/tab.ts';
import type { StepFile } from '../../../model/step-file.ts';
import { type Script, USER_VARIABLE } from '../../../settings/login.ts';
import { type RunStepsOptions, runSteps } from '../../../steps/runner.ts';
import type { StepTarget } from '../../../steps/step-target.ts';
import type { Site } from '../site.ts';

/** Skip screenshot steps: a crawl discards their output. */
const SKIPPED_TYPES = ['screenshot'];

/** Replaces the origin that a file was recorded on with the target's, so that one recording serves every preview. */
export function urlResolverFor({ steps }: StepFile, { settings, policy }: Site): (written: string) => string {
  const [first] = steps.flatMap((step) => (step.type === 'navigate' && /^https?:/i.test(step.url) ? step.url : []));
  const home = first && !policy.trusts(first) ? new URL(first).origin : undefined;
  return (written) => {
    const url = new URL(written, settings.url);
    return url.origin === home ? new URL(settings.url).origin + url.pathname + url.search + url.hash : url.href;
  };
}

/** The page with which a file begins, if it names one. */
export function firstUrlOf(file: StepFile, site: Site): string | undefined {
  const step = file.steps.find(({ type }) => type !== 'setViewport' && type !== 'emulateNetworkConditions');
  return step?.type === 'navigate' && step.url !== 'about:blank' ? urlResolverFor(file, site)(step.url) : undefined;
}

interface RunStepFileOptions extends Pick<RunStepsOptions, 'signal' | 'refuse' | 'takeRecorded' | 'onSecret'> {
  site: Site;
  tab: Tab;
  stepTarget: StepTarget;
  /** Waits for a new page, whose scripts must be ready for the next step. */
  settle(): Promise<void>;
}

/** Gives the error of the step that failed, if one did. */
export async function runStepFile(
  { file, secrets }: Script,
  { site, tab, stepTarget, settle, ...rules }: RunStepFileOptions,
): Promise<string | undefined> {
  const results = await runSteps(file, stepTarget, {
    ...rules,
    secrets,
    interceptsChoosers: true,
    addressOf: urlResolverFor(file, site),
    trusts: (origin) => site.policy.trusts(origin),
    onSecret(value, variable) {
      if (variable === USER_VARIABLE) return;
      site.redactor.learn(value);
      rules.onSecret?.(value);
    },
    async around(step, take) {
      if (SKIPPED_TYPES.includes(step.type)) return undefined;
      const isInput = !/^(?:navigate|setViewport|emulate|wait|assert)/.test(step.type);
      if (isInput) await tab.holdAllSockets();
      const { documents } = tab;
      const result = await take();
      if (!result.error && tab.documents !== documents) await settle();
      return result;
    },
  });
  return results.at(-1)?.error;
}
