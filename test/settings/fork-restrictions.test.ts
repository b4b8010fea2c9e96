import { expect, test } from 'vitest';
import { forUntrustedApi } from '../../src/settings/fork-restrictions.ts';

const isTrusted = () => false;

test.each([{ openapi: 'spec.json' }, { openapi: 'https:spec.json' }, { har: 'https://folder/../../capture.har' }])(
  "%j is a file of the fork's, however like a URL it looks",
  (settings) => expect(() => forUntrustedApi(settings, isTrusted)).toThrow('may come from a fork'),
);

test("a spec's URL is accepted, without the roles' tokens", () => {
  const settings = { openapi: 'https://preview.test/spec.json', apiAuthProfiles: { admin: 'a-token' } };
  expect({ ...settings, ...forUntrustedApi(settings, isTrusted) }).toEqual({ openapi: settings.openapi });
});
