import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import TEMPLATE from '../../../lambda/template.yml?raw';
import { ComberError, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import { functionArchive, megabytes, UNZIPPED_LIMIT } from './archive.ts';
import { functionContents } from './contents.ts';

function write(folder: string, name: string, content: string | Uint8Array): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), content);
  } catch (cause) {
    const message = `Cannot write to "${folder}": ${toFailure(cause).message}. Name another folder with --out.`;
    throw new ComberError('bad-input', message, { cause });
  }
}

/** Writes the function's zip and its template, and prints how to deploy them. It never calls AWS. */
export async function packageLambda({ out }: { out: string }): Promise<void> {
  const template = 'comber-template.yml';
  write(out, template, TEMPLATE);
  const { zip, unzippedBytes } = functionArchive(await functionContents());
  // CloudFormation replaces a function's code only when its key changes.
  const key = `comber-${VERSION}-${createHash('sha256').update(zip).digest('hex').slice(0, 12)}.zip`;
  write(out, key, zip);
  process.stdout.write(`Wrote ${key} and ${template} to ${out}
The zip is ${megabytes(zip.length)}. Unzipped it is ${megabytes(unzippedBytes)} of the ${megabytes(UNZIPPED_LIMIT)} that Lambda allows.

Deploy from that folder, through a bucket of yours in the function's region:

  aws s3 cp ${key} s3://BUCKET/
  aws cloudformation deploy --stack-name comber --template-file ${template} --capabilities CAPABILITY_IAM --parameter-overrides CodeBucket=BUCKET CodeKey=${key}

For a role that CI can assume, add GitLabProject=GROUP/NAME, or GitHubRepository as its OIDC subject names it:
OWNER@ID/NAME@ID if it was created after 15 July 2026 or uses immutable subjects, else OWNER/NAME.
`);
}
