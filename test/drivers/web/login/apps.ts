// An app with real sessions, behind any shape of login page.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve, tempFolder } from '../../../support/app.ts';

export const PASSWORD = 'p@ss "wörd" 12&3';
export const ACCOUNT = { SYNTH_EMAIL: 'ada@example.test', SYNTH_PW: PASSWORD };
export const FORM = `<form method="post" action="/session"><input name="user" aria-label="Email">
  <input name="pass" type="password" aria-label="Password"><button>Sign in</button></form>`;

export const redirect = (location, headers = {}) => ({ status: 303, headers: { location, ...headers } });

/** `inside` are the routes that need a session, and `outside` those that do not. */
export async function appWithLogin(inside = { '/': 'Welcome' }, outside = {}, turnAway = () => redirect('/login')) {
  const sessions = new Set();
  const issued = [];
  const admit = () => {
    issued.push(randomUUID().replaceAll('-', ''));
    sessions.add(issued.at(-1));
    return issued.at(-1);
  };
  const isIn = ({ headers }) => sessions.has(headers.cookie?.match(/sid=(\w+)/)?.[1] ?? headers['x-token']);
  const isRight = (body) => {
    const fields = new URLSearchParams(body);
    return fields.get('user') === ACCOUNT.SYNTH_EMAIL && fields.get('pass') === PASSWORD;
  };
  const enter = () => redirect('/', { 'set-cookie': `sid=${admit()}; HttpOnly; Path=/` });
  const guarded = Object.entries(inside).map(([path, route]) => [
    path,
    (call) => (!isIn(call.request) ? turnAway(call) : typeof route === 'function' ? route(call) : route),
  ]);
  const app = await serve({
    '/login': FORM,
    '/session': ({ body }) => (isRight(body) ? enter() : `<p role="alert">Wrong email or password</p>${FORM}`),
    '/token': ({ body }) => (isRight(body) ? { body: admit() } : { status: 401, body: '' }),
    ...Object.fromEntries(guarded),
    ...outside,
  });
  const writes = () => app.requests().filter((request) => !request.startsWith('GET'));
  return { ...app, sessions, issued, isRight, enter, writes };
}

export function stepFile(content) {
  const path = join(tempFolder(), 'steps.json');
  writeFileSync(path, JSON.stringify(Array.isArray(content) ? { title: 'Flow', steps: content } : content));
  return path;
}
