import { expect, test } from 'vitest';
import { crawl } from '../support/app.ts';

const form = (button, attributes = '') =>
  `<form><input name="email"><input type="password" ${attributes}><button>${button}</button></form>`;

test.each([
  ['a login in Polish', form('Zaloguj się'), true],
  [
    'a login with no form element',
    '<div><input name="user"><input type="password"></div><button>Log in</button>',
    true,
  ],
  ['a passcode', '<form><input type="password" name="passcode"><button>Enter</button></form>', true],
  ['a sign-up form that offers a login', `${form('Sign up')}<a href="/login">Log in</a>`, true],
  ['a form that asks for the password to change an email address', form('Update'), false],
  [
    'a form that sets a password',
    '<form><input type="password" autocomplete="new-password"><button>Set</button></form>',
    false,
  ],
])('whether %s is a login wall', async (_, body, isWall) => {
  const { result } = await crawl({ '*': body });
  expect(result.error?.code).toBe(isWall ? 'login-wall' : undefined);
});
