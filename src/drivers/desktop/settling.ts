// When a reading of an app can be relied on.
import { nodesOf, type UiNode } from '../device/device.ts';
import { sceneOf } from '../device/surface.ts';
import type { DesktopLayer } from './layers.ts';

export const PAUSE_MS = 40;
/** For so long an app is watched, even if it changes nothing. */
const QUIET_MS = 120;
/** A menu that fades out is still told as open, while clicks already pass through it. */
const FADE_MS = 320;
/** An app that never keeps still is taken as it is. */
const LONGEST_MS = 1500;

function outlineOf(layers: readonly DesktopLayer[]): string {
  const nodes = layers
    .slice(-1)
    .flatMap(({ root }) => nodesOf(root))
    .filter(({ role }) => role !== 'text' && role !== 'group');
  return JSON.stringify(nodes.map(({ role, name, bounds, disabled }) => [role, name, bounds, disabled]));
}

/** An app has settled once two readings in a row agree. */
export class Settling {
  private last?: string;
  private changes = 0;

  /** `before` is the reading that an action was taken on. */
  constructor(private readonly before?: readonly DesktopLayer[]) {
    this.last = before && outlineOf(before);
  }

  /** How long to wait for the next reading, or undefined if this one holds. Times count from the first's start. */
  waitAfter(layers: readonly DesktopLayer[], began: number, ended: number): number | undefined {
    const { last, before } = this;
    this.last = outlineOf(layers);
    const mayBeFading =
      before?.length === layers.length && [before, layers].every((each) => each.at(-1)?.kind === 'menu');
    const left = mayBeFading && began < FADE_MS ? Math.max(FADE_MS - ended, 1) : QUIET_MS - ended;
    if (this.last === last ? left <= 0 : ++this.changes > 1 && ended >= LONGEST_MS) return undefined;
    return Math.max(left, PAUSE_MS);
  }
}

/** In a later reading, the control is where it was, and reads as it did to the names rule. */
export function isStillThere(node: UiNode, then: readonly DesktopLayer[], now: readonly DesktopLayer[]): boolean {
  const [before, after] = [then, now].map((layers) => {
    const { surface, nodes } = sceneOf('', layers);
    return surface.controls.map(({ key, labels, refusal, disabled }) => ({
      node: nodes.get(key),
      account: JSON.stringify([key, labels, refusal, disabled, nodes.get(key)?.bounds]),
    }));
  });
  const wanted = before?.find((each) => each.node === node)?.account;
  return !!after?.some(({ account }) => account === wanted);
}
