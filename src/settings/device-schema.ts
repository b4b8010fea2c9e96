// The settings of mobile and desktop apps. They are part of the one table in schema.ts.
import { type DeviceKind, PLATFORMS } from '../model/app-url.ts';
import { isRecord } from './parse-value.ts';
import type { Kind, Setting } from './setting.ts';
import * as kind from './value-types.ts';

const native: DeviceKind[] = ['native'];
const desktop: DeviceKind[] = ['desktop'];
const both: DeviceKind[] = ['native', 'desktop'];

/** Evidence that is blank is reported in the result, not refused. */
const anyText: Kind<string> = {
  expected: 'a text',
  placeholder: 'text',
  jsonSchema: { type: 'string' },
  parse: (value) => (typeof value === 'string' ? value : undefined),
};
const artifactPaths = kind.listOf({ ...anyText, placeholder: 'path' });
const artifact: Kind<{ kind: string; path: string }> = {
  expected: 'an object with a "kind" and a "path"',
  jsonSchema: {
    type: 'object',
    properties: { kind: anyText.jsonSchema, path: anyText.jsonSchema },
    required: ['kind', 'path'],
  },
  parse: (value) =>
    isRecord(value) && typeof value.kind === 'string' && typeof value.path === 'string'
      ? { kind: value.kind, path: value.path }
      : undefined,
};

export const DEVICE_SETTINGS = {
  platform: {
    kind: kind.oneOf(...PLATFORMS.native, ...PLATFORMS.desktop),
    only: both,
    description:
      "android or ios for a mobile app (default: android); windows, macos or linux for a desktop one (default: this machine's)",
  },
  app: {
    kind: { ...kind.name, placeholder: 'id|file' },
    only: native,
    description: "The mobile app's id, or an .apk or .app to install",
  },
  device: {
    kind: kind.name,
    only: native,
    description: 'The id or name of the device (default: a free one that is running)',
  },
  deeplinks: {
    kind: kind.listOf({ ...kind.name, placeholder: 'uri' }),
    only: native,
    flag: 'deeplink',
    description: 'A link to start from as well',
  },
  transport: {
    kind: kind.oneOf('adb', 'maestro'),
    only: native,
    description: 'adb or maestro (default: maestro for iOS or with a flow, else adb)',
  },
  flows: {
    kind: kind.listOf(kind.path),
    only: native,
    flag: 'flow',
    description: 'A Maestro flow whose assertions must hold',
  },
  deviceWaitMs: {
    kind: kind.count(0),
    only: native,
    description: 'How long to wait for a device that another run has (default: 600000)',
  },
  deviceTimeoutMs: {
    kind: kind.count(1, 600_000),
    only: native,
    description: 'How long the app may take over one action before it counts as frozen (default: 30000)',
  },
  appPath: { kind: kind.path, only: desktop, description: 'The program or .app to launch' },
  appArgs: { kind: kind.listOf(anyText), only: desktop, flag: 'app-arg', description: 'An argument for that program' },
  bundleId: { kind: kind.name, only: desktop, description: 'The bundle id of the macOS app to launch' },
  processName: { kind: kind.name, only: desktop, description: 'The name of the running process to attach to' },
  processId: { kind: kind.count(1), only: desktop, description: 'The id of the running process to attach to' },
  windowTitle: { kind: kind.name, only: desktop, description: 'The title of the window to attach to, or a part of it' },
  automationBackend: {
    kind: kind.oneOf('uia', 'accessibility', 'atspi', 'xctest'),
    only: desktop,
    description: "The platform's own: uia, accessibility or atspi",
  },
  dryRun: { kind: kind.toggle, only: desktop, description: 'List the controls in view, and use none' },
} satisfies Record<string, Setting>;

/** The operator's statements about a run. None of them changes the crawl. */
export const EVIDENCE_SETTINGS = {
  provider: { kind: kind.name, only: both, description: 'Who provides the device' },
  providerRunId: { kind: kind.name, only: both, description: "The provider's id for this run" },
  verificationCommand: {
    kind: anyText,
    only: both,
    description: 'A command by which others can verify the run; it is not run',
  },
  deviceClass: {
    kind: kind.oneOf('phone', 'tablet', 'foldable', 'emulator', 'simulator', 'unknown'),
    only: native,
    description: 'phone, tablet, foldable, emulator, simulator or unknown',
  },
  deviceModel: { kind: kind.name, only: native, description: "The device's model" },
  osVersion: { kind: kind.name, only: both, description: "The system's version" },
  androidVersion: { kind: kind.name, only: native, description: 'The Android version' },
  appVersion: { kind: kind.name, only: both, description: "The app's version" },
  samsung: { kind: kind.toggle, only: native, description: 'Claim that the run covers a Samsung device' },
  oneUi: { kind: kind.name, only: native, aliases: ['oneUiVersion'], description: 'The One UI version' },
  buildFingerprint: { kind: kind.name, only: native, description: "The Android build's fingerprint" },
  accessibilityPermissionVerified: {
    kind: kind.toggle,
    only: desktop,
    description: 'State that macOS has granted Accessibility',
  },
  evidenceScreenshots: {
    kind: artifactPaths,
    only: both,
    flag: 'evidence-screenshot',
    description: 'A screenshot to list as evidence',
  },
  evidenceVideos: {
    kind: artifactPaths,
    only: both,
    flag: 'evidence-video',
    description: 'A video to list as evidence',
  },
  evidenceLogs: { kind: artifactPaths, only: both, flag: 'evidence-log', description: 'A log to list as evidence' },
  evidenceCrashLogs: {
    kind: artifactPaths,
    only: both,
    flag: 'evidence-crash-log',
    description: 'A crash log to list as evidence',
  },
  evidenceArtifacts: {
    kind: kind.listOf(artifact),
    only: both,
    flag: false,
    description: 'More evidence, each with a kind and a path',
  },
  egressProxyVerified: { kind: kind.toggle, only: both, description: "State that a proxy controls the app's traffic" },
  egressProxyProvider: { kind: kind.name, only: both, description: 'Which proxy that is' },
  egressProxyCommand: { kind: anyText, only: both, description: 'How that proxy was set up' },
  egressProxyArtifact: { kind: { ...anyText, placeholder: 'path' }, only: both, description: 'A file that shows it' },
  egressProxyProof: {
    kind: kind.path,
    only: both,
    description: 'The file that `comber proxy-proof` wrote, in place of the four above',
  },
} satisfies Record<string, Setting>;
