import { expect, test } from 'vitest';
import { expirySign, refusedCalls } from '../../../../src/drivers/web/checks/expired-session.ts';
import { APP, evidenceOf, requestOf, viewOf } from '../../../support/evidence.ts';

const says = viewOf({ saysSessionExpired: true });

test.each([
  ['a 401', { exchanges: [requestOf('/api/me', { status: 401 })] }, ['/api/me']],
  ['a redirect to the login', { exchanges: [requestOf('/api/me', { status: 200, url: `${APP}/login` })] }, ['/api/me']],
  ['a 403', { exchanges: [requestOf('/api/me', { status: 403 })] }, []],
  ['a 403 beside a notice of expiry', { exchanges: [requestOf('/api/me', { status: 403 })], view: says }, ['/api/me']],
  ["another site's 401", { exchanges: [requestOf('https://widgets.example/me', { status: 401 })] }, []],
])('%s', (_, fields, routes) => expect(refusedCalls(evidenceOf(fields))).toEqual(routes));

test('a notice alone is a sign only where one is enough', () => {
  expect(expirySign(evidenceOf({ view: says }), false)).toBe('it says that the session has expired');
  expect(expirySign(evidenceOf({ view: says }), true)).toBeUndefined();
});
