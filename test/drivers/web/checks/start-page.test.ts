import { expect, test } from 'vitest';
import { isLoginWall, startPageError } from '../../../../src/drivers/web/checks/start-page.ts';
import { APP, evidenceOf, requestOf, viewOf } from '../../../support/evidence.ts';

const answering = (status) => ({ exchanges: [requestOf('/', { type: 'Document', isPage: true, status })] });
const empty = viewOf({ loading: true, hasControls: false });

test.each([
  ['a 200', answering(200), undefined],
  ['a 401', answering(401), 'login-wall'],
  ['a 502', answering(502), 'unreachable'],
  ['a redirect to a login elsewhere', { view: undefined, leads: ['https://sso.example/login'] }, 'login-wall'],
  ['a file that is no page', { ...answering(200), view: undefined }, 'unreachable'],
  ['a page that waits for a blocked request', { view: empty, refused: [requestOf('/api/boot')] }, 'blocked-start'],
  ['a page that works without a blocked request', { refused: [requestOf('/api/boot')] }, undefined],
])('%s at the start', (_, fields, code) => {
  expect(startPageError(`${APP}/`, evidenceOf(fields), undefined, [], [])?.code).toBe(code);
});

test.each([
  ['/', { loginForm: 'alone' }, true],
  ['/', { loginForm: 'among-others' }, false],
  ['/', { loginForm: 'among-others', url: `${APP}/login` }, true],
  ['/login', { loginForm: 'alone', url: `${APP}/login` }, false],
])('asked for %s, %j is a login wall: %s', (path, view, expected) => {
  expect(isLoginWall(APP + path, viewOf(view))).toBe(expected);
});
