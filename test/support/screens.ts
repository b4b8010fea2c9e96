// A target that is not the web: screens of controls, held in memory.
import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { Coordinator } from '../../src/engine/coordinator.ts';
import { DriverWorker } from '../../src/engine/driver-worker.ts';
import { exploreTask } from '../../src/engine/tasks.ts';
import { Redactor } from '../../src/safety/redact.ts';

const urlScope = {
  locate: (address) => ({ id: address, scope: address, template: address, family: address, options: [] }),
  refuse: () => undefined,
};
export const fail = (message) => ({ signals: [{ kind: 'crash', severity: 'fail', message }] });

/** A control is `{ under, to, does }`: the control that reveals it, the screen that it opens, and its effect. */
function driverFor(screens, pressed) {
  let address = null;
  let used = null;
  const observe = (effect) => {
    const controls = Object.entries(screens[address])
      .filter(([, { under }]) => !under || used.has(under))
      .map(([name]) => ({ key: name, role: 'button', name, labels: [name], action: 'click' }));
    return {
      status: 'done',
      snapshot: { address, controls, content: '' },
      signals: [],
      blocked: [],
      leads: [],
      ...effect,
    };
  };
  return {
    async open(screen) {
      [address, used] = [screen, new Set()];
      return observe();
    },
    async perform({ control }) {
      await tick();
      if (!control) return observe();
      const { to, does } = screens[address][control.key];
      pressed.push(control.key);
      const effect = does?.(used);
      used.add(control.key);
      address = to ?? address;
      return observe({ moved: !!to, ...effect });
    },
    close: async () => {},
  };
}

export async function explore(screens, options) {
  const pressed = [];
  return { pressed, ...(await exploreWith(() => driverFor(screens, pressed), options)) };
}

export async function exploreWith(
  newDriver,
  { workers = 1, writeRisk = 'writes-blocked', signal, shard, ...caps } = {},
) {
  const settings = {
    samples: 3,
    maxMs: 20_000,
    maxActions: 999,
    maxStates: 999,
    maxPerState: 99,
    maxRegotos: 99,
    allowControls: [],
    nearDup: 1,
    ...caps,
  };
  const shared = { urlScope, settings, redactor: new Redactor(['made-up-secret']) };
  const { crawlState, stoppedBy } = await new Coordinator({
    ...shared,
    signal,
    tasks: [{ ...exploreTask(urlScope, 'home'), shard }],
    workers: Array.from({ length: workers }, () => new DriverWorker({ ...shared, writeRisk, driver: newDriver() })),
  }).run();
  const reasons = Object.fromEntries(
    crawlState.ledger.filter(({ name }) => name).map(({ name, reason }) => [name, reason]),
  );
  return { crawlState, stoppedBy, reasons };
}

const wordFor = (index) => `Item ${String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))}`;
export const trees = fc
  .array(fc.option(fc.nat(), { freq: 2 }), { minLength: 1, maxLength: 60, size: 'max' })
  .map((parents) => {
    const under = (parent, index) => (parent === null || !index ? undefined : wordFor(parent % index));
    return Object.fromEntries(parents.map((parent, index) => [wordFor(index), { under: under(parent, index) }]));
  });
