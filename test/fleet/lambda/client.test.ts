// The real SDK, against answers in the form that its own model gives them.
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { withAccessToLambda } from '../../../src/ci/github/lambda.ts';
import { connectLambda } from '../../../src/fleet/lambda/client.ts';
import { VERSION } from '../../../src/model/version.ts';
import { serve, tempFolder } from '../../support/app.ts';

afterEach(() => vi.unstubAllEnvs());

const failure = (status, name, headers = {}) => ({
  status,
  headers: { 'content-type': 'application/json', 'x-amzn-errortype': name, ...headers },
  body: '{"message":"No"}',
});

async function invoker(answer, more = {}) {
  const { origin } = await serve({ '*': answer });
  const env = {
    ENDPOINT_URL: origin,
    REGION: 'eu-west-1',
    ACCESS_KEY_ID: 'dummy',
    SECRET_ACCESS_KEY: 'dummy',
    EC2_METADATA_DISABLED: 'true',
    ENDPOINT_URL_LAMBDA: undefined,
    PROFILE: undefined,
    ...more,
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(`AWS_${name}`, value);
  const { invoke } = connectLambda('comber', () => ({}));
  return () => invoke({ assignments: [] }, new AbortController().signal);
}

test.each([
  [502, 'KMSAccessDeniedException', 'unusable'],
  [502, 'InvalidZipFileException', 'unusable'],
  [403, 'EFSMountFailureException', 'unusable'],
  [409, 'CodeArtifactUserFailedException', 'unusable'],
  [409, 'CodeArtifactUserPendingException', 'throttled'],
  [502, 'ENINotReadyException', 'throttled'],
  [502, 'ResourceNotReadyException', 'throttled'],
  [500, 'ServiceException', 'dropped'],
])('%i %s counts as %s', async (status, name, kind) => {
  const invoke = await invoker(failure(status, name));
  expect(Object.keys(await invoke())).toEqual([kind]);
});

test('a clock that is an hour off costs one try, and a wrong key no more than that', async () => {
  const now = new Date(Date.now() + 3_600_000);
  let isKeyRight = true;
  const invoke = await invoker(({ request }) => {
    const signed = request.headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:');
    const headers = { date: now.toUTCString() };
    return isKeyRight && Math.abs(now - Date.parse(signed)) < 300_000
      ? { headers, body: JSON.stringify({ comberVersion: VERSION }) }
      : failure(403, 'InvalidSignatureException', headers);
  });
  expect([await invoke(), await invoke()].flatMap(Object.keys)).toEqual(['throttled', 'reply']);
  isKeyRight = false;
  expect(await invoke()).toEqual({ unusable: expect.stringContaining('Check that the credentials are current') });
});

test("a GitHub job's role is assumed again with a new token, and with none the rest is left to this machine", async () => {
  let [issued, validKey] = [0, 'key-of-token-1'];
  const oidc = await serve({ '*': () => ({ body: JSON.stringify({ value: `token-${++issued}` }) }) });
  const invoke = await invoker(
    ({ request, body }) => {
      const token = new URLSearchParams(body).get('WebIdentityToken');
      if (!token)
        return request.headers.authorization.includes(`=${validKey}/`)
          ? { body: JSON.stringify({ comberVersion: VERSION }) }
          : failure(403, 'ExpiredTokenException');
      if (`key-of-${token}` !== validKey)
        return {
          status: 400,
          body: '<ErrorResponse><Error><Code>ExpiredTokenException</Code></Error></ErrorResponse>',
        };
      const expiration = new Date(Date.now() + 3_600_000).toISOString();
      const credentials = `<AccessKeyId>${validKey}</AccessKeyId><SecretAccessKey>s</SecretAccessKey><Expiration>${expiration}</Expiration>`;
      return {
        body: `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>${credentials}</Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`,
      };
    },
    Object.fromEntries(
      [
        'ACCESS_KEY_ID',
        'SECRET_ACCESS_KEY',
        'ENDPOINT_URL_STS',
        'ROLE_ARN',
        'ROLE_SESSION_NAME',
        'WEB_IDENTITY_TOKEN_FILE',
      ].map((name) => [name, undefined]),
    ),
  );
  const scratch = tempFolder();
  const env = {
    HOME: scratch,
    ACTIONS_ID_TOKEN_REQUEST_URL: `${oidc.url}?v=2`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'asks',
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.useFakeTimers({ toFake: ['setInterval'] });
  await withAccessToLambda(
    {},
    { inputs: { ci: { awsRole: 'arn:aws:iam::1:role/comber' } }, underTest: { origin: 'own' }, tempFolder: scratch },
  );
  expect(await invoke()).toHaveProperty('reply');

  vi.advanceTimersByTime(200_000).useRealTimers();
  await expect
    .poll(() => readFileSync(process.env.AWS_WEB_IDENTITY_TOKEN_FILE, 'utf8'), { timeout: 10_000 })
    .toBe('token-2');
  validKey = 'key-of-token-2';
  expect(await invoke()).toHaveProperty('reply');
  validKey = 'none';
  expect(await invoke()).toEqual({ unusable: expect.stringContaining('ExpiredTokenException') });
});
