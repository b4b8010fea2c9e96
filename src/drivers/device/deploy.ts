import { appAddress } from '../../model/app-url.ts';
import type { Deploy } from '../../model/deploy.ts';
import { stableHash } from '../../model/hash.ts';
import { ledgerEntry } from '../../model/ledger.ts';
import { refuseName } from '../../safety/names.ts';
import type { Device } from './device.ts';
import { DeviceDriver, type DriverOptions } from './driver.ts';
import type { DeviceSettings, Observed } from './evidence.ts';
import { evidenceSummaryOf } from './evidence-summary.ts';
import { addressOfLink, deviceUrlScope } from './url-scope.ts';

/** The deploy of any mobile or desktop app. `observe` is asked now for the app's name, and again when the crawl is over. */
export async function deployOn(
  device: Device,
  settings: DeviceSettings,
  observe: () => Observed,
  { onReading, checks }: Pick<DriverOptions, 'onReading' | 'checks'> = {},
): Promise<Deploy> {
  const address = appAddress(settings.platform, observe().app);
  const { writeRisk, extra, gaps } = await evidenceSummaryOf(settings, address, observe);
  const driver = new DeviceDriver(device, {
    onReading,
    checks,
    refuse: ({ labels }) => (settings.dryRun ? (refuseName(labels, writeRisk) ?? { reason: 'dry-run' }) : undefined),
  });
  const attachment = ledgerEntry(
    { id: stableHash('attached'), address, role: 'check', name: 'clean start' },
    { reason: 'not-relaunched', detail: 'every step and replay began from the state that the app was in' },
  );
  return {
    target: { kind: settings.target, address },
    starts: [address, ...(settings.deeplinks ?? []).map((link) => addressOfLink(address, link))],
    concurrency: { least: 1, most: 1 },
    urlScope: deviceUrlScope,
    writeRisk,
    extra,
    gaps: () => [...gaps(), ...(device.isAttached ? [attachment] : [])],
    newDriver: () => driver,
    close: () => driver.close(),
  };
}
