import type { Deploy } from '../../model/deploy.ts';
import { ComberError, refuse, toFailure } from '../../model/errors.ts';
import type { Redactor } from '../../safety/redact.ts';
import { shellQuote } from '../../safety/shell.ts';
import { deployOn } from '../device/deploy.ts';
import type { Layer } from '../device/device.ts';
import { BACKENDS, type DeviceSettings, type Observed } from '../device/evidence.ts';
import { ChildClient } from './child-client.ts';
import { Desktop } from './desktop.ts';
import { withoutSecrets } from './environment.ts';
import { type Attachment, attachmentOf, commandOf, shortName } from './find-app.ts';
import { attachedTo, SpawningLauncher } from './launcher.ts';
import { accessErrorMessage, findAddon, missingAddonMessage } from './native-addon.ts';
import { OtherAppWindows } from './other-app-windows.ts';
import { SYSTEMS, type System } from './roles.ts';

function unavailable(message: string): never {
  throw new ComberError('desktop-accessibility-unavailable', `${message} (desktop-accessibility-unavailable)`);
}

function systemOf({ platform, automationBackend }: DeviceSettings, env: NodeJS.ProcessEnv): System {
  const system = SYSTEMS[platform as keyof typeof SYSTEMS];
  if (automationBackend && automationBackend !== BACKENDS[platform])
    refuse(
      `Comber drives ${platform} apps through ${BACKENDS[platform]}, not ${automationBackend}. Leave out --automation-backend.`,
    );
  // A replacement addon may drive another system. Its roles are checked when a tree is read.
  if (system.host !== process.platform && !env.COMBER_DESKTOP_ADDON)
    throw new ComberError(
      'no-device',
      `A ${platform} app can be crawled only on ${platform}. Run this there, or leave out --platform.`,
    );
  return system;
}

export async function openDesktopTarget(
  settings: DeviceSettings,
  given: NodeJS.ProcessEnv,
  redactor: Redactor,
): Promise<Deploy> {
  const system = systemOf(settings, given);
  const env = withoutSecrets(given, redactor);
  const command = await commandOf(settings, env);
  const addon = findAddon(given) ?? unavailable(missingAddonMessage(given));
  if (system.host === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    unavailable(accessErrorMessage('There is no display.', system.host, given));
  const childClient = new ChildClient(addon, env);
  // The child would keep the process alive if the run ended before its first task.
  const attachment = await childClient
    .call('apps')
    .catch((error) => unavailable(accessErrorMessage(toFailure(error).message, system.host, given)))
    .then((apps) => (command ? undefined : attachmentOf(settings, apps, childClient, env)))
    .catch((error) => {
      childClient.end();
      throw error;
    });
  const launcher = command
    ? new SpawningLauncher(command, childClient, env, settings.processName)
    : attachedTo(attachment as Attachment);
  const observed: Observed = {
    app: settings.bundleId ?? shortName(settings.appPath ?? settings.processName ?? attachment?.name ?? ''),
    launchCommand: command
      ? [command.path, ...command.args].map(shellQuote).join(' ')
      : `attach to process ${launcher.pid}`,
    hasReadTree: false,
  };
  let firstLayers: Layer[] | undefined;
  const desktop = new Desktop(launcher, childClient, new OtherAppWindows(new ChildClient(addon, env)), system);
  const deploy = await deployOn(desktop, settings, () => observed, {
    onReading({ layers }) {
      if (layers.length) firstLayers ??= layers.map(({ kind, name, root }) => ({ kind, name, root }));
      observed.hasReadTree = !!firstLayers;
    },
  });
  return {
    ...deploy,
    keep(save) {
      const kind = settings.platform === 'windows' ? 'automation-tree' : 'accessibility-tree';
      // Field values may be private, so they are not saved.
      const tree = JSON.parse(
        JSON.stringify(firstLayers ?? [], (key, value) => (key === 'value' || key === 'handle' ? undefined : value)),
      );
      if (firstLayers) observed.artifacts = [{ kind, path: save(`${kind}.json`, tree) }];
    },
  };
}
