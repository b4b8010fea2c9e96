import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { dismissDialog, setDialogHandler } from '../../src/browser/dialogs.ts';

test('only the latest handler answers a dialog, however many listeners observe it', () => {
  const answers = [];
  const page = Object.assign(new EventEmitter(), { post: (_method, { accept }) => answers.push(accept) });
  const open = (type) => page.emit('Page.javascriptDialogOpening', { type });
  page.on('Page.javascriptDialogOpening', () => {});
  setDialogHandler(page, dismissDialog);
  open('confirm');
  const restore = setDialogHandler(page, () => ({ accept: true }));
  open('confirm');
  restore();
  open('confirm');
  open('beforeunload');
  expect(answers).toEqual([false, true, false, true]);
});
