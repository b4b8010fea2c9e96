// What is known of the device that a run used: what the operator says, and what the driver saw for itself.
import type { DeviceKind, Platform } from '../../model/app-url.ts';
import type { Settings } from '../../settings/schema.ts';
import type { EgressProxy } from './egress.ts';

const ARTIFACT_KINDS = ['screenshot', 'video', 'log', 'crash-log', 'automation-tree', 'accessibility-tree'];
export const BACKENDS: Partial<Record<Platform, string>> = { windows: 'uia', macos: 'accessibility', linux: 'atspi' };

export interface Artifact {
  kind: string;
  path: string;
}

/** What a driver has found out. */
export interface Observed {
  /** The app's id or name. */
  app: string;
  deviceId?: string;
  deviceModel?: string;
  manufacturer?: string;
  /** An emulator or a simulator. */
  isVirtual?: boolean;
  osVersion?: string;
  appVersion?: string;
  oneUi?: string;
  buildFingerprint?: string;
  /** How the app was launched or attached to. */
  launchCommand?: string;
  /** The app's accessibility tree was read, so the system allows that. */
  hasReadTree?: boolean;
  /** Files that the run wrote. */
  artifacts?: Artifact[];
}

interface Evidence {
  platform: Platform;
  provider?: string;
  providerRunId?: string;
  verificationCommand?: string;
  osVersion?: string;
  appVersion?: string;
  artifacts: Artifact[];
  egressProxy: EgressProxy;
  validationErrors: string[];
}

export interface DeviceEvidence extends Evidence {
  app: string;
  deviceId?: string;
  deviceClass: NonNullable<Settings['deviceClass']>;
  deviceModel?: string;
  manufacturer?: string;
  androidVersion?: string;
  samsung: boolean;
  oneUiVersion?: string;
  buildFingerprint?: string;
}

export interface DesktopEvidence extends Evidence {
  appIdentity: string;
  automationBackend?: string;
  launchCommand?: string;
  accessibilityPermissionVerified: boolean;
  dryRun: boolean;
}

export type DeviceSettings = Settings & { target: DeviceKind; platform: Platform };

function sharedEvidence(settings: DeviceSettings, observed: Observed, egressProxy: EgressProxy): Evidence {
  const { platform, provider, providerRunId, verificationCommand } = settings;
  const listed = (kind: string, paths: string[] = []): Artifact[] => paths.map((path) => ({ kind, path }));
  const artifacts = [
    ...listed('screenshot', settings.evidenceScreenshots),
    ...listed('video', settings.evidenceVideos),
    ...listed('log', settings.evidenceLogs),
    ...listed('crash-log', settings.evidenceCrashLogs),
    ...(settings.evidenceArtifacts ?? []),
    ...(observed.artifacts ?? []),
  ];
  const validationErrors = artifacts.flatMap(({ kind, path }) => {
    if (!ARTIFACT_KINDS.includes(kind))
      return `The artifact kind ${JSON.stringify(kind)} is not one of ${ARTIFACT_KINDS.join(', ')}.`;
    return path.trim() ? [] : `A ${kind} artifact has a blank path.`;
  });
  if (providerRunId && !provider) validationErrors.push('A provider run id needs a provider.');
  if (egressProxy.problem) validationErrors.push(egressProxy.problem);
  return {
    platform,
    provider,
    providerRunId,
    verificationCommand: verificationCommand?.trim() || undefined,
    osVersion: settings.osVersion ?? observed.osVersion,
    appVersion: settings.appVersion ?? observed.appVersion,
    artifacts,
    egressProxy,
    validationErrors,
  };
}

/** What the device reports overrides what the user claims. */
export function deviceEvidence(settings: DeviceSettings, observed: Observed, egressProxy: EgressProxy): DeviceEvidence {
  const shared = sharedEvidence(settings, observed, egressProxy);
  const { platform, deviceClass: claimed = 'unknown', samsung = false } = settings;
  const { app, manufacturer, isVirtual } = observed;
  const virtual = platform === 'ios' ? 'simulator' : 'emulator';
  if (isVirtual && ![virtual, 'unknown'].includes(claimed))
    shared.validationErrors.push(`The device class is given as ${claimed}, but the device is the ${virtual}.`);
  if (samsung && (platform !== 'android' || (manufacturer && !/samsung/i.test(manufacturer))))
    shared.validationErrors.push(`Samsung is claimed, but the device is made by ${manufacturer ?? 'Apple'}.`);
  return {
    ...shared,
    app,
    deviceId: observed.deviceId ?? settings.device,
    deviceClass: isVirtual ? virtual : claimed,
    deviceModel: settings.deviceModel ?? observed.deviceModel,
    manufacturer,
    androidVersion: platform === 'android' ? (settings.androidVersion ?? shared.osVersion) : undefined,
    samsung,
    oneUiVersion: settings.oneUi ?? observed.oneUi,
    buildFingerprint: settings.buildFingerprint ?? observed.buildFingerprint,
  };
}

export function desktopEvidence(
  settings: DeviceSettings,
  observed: Observed,
  egressProxy: EgressProxy,
): DesktopEvidence {
  return {
    ...sharedEvidence(settings, observed, egressProxy),
    appIdentity: observed.app,
    automationBackend: settings.automationBackend ?? BACKENDS[settings.platform],
    launchCommand: observed.launchCommand,
    accessibilityPermissionVerified: observed.hasReadTree ?? !!settings.accessibilityPermissionVerified,
    dryRun: !!settings.dryRun,
  };
}
