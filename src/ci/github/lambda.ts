import { getIDToken } from '@actions/core';
import { readConfig } from '../../settings/config-file.ts';
import type { SettingsInput } from '../../settings/schema.ts';
import { AWS_AUDIENCE, configureAwsRole } from '../aws-role.ts';
import { emptyConfig } from './fork.ts';
import type { ActionJob } from './job.ts';

/** GitHub's token lasts only minutes, and the SDK needs it again when the role's credentials run out. */
const RENEW_MS = 120_000;

/** Why this job cannot use Lambda, if it cannot. */
async function logIn({ inputs, underTest, tempFolder }: ActionJob): Promise<string | undefined> {
  const { awsRole, awsRegion } = inputs.ci;
  if (underTest.origin !== 'own') return "a fork's commit never gets Lambda";
  if (awsRegion) process.env.AWS_REGION = awsRegion;
  if (!awsRole) return undefined;
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return 'the AWS role needs the permission "id-token: write"';
  const renew = (): Promise<boolean> =>
    getIDToken(AWS_AUDIENCE)
      .then((token) => configureAwsRole(awsRole, token, tempFolder))
      .then(
        () => true,
        () => false,
      );
  if (!(await renew())) return 'GitHub gave no OIDC token for the AWS role';
  setInterval(renew, RENEW_MS).unref();
  return undefined;
}

/** For settings that name a function: lets the AWS SDK find the role, or else gives them back without Lambda. */
export async function withAccessToLambda(input: SettingsInput, job: ActionJob): Promise<SettingsInput> {
  const unavailable = await logIn(job);
  if (!unavailable) return input;
  job.log.note(`The crawl ran on the runner, as ${unavailable}.`);
  // An input cannot unset what the config sets.
  const { config, profile, ...given } = input;
  return { ...(await readConfig(config, profile)), ...given, lambda: undefined, config: emptyConfig(job.tempFolder) };
}
