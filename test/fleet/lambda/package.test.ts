import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { load } from 'js-yaml';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { functionArchive, UNZIPPED_LIMIT } from '../../../src/cli/package-lambda/archive.ts';
import { CLI, comber, tempFolder } from '../../support/app.ts';

/** A project with Comber in its node_modules, and a way to package from there. */
function installed({ withBrowser }) {
  const cwd = tempFolder();
  cpSync(dirname(CLI), join(cwd, 'node_modules/comber-ci/dist'), { recursive: true });
  if (withBrowser) symlinkSync(resolve('node_modules/@sparticuz'), join(cwd, 'node_modules/@sparticuz'), 'junction');
  const args = ['node_modules/comber-ci/dist/cli.js', 'package-lambda'];
  const run = () => promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, NODE_PATH: '' } });
  return { out: join(cwd, 'comber-lambda'), run };
}

describe('comber package-lambda', () => {
  const sizes = {};
  let [texts, written, printed] = [{}, [], ''];
  beforeAll(async () => {
    const { out, run } = installed({ withBrowser: true });
    printed = (await run()).stdout;
    written = readdirSync(out).sort();
    const filter = ({ name, originalSize }) => {
      sizes[name] = originalSize;
      return !name.startsWith('browser/');
    };
    const files = unzipSync(readFileSync(join(out, written[0])), { filter });
    texts = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
  }, 180_000);

  test('writes the zip and the template from an installed package, and says how to deploy them', () => {
    expect(written).toEqual([expect.stringMatching(/^comber-[\d.]+-[\da-f]{12}\.zip$/), 'comber-template.yml']);
    expect(printed).toContain(`CodeKey=${written[0]}`);
  });

  test("fits Lambda's limit with room to grow", () => {
    expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThan(UNZIPPED_LIMIT * 0.95);
  });

  test('holds exactly the code that the handler can load', () => {
    const reached = new Set(['lambda.js']);
    for (const file of reached) {
      for (const [, path] of texts[file].matchAll(/(?:from|import)[ (]?"(\.\/(?:chunks\/)?[\w.-]+-[A-Z\d]{8}\.js)"/g))
        reached.add(posix.join(file, '..', path));
    }
    expect(Object.keys(texts).filter((name) => name.endsWith('.js'))).toEqual([...reached].sort());
    expect(Object.values(texts).join()).not.toContain('AWS_ENDPOINT_URL');
  });

  test('holds the browser, its libraries, a font and the licences', () => {
    expect(Object.keys(sizes)).toEqual(
      expect.arrayContaining([
        'browser/chromium',
        'browser/al2023/lib/libnss3.so',
        'browser/fonts/fonts/Open_Sans/OpenSans-Regular.ttf',
        'browser/LICENSE',
        'browser/NOTICES.md',
        'LICENSE',
        'THIRD-PARTY-NOTICES.md',
      ]),
    );
  });

  test('names the package that is missing', async () => {
    await expect(installed({ withBrowser: false }).run()).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining('@sparticuz/chromium, which is not installed'),
    });
  });

  test('refuses a folder that it cannot write to', async () => {
    const cwd = tempFolder();
    mkdirSync(join(cwd, 'a'));
    writeFileSync(join(cwd, 'a/file'), 'mine');
    const { exitCode, stderr } = await comber(['package-lambda', '--out', 'a/file'], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Cannot write to "a/file"')]);
    expect(readFileSync(join(cwd, 'a/file'), 'utf8')).toBe('mine');
  });
});

describe('the archive', () => {
  test('is the same whatever the order of its files, the time and the time zone', ({ onTestFinished }) => {
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
    const entries = ['b', 'a/c', 'B'].map((path) => ({ path, bytes: Buffer.from(path) }));
    const { zip } = functionArchive(entries);
    vi.stubEnv('TZ', 'Pacific/Kiritimati').setSystemTime('2040-06-01');
    expect(functionArchive(entries.toReversed()).zip).toEqual(zip);
  });

  test("is refused past Lambda's limit", () => {
    const bytes = new Uint8Array(2 ** 20);
    const entries = Array.from({ length: 251 }, (_, index) => ({ path: String(index), bytes }));
    expect(() => functionArchive(entries)).toThrow('251 MB unzipped, and Lambda takes less than 250 MB');
  });
});

describe('the template', () => {
  const source = readFileSync('lambda/template.yml', 'utf8');
  // Without their tags, CloudFormation's functions are left as their arguments.
  const { Parameters, Resources } = load(source.replace(/!(?=[A-Z])\w+ ?/g, ''));
  const { WorkerRole, GitHubRole, GitLabRole } = Resources;
  const grants = ({ Properties }) => Properties.Policies.flatMap(({ PolicyDocument }) => PolicyDocument.Statement);

  test('lets the function write its log and CI invoke the function, and nothing else', () => {
    const logs = { Effect: 'Allow', Action: ['logs:CreateLogStream', 'logs:PutLogEvents'], Resource: 'Logs.Arn' };
    const invoke = { Effect: 'Allow', Action: 'lambda:InvokeFunction', Resource: 'Worker.Arn' };
    expect([WorkerRole, GitHubRole, GitLabRole].map(grants)).toEqual([[logs], [invoke], [invoke]]);
    expect(source).not.toMatch(/ManagedPolicyArns|AWS::Lambda::(Url|Permission)/);
  });

  test('trusts a token only for its audience and the named repository', () => {
    const gitlabTrust = JSON.parse(GitLabRole.Properties.AssumeRolePolicyDocument[0].replace(/\$\{(\w+)}/g, '<$1>'));
    expect(gitlabTrust.Statement.map(({ Condition }) => Condition)).toEqual([
      {
        StringEquals: { '<GitLabHost>:aud': 'sts.amazonaws.com' },
        StringLike: { '<GitLabHost>:sub': 'project_path:<GitLabProject>:ref_type:*:ref:<GitLabRefs>' },
      },
    ]);
    expect(GitHubRole.Properties.AssumeRolePolicyDocument.Statement.map(({ Condition }) => Condition)).toEqual([
      {
        StringEquals: { 'token.actions.githubusercontent.com:aud': 'sts.amazonaws.com' },
        StringLike: {
          'token.actions.githubusercontent.com:sub': expect.stringMatching(/^repo:\$\{GitHubRepository}:/),
        },
      },
    ]);
  });

  test.each([
    ['GitHubRepository', ['', 'acme/shop.js', 'acme@12/shop@34']],
    ['GitLabProject', ['', 'acme/shop', 'acme/web/shop']],
  ])('takes one exact name as %s', (parameter, names) => {
    const pattern = new RegExp(`^(?:${Parameters[parameter].AllowedPattern})$`);
    const candidates = [...names, '*', 'acme', 'acme/*', 'acme/sho?', 'acme@*/shop@*', 'acme/shop"'];
    expect(candidates.filter((name) => pattern.test(name))).toEqual(names);
  });
});
