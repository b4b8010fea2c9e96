import { setTimeout as sleep } from 'node:timers/promises';
import { type Gesture, nodesOf, type UiNode } from '../device/device.ts';
import { centreOf, contains, covers, hasScreenCoordinates } from './bounds.ts';
import { type ChildClient, ChildTimeoutError } from './child-client.ts';
import { type DesktopLayer, isTapped } from './layers.ts';
import type { ActionName, Element, Point, WindowInfo } from './protocol.ts';
import type { System } from './roles.ts';

const FOCUS = { looks: 6, pauseMs: 25 };
const TAPPING: ActionName[] = ['press', 'toggle', 'select', 'expand'];

/** `pressed`: through accessibility, not by the pointer. `blocking`: by a press that may keep the app from answering for as long as a dialog is open. */
export type InputResult = 'made' | 'pressed' | 'blocking' | 'missed';

/** Makes gestures in one app's top layer. The pointer and the keyboard go to whatever is in front, so that is checked first. */
export class DesktopInput {
  constructor(
    private readonly childClient: ChildClient,
    private readonly system: System,
    private readonly pid: number,
    private readonly windowsOfOthers: () => Promise<WindowInfo[]>,
    /** Checked immediately before a control is used. */
    private readonly isStillThere: (node: UiNode) => Promise<boolean>,
  ) {}

  async make(gesture: Gesture, layer: DesktopLayer, roots: Element[]): Promise<InputResult> {
    try {
      if (gesture.type === 'back') return await this.escape(layer);
      const { node } = gesture;
      const element = roots.flatMap(nodesOf).find(({ handle }) => handle === node.handle);
      if (!element) return 'missed';
      if (gesture.type === 'tap') return await this.tap(node, element, layer);
      if (gesture.type === 'scroll') return await this.point('scroll', node, layer);
      await this.confirm(node);
      if (gesture.type === 'type') await this.childClient.call('use', element.handle, 'setValue', gesture.text);
      else await this.childClient.call('use', element.handle, 'increment');
      return 'made';
    } catch (error) {
      if (error instanceof ChildTimeoutError) throw error;
      return 'missed';
    }
  }

  private async tap(node: UiNode, { handle, actions }: Element, layer: DesktopLayer): Promise<InputResult> {
    const actionName = TAPPING.find((each) => actions.includes(each));
    const blocks = this.system.pressBlocks && hasScreenCoordinates(layer.window);
    if ((blocks || !actionName) && !isOverlaid(node, layer) && (await this.point('click', node, layer)) === 'made')
      return 'made';
    await this.confirm(node);
    try {
      await this.childClient.call(
        'use',
        handle,
        actionName ?? (node.role === 'item' || node.role === 'tab' ? 'select' : 'press'),
      );
    } catch (error) {
      if (!blocks || !(error instanceof ChildTimeoutError)) throw error;
    }
    return blocks ? 'blocking' : 'pressed';
  }

  private async point(move: 'click' | 'scroll', node: UiNode, layer: DesktopLayer): Promise<InputResult> {
    const { bounds } = node;
    if (!bounds || !hasScreenCoordinates(layer.window)) return 'missed';
    // In the middle of a list the wheel may turn a slider. At its edge is the scroll bar.
    const [x, y] = centreOf(bounds);
    const point: Point = [move === 'scroll' ? bounds.x + bounds.width - 3 : x, y];
    if (point.some((place) => place < 0) && this.system.host === 'linux') return 'missed';
    if (await this.mayBeCovered(point, layer)) return 'missed';
    const isMoved = await this.childClient.call('pointer', 'moveTo', point).then(
      () => true,
      () => false,
    );
    if (!isMoved || !(await this.bringToFront(layer))) return 'missed';
    await this.confirm(node);
    await this.childClient.call('pointer', move, point);
    return 'made';
  }

  private async confirm(node: UiNode): Promise<void> {
    if (!(await this.isStillThere(node))) throw new Error('The control has changed.');
  }

  private async escape(layer: DesktopLayer): Promise<InputResult> {
    const { bounds } = layer.window;
    // With no window manager, keys go to the window below the pointer.
    if (layer.kind !== 'menu' && bounds) await this.childClient.call('pointer', 'moveTo', centreOf(bounds));
    if (!(await this.bringToFront(layer))) return 'missed';
    await this.childClient.call('escape');
    return 'made';
  }

  /** No system exposes the z-order. A window that fully encloses the active one is assumed to be behind it. */
  private async mayBeCovered(point: Point, { window }: DesktopLayer): Promise<boolean> {
    const others = await this.windowsOfOthers();
    return others.some(({ bounds }) => contains(bounds, point) && !(window.bounds && covers(bounds, window.bounds)));
  }

  private async bringToFront({ window, kind, isModal }: DesktopLayer): Promise<boolean> {
    // An open menu grabs the pointer and the keyboard, and GTK then reports no active window.
    if (kind === 'menu' && this.system.host === 'linux' && hasScreenCoordinates(window) && !isModal) return true;
    for (let look = 0; look < FOCUS.looks; look++) {
      const active = (await this.childClient.call('windows', this.pid)).filter((each) => each.active);
      if (active.some(({ title }) => kind === 'menu' || isModal || title === (window.name ?? ''))) return true;
      if (look === 1) await this.childClient.call('use', window.handle, 'activate').catch(() => {});
      await sleep(FOCUS.pauseMs);
    }
    return false;
  }
}

/** Another control of the same layer lies at its middle, and might get the click. */
function isOverlaid(node: UiNode, { root }: DesktopLayer): boolean {
  const { bounds } = node;
  if (!bounds) return true;
  const overlapping = nodesOf(root).filter((each) => isTapped(each.role) && contains(each.bounds, centreOf(bounds)));
  return overlapping.some((other) => !nodesOf(other).includes(node));
}
