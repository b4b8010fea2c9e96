import { expect, test } from 'vitest';
import { saysFailure } from '../../src/browser/page/failure-in-body.ts';

test.each([
  ['{"type":"failure","status":400,"data":"[]"}', true],
  [{ ok: false }, true],
  [{ success: false, message: 'No' }, true],
  [{ data: { save: null }, errors: [{ message: 'No' }] }, true],
  [{ data: { save: { id: 1 } }, errors: [{ message: 'Partly' }] }, false],
  [{ type: 'success', status: 200 }, false],
  [{ type: 'failure', id: 7 }, false],
  [{ errors: [] }, false],
  ['{"ok":', false],
  [null, false],
])('%j says that it failed: %s', (body, expected) => expect(saysFailure(body)).toBe(expected));
