import { ComberError } from '../../model/errors.ts';
import { RequestPolicy } from '../../safety/requests.ts';
import { NOT_TEXT, readTextFile } from '../../settings/json-file.ts';
import { isUrl } from '../../settings/urls.ts';
import type { Secret } from './call.ts';
import { Client } from './client.ts';
import { isDown } from './replies.ts';

export const LARGEST_SPEC = 64 * 1024 * 1024;
const DEADLINE_MS = 60_000;

/** The text of a file or a URL. The user has named the URL, so its origin may be private; no redirect leaves it. */
export async function readSource(source: string, what: string, secretsFor: (url: string) => Secret[]): Promise<string> {
  if (!isUrl(source)) return readTextFile(source, what, LARGEST_SPEC);
  const rules = {
    address: source,
    allowHosts: [],
    allowRequests: [],
    allowWrites: false,
    crossOrigin: false,
    include: [],
    exclude: [],
  };
  const client = new Client(new RequestPolicy(rules), new URL(source).origin);
  const call = { method: 'GET', url: source, headers: {}, secrets: secretsFor(source) };
  const reply = await client
    .send(call, { deadlineMs: DEADLINE_MS, largestBody: LARGEST_SPEC, follows: () => true })
    .finally(() => client.close());
  const refuse = (problem: string): never => {
    throw new ComberError(isDown(reply) ? 'unreachable' : 'bad-input', `The ${what} at ${source} ${problem}.`);
  };
  if (!('answer' in reply))
    return refuse(`could not be read (${'error' in reply ? reply.error : reply.refusal.reason})`);
  const { status, text, cut, location } = reply.answer;
  if (status === 401 || status === 403)
    refuse(`answered ${status}. Give credentials in COMBER_API_TOKEN or COMBER_HEADERS, or name a local copy`);
  if (status !== 200)
    refuse(location ? `redirects to ${location}. Name that URL, or a local copy` : `answered ${status}. Check the URL`);
  if (text.includes('\0')) refuse(NOT_TEXT);
  return cut ? refuse(cut) : text;
}
