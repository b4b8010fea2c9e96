import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { comber, serve, tempFolder } from '../support/app.ts';

let app = null;
beforeAll(async () => {
  app = await serve({ '/': '<p>Fine</p>' });
});

const plan = (changes) => () =>
  JSON.stringify({
    formatVersion: 1,
    target: { kind: 'web', address: app.url },
    viewport: { width: 800, height: 600 },
    visits: [],
    findings: [],
    ...changes(),
  });
const visit = (...actions) => ({ steps: [{ type: 'navigate', url: app.url }, ...actions] });

test.concurrent.each([
  ['check', /no URL to crawl/],
  ['chek', /"chek"/],
  ['check ftp://HOST/', /ftp:/],
  ['chek URL', /"chek".*Did you mean "check"/],
  ['--strict check URL', /command goes before its flags/],
  ['check URL URL', /too many/],
  ['check URL --strict=true', /--strict takes no value.*comber check --help/],
  ['check URL --strict false', /"false".*switch takes no value/],
  ['check URL --baseline --strict', /--baseline has no value: --strict follows/],
  ['check URL --exclude /a,/b', /one at a time/],
  ['check URL --source-maps in.json', /no folder/, '{}'],
  ['check URL --junit .', /--junit "." is a folder/],
  ['check URL --max-action 3', /--max-actions/],
  ['check URL --max-ms soon', /--max-ms.*soon|soon.*--max-ms/],
  ['check URL --max-ms 99999999999', /99999999999/],
  ['check URL --concurrency 0', /--concurrency/],
  ['check URL --samples -1', /--samples/],
  ['check URL --viewport wide', /wide/],
  ['check URL --allow-request POST', /POST/],
  ['check URL --browser nowhere --out out', /nowhere/],
  ['check URL --out in.json', /in\.json.*--out/, '{}'],
  ['check URL --config absent.json', /absent\.json/],
  ['check URL --config in.json', /maxActoins/, '{ "maxActoins": 3 }'],
  ['check URL --config in.json --profile prod', /prod.*stage/, '{ "profiles": { "stage": {} } }'],
  ['check URL --storage-state in.json', /in\.json/, '{ "cookies": ['],
  ['replay', /plan/],
  ['replay absent.json', /absent\.json/],
  ['replay in.json', /not a plan/, '[]'],
  ['replay in.json', /newer/, plan(() => ({ formatVersion: 9 }))],
  ['replay in.json', /visits\[0\]\.steps\[1\]/, plan(() => ({ visits: [visit({ type: 'drag' })] }))],
  ['replay in.json', /in\.json.*viewport/, plan(() => ({ viewport: { width: 'wide' } }))],
  ['replay in.json', /findings\[0\]/, plan(() => ({ visits: [visit()], findings: [{ ...visit(), signature: 7 }] }))],
])('`comber %s` is exit 2 with one message like %s', async (line, message, content) => {
  const cwd = tempFolder();
  if (content) writeFileSync(join(cwd, 'in.json'), typeof content === 'string' ? content : content());
  const args = line.replaceAll('URL', app.url).replace('HOST', new URL(app.url).host).split(' ');
  const { exitCode, stdout, stderr } = await comber(args, { cwd });
  expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/internal error|\n\s+at /);
  expect(stderr.match(/^comber: /gm)).toHaveLength(1);
  expect(readdirSync(cwd)).not.toContain('runs');
});

test.each([
  ['--help', /replay/],
  ['check --help', /--allow-request/],
  ['--version', /^\d+\.\d+\.\d+\n$/],
])('`comber %s` is exit 0', async (line, text) => {
  expect(await comber(line.split(' '))).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(text), stderr: '' });
});
