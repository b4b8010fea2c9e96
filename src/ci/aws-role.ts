import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const AWS_AUDIENCE = 'sts.amazonaws.com';

/** Lets the AWS SDK assume a role with a CI job's OIDC token. It reads the file again whenever its credentials run out. */
export function configureAwsRole(role: string, token: string, tempFolder: string): void {
  const file = join(tempFolder, 'oidc-token');
  writeFileSync(file, token, { mode: 0o600 });
  Object.assign(process.env, {
    AWS_ROLE_ARN: role,
    AWS_WEB_IDENTITY_TOKEN_FILE: file,
    AWS_ROLE_SESSION_NAME: 'comber',
  });
}
