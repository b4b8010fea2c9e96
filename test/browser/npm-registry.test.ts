import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tarballRequest } from '../../src/browser/npm-registry.ts';
import { tempFolder } from '../support/app.ts';

const PATH = '@scope/name/-/name-1.2.3.tgz';

function requestWith(npmrc, env = {}) {
  const HOME = tempFolder();
  writeFileSync(join(HOME, '.npmrc'), npmrc);
  const { url, authorization } = tarballRequest('@scope/name', '1.2.3', { HOME, ...env });
  return [url.href, authorization];
}

test.each([
  ['', {}, 'https://registry.npmjs.org/'],
  ['; registry=https://old.example\nregistry = "https://a.example/npm"\r\n', {}, 'https://a.example/npm/'],
  ['registry=https://a.example', { NPM_CONFIG_REGISTRY: 'https://b.example/' }, 'https://b.example/'],
  ['@scope:registry=https://a.example', { npm_config_registry: 'https://b.example/' }, 'https://a.example/'],
  ['@other:registry=https://a.example', {}, 'https://registry.npmjs.org/'],
  ['registry=https://a.example', { NPM_CONFIG_USERCONFIG: '/no/such/file' }, 'https://registry.npmjs.org/'],
])('the registry of %j and %j is %s', (npmrc, env, registry) => {
  expect(requestWith(npmrc, env)).toEqual([registry + PATH, undefined]);
});

test.each([
  [`//a.example/npm/:_authToken=\${TOKEN}\n//a.example/:_authToken=outer`, 'Bearer secret'],
  ['//a.example/:_auth=dTpw', 'Basic dTpw'],
  ['//a.example/npm:username=u\n//a.example/npm:_password=cA==', 'Basic dTpw'],
  ['registry=https://u:p@a.example/npm', 'Basic dTpw'],
  ['//b.example/:_authToken=other\n//a.example/private/:_authToken=other', undefined],
])('the credentials of %j are %s', (lines, authorization) => {
  const request = requestWith(`registry=https://a.example/npm\n${lines}`, { TOKEN: 'secret' });
  expect(request).toEqual([`https://a.example/npm/${PATH}`, authorization]);
});

test('a registry that is no URL is refused, and not quoted', () => {
  expect(() => requestWith('registry=secret')).toThrow(/^npm's registry setting is not an http or https URL$/);
});
