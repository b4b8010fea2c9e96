import { expect, test } from 'vitest';
import { checkAccessibility } from '../../../../src/drivers/web/checks/accessibility.ts';

test('a broken rule is one warning that lists its elements', () => {
  const violation = { id: 'image-alt', help: 'Images need text', targets: ['#a', '#b'] };
  expect(checkAccessibility([violation])).toEqual([
    { kind: 'a11y-image-alt', severity: 'warn', message: violation.help, identity: 'image-alt', related: ['#a', '#b'] },
  ]);
});
