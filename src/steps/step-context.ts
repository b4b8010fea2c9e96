import type { Session } from '../browser/cdp.ts';
import type { Point } from '../browser/page/protocol.ts';
import type { Action } from '../model/step.ts';
import type { Aimed, FileStep, Selectors, StepOf, StepType, StepValue } from '../model/step-file.ts';
import { freshCode } from '../settings/totp.ts';
import { Frame, type Handle } from './frame.ts';
import { aimAt, type StepInput } from './input.ts';
import { isUrlLike, withoutQuery } from './navigation.ts';
import labelScript from './page/safety-labels.ts?bundle';
import { RetryableStepError, retry, StepError } from './retry.ts';
import { frameHolding, isByName, locate } from './selectors.ts';
import type { StepTarget } from './step-target.ts';

/** What the owner of a tab decides about the steps that run in it. */
export interface StepRules {
  /** The values of the file's variables, from `secretsOf`. */
  secrets?: Record<string, string>;
  /** Called with each secret before it is typed, and with each text for a password field. */
  onSecret?(value: string, variable?: string): void;
  /** Whether a secret may be typed in a document of this origin. By default it may. */
  trusts?(origin: string): boolean;
  /** Why a control with these names must not be used. */
  refuse?(labels: string[]): string | undefined;
  /** The tab's owner already intercepts file choosers, and must go on doing so. */
  interceptsChoosers?: boolean;
  /** A name or a text that the page itself lacks is looked for in its frames. */
  searchesFrames?: boolean;
  /** Resolves a URL of the file. By default a path is relative to the present page. */
  addressOf?(written: string): string;
  /** Takes a crawl's own step by its control's key. False leaves it to the role and name. */
  takeRecorded?(action: Action, step: FileStep): Promise<boolean>;
}

/** What lasts from one step of a run to the next. */
export interface StepRun {
  stepTarget: StepTarget;
  rules: StepRules;
  input: StepInput;
  /** For the next dialogs, in order. */
  answers: { accept: boolean; promptText?: string; isSecret: boolean }[];
  /** The page that each `target` has meant. */
  targets: Map<string, Session>;
}

/** Gives what the step has read, if anything. */
export type Handlers<Types extends StepType> = {
  [Type in Types]: (step: StepOf<Type>, context: StepContext) => Promise<unknown>;
};

/** The frame, deadline and rules of the step that is running. */
export class StepContext {
  constructor(
    readonly run: StepRun,
    private readonly step: FileStep,
    readonly deadline: AbortSignal,
    /** The step's value, with a reference resolved. */
    readonly value: string,
  ) {}

  static async valueOf(value: StepValue | undefined, rules: StepRules, signal?: AbortSignal): Promise<string> {
    if (typeof value !== 'object') return value ?? '';
    const variable = 'env' in value ? value.env : value.totp;
    const secret = rules.secrets?.[variable] as string;
    rules.onSecret?.(secret, variable);
    return 'env' in value ? secret : freshCode(secret, signal);
  }

  /** Tries in the step's frame until it works or the time is up. */
  until<Value>(attempt: (frame: Frame) => Promise<Value>): Promise<Value> {
    return retry(async () => attempt(await this.frame()), this.deadline);
  }

  /** The step's tab or popup. */
  page(): Promise<Session> {
    return retry(() => this.findPage(), this.deadline);
  }

  async frame(): Promise<Frame> {
    let frame = await Frame.top(await this.findPage());
    for (const index of this.step.frame ?? []) {
      const element = (await frame.find('frames'))[index];
      if (!element) throw new RetryableStepError(`found no frame ${JSON.stringify(this.step.frame)}`);
      frame = await frame.inside(element, this.run.stepTarget);
    }
    return (await this.frameWithName(frame)) ?? frame;
  }

  /** A secret goes only where the step says, as any site may have put a frame into the page. */
  private async frameWithName(top: Frame): Promise<Frame | undefined> {
    const { step, run } = this;
    const selectors = 'selectors' in step ? step.selectors : undefined;
    const isSecret = 'value' in step && typeof step.value === 'object';
    if (!run.rules.searchesFrames || step.frame || isSecret || !selectors?.every(isByName)) return undefined;
    return frameHolding(top, selectors, run.stepTarget);
  }

  /** Finds an element and its point. The names rule must allow both it and what a click there would land on. */
  async aim(
    frame: Frame,
    selectors: Selectors,
    offset: Partial<Aimed> = {},
  ): Promise<{ element: Handle; point: Point }> {
    const element = await locate(frame, selectors, 'handles');
    await this.checkName(frame, element);
    const point = await aimAt(frame, element, offset);
    if (this.run.rules.refuse)
      for (const target of await frame.find('clickTargets', element, offset.offsetX, offset.offsetY))
        await this.checkName(frame, target);
    return { element, point };
  }

  async checkName(frame: Frame, element: Handle): Promise<void> {
    const { refuse } = this.run.rules;
    if (!refuse || this.step.allowUnsafeName) return;
    const why = refuse(await frame.with(labelScript).valueFrom('comberSafetyLabels', [element]));
    if (why) throw new StepError(why);
  }

  /** Refuses to type a secret into a document whose origin is not allowed. */
  async checkSecretOrigin(frame: Frame, field: Handle): Promise<void> {
    const { trusts, onSecret } = this.run.rules;
    const isReference = 'value' in this.step && typeof this.step.value === 'object';
    if (!isReference && !(await frame.ask('isPassword', field))) return;
    if (!isReference) onSecret?.(this.value);
    const { origin } = await frame.ask('pageInfo');
    if (trusts && !trusts(origin))
      throw new StepError(`would type a secret into ${origin}, which is not an allowed host`);
  }

  async resolveUrl(written: string): Promise<string> {
    const { rules, stepTarget } = this.run;
    const url = rules.addressOf?.(written) ?? URL.parse(written, await urlOfPage(stepTarget.page))?.href;
    if (!url) throw new StepError('has only a path, and no page is open to start it from');
    return url;
  }

  private async findPage(): Promise<Session> {
    const { stepTarget, targets } = this.run;
    const { target = 'main' } = this.step;
    if (stepTarget.page.detached) throw new StepError('found its tab closed');
    if (target === 'main') return stepTarget.page;
    const wanted = await this.resolveUrl(target);
    for (const page of [...stepTarget.popups().toReversed(), stepTarget.page]) {
      if (isUrlLike(await urlOfPage(page), withoutQuery(wanted)))
        return targets.set(target, page).get(target) as Session;
    }
    const earlier = targets.get(target);
    // A popup that has closed itself has nothing left to release or close.
    if (earlier && (!earlier.detached || ['keyUp', 'close'].includes(this.step.type))) return earlier;
    throw new RetryableStepError(`found no popup at ${withoutQuery(wanted)}`);
  }
}

/** The browser answers this even while the page is busy. */
export async function urlOfPage(page: Session): Promise<string> {
  return (await page.send('Target.getTargetInfo', {})).targetInfo.url;
}
