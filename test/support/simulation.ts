// The real coordinator, fleet, invocation batch and explorer under a virtual clock. Only the browser and Lambda are made up.
import FakeTimers from '@sinonjs/fake-timers';
import { Coordinator } from '../../src/engine/coordinator.ts';
import { DriverWorker } from '../../src/engine/driver-worker.ts';
import { exploreTask } from '../../src/engine/tasks.ts';
import { Fleet } from '../../src/fleet/lambda/fleet.ts';
import { runBatch } from '../../src/fleet/lambda/invocation-batch.ts';
import { stableHash } from '../../src/model/hash.ts';
import { Redactor } from '../../src/safety/redact.ts';

const COSTS = { coldMs: 2000, travelMs: 40, loadMs: 700, auditMs: 150, actionMs: 100 };
const SETTINGS = {
  samples: 3,
  maxPerState: 1000,
  maxRegotos: 50,
  allowControls: [],
  nearDup: 1,
  maxMs: 3_600_000,
  maxActions: 1_000_000,
  maxStates: 1_000_000,
};

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const overTheWire = (value) => JSON.parse(JSON.stringify(value));
/** From 0 to 1, and the same on every run. */
const chance = (seed) => Number.parseInt(stableHash(String(seed)).slice(0, 8), 16) / 2 ** 32;

const urlScope = {
  locate: (address) => ({ id: address, scope: address, template: address, family: address, options: [] }),
  refuse: () => undefined,
};

/** A tree of pages under one header. Each has from a quarter to 1¾ of `controls` buttons, and one in 50 crashes. */
export function plannedApp({ pages, controls, links = 12 }) {
  const control = (key, more) => ({ key, role: 'button', name: key, labels: [key], action: 'click', ...more });
  const link = (to, more) => control(`to ${to}`, { role: 'link', action: 'follow', href: `page ${to}`, ...more });
  return (address) => {
    const index = Number(address.split(' ')[1]);
    const children = Array.from({ length: links }, (_, child) => index * links + child + 1).filter((to) => to < pages);
    const length = Math.round(controls * (0.25 + 1.5 * chance(address)));
    return [
      link(0, { region: 'header' }),
      control('theme', { region: 'header' }),
      ...children.map((to) => link(to)),
      ...Array.from({ length }, (_, button) => control(`${address} button ${button}`)),
    ];
  };
}

function workersOn(app, length, costs, seen) {
  return Array.from({ length }, () => {
    let snapshot = null;
    let cut = () => {};
    const observe = (ms, signals = []) =>
      new Promise((resolve) => {
        const end = (status) => resolve({ status, snapshot, signals, blocked: [], leads: [] });
        const timer = setTimeout(end, ms, 'done');
        cut = () => {
          clearTimeout(timer);
          end('lost');
        };
      });
    const driver = {
      open(address) {
        snapshot = { address, controls: app(address), content: '' };
        return observe(costs.loadMs);
      },
      perform({ control: { key } }) {
        seen.uses++;
        const crash = { kind: 'crash', severity: 'fail', message: key.replace(/\d/g, (digit) => 'abcdefghij'[digit]) };
        return observe(costs.actionMs * 2 * chance(`time ${key}`), chance(key) < 0.02 ? [crash] : []);
      },
      audit: () => observe(costs.auditMs),
      close: async () => cut(),
    };
    return new DriverWorker({
      driver,
      urlScope,
      redactor: new Redactor([]),
      writeRisk: 'writes-blocked',
      settings: SETTINGS,
    });
  });
}

/** `fault` is as for the Lambda stand-in, and may also give a whole answer. With no `workers`, the crawl is local. */
export async function simulate({ app, workers, lanes = 4, costs = COSTS, fault = () => {}, settings, fleet: options }) {
  const clock = FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  const seen = { uses: 0, calls: 0, busyMs: 0, mostAtOnce: 0, warnings: [], shifts: [] };
  let [warm, running] = [0, 0];

  async function execute(shift) {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++running);
    if (warm) warm--;
    else await sleep(costs.coldMs);
    const began = Date.now();
    const done = await runBatch(overTheWire(shift), workersOn(app, lanes, costs, seen));
    [warm, running] = [warm + 1, running - 1];
    seen.busyMs += Date.now() - began;
    return { reply: overTheWire({ ...done, memoryMb: 2048 }) };
  }

  async function invoke(shift, signal) {
    const planned = fault(++seen.calls, shift);
    seen.shifts.push({ ...shift, learning: undefined, assignments: shift.assignments.length, at: Date.now() });
    await sleep(costs.travelMs);
    if (typeof planned === 'object') return planned;
    if (planned === 'throttle') return { throttled: 'Rate Exceeded.' };
    if (planned === 'reset') return { dropped: 'socket hang up' };
    if (planned === 'doubled') await execute(shift);
    const answer = await execute(shift);
    if (planned === 'crash') return { died: 'signal: killed' };
    if (planned === 'late') await sleep(shift.sliceMs + 11_000);
    if (planned !== 'lost') return answer;
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    return { dropped: 'aborted' };
  }

  try {
    const locals = workersOn(app, 4, costs, seen);
    const warn = (message) => seen.warnings.push(message);
    const fleet =
      workers &&
      new Fleet({ invoke, workers, lanes, minBatch: 1, warmsUp: true, maxCost: 100, locals, warn, ...options });
    const began = Date.now();
    let finished = null;
    const run = new Coordinator({
      tasks: [exploreTask(urlScope, 'page 0')],
      workers: fleet?.workers ?? locals,
      urlScope,
      redactor: new Redactor([]),
      settings: { ...SETTINGS, ...settings },
    })
      .run()
      .then((conclusion) => ({ ...conclusion, ms: Date.now() - began, usage: fleet?.usage }));
    void run.finally(() => (finished = true));
    while (!finished) await clock.nextAsync();
    fleet?.close();
    return { ...(await run), ...seen };
  } finally {
    clock.uninstall();
  }
}
