import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withAudit } from '../../src/audit/crawl-audit.ts';
import { advance, createEnvelope } from '../../src/audit/lifecycle.ts';
import { Redactor } from '../../src/safety/redact.ts';
import { crawl, runWithResult, serve, tempFolder } from '../support/app.ts';

const linesOf = (...path) =>
  readFileSync(join(...path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const runStream = ({ out, result }) => linesOf(out, 'audit', `${result.runId}.jsonl`);

describe('a crawl', () => {
  test('is written to both streams, with no secret, whatever the lifecycle endpoint does', async () => {
    const centre = await serve({ '*': { status: 500 } });
    const env = {
      COMBER_HEADERS: 'X-Key: open-sesame-1234',
      COMET_AGENT_ID: 'scout',
      COMET_TASK_GROUP: 'release',
      COMET_CC_LIFECYCLE_URL: `${centre.origin}/lifecycle`,
    };
    const body = `<button onclick="ping('copy')">Copy open-sesame-1234</button><button>Delete</button>`;
    const run = await crawl(body, [], { env });
    const { runId } = run.result;
    expect(run.exitCode).toBe(0);
    expect(runStream(run).map(({ event }) => event)).toEqual(
      'run_start lifecycle_start step action artifact artifact lifecycle_complete run_end'.split(' '),
    );
    const session = join(run.out, 'audit', 'browser-sessions', runId);
    expect(linesOf(session, 'actions.jsonl')).toMatchObject([{ runId, name: 'Copy [REDACTED]', outcome: 'exercised' }]);
    expect(JSON.parse(readFileSync(join(session, 'metadata.json'), 'utf8'))).toEqual({
      ...{ runId, auditSessionId: runId, taskThreadId: 'release', agentId: 'scout', status: 'completed' },
      ...{ route: 'cli', fallbackUsed: false, tabGroupId: null, workflowId: null, failureReason: null },
      ...{ startedAt: expect.any(String), completedAt: expect.any(String) },
      metadata: expect.objectContaining({ exitCode: 0, actions: 1 }),
    });
    const events = linesOf(session, 'lifecycle.jsonl');
    expect(centre.received.map(({ body }) => JSON.parse(body))).toEqual(events);
    const files = readdirSync(join(run.out, 'audit')).filter((name) => name.startsWith('lifecycle-'));
    expect(files.flatMap((name) => linesOf(run.out, 'audit', name)).reverse()).toEqual(events);
    expect(run.everything()).not.toContain('open-sesame');
  });

  test('that cannot test its target has failed, and one that is interrupted is aborted', async () => {
    const failed = await crawl({ '/': { status: 401 } });
    expect(runStream(failed).at(-2)).toMatchObject({ status: 'failed', failureReason: failed.result.error.message });
    let child = null;
    const app = await serve({ '/': () => void child.kill('SIGINT') });
    const aborted = await runWithResult(['check', app.url], { onStart: (started) => (child = started) });
    expect(runStream(aborted).slice(-2)).toMatchObject([{ event: 'lifecycle_abort' }, { status: 'aborted' }]);
  });
});

test('each state allows its own events and no other', () => {
  const allowed = (status) =>
    ['start', 'update', 'complete', 'abort', 'fail'].flatMap((event) => {
      try {
        return `${event}:${advance({ ...createEnvelope({ runId: 'one' }), status }, event).status}`;
      } catch (error) {
        expect(error.message).toBe(`The run one is ${status}, so it cannot ${event}.`);
        return [];
      }
    });
  expect(allowed('pending')).toEqual(['start:running', 'update:pending', 'abort:aborted', 'fail:failed']);
  expect(allowed('running')).toEqual(['update:running', 'complete:completed', 'abort:aborted', 'fail:failed']);
  expect(['completed', 'aborted', 'failed'].flatMap(allowed)).toEqual([]);
});

test('an id cannot lead out of the audit folder', () => {
  expect(() => createEnvelope({ runId: '../one' })).toThrow('cannot name a file');
  expect(() => createEnvelope({ auditSessionId: '..' })).toThrow('cannot name a file');
});

describe('masking', () => {
  const mask = (value) => new Redactor([]).forAudit(value);
  const random = Buffer.from(Array.from({ length: 33 }, (_, index) => (index * 151 + 7) % 256));

  test('masks secret fields of any type, in any spelling', () => {
    const names = `password secret token apiKey apikey creditCard cardNumber cvv ssn socialSecurity authorization bearer
      set-cookie sessionCookie jwt privateKey signingKey otp totp mfaCode USER_PASSWORD x-api-key tokenValue`.split(
      /\s+/,
    );
    for (const name of names)
      for (const value of ['abc', 123, ['abc']]) expect(mask({ [name]: value })).toEqual({ [name]: '[REDACTED]' });
  });

  test.each([
    [
      { bankAccountNumber: '123456789', routing_number: 21000021 },
      { bankAccountNumber: '*****6789', routing_number: '****0021' },
    ],
    [{ wsEndpoint: 'ws://127.0.0.1:9333/devtools/browser/ab?x=1' }, { wsEndpoint: 'ws://127.0.0.1:9333/[REDACTED]' }],
    [`key ${random.toString('hex')} or ${random.toString('base64url')}.`, 'key [REDACTED] or [REDACTED].'],
    [
      { note: random.toString('base64'), said: 'Bearer abc123def456' },
      { note: '[REDACTED]', said: 'Bearer [REDACTED]' },
    ],
    [
      ['--token', 'abc', '--key=abc', '--port', '1'],
      ['--token', '[REDACTED]', '--key=[REDACTED]', '--port', '1'],
    ],
  ])('masks the secret in %j', (value, masked) => expect(mask(value)).toEqual(masked));

  test('leaves what only looks alike', () => {
    const plain = {
      className: 'primary',
      maxTokens: 500,
      footprint: 'small',
      runId: random.toString('hex'),
      address: 'https://app.test/Projects/WebsiteRedesign/Documents/QuarterlyReport2026/Overview',
      file: '/home/runner/work/shop/shop/runs/screenshots/checkout',
    };
    expect(mask(plain)).toEqual(plain);
  });
});

test('what a crawl has done is written while it is stuck', async () => {
  const out = tempFolder();
  const audited = { out, identity: { runId: 'stuck' }, target: {}, redactor: new Redactor([]), env: {} };
  await withAudit(audited, async (onEntries) => {
    onEntries([{ id: 'last', role: 'button', name: 'Hang', outcome: 'exercised' }]);
    await expect.poll(() => readFileSync(join(out, 'audit', 'stuck.jsonl'), 'utf8')).toContain('"name":"Hang"');
    return { result: { findings: [], screenshots: [] } };
  });
});
