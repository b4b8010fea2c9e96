// Connects to a Linux app: through the accessibility bus, or the app's own socket if it has one.
import type { Element } from '@crowecawcaw/xa11y';
import { Atspi } from './atspi.ts';
import { ROOT } from './atspi-constants.ts';
import { AtspiEvents } from './atspi-events.ts';
import { DbusConnection } from './dbus.ts';
import type { TreeItem } from './walk.ts';
import { treeItemOf } from './xa11y-elements.ts';

const LAUNCHER = { destination: 'org.a11y.Bus', path: '/org/a11y/bus' };

export interface DirectReader {
  /** Takes a window of the library's, and reads what is in it without the library. */
  read(window: Element): Promise<TreeItem>;
  /** Those of the app that was read last. Undefined if the registry refuses a listener. */
  events?: AtspiEvents;
}

async function openBus({ DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR }: NodeJS.ProcessEnv): Promise<DbusConnection> {
  const session = await DbusConnection.toBus(DBUS_SESSION_BUS_ADDRESS ?? `unix:path=${XDG_RUNTIME_DIR}/bus`);
  const address = session.call<string>(LAUNCHER, 'org.a11y.Bus', 'GetAddress');
  return DbusConnection.toBus(await address.finally(() => session.close()));
}

/** GTK 3 offers a peer-to-peer socket, which is faster than the bus. */
function peerConnectionOf(bus: DbusConnection, destination: string): Promise<DbusConnection | undefined> {
  return bus
    .call<string>({ destination, path: ROOT }, 'org.a11y.atspi.Application', 'GetApplicationBusAddress')
    .then(DbusConnection.toPeer)
    .catch(() => undefined);
}

export async function openDirectReader(env: NodeJS.ProcessEnv, onProgress: () => void): Promise<DirectReader> {
  const bus = await openBus(env);
  let app: { destination: string; connection?: DbusConnection; atspi: Atspi } | undefined;
  const events = await AtspiEvents.listenOn(bus).catch(() => undefined);
  const read = async (window: Element): Promise<TreeItem> => {
    const destination = String(window.raw.bus_name);
    events?.follow(destination);
    if (app?.destination !== destination) {
      app?.connection?.close();
      const connection = await peerConnectionOf(bus, destination);
      // An app may embed what another process draws.
      app = {
        destination,
        connection,
        atspi: new Atspi((to) => (to === destination && connection) || bus, onProgress),
      };
    }
    return app.atspi.within(treeItemOf(window), { destination, path: String(window.raw.object_path) });
  };
  return { read, events };
}
