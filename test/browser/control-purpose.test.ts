import { expect, test } from 'vitest';
import { purposeOf } from '../../src/browser/page/control-names.ts';
import { purposeOfName } from '../../src/drivers/device/control-names.ts';

test.each([
  ['Close', 'closes', 'closes'],
  ['Schliessen', 'closes', 'closes'],
  ['No, thanks', 'closes', 'closes'],
  ['Don’t allow', 'closes', 'closes'],
  ['Zurück', 'closes', 'closes'],
  ['Volgende', 'advances', 'advances'],
  ['See more', 'advances', 'advances'],
  ['Close menu', 'closes', undefined],
  ['I agree', 'closes', undefined],
  ['›', 'advances', undefined],
  ['More', undefined, 'advances'],
  ['Backup', undefined, undefined],
  ['', undefined, undefined],
])('the purpose of "%s" is %s on a page and %s on a device', (name, onPage, onDevice) => {
  expect([purposeOf({ matches: () => false }, 'button', name), purposeOfName(name)]).toEqual([onPage, onDevice]);
});
