// Decides when an app has stopped changing after an action.
import { stableHash } from '../../model/hash.ts';
import { type Gesture, nodesOf, type UiNode } from '../device/device.ts';
import { screenControlsOf } from '../device/screen-controls.ts';
import type { DesktopLayer } from './layers.ts';

export const PAUSE_MS = 40;
/** The minimum wait, even if nothing changes. */
const QUIET_MS = 120;
/** A menu that fades out is still reported as open, while clicks already pass through it. */
const FADE_MS = 320;
/** The maximum wait, for an app that never stops changing. */
const LONGEST_MS = 1500;

function outlineOf(layers: readonly DesktopLayer[]): string {
  const nodes = layers
    .slice(-1)
    .flatMap(({ root }) => nodesOf(root))
    .filter(({ role }) => role !== 'text' && role !== 'group');
  return stableHash(JSON.stringify(nodes.map(({ role, name, bounds, disabled }) => [role, name, bounds, disabled])));
}

/** A gesture, and the reading that it was made on. */
export interface Move {
  gesture: Gesture;
  before: readonly DesktopLayer[];
}

function idOf({ gesture, before }: Move): string {
  const node = 'node' in gesture ? gesture.node : undefined;
  return stableHash(JSON.stringify([outlineOf(before), gesture.type, node?.role, node?.name, node?.bounds]));
}

/** An app has settled once two readings in a row agree, or it shows what the same move ended in before. */
export class SettleDetector {
  /** Only for gestures that open or close a menu or dialog, which a crawl repeats often. */
  private readonly knownResults = new Map<string, string>();
  private move?: Move;
  private last?: string;
  private changes = 0;

  begin(move?: Move): void {
    this.move = move;
    this.last = move && outlineOf(move.before);
    this.changes = 0;
  }

  /** How long to wait for the next reading, or undefined if this one holds. Times count from the first's start. */
  waitAfter(layers: readonly DesktopLayer[], began: number, ended: number): number | undefined {
    const { last, move } = this;
    const outline = outlineOf(layers);
    this.last = outline;
    const transition = move && move.before.length !== layers.length ? idOf(move) : undefined;
    if (transition && this.knownResults.get(transition) === outline) return undefined;

    const mayBeFading = !transition && [move?.before, layers].every((each) => each?.at(-1)?.kind === 'menu');
    const left = mayBeFading && began < FADE_MS ? Math.max(FADE_MS - ended, 1) : QUIET_MS - ended;
    if (outline !== last) return ++this.changes > 1 && ended >= LONGEST_MS ? undefined : Math.max(left, PAUSE_MS);
    if (left > 0) return Math.max(left, PAUSE_MS);
    if (transition) this.knownResults.set(transition, outline);
    return undefined;
  }
}

/** Whether a later reading has the control at the same position, with the same labels. */
export function isStillThere(node: UiNode, then: readonly DesktopLayer[], now: readonly DesktopLayer[]): boolean {
  const [before, after] = [then, now].map((layers) => {
    const { snapshot, nodes } = screenControlsOf('', layers);
    return snapshot.controls.map(({ key, labels, refusal, disabled }) => ({
      node: nodes.get(key),
      description: JSON.stringify([key, labels, refusal, disabled, nodes.get(key)?.bounds]),
    }));
  });
  const wanted = before?.find((each) => each.node === node)?.description;
  return !!after?.some(({ description }) => description === wanted);
}
