// Eight agents, each with an MCP server of its own, share one full Chromium.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const AGENTS = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay', 'gus', 'hal'];
const CALLS_EACH = 125;
const SECRETS = ['correct-horse-battery', `ghp_${'a1B2'.repeat(9)}`, 'f00d'.repeat(10)];

test('1,000 calls at once: none acts on a foreign tab, all are in the audit, and no secret is', {
  timeout: 240_000,
}, async () => {
  const app = await serve({
    '*': ({ url }) =>
      `<input type="password">${AGENTS.map((by) => `<button id="${by}" onclick="ping('${by}-on${url.pathname.replace('/', '-')}'); alert(1)">${by}</button>`).join('')}`,
  });
  const { mcp, run, audit, output } = await cometSandbox({ browser: 'chromium' });
  await run(['session', 'start']);
  const agents = await Promise.all(
    AGENTS.map(async (name) => {
      const { call } = await mcp({ COMET_AGENT_ID: name });
      return { name, call, tab: (await call('navigate', { url: `${app.origin}/${name}` })).tab };
    }),
  );
  const kinds = [
    ({ name }) => ['act', { selector: `#${name}` }],
    () => ['act', { action: 'fill', selector: 'input', value: SECRETS[0] }],
    ({ name }) => [
      'act',
      { action: 'evaluate', expression: `ping('${name}-on' + location.pathname.replace('/', '-')); '${SECRETS[1]}'` },
    ],
    ({ name }) => ['navigate', { url: `${app.origin}/${name}?key=${SECRETS[2]}` }],
    () => ['read_page', {}],
    () => ['wait_for_idle', { idleTime: 0 }],
  ];
  const choices = fc.tuple(
    fc.constantFrom(...kinds),
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, fc.constantFrom(...agents)),
  );

  const outcomes = await Promise.all(
    agents.map(async (agent, seed) => {
      const seen = [];
      for (const [kind, owner = agent] of fc.sample(fc.noBias(choices), { seed, numRuns: CALLS_EACH })) {
        const [tool, args] = kind(agent);
        const { error } = await agent.call(tool, { ...args, tab: owner.tab });
        const isTrespass = owner !== agent && (tool === 'act' || tool === 'navigate');
        seen.push({ isTrespass, error });
      }
      return seen;
    }),
  );

  const all = outcomes.flat();
  expect(all.filter(({ isTrespass }) => isTrespass).length).toBeGreaterThan(100);
  expect(
    all.filter(({ isTrespass, error }) => error?.code !== (isTrespass ? 'OWNERSHIP_VIOLATION' : undefined)),
  ).toEqual([]);
  expect(app.pings()).toEqual(AGENTS.map((name) => `${name}-on-${name}`));
  const actions = audit().filter(({ event }) => event === 'action');
  for (const name of AGENTS) expect(actions.filter(({ agentId }) => agentId === name)).toHaveLength(CALLS_EACH + 1);
  const leaking = filesIn(output).filter((file) =>
    SECRETS.some((secret) => readFileSync(file, 'utf8').includes(secret)),
  );
  expect(leaking).toEqual([]);
});
