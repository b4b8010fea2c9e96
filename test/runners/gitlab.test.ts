import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { loadAll } from 'js-yaml';
import { beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { CLI, comber, serve, tempFolder } from '../support/app.ts';
import { gitlab, NEW_BUG, OLD_BUG, TOKEN } from '../support/gitlab.ts';
import { repository, writeFiles } from '../support/repository.ts';
import { TWO_TARGETS } from './two-targets.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const TAG = `v${JSON.parse(read('package.json')).version}`;
const TEMPLATE = Object.fromEntries(
  ['gitlab-ci-template.yml', 'gitlab-ci-matrix.yml'].map((file) => [file, read(file)]),
);
const SLOW = 240_000;

let comberUrl = '';
let browser = {};
beforeAll(async () => {
  const { folder, git, commit } = repository();
  cpSync(dirname(CLI), join(folder, 'dist'), { recursive: true });
  commit({ 'package.json': read('package.json'), 'package-lock.json': read('package-lock.json'), ...TEMPLATE });
  git('tag', TAG);
  commit({ 'dist/cli.js': 'throw new Error("This is not the pinned build")' });
  comberUrl = pathToFileURL(folder).href;
  browser = { CHROME_PATH: await findBrowser() };
});

async function pipeline(files, variables, prepare = async (_project) => {}) {
  // A child pipeline gets the variables of this file, and not those of the command line.
  const project = repository({ ...TEMPLATE, ...files, '.gitlab-ci-local.yml': JSON.stringify({ variables }) });
  const { folder } = project;
  const more = await prepare(project);
  const tools = join(process.env.COMBER_TOOLS, 'bin');
  const args = [
    resolve('node_modules/.bin/gitlab-ci-local'),
    '--force-shell-executor',
    '--shell-isolation',
    '--no-color',
    '--concurrency=1',
    `--ignore-predefined-vars=${Object.keys(variables)}`,
    ...Object.entries(variables).flatMap(([name, value]) => ['--variable', `${name}=${value}`]),
  ];
  const env = { ...process.env, ...more, CHROME_PATH: '', PATH: tools + delimiter + process.env.PATH };
  const child = spawn(join(tools, 'node'), args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const artifact = (job, file) => read(folder, '.gitlab-ci-local/artifacts', job, 'comber-report', file);
  return { output: stdout + stderr, artifact };
}

/** The example, with the template from its own repository and the preview on loopback. */
const reviewApp = (app, example = 'review-app.yml') => ({
  '.gitlab-ci.yml': read('examples/gitlab', example)
    .replace(/project: .*\n.*\n *file:/, 'local:')
    .replace(/comber-url: .*/, `comber-url: ${comberUrl}`)
    .replace(/ url: .*/, ` url: ${app.url}`)
    .replace('./deploy.sh', 'echo'),
});

test(
  'the default branch gets a browser by itself and stores a baseline, and a merge request fails for its own bug only',
  async () => {
    const server = await gitlab();
    const main = await pipeline(reviewApp(await serve({ '/': OLD_BUG })), {
      ...server.onMain,
      XDG_CACHE_HOME: tempFolder(),
    });
    expect(main.output).toMatch(/added \d+ packages.*old fault.*WARN +comber/s);
    server.pipelines.push({ files: { 'comber-report/result.json': main.artifact('comber', 'result.json') } });

    const variables = { ...server.onMergeRequest, ...browser, COMBER_GITLAB_TOKEN: TOKEN };
    const change = await pipeline(reviewApp(await serve({ '/': OLD_BUG + NEW_BUG })), variables);
    // gitlab-ci-local's own exit code ignores any job that has allow_failure, whichever codes that lists.
    expect(change.output).toMatch(/FAIL +comber/);
    expect(server.notes.map(({ body }) => body)).toEqual([expect.stringMatching(/1 new fail.*new fault/s)]);
    for (const file of ['junit.xml', 'report.html']) expect(change.artifact('comber', file)).toContain('new fault');
    expect(JSON.parse(change.artifact('comber', 'code-quality.json'))).toBeInstanceOf(Array);
  },
  SLOW,
);

test(
  'history.yml adds the run to the stored records, and publishes their history',
  async () => {
    const server = await gitlab();
    const earlier = `${JSON.stringify(JSON.parse(read('test/fixtures/format-1/result.json')))}\n`;
    const registry = await serve({ '*': { body: earlier } });
    const { '.gitlab-ci.yml': example } = reviewApp(await serve({ '/': OLD_BUG }), 'history.yml');
    const local = example
      .replace('RECORDS: $CI_API_V4_URL', `RECORDS: ${registry.origin}`)
      .replace(/"\$CI_SERVER_PROTOCOL.*"/, comberUrl);
    const { output, artifact } = await pipeline(
      { '.gitlab-ci.yml': local.replace('v0.1.0', TAG) },
      { ...server.onMain, ...browser },
    );
    expect(output).toMatch(/History of main. Made from 2 runs.*PASS +pages/s);
    const [upload] = registry.received.filter(({ method }) => method === 'PUT');
    expect(upload.body.slice(earlier.length)).toContain('old fault');
    expect(upload.body.startsWith(earlier)).toBe(true);
    expect(artifact('pages', '../public/index.html')).toContain('old fault');
  },
  SLOW,
);

test(
  'what "comber init" writes includes the template from another project, and runs as it is',
  async () => {
    const server = await gitlab();
    const { url } = await serve({ '/': NEW_BUG });
    const variables = { ...server.onMergeRequest, ...browser, COMBER_GITLAB_TOKEN: TOKEN, PREVIEW_URL: url };
    const run = await pipeline({}, variables, async ({ folder, git, commit }) => {
      git('remote', 'add', 'origin', `${server.api.origin}/acme/shop.git`);
      await comber(['init', '--ci', 'gitlab'], { cwd: folder });
      commit({});
      return {
        GIT_CONFIG_COUNT: '1',
        GIT_CONFIG_KEY_0: `url.${comberUrl}.insteadOf`,
        GIT_CONFIG_VALUE_0: `${server.api.origin}/acme/comber.git`,
      };
    });
    expect(server.notes, run.output).toMatchObject([{ body: expect.stringContaining('new fault') }]);
    expect(run.output).toMatch(/FAIL +comber/);
  },
  SLOW,
);

test(
  'two apps of a monorepo each get their config, their inputs as given, and a note',
  async () => {
    const server = await gitlab();
    const links = '<a href="/billing/a">A</a><a href="/exports/b">B</a><a href="/help">C</a>';
    const [shop, admin] = [await serve({ '/': links, '*': 'Page' }), await serve({ '/': links, '*': 'Page' })];
    const run = await pipeline(
      {
        '.gitlab-ci.yml': read('examples/gitlab/monorepo.yml'),
        'apps/shop/comber.config.json': '{ "exclude": ["/help"] }',
        'apps/admin/comber.config.json': '{}',
      },
      {
        ...server.onMergeRequest,
        ...browser,
        COMBER_GITLAB_TOKEN: TOKEN,
        COMBER_REPOSITORY: comberUrl,
        SHOP_PREVIEW_URL: `${shop.url}?a=1&b=(2);c`,
        ADMIN_PREVIEW_URL: admin.url,
      },
    );
    expect(run.output).toMatch(/PASS +comber-shop.*PASS +comber-admin/s);
    const pages = (app) =>
      [...new Set(app.requests().filter((request) => /billing|exports|help/.test(request)))].sort();
    expect(pages(shop)).toEqual(['GET /billing/a', 'GET /exports/b']);
    expect(pages(admin)).toEqual(['GET /help']);
    expect(shop.requests()).toContain('GET /?a=1&b=(2);c');
    expect(server.notes).toHaveLength(2);
    expect(JSON.parse(run.artifact('comber-admin', 'result.json')).target.address).toBe(admin.url);
  },
  SLOW,
);

test(
  'matrix.yml: two shards and an API give one note, which a dead shard turns into no verdict',
  async () => {
    const server = await gitlab();
    const app = await serve({ '/': OLD_BUG + NEW_BUG, '/pets': { status: 500, body: '' } });
    const files = { ...reviewApp(app, 'matrix.yml'), ...TWO_TARGETS };
    const variables = { ...server.onMergeRequest, ...browser, COMBER_GITLAB_TOKEN: TOKEN };
    const whole = await pipeline(files, variables);
    expect(server.notes, whole.output).toMatchObject([{ body: expect.stringContaining('3 fails') }]);
    expect(whole.output.match(/PASS .*-> comber-(web|api)/g)).toHaveLength(3);
    expect(whole.artifact('comber', 'junit.xml')).toMatch(/(?=.*new fault)(?=.*old fault)(?=.*\/pets)/s);
    expect(JSON.parse(whole.artifact('comber', 'code-quality.json'))).toBeInstanceOf(Array);

    const dying = join(writeFiles(tempFolder(), { 'die.sh': '[ "$CI_NODE_INDEX" != 2 ] || exit 137' }), 'die.sh');
    const lamed = await pipeline(files, { ...variables, BASH_ENV: dying });
    expect(server.notes, lamed.output).toMatchObject([
      { body: expect.stringMatching(/Shard `?2\/2`? of .*web.* is missing/) },
    ]);
    expect(JSON.parse(lamed.artifact('comber', 'result.json')).exitCode).toBe(2);
  },
  SLOW,
);

test.each([
  ['before 19.1', 'set -eo pipefail; : | eval "$1"'],
  ['from 19.1', 'set -eo pipefail; (eval "$1") < /dev/null'],
])(
  "in the wrapper of a runner %s, the default branch's strict failure keeps its code",
  { timeout: SLOW },
  async (_, wrapper) => {
    const [server, app] = await Promise.all([gitlab(), serve({ '/': OLD_BUG })]);
    const [{ script, allow_failure }] = Object.values(loadAll(TEMPLATE['gitlab-ci-template.yml'])[1]);
    const env = {
      ...process.env,
      ...server.onMain,
      ...browser,
      CI_JOB_NAME: 'comber',
      CI_PIPELINE_ID: '1',
      CI_JOB_TOKEN: 'the-job-token',
      COMBER_INPUT_URL: app.url,
      COMBER_INPUT_STRICT: 'true',
      COMBER_INPUT_WORKING_DIRECTORY: '.',
      COMBER_INPUT_COMBER_REF: TAG,
      // As a trigger job passes it on. Git finds the copy only under the URL that has the token.
      COMBER_INPUT_COMBER_URL: 'https://gitlab-ci-token:@gitlab.invalid/comber.git',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${comberUrl}.insteadOf`,
      GIT_CONFIG_VALUE_0: 'https://gitlab-ci-token:the-job-token@gitlab.invalid/comber.git',
    };
    const child = spawn('bash', ['-c', wrapper, 'bash', script[0]], { cwd: tempFolder(), env });
    const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    expect([code], output + errors).toEqual(allow_failure.exit_codes);
  },
);
