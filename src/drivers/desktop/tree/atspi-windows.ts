// The way to a Linux app: the accessibility bus, and the app's own socket where it has one.
import type { Element } from '@crowecawcaw/xa11y';
import { Atspi } from './atspi.ts';
import { Line } from './dbus.ts';
import { partOf } from './library.ts';
import type { TreeItem } from './walk.ts';

const LAUNCHER = { destination: 'org.a11y.Bus', path: '/org/a11y/bus' };
const ROOT = '/org/a11y/atspi/accessible/root';

/** Takes a window of the library's, and reads what is in it without the library. */
export type DirectReader = (window: Element) => Promise<TreeItem>;

async function openBus({ DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR }: NodeJS.ProcessEnv): Promise<Line> {
  const session = await Line.toBus(DBUS_SESSION_BUS_ADDRESS ?? `unix:path=${XDG_RUNTIME_DIR}/bus`);
  const address = session.call<string>(LAUNCHER, 'org.a11y.Bus', 'GetAddress');
  return Line.toBus(await address.finally(() => session.close()));
}

/** GTK 3 offers one, which spares every message the trip through the bus. */
function ownLineOf(bus: Line, destination: string): Promise<Line | undefined> {
  return bus
    .call<string>({ destination, path: ROOT }, 'org.a11y.atspi.Application', 'GetApplicationBusAddress')
    .then(Line.toPeer)
    .catch(() => undefined);
}

export async function openDirectReader(env: NodeJS.ProcessEnv, onProgress: () => void): Promise<DirectReader> {
  const bus = await openBus(env);
  let app: { destination: string; line?: Line; atspi: Atspi } | undefined;
  return async (window) => {
    const destination = String(window.raw.bus_name);
    if (app?.destination !== destination) {
      app?.line?.close();
      const line = await ownLineOf(bus, destination);
      // An app may embed what another process draws.
      app = { destination, line, atspi: new Atspi((to) => (to === destination && line) || bus, onProgress) };
    }
    return app.atspi.within(partOf(window), { destination, path: String(window.raw.object_path) });
  };
}
