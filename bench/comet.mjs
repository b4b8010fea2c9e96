// `npm run bench:comet [DIST]`. It installs the peers, and needs a full Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { contestants } from './comet-contestants.mjs';
import { setUpPeers } from './comet-peers.mjs';

const ROUNDS = 15;
const WARM_UP_ROUNDS = 2;
/** What a browser still does after one call must not be charged to the next contestant. */
const REST_MS = 150;
const STEPS = ['navigate', 'read', 'click'];

const WIDGETS = [
  (name) => `<button onclick="fetch('/used/${name}').then((answer) => answer.text())">${name}</button>`,
  (name) => `<a href="/${name}">${name}</a>`,
  (name) => `<label>${name} <input></label>`,
  (name) => `<label><input type="checkbox"> ${name}</label>`,
];
const names = Array.from({ length: 200 }, (_, index) => `Control-${String(index).padStart(3, '0')}`);
const sections = Array.from({ length: 10 }, (_, section) => {
  const items = names.slice(section * 20, section * 20 + 20).map((name, index) => `<li>${WIDGETS[index % 4](name)}`);
  return `<section><h2>Section ${section}</h2><p>Some words about it.</p><ul>${items.join('')}</ul></section>`;
});
const PAGE = `<!doctype html><html lang="en"><title>Controls</title><link rel="icon" href="data:,"><main>${sections.join('')}</main>`;

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

const used = new Set();
const site = createServer((request, response) => {
  used.add(request.url);
  response.writeHead(200, { 'content-type': 'text/html' }).end(request.url.startsWith('/used') ? '' : PAGE);
});
const origin = `http://127.0.0.1:${await listen(site)}`;
const peers = await setUpPeers(process.argv[2]);
const all = Object.entries(await contestants(peers));
const samples = new Map(all.map(([label]) => [label, []]));

async function play(label, contestant, round) {
  const times = {};
  const timed = async (step, argument) => {
    const began = performance.now();
    const answer = await contestant[step](argument);
    times[step] = performance.now() - began;
    await sleep(REST_MS);
    return answer;
  };
  await timed('navigate', `${origin}/?round=${round}`);
  const reading = await timed('read');
  const missing = names.find((name) => !reading.includes(name));
  if (missing) throw new Error(`${label} did not read ${missing}.`);
  const button = names[(round * 52) % names.length];
  used.clear();
  await timed(
    'click',
    reading.split('\n').find((line) => line.includes(button)),
  );
  if (!used.has(`/used/${button}`)) throw new Error(`${label} did not click ${button}.`);
  if (round >= WARM_UP_ROUNDS) samples.get(label).push({ ...times, characters: reading.length });
}

try {
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const turn of all.keys()) await play(...all[(turn + round) % all.length], round);
} finally {
  for (const [, { close }] of all) await close?.();
  site.close().closeAllConnections();
  await peers.close();
}

console.log(
  '| Tool | Navigate, ms | Read, ms | Click, ms | All three, ms | Characters read |\n|---|---|---|---|---|---|',
);
for (const [label, rows] of samples) {
  const median = (name) => Math.round(rows.map((row) => row[name]).sort((a, b) => a - b)[ROUNDS >> 1]);
  const times = STEPS.map(median);
  console.log(`| ${[label, ...times, times.reduce((a, b) => a + b), median('characters')].join(' | ')} |`);
}
