// Fake timers are advanced by hand, while the bytes travel over a real connection.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { connectFromAction } from '../../src/ci/github/api.ts';
import { downloadBaseline } from '../../src/ci/github/baseline.ts';
import { connect, download } from '../../src/ci/gitlab/client.ts';
import { serve, tempFolder } from '../support/app.ts';

afterEach(() => vi.useRealTimers());

async function trickle(response, bytes) {
  response.writeHead(200, { 'content-type': 'application/zip' });
  for (let at = 0; at < bytes.length; at += 3) {
    response.write(bytes.subarray(at, at + 3));
    await sleep(5);
    vi.advanceTimersByTime(2000);
  }
  response.end();
}

const TEXT = JSON.stringify({ findings: 'x'.repeat(120) });
const SERVICES = {
  GitHub: {
    bytes: zipSync({ 'result.json': strToU8(TEXT) }),
    async fetch(apiUrl) {
      const path = join(tempFolder(), 'baseline.json');
      await downloadBaseline(
        connectFromAction({ token: 'a-token', repository: 'acme/shop', apiUrl }),
        'baseline',
        1,
        path,
      );
      return readFileSync(path);
    },
  },
  GitLab: {
    bytes: strToU8(TEXT),
    fetch: (host) =>
      download((options) =>
        connect(host, { token: 'a-token' }).JobArtifacts.downloadArchive(1, {
          jobId: 2,
          artifactPath: 'result.json',
          ...options,
        }),
      ),
  },
};

test.each(Object.keys(SERVICES))(
  'a baseline from %s is asked for again after a silence, and may then take minutes',
  async (name) => {
    const { bytes, fetch } = SERVICES[name];
    const server = await serve({
      '*': ({ response }) =>
        void (server.received.length > 1 ? trickle(response, bytes) : vi.advanceTimersByTime(61_000)),
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    expect([String(await fetch(server.origin)), server.received.length]).toEqual([TEXT, 2]);
  },
);

test.each(Object.keys(SERVICES))(
  'an answer from %s that never ends is given up, and not asked for again',
  async (name) => {
    const server = await serve({
      async '*'({ response }) {
        response.writeHead(200, { 'content-type': 'application/zip' });
        while (!response.destroyed) {
          response.write('x');
          await sleep(2);
          if (vi.isFakeTimers()) vi.advanceTimersByTime(1000);
        }
      },
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await expect(SERVICES[name].fetch(server.origin)).rejects.toThrow('had not ended after 10 minutes');
    expect(server.received).toHaveLength(1);
  },
);

test("GitHub's token does not follow an artifact's redirect to the storage server", async () => {
  const { bytes, fetch } = SERVICES.GitHub;
  const storage = await serve({ '*': { headers: { 'content-type': 'application/zip' }, body: Buffer.from(bytes) } });
  const github = await serve({ '*': { status: 302, headers: { location: `${storage.origin}/blob?sig=signed` } } });
  expect(String(await fetch(github.origin))).toBe(TEXT);
  const tokens = [github, storage].map(({ received }) => received[0].headers.authorization);
  expect(tokens).toEqual(['token a-token', undefined]);
});
