import type { Deploy } from '../../model/deploy.ts';
import { stableHash } from '../../model/hash.ts';
import { type LedgerEntry, ledgerEntry, type Reason } from '../../model/ledger.ts';
import { onDevice, readEgressProxy } from './egress.ts';
import { type DeviceSettings, desktopEvidence, deviceEvidence, type Observed } from './evidence.ts';
import { desktopReadiness, nativeReadiness } from './readiness.ts';

/** The parts of a mobile or desktop deploy that say how far its run can be relied on. `observe` is asked when the crawl is over. */
export async function evidenceSummaryOf(
  settings: DeviceSettings,
  address: string,
  observe: () => Observed,
): Promise<Required<Pick<Deploy, 'writeRisk' | 'extra' | 'gaps'>>> {
  const { target } = settings;
  const claimed = await readEgressProxy(settings);

  function assess() {
    const observed = observe();
    if (target === 'desktop') {
      const evidence = desktopEvidence(settings, observed, claimed);
      return { evidence, extra: { desktopEvidence: evidence, desktopReadiness: desktopReadiness(evidence) } };
    }
    const evidence = deviceEvidence(settings, observed, onDevice(claimed, observed.deviceId, settings.device));
    // Whatever a proxy does, Comber itself holds nothing back.
    const nativeAudit = { egressEnforced: false };
    return { evidence, extra: { deviceEvidence: evidence, nativeReadiness: nativeReadiness(evidence), nativeAudit } };
  }

  function gap(name: string, reason: Reason, detail?: string): LedgerEntry {
    return ledgerEntry({ id: stableHash(reason), address, role: 'check', name }, { reason, detail });
  }

  return {
    writeRisk: settings.allowWrites ? 'writes-possible' : 'unguarded',
    extra: () => assess().extra,
    gaps() {
      const { egressProxy, validationErrors } = assess().evidence;
      return [
        ...(egressProxy.verified ? [] : [gap('network', `${target}-egress-unenforced`, egressProxy.problem)]),
        ...(validationErrors.length ? [gap('evidence', `${target}-evidence-invalid`, validationErrors.join(' '))] : []),
      ];
    },
  };
}
