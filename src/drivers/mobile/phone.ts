// What Android and iOS share as a `Device`: aiming a gesture, and waiting until the screen can be read.
import { setTimeout as pause } from 'node:timers/promises';
import { ComberError } from '../../model/errors.ts';
import type { Signal } from '../../model/finding.ts';
import type { Device, DeviceReading, Gesture } from '../device/device.ts';
import type { Maestro } from './maestro.ts';
import { type Input, inputsFor } from './touch.ts';

export const POLL_MS = 100;
const LONGEST_POLL_MS = 2000;
/** The app is given a moment to come to the front before it counts as having left. */
const LOOKS_FOR_THE_APP = 4;
const MOST_SILENCES = 3;

export interface Phone extends Pick<Device, 'backLeaves' | 'screenshot' | 'stop'> {
  start(link: string | undefined, signal: AbortSignal): Promise<DeviceReading | undefined>;
  /** Undefined while the screen cannot be read, as between two windows or when the app hangs. */
  see(inputs: Input[], signal: AbortSignal): Promise<DeviceReading | undefined>;
  /** Throws where the device, and not the app, has stopped answering. */
  diagnose(signal: AbortSignal): Promise<Signal[]>;
}

export function deviceOf(phone: Phone, actMs: number, maestro?: Maestro): Device {
  let latest: DeviceReading = { state: 'gone', layers: [] };
  let silences = 0;
  let hasAnswered = false;

  async function readable(
    first: Promise<DeviceReading | undefined>,
    signal: AbortSignal,
    patience = 0,
  ): Promise<DeviceReading> {
    let view = await first;
    const signals = [...(view?.signals ?? [])];
    for (let ms = POLL_MS; !signal.aborted && (!view || (view.state === 'left' && patience-- > 0)); ms *= 2) {
      await pause(Math.min(ms, LONGEST_POLL_MS), undefined, { signal }).catch(() => {});
      if (signal.aborted) break;
      view = await phone.see([], signal);
      signals.push(...(view?.signals ?? []));
    }
    if (!view || signal.aborted) return { state: 'frozen', layers: [], signals };
    if (view.state === 'shown') silences = 0;
    hasAnswered = true;
    latest = view;
    return { ...view, signals };
  }

  return {
    backLeaves: phone.backLeaves,
    deadlines: { actMs, launchMs: actMs * 2 },
    launch: (link, signal) => readable(phone.start(link, signal), signal, LOOKS_FOR_THE_APP),
    look: (signal) => readable(phone.see([], signal), signal),
    async act(gesture: Gesture, signal) {
      const inputs = inputsFor(gesture, latest.layers.at(-1)?.root);
      if (!inputs) return { state: 'missed', layers: latest.layers };
      const view = await readable(phone.see(inputs, signal), signal);
      return view.state === 'shown' && maestro?.hasMissed ? { ...view, state: 'missed' } : view;
    },
    async diagnose(signal) {
      const signals = await phone.diagnose(signal);
      if (hasAnswered && ++silences < MOST_SILENCES) return signals;
      throw new ComberError(
        'unreachable',
        'The app does not answer after it is started. Check that it opens by hand, restart the device, or raise --device-timeout-ms.',
      );
    },
    screenshot: async (signal) => phone.screenshot?.(signal),
    stop: () => phone.stop(),
  };
}
