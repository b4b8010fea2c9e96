import { readState } from '../../../browser/storage-state.ts';
import { unlessAborted } from '../../../model/deadline.ts';
import type { Observation, OpenOptions } from '../../../model/driver.ts';
import { ComberError } from '../../../model/errors.ts';
import { AFTER_STEPS } from '../../../model/step.ts';
import type { StorageState } from '../../../settings/storage-state.ts';
import { storedSecrets } from '../../../settings/stored-secrets.ts';
import { WebDriver } from '../driver.ts';
import { emptyObservation } from '../evidence-collector.ts';
import type { OpenRoute } from '../second-tab.ts';
import type { Site } from '../site.ts';
import { isAfterSteps } from './after-steps.ts';
import { leadIn } from './lead-in.ts';
import { firstUrlOf } from './run-step-file.ts';

/** What the lead-in left in cookies and storage, by the cookies that it began with. A new login has new ones. */
const storedAfterSteps = new WeakMap<StorageState['cookies'], Promise<StorageState | undefined>>();

/** A driver that takes the steps of `--steps`, and opens the pages behind them with what they have stored. */
export class LeadInDriver extends WebDriver {
  override async open(address: string, options: OpenOptions): Promise<Observation> {
    const { site } = this;
    const script = site.credentials.leadIn;
    if (!script || address === site.settings.url) return super.open(address, options);
    const { signal } = this.closing;
    if (!isAfterSteps(address)) {
      const state = await unlessAborted(LeadInDriver.stateAfterSteps(site), signal).catch((error) => {
        if (signal.aborted) return undefined;
        throw error;
      });
      return signal.aborted ? emptyObservation(address, 'lost') : this.enter(address, options, { state });
    }
    const openRoute: OpenRoute = {
      url: firstUrlOf(script.file, site) ?? address.slice(0, -AFTER_STEPS.length),
      lead: async (collector) => {
        const failure = await leadIn(script, site, collector, signal);
        if (failure) throw new ComberError('step-failed', failure);
      },
    };
    const seen = await this.enter(address, options, openRoute).catch((error) => {
      if (signal.aborted) return emptyObservation(address, 'lost');
      throw error;
    });
    return { ...seen, snapshot: { ...seen.snapshot, address } };
  }

  private static stateAfterSteps(site: Site): Promise<StorageState | undefined> {
    const { cookies, origins } = site.credentials;
    const find = async (): Promise<StorageState | undefined> => {
      const secondTab = new LeadInDriver(site);
      try {
        const { status } = await secondTab.open(site.settings.url + AFTER_STEPS, {});
        const tab = secondTab.collector?.tab;
        const state = tab && status === 'done' ? await tab.withWatchdog(readState(tab.session, origins)) : undefined;
        for (const secret of state ? storedSecrets(state) : []) site.redactor.learn(secret);
        return state;
      } finally {
        await secondTab.close();
      }
    };
    if (!storedAfterSteps.has(cookies)) storedAfterSteps.set(cookies, find());
    return storedAfterSteps.get(cookies) as Promise<StorageState | undefined>;
  }
}
