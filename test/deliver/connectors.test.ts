import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { secretsIn } from '../../src/deliver/connectors/environment.ts';
import { prepareDeliveries } from '../../src/deliver/deliver.ts';
import { hostileResult, hostileText } from '../report/hostile.ts';
import { changedResult, comparedResult, finding, HEAD, result } from '../report/results.ts';
import { comber, crawl, serve, tempFolder } from '../support/app.ts';

const OK = { body: 'ok' };
const HOOK = '/services/T1/B1/hookSecretPart99';
const TEAM = '11111111-2222-4333-8444-555555555555';

const bodiesOf = ({ received }) => received.map(({ body }) => JSON.parse(body));
const json = (data, status = 200) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(data),
});

async function deliver(connectors, env = {}, run = comparedResult()) {
  const warnings = [];
  await (await prepareDeliveries({ connectors }, env))(run, tempFolder(), (text) => warnings.push(text));
  return warnings;
}

function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return join(folder, path);
}

test.each([
  ['a clean run', result(), ['always']],
  [
    'old findings',
    result({ findings: [finding({ status: 'known' }), finding({ ignored: { reason: 'x' } })] }),
    ['always'],
  ],
  ['a new warning', result({ findings: [finding({ severity: 'warn' })] }), ['always', 'warn']],
  ['a new fail', result({ findings: [finding()] }), ['always', 'fail', 'warn']],
  ['exit 2', result({ exitCode: 2 }), ['always', 'fail', 'warn']],
])('the "on" levels at which %s is delivered', async (_, run, gates) => {
  const service = await serve({ '*': OK });
  await deliver(
    ['always', 'warn', 'fail'].map((on) => ({ use: 'webhook', on, url: service.url + on })),
    {},
    run,
  );
  expect(service.received.map(({ url }) => url.slice(1)).sort()).toEqual(gates);
});

test("a chat message names every target of a merge, and each finding's own", async () => {
  const service = await serve({ '*': OK });
  const { target, counts, coverage } = result();
  const targets = ['web', 'android'].map((name) => ({ name, target, counts, coverage, exitCode: 0 }));
  const merged = result({ targets, findings: [finding({ target: 'android' })] });
  await deliver([{ use: 'slack' }], { COMBER_SLACK_WEBHOOK_URL: service.origin + HOOK }, merged);
  expect(service.received[0].body).toMatch(/Targets `web`, `android`.*Fail `[^`]+` of `android`/);
});

test('a chat tells what changed and how much was compared, and no delivery has the records', async () => {
  const [slack, sink] = [await serve({ '*': OK }), await serve({ '*': OK })];
  const env = { COMBER_SLACK_WEBHOOK_URL: slack.url, COMBER_SINK_URL: sink.url };
  await deliver([{ use: 'slack' }], env, changedResult({ records: [{ version: 1 }] }));
  await deliver([], env, result());
  expect(slack.received[0].body).toMatch(
    /1 accepted fail, 2 changes.*Compared 1,196 of 1,204.*What changed.*36\.00.*charts\.js/,
  );
  expect(bodiesOf(sink).map(({ formatVersion, changes, records }) => [formatVersion, changes.length, records])).toEqual(
    [
      [1, 3, undefined],
      [1, 0, undefined],
    ],
  );
});

test('an API that is mostly writes is not called shallow in a chat', async () => {
  const service = await serve({ '*': OK });
  const run = result({
    coverage: { ...result().coverage, units: 10, covered: 4, percent: 40 },
    exhaustivenessLedger: Array(6).fill({ id: 'a', outcome: 'skipped', reason: 'write' }),
  });
  await deliver([{ use: 'slack' }], { COMBER_SLACK_WEBHOOK_URL: service.url }, run);
  expect(service.received[0].body).toMatch(/^(?!.*shallow).*Comber: Passed/);
});

test.each([
  [{ use: 'slak' }, 'neither built in nor installed in the working folder. Did you mean "slack"?'],
  [{ use: 'Slack', on: 'fail' }, 'COMBER_SLACK_WEBHOOK_URL is not set'],
  [{ use: 'junit', outfile: 'x' }, 'no setting "outfile". Did you mean "outFile"?'],
  [{ use: 'junit', timeoutMs: 'soon' }, '"timeoutMs" cannot be "soon"'],
  [{ use: 'webhook', url: 'example.com' }, '"url" is not a URL'],
])('%j warns, even when nothing is delivered', async (connector, message) => {
  expect(await deliver([connector], {}, result())).toEqual([expect.stringContaining(message)]);
});

describe('requests', () => {
  const toSlack = (service, more = {}) =>
    deliver([{ use: 'slack', ...more }], { COMBER_SLACK_WEBHOOK_URL: service.origin + HOOK });

  test('are sent again after Retry-After, but not for ever', async () => {
    const limited = (after) => ({ status: 429, headers: { 'retry-after': after } });
    const answers = [limited('0.05'), OK];
    const brief = await serve({ '*': () => answers.shift() });
    expect(await toSlack(brief)).toEqual([]);
    expect(brief.received).toHaveLength(2);
    expect(await toSlack(await serve({ '*': limited('3600') }))).toEqual([expect.stringContaining('a wait of 3600 s')]);
    expect(await toSlack(await serve({ '*': limited('0') }))).toEqual([expect.stringContaining('answered 429')]);
  });

  test('time out', async () => {
    const warnings = await toSlack(await serve({ '*': () => undefined }), { timeoutMs: 200 });
    expect(warnings).toEqual(['Connector "slack": It had not delivered after 0.2 s.']);
  });

  test('follow no redirect', async () => {
    const other = await serve({ '*': OK });
    const warnings = await toSlack(await serve({ '*': { status: 307, headers: { location: other.url } } }));
    expect(warnings).toEqual([expect.stringContaining('a redirect')]);
    expect(other.received).toEqual([]);
  });

  test('show no secret that the service echoes', async () => {
    const [warning] = await toSlack(await serve({ '*': { status: 404, body: `Cannot POST ${HOOK}` } }));
    expect(warning).toContain('answered 404: Cannot POST');
    expect(warning).not.toContain('hookSecretPart99');
  });

  test("keep the webhook's token from another origin that the config names", async () => {
    const [own, other] = [await serve({ '*': OK }), await serve({ '*': OK })];
    await deliver([{ use: 'webhook' }, { use: 'webhook', url: other.url }], {
      COMBER_WEBHOOK_URL: own.url,
      COMBER_WEBHOOK_TOKEN: 'abc',
    });
    expect([own, other].map(({ received }) => received[0].headers.authorization)).toEqual(['Bearer abc', undefined]);
  });
});

test('chat messages keep their limits, and page text stays in code', async () => {
  const [slack, discord] = [await serve({ '*': OK }), await serve({ '*': OK })];
  const env = { COMBER_SLACK_WEBHOOK_URL: slack.url, COMBER_DISCORD_WEBHOOK_URL: discord.url };
  const { target, counts, coverage } = result();
  for (const text of ['&'.repeat(5000), '語'.repeat(5000), ...fc.sample(hostileText, { seed: 3, numRuns: 60 })]) {
    const targets = Array(9).fill({ name: text, target, counts, coverage, exitCode: 0 });
    const run = {
      ...hostileResult(text),
      stoppedBy: 'max-actions',
      targets,
      exitCode: 2,
      error: { code: 'internal', message: text },
    };
    expect(
      await deliver([{ use: 'slack' }, { use: 'discord' }], env, {
        ...run,
        findings: Array(60).fill({ ...run.findings[0], target: text }),
      }),
    ).toEqual([]);
  }
  const outsideCode = (text) => text.replace(/`[^`\n]+`/g, '');
  for (const { blocks } of bodiesOf(slack)) expect(Buffer.byteLength(JSON.stringify(blocks))).toBeLessThan(11_000);
  for (const { text } of bodiesOf(slack).flatMap(({ blocks }) => blocks)) {
    expect(text.verbatim).toBe(true);
    expect(text.text.length).toBeLessThanOrEqual(3000);
    expect(text.text).not.toMatch(/[<>]/);
    expect(outsideCode(text.text)).not.toMatch(/[@#`]|evil/);
  }
  for (const { content, embeds, allowed_mentions } of bodiesOf(discord)) {
    expect([content, allowed_mentions]).toEqual([undefined, { parse: [] }]);
    expect(embeds[0].description.length).toBeLessThanOrEqual(4096);
    expect(outsideCode(embeds[0].description)).not.toMatch(/[@#`<]|evil/);
  }
});

async function linearWith(intercept = () => undefined) {
  const issues = new Map();
  const linear = await serve({
    '*': ({ body }) => {
      const answer = intercept();
      if (answer) return answer;
      const { filter, input } = JSON.parse(body).variables;
      if (filter) return json({ data: { issues: { nodes: filter.id.in.flatMap((id) => issues.get(id) ?? []) } } });
      if (issues.has(input.id)) return json({ errors: [{ message: 'Entity already exists' }] });
      issues.set(input.id, input);
      return json({ data: { issueCreate: { success: true } } });
    },
  });
  const file = (more = {}, run?) =>
    deliver(
      [{ use: 'linear', teamId: TEAM, ...more }],
      { COMBER_LINEAR_API_KEY: 'lin_key', COMBER_LINEAR_API_URL: linear.url },
      run,
    );
  return { issues, linear, file };
}

test('Linear gets one issue per signature, across runs and from runs at once', async () => {
  const { issues, linear, file } = await linearWith();
  expect([...(await Promise.all([file(), file()])), await file()]).toEqual([[], [], []]);
  expect([...issues.values()]).toMatchObject([{ teamId: TEAM, title: 'uncaught-exception: new-fail' }]);
  expect([...issues.keys()][0]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  expect(linear.received[0].headers.authorization).toBe('lin_key');
  await file({ on: 'warn' });
  expect(issues.size).toBe(2);

  const many = result({ findings: Array.from({ length: 60 }, (_, index) => finding({ signature: `s${index}` })) });
  expect(await file({}, many)).toEqual([expect.stringContaining('left 40 findings unfiled')]);
  await file({}, many);
  expect(issues.size).toBe(42);
});

test('Linear gets an issue for each named target, and none again for one that is filed under its signature', async () => {
  const { issues, file } = await linearWith();
  const { counts, coverage } = result();
  const merged = (signature, names) =>
    result({
      targets: names.map((name) => ({
        name,
        target: { kind: 'web', address: name.replace('web ', '') },
        counts,
        coverage,
      })),
      findings: names.map((target) => finding({ signature, target })),
    });
  const sizeAfter = async (run) => [await file({}, run), issues.size].flat();
  expect(await sizeAfter(merged('a', ['shop', 'admin']))).toEqual([2]);
  expect(await sizeAfter(merged('a', ['admin', 'shop']))).toEqual([2]);
  expect(await sizeAfter(merged('b', ['web https://pr-1.test/', 'web https://api-1.test/']))).toEqual([3]);
  expect(await sizeAfter(merged('b', ['web https://pr-2.test/', 'web https://api-2.test/']))).toEqual([3]);
  expect(await sizeAfter(result({ findings: [finding({ signature: 'c' })] }))).toEqual([4]);
  expect(await sizeAfter(merged('c', ['shop', 'admin']))).toEqual([4]);
  [...issues.values()][3].description = [...issues.values()][0].description;
  expect(await sizeAfter(merged('c', ['shop', 'admin']))).toEqual([5]);
  expect([...issues.values()][4].description).toMatch(/of `admin`.*found this on `admin`/s);
});

test.each([
  [
    'until its bucket has refilled',
    { rateLimitResult: { requested: 1, remaining: 0, limit: 72_000, duration: 3_600_000 } },
    3_600_000,
    1,
  ],
  ['until the reset of the budget that is spent', undefined, 200, 1],
  ['not for an hour', undefined, 3_600_000, 0],
])("Linear's rate limit is waited out %s", async (_, meta, resetMs, filed) => {
  const answers = [
    () => ({
      ...json({ errors: [{ message: 'Rate limit exceeded', extensions: { code: 'RATELIMITED', meta } }] }, 400),
      headers: {
        'x-ratelimit-requests-remaining': '0',
        'x-ratelimit-requests-reset': String(Date.now() + resetMs),
        'x-ratelimit-complexity-remaining': '9000',
        'x-ratelimit-complexity-reset': String(Date.now() + 3_600_000),
      },
    }),
  ];
  const { issues, file } = await linearWith(() => answers.shift()?.());
  expect([await file(), issues.size]).toEqual([filed ? [] : [expect.stringMatching(/a wait of 3\d{3} s/)], filed]);
});

const INVALID = {
  errors: [
    { message: 'Argument Validation Error', extensions: { userPresentableMessage: 'projectId must be a UUID.' } },
  ],
};

test.each([
  [json(INVALID), 'Linear refused the request: projectId must be a UUID.'],
  [json({ errors: [{ message: 'Rate limit exceeded' }] }, 400), 'Linear refused the request: Rate limit exceeded'],
  [{ body: '<p>Sign in' }, "The response was not Linear's. Check COMBER_LINEAR_API_URL."],
])("Linear's failure %# is reported with its cause", async (answer, cause) => {
  const env = { COMBER_LINEAR_API_KEY: 'lin_key', COMBER_LINEAR_API_URL: (await serve({ '*': answer })).url };
  expect(await deliver([{ use: 'linear', teamId: TEAM }], env)).toEqual([`Connector "linear": ${cause}`]);
});

test('Discord is asked in a version that counts Retry-After in seconds', async () => {
  const limited = (path) => ({ status: 429, headers: { 'retry-after': path.includes('/v10/') ? '0.1' : '100' } });
  const discord = await serve({ '*': ({ url }) => (discord.received.length > 1 ? OK : limited(url.pathname)) });
  const env = { COMBER_DISCORD_WEBHOOK_URL: `${discord.origin}/api/webhooks/1/key?thread_id=2` };
  expect(await deliver([{ use: 'discord' }], env)).toEqual([]);
  expect(discord.requests()[1]).toBe('POST /api/v10/webhooks/1/key?thread_id=2&wait=true');
});

test('Discord gets a User-Agent in the form that it requires', async () => {
  const discord = await serve({ '*': OK });
  await deliver([{ use: 'discord' }], { COMBER_DISCORD_WEBHOOK_URL: discord.url });
  expect(discord.received[0].headers['user-agent']).toMatch(/^DiscordBot \(\S+, \d[^\s)]*\)$/);
});

test('github posts a check run on the commit, or says why it could not', async () => {
  const post = async (created) => {
    const github = await serve({ '/repos/o/r/check-runs': created, '*': json({ total_count: 0, check_runs: [] }) });
    const env = { GITHUB_TOKEN: 'token', GITHUB_REPOSITORY: 'o/r', GITHUB_API_URL: github.origin };
    return { warnings: await deliver([{ use: 'github' }], env), check: JSON.parse(github.received.at(-1).body) };
  };
  expect(await post(json({ id: 1 }, 201))).toMatchObject({
    warnings: [],
    check: { head_sha: HEAD, output: { annotations: [{ path: 'src/cart.js', start_line: 41 }] } },
  });
  expect((await post(json({ message: 'No' }, 403))).warnings).toEqual([expect.stringContaining('checks: write')]);
  const asPerson = await post(json({ message: 'You must authenticate via a GitHub App.' }, 403));
  expect(asPerson.warnings).toEqual([expect.stringContaining('via a GitHub App')]);
});

test.each([
  ['throws', 'export default { deliver() { throw new Error("no luck") } }', 'no luck'],
  [
    'throws later',
    'export default { deliver: () => new Promise(() => setTimeout(() => { throw new Error("late") })) }',
    'late',
  ],
  ['exits', 'export default { deliver() { process.exit(7) } }', 'ended before it had delivered'],
  ['spins', 'export default { deliver() { for (;;); } }', 'had not delivered after'],
  ['changes the record', 'export default { deliver(record) { record.findings.pop() } }', 'Cannot delete'],
  ['prints', 'export default { deliver() { console.log("##[error]x") } }', 'It printed: ## [error]x'],
  ['has no deliver', 'export default 1', 'has no deliver(record, context)'],
])('a custom connector that %s gives a warning', async (what, source, message) => {
  const connector = {
    use: write(tempFolder(), 'connector.mjs', source),
    timeoutMs: what === 'spins' ? 500 : undefined,
  };
  expect(await deliver([connector])).toEqual([expect.stringContaining(message)]);
});

test('a sink refuses a path with ".."', async () => {
  const warnings = await deliver([], { COMBER_SINK_FILE: `${tempFolder()}/a/../runs.jsonl` });
  expect(warnings).toEqual([expect.stringContaining('holds ".."')]);
});

describe('the command line', () => {
  test('lists the connectors, as the docs do', async () => {
    const { stdout } = await comber(['connectors']);
    expect(stdout.match(/^[a-z]+/gm)).toEqual(['slack', 'discord', 'github', 'junit', 'linear', 'webhook']);
    const docs = readFileSync('docs/connectors.md', 'utf8');
    for (const name of stdout.match(/COMBER_\w+/g)) expect(docs).toContain(name);
  });

  test('delivers a redacted record everywhere, and a broken connector changes nothing', async () => {
    const secret = 'target-pass-8472x';
    const service = await serve({ '*': OK });
    const cwd = tempFolder();
    write(cwd, 'node_modules/@acme/teams/package.json', '{ "type": "module", "exports": { "import": "./main.js" } }');
    write(
      cwd,
      'node_modules/@acme/teams/main.js',
      `import { writeFileSync } from 'node:fs';
      export default { deliver: (record, context) => writeFileSync('seen.json', JSON.stringify([record, context, process.env, process.argv])) };`,
    );
    write(
      cwd,
      'old.cjs',
      'module.exports = { deliver: (record) => require("node:fs").writeFileSync("old.txt", record.summary.tone) };',
    );
    const connectors = [
      { use: 'slack', on: 'fail', mentionOnFail: '<!here>' },
      { use: 'discord', mentionOnFail: '@here' },
      { use: 'junit', outFile: 'reports/junit.xml' },
      { use: '@acme/teams', room: 'qa' },
      { use: './old.cjs' },
      { use: 'absent-package' },
    ];
    write(cwd, 'comber.config.json', JSON.stringify({ connectors }));
    const env = {
      COMBER_HEADERS: `X-Key: ${secret}`,
      COMBER_SLACK_WEBHOOK_URL: service.origin + HOOK,
      COMBER_DISCORD_WEBHOOK_URL: `${service.origin}/discord`,
      COMBER_SINK_URL: `${service.origin}/sink`,
      COMBER_SINK_TOKEN: 'sink-token-5521',
      COMBER_SINK_FILE: 'log/runs.jsonl',
      COMBER_SINK_DIR: 'shots',
    };
    const run = await crawl(`<button onclick="throw new Error('Bad ${secret}')">Open</button>`, ['--screenshots'], {
      cwd,
      env,
    });
    const read = (path) => readFileSync(join(cwd, path), 'utf8');
    const sentTo = (path) => service.received.find(({ url }) => url === path);

    expect(run.exitCode).toBe(0);
    expect(run.stderr.match(/^Warning: .*/gm)).toEqual([expect.stringContaining('"absent-package"')]);
    expect(JSON.parse(sentTo(HOOK).body).text).toBe('<!here> *Comber: Found 1 fail*');
    expect(JSON.parse(sentTo('/discord?wait=true').body).content).toBe('@here');
    expect(sentTo('/sink').headers.authorization).toBe('Bearer sink-token-5521');
    expect(read('log/runs.jsonl')).toBe(`${sentTo('/sink').body}\n`);
    expect(read('reports/junit.xml')).toContain('failures="1"');
    expect(read('old.txt')).toBe('fail');
    expect(JSON.parse(read('seen.json')).slice(0, 2)).toMatchObject([
      { summary: { fails: 1 } },
      { settings: { room: 'qa' } },
    ]);
    expect(readdirSync(join(cwd, 'shots', run.result.runId))).toContain('state-1.png');
    const shown = [run.everything(), read('seen.json'), ...service.received.map(({ body }) => body)].join();
    for (const hidden of [secret, 'sink-token-5521', 'hookSecretPart99'])
      expect(shown.includes(hidden), hidden).toBe(false);
  });
});

test("a warning hides a password's variable, but not the working folder", () => {
  expect(secretsIn({ PWD: '/home/app', OLDPWD: '/home', DB_PWD: 'hunter2-hunter2' })).toEqual(['hunter2-hunter2']);
});
