// Shards of one address merge only if they were served the same code.
import { expect, test } from 'vitest';
import { findRedeploy, sampleDeploy } from '../../../src/fleet/deploy-fingerprint.ts';
import { runWithResult, serve } from '../../support/app.ts';

test('a shard of the previous deploy is refused, and one that is run again merges', async () => {
  let version = 'one';
  const app = await serve({
    '/': () => `<script src="/app.js"></script><script>var csrf = '${Math.random()}'</script><button>Show</button>`,
    '/app.js': () => ({ headers: { 'content-type': 'text/javascript' }, body: `var version = '${version}'` }),
  });
  const shard = async (index) => (await runWithResult(['check', app.url, '--shard', `${index}/2`])).out;
  const old = await shard(1);
  version = 'two';
  const second = await shard(2);
  expect((await runWithResult(['merge', old, second])).result.error).toEqual({
    code: 'bad-merge',
    message: expect.stringContaining('was deployed again'),
  });
  expect((await runWithResult(['merge', await shard(1), second])).exitCode).toBe(0);
});

async function marksOf(html, script = '') {
  const fetchText = async (address) => ({ address, headers: {}, text: address.includes('.js') ? script : html });
  return (await sampleDeploy(fetchText, 'http://app.test/')).marks;
}

test.each([
  ['a bundle', '<script src="/a-X1.js"></script>', '<script src="/a-Y2.js"></script>', false],
  ['a style sheet', '<link rel=stylesheet href=/a.css>', '<link rel=stylesheet href=/b.css>', false],
  ['a handler', '<a onclick="show()">', '<a onclick="show(); track()">', false],
  ['an inline script', '<script>show()</script>', '<script>hide()</script>', false],
  ['a version', '<meta name="build" content="1">', '<meta name="build" content="2">', false],
  ['data', '<p>3 orders</p><a onclick="open(3)">', '<p>4 orders</p><a onclick="open(4)"><a onclick="open(5)">', true],
  ['a nonce', '<script nonce=a>t = "x"</script>', '<script nonce=b>t = "y"</script>', true],
  ['a cache buster', '<script src="/a.js?t=1"></script>', '<script src="/a.js?t=2"></script>', true],
  ['streaming', '<script>$RC=function(a){}</script>', '<script>self.__next_f.push([1])</script>', true],
])('pages that differ in %s', async (_, before, after, isSame) => {
  expect(JSON.stringify(await marksOf(before)) === JSON.stringify(await marksOf(after))).toBe(isSame);
});

test.each([
  ['aaaa', false],
  ['aabb', true],
  ['abbb', true],
  ['abab', false],
  ['abba', false],
  ['abcd', false],
])('a mark that reads %s over time', (values, isRedeploy) => {
  const samples = [...values].map((files, at) => ({ at: new Date(at).toISOString(), page: 'p', marks: { files } }));
  expect(!!findRedeploy(samples)).toBe(isRedeploy);
});
