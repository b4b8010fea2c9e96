// Tells from an app's AT-SPI signals whether a reading still holds, which is far cheaper than reading again.
import { ACCESSIBLE, ROOT } from './atspi-constants.ts';
import type { DbusConnection, DbusSignal } from './dbus.ts';

const REGISTRY = { destination: 'org.a11y.atspi.Registry', path: '/org/a11y/atspi/registry' };
/** Of these signals, only some details concern what a reading holds. Any other signal counts as a change. */
const READ_DETAILS: Record<string, string[]> = {
  StateChanged: ['visible', 'showing', 'enabled', 'sensitive', 'editable', 'checked', 'selected', 'modal', 'active'],
  PropertyChange: ['accessible-name', 'accessible-description'],
};

export class AtspiEvents {
  private app?: string;
  /** Not every toolkit signals that an element has moved. Its silence would not mean that an animation has ended. */
  private signalsMoves = false;
  private hasChanged = true;
  private readonly bounds = new Map<string, string>();

  private constructor(private readonly bus: DbusConnection) {}

  static async listenOn(bus: DbusConnection): Promise<AtspiEvents> {
    const events = new AtspiEvents(bus);
    await bus.onSignal((signal) => events.note(signal));
    // An app sends only the events that someone has registered for.
    for (const event of ['object:', 'window:'])
      await bus.call(REGISTRY, REGISTRY.destination, 'RegisterEvent', 's', event);
    return events;
  }

  /** Call before a reading starts. */
  reset(): void {
    this.hasChanged = false;
  }

  follow(app: string): void {
    if (app === this.app) return;
    this.app = app;
    this.bounds.clear();
    this.signalsMoves = false;
    this.hasChanged = true;
  }

  async isUnchanged(): Promise<boolean> {
    if (!this.app || !this.signalsMoves || this.hasChanged) return false;
    // The reply comes after every signal that the app has sent, and never from an app that hangs.
    await this.bus.call({ destination: this.app, path: ROOT }, ACCESSIBLE, 'GetRole');
    return !this.hasChanged;
  }

  private note({ sender, path = '', member = '', body = [] }: DbusSignal): void {
    const [detail, , , value] = body;
    if (sender !== this.app || READ_DETAILS[member]?.includes(String(detail)) === false) return;
    if (member === 'BoundsChanged') {
      this.signalsMoves = true;
      // GTK 3 sends this for each layout, so a spinner repeats its bounds in every frame.
      const bounds = JSON.stringify(value);
      if (this.bounds.get(path) === bounds) return;
      this.bounds.set(path, bounds);
    }
    this.hasChanged = true;
  }
}
