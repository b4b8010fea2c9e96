// `npm run bench:comet-jobs [DIST]`. Five whole jobs, with each tool. It installs the peers, and needs a full Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAST_AMOUNT, serveJobsSite } from './comet-jobs-site.mjs';
import { jobTools } from './comet-jobs-tools.mjs';
import { setUpPeers } from './comet-peers.mjs';

const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
/** What a browser still does after one job must not be charged to the next tool. */
const REST_MS = 150;

const peers = await setUpPeers(process.argv[2]);
const site = await serveJobsSite();
const receipt = join(peers.folder, 'receipt.txt');
writeFileSync(receipt, 'taxi-receipt');

const [click, fill, select, upload] = ['click', 'fill', 'select', 'upload'].map((kind) => (name, value) => ({
  kind,
  name,
  value,
}));

/** A job must leave `sent` at the server, and `learned` in the tool's answers. A step ends with a look for its text. */
const JOBS = {
  'Log in, file a form': {
    path: '/login',
    steps: [
      [[fill('Email', 'ada@example.com'), fill('Password', 'not-a-secret'), click('Continue')], 'New claim'],
      [
        [
          fill('Purpose', 'Taxi'),
          fill('Amount', '18'),
          select('Category', 'Travel'),
          upload('Receipt', receipt),
          click('File claim'),
        ],
        'Claim filed',
      ],
    ],
    sent: /POST \/session email=ada.*not-a-secret.*POST \/api\/claim .*Taxi.*Travel.*taxi-receipt/s,
    learned: ['Claim filed'],
  },
  'Menu and modal': {
    path: '/project',
    steps: [
      [[click('Actions')], 'Rename'],
      [[click('Rename')], 'New name'],
      [[fill('New name', 'Gemini'), click('Apply')], 'Project renamed'],
    ],
    sent: /POST \/api\/name Gemini/,
    learned: ['Project renamed'],
  },
  'Why a save fails': {
    path: '/profile',
    steps: [[[fill('Display name', 'Ada'), click('Save')]]],
    isExplained: true,
    sent: /POST \/api\/profile/,
    learned: ['500', 'column locale is null', "reading 'name'"],
  },
  'Phone menu': {
    path: '/home',
    isPhone: true,
    steps: [
      [[click('Open menu')], 'Policies'],
      [[click('Policies')], 'Policy handbook'],
    ],
    sent: /GET \/policies/,
    learned: ['Policy handbook'],
  },
  'Read a table': {
    path: '/rows',
    until: LAST_AMOUNT,
    steps: [],
    sent: /GET \/api\/rows/,
    learned: ['C-1000', LAST_AMOUNT],
  },
};

let answers = [];
const tools = Object.entries(await jobTools(peers, (answer) => void answers.push(answer)));

async function play(tool, { path, isPhone, until, steps, isExplained, sent, learned }) {
  answers = [];
  site.received.length = 0;
  const began = performance.now();
  let seen = await tool.open(site.origin + path, { isPhone, until });
  for (const [actions, text] of steps) {
    const lines = seen
      .split('\n')
      .filter((line) => /button|textbox|combobox|link|menuitem/.test(line) && tool.refIn(line));
    const refOf = (name) => tool.refIn(lines.find((line) => line.includes(name)) ?? '');
    seen = await tool.act(
      actions.map((action) => ({ ...action, ref: refOf(action.name) })),
      text,
    );
  }
  if (isExplained) await tool.explain();
  const figures = { ms: performance.now() - began, calls: answers.length, characters: answers.join('').length };
  const missing = learned.find((text) => !answers.join().includes(text));
  if (missing || !sent.test(site.received.join('\n')))
    throw new Error(`${missing ?? sent} is missing:\n${answers.join('\n')}`);
  if (isPhone) await tool.reset();
  return figures;
}

const samples = [];
try {
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const [job, script] of Object.entries(JOBS))
      for (const turn of tools.keys()) {
        const [label, tool] = tools[(turn + round) % tools.length];
        const figures = await play(tool, script).catch((cause) =>
          Promise.reject(new Error(`${label}: ${job}`, { cause })),
        );
        if (round >= WARM_UP_ROUNDS) samples.push({ label, job, ...figures });
        await sleep(REST_MS);
      }
} finally {
  for (const [, { close }] of tools) await close();
  site.close();
  await peers.close();
}

const names = Object.keys(JOBS);
console.log(`| ms / characters | ${names.join(' | ')} | All | Calls |\n|${'---|'.repeat(names.length + 3)}`);
for (const [label] of tools) {
  const medians = (figure) =>
    names.map((job) => {
      const own = samples.filter((sample) => sample.label === label && sample.job === job);
      return Math.round(own.map((sample) => sample[figure]).sort((a, b) => a - b)[ROUNDS >> 1]);
    });
  const withSum = (list) => [...list, list.reduce((a, b) => a + b)].map((value) => value.toLocaleString('en'));
  const [times, characters, calls] = ['ms', 'characters', 'calls'].map((figure) => withSum(medians(figure)));
  console.log(
    `| ${label} | ${times.map((ms, index) => `${ms} / ${characters[index]}`).join(' | ')} | ${calls.at(-1)} |`,
  );
}
