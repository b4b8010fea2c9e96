import { afterAll } from 'vitest';
import { runWithResult, tempFolder } from '../../support/app.ts';
import { deviceBench } from '../../support/phone/bench.mjs';
import { APP } from '../../support/phone/shop.mjs';

const benches = [];
afterAll(() => {
  for (const each of benches) each.close();
});

export function bench(options = {}) {
  benches.push(deviceBench(tempFolder(), options));
  return benches.at(-1);
}

/** Runs the built CLI on the simulated app. */
export function native(on, flags = [], { env = {}, ...options } = {}) {
  const app = flags.includes('--app') ? [] : ['--app', APP];
  return runWithResult(['native', ...app, ...flags], { cwd: on.root, env: { ...on.env, ...env }, ...options });
}
