import { expect, test } from 'vitest';
import { checkLostTab } from '../../../../src/drivers/web/checks/lost-tab.ts';
import { APP, kindsOf } from '../../../support/evidence.ts';

const action = { type: 'click', control: { key: 'k', role: 'button', name: 'Save' } };
const check = (fields) => checkLostTab({ address: `${APP}/`, frozenMs: 5000, error: 'Target closed', ...fields });

test.each([
  ['crashed', ['fail page-crash']],
  ['frozen', ['warn frozen']],
  ['closed', []],
])('a tab that is %s', (closeReason, expected) => {
  const { signals, gap, startPageError } = check({ action, closeReason });
  expect([kindsOf(signals), !!gap, startPageError]).toEqual([expected, expected.length > 0, undefined]);
});

test('a tab that is lost as it loads names the cause', () => {
  expect(check({ closeReason: 'frozen' }).startPageError.message).toContain('was frozen for 5 s as it loaded');
});
