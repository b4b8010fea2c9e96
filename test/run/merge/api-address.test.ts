import { expect, test } from 'vitest';
import { namesItsApi } from '../../../src/ci/matrix/plan.ts';

test.each([
  [{ openapi: 'https://preview.test/spec.json' }, true],
  [{ graphql: 'http://preview.test/graphql' }, true],
  [{ openapi: 'httpbin.yaml' }, false],
  [{ graphql: '/graphql' }, false],
])('whether %j needs no deploy to be looked up: %s', (settings, isNamed) => {
  expect(namesItsApi(settings)).toBe(isNamed);
});
