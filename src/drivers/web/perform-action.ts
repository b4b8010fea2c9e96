import { click, doubleClick, drag, dropFiles, hover, isKey, press, rightClick, type } from '../../browser/input.ts';
import type { Aimed, Covered, Point } from '../../browser/page/protocol.ts';
import type { Tab } from '../../browser/tab.ts';
import { FRAME_CLOSER } from '../../model/control.ts';
import type { Action, ControlStep, StepDetails } from '../../model/step.ts';
import { refuseName } from '../../safety/names.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import { dummyOnDisk } from './dummy-files.ts';

/** Takes a step with real input. */
export async function takeAction(
  tab: Tab,
  action: Action,
  policy: RequestPolicy,
  onAim: (stepDetails: StepDetails) => void = () => {},
): Promise<'done' | 'missing' | Covered> {
  await tab.holdSockets();
  if (!('control' in action)) {
    if (action.type === 'back') return (await tab.call('goBack')) ? 'done' : 'missing';
    await dismiss(tab);
    return 'done';
  }

  if (action.type === 'resize') return tab.narrow().then(() => 'done');
  if (action.control.role === FRAME_CLOSER) {
    const { closeFrame } = await import('./consent-frame.ts');
    return tab.withWatchdog(closeFrame(tab, action.control.key, policy, onAim));
  }

  const aim = await tab.call('aim', action.control.key, action.type, action.value ?? '');
  if (aim === 'missing' || 'coveredBy' in aim) return aim;
  // Report the locator before the input: if the step crashes the tab, its finding still needs it.
  onAim(aim.stepDetails);
  if (aim.point) await tab.withWatchdog(use(tab, action, aim.point, aim));
  return 'done';
}

async function use(tab: Tab, { type: action, value = '' }: ControlStep, point: Point, aim: Aimed): Promise<void> {
  const { session } = tab;
  switch (action) {
    case 'hover':
      return hover(session, point);
    case 'doubleClick':
      return doubleClick(session, point);
    case 'rightClick':
      return rightClick(session, point);
    case 'drag':
      return drag(
        session,
        point,
        aim.to ?? point,
        async () => !refuseName(await tab.call('labelsAtDrop'), 'writes-blocked'),
      );
    case 'dropFile':
      return dropFiles(session, point, [dummyOnDisk(value) ?? []].flat());
    case 'press':
      // Keys go to whatever has the focus, so none is pressed unless the control has it.
      for (const key of value.split(' ').filter(isKey)) if (await tab.call('hasFocus')) await press(session, key);
      return;
  }
  await click(session, point, aim.hearsMoves);
  if (action === 'click' || !(await tab.call('selectText'))) return;
  if (action === 'submit') return press(session, 'Enter');
  await type(session, value);
  await tab.call('commitText');
}

async function dismiss(tab: Tab): Promise<void> {
  const nowhere = await tab.call('beginDismissal');
  await tab.withWatchdog(press(tab.session, 'Escape'));
  if (nowhere) await tab.withWatchdog(click(tab.session, nowhere));
}
