// Every unit that was found ends in the ledger exactly once, and whatever was given up is a gap.
import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REASONS } from '../../src/model/ledger.ts';
import { exploreWith } from '../support/screens.ts';

const PAGES = ['home', 'north', 'south'];
const STEPS = 4;
const KINDS = [
  'plain',
  'plain',
  'plain',
  'link',
  'wizard',
  'dialog',
  'question',
  'hangs',
  'freezes',
  'throws',
  'disabled',
];

const nameOf = (index) => `Item ${String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))}`;
const apps = fc
  .array(
    fc.record({
      page: fc.constantFrom(...PAGES),
      kind: fc.constantFrom(...KINDS),
      to: fc.constantFrom(...PAGES),
      under: fc.option(fc.nat(), { freq: 2 }),
    }),
    { minLength: 1, maxLength: 40, size: 'max' },
  )
  .map((items) =>
    items.reduce((controls, { under, ...item }, index) => {
      const opener = under === null ? undefined : controls[under % (index || 1)];
      const isInside = opener?.kind === 'plain';
      return controls.concat({
        ...item,
        name: nameOf(index),
        ...(isInside && { under: opener.name, page: opener.page }),
      });
    }, []),
  );

const fail = (message) => ({ kind: 'crash', severity: 'fail', message });

/** `log` gets what the app showed, what was pressed and what it raised. */
function driverFor(app, log) {
  let state = null;
  function observe(effect = {}) {
    const controls = app
      .filter(({ page, under }) => page === state.page && (!under || state.presses.has(under)))
      .flatMap(({ name, kind }) => {
        const step = kind === 'wizard' ? (state.presses.get(name) ?? 0) : 0;
        return [
          { name, disabled: kind === 'disabled' },
          ...Array.from({ length: step && 3 }, (_, n) => ({ name: `${name} ${step}.${n}` })),
        ].map((control, index) => ({ ...control, purpose: kind === 'wizard' && !index ? 'advances' : undefined }));
      })
      .map((control) => ({
        ...control,
        key: control.name,
        role: 'button',
        labels: [control.name],
        action: 'click',
        covered: !!state.dialog,
      }));
    if (!effect.moved && !effect.status) for (const { name } of controls) log.shown.add(name);
    for (const { message } of effect.signals ?? []) log.raised.add(message);
    const snapshot = { address: state.page, controls, content: controls.map(({ name }) => name).join() };
    return { status: 'done', snapshot, signals: [], blocked: [], leads: [], ...effect };
  }
  return {
    async open(page) {
      state = { page, presses: new Map() };
      return observe();
    },
    async perform({ type, control }) {
      await tick();
      const { dialog } = state;
      state.dialog = undefined;
      if (!control) return observe({ signals: type === 'dismiss' && dialog ? [fail(`Closing ${dialog}`)] : [] });
      const { name } = control;
      const { kind, to } = app.find((each) => each.name === name) ?? {};
      const presses = Math.min((state.presses.get(name) ?? 0) + 1, STEPS);
      state.presses.set(name, presses);
      log.pressed.set(name, Math.max(log.pressed.get(name) ?? 0, presses));
      if (kind === 'dialog') state.dialog = name;
      const effects = {
        link: { leads: [to] },
        question: { gap: { reason: 'dialog-dismissed' } },
        hangs: { gap: { reason: 'unfinished' } },
        freezes: {
          status: 'lost',
          gap: { reason: 'unfinished' },
          signals: [{ ...fail(`Frozen ${name}`), severity: 'warn' }],
        },
        throws: { signals: [fail(`Thrown ${name}`)] },
      };
      return observe(effects[kind]);
    },
    close: async () => {},
  };
}

const cap = (most) => fc.option(fc.integer({ min: 1, max: most }), { freq: 2, nil: 999 });
const settings = fc.record({
  workers: fc.integer({ min: 1, max: 6 }),
  maxActions: cap(60),
  maxStates: cap(30),
  maxPerState: cap(8),
  maxRegotos: cap(4),
});

test('for any app, concurrency and caps', async () => {
  const property = fc.asyncProperty(apps, settings, async (app, options) => {
    const log = { shown: new Set(), pressed: new Map(), raised: new Set() };
    const { crawlState } = await exploreWith(() => driverFor(app, log), options);
    const { ledger } = crawlState;
    const ids = new Map(ledger.map((entry) => [entry.id, entry]));
    const isRepeat = ({ name, parent }) => ids.get(parent)?.name === name;
    const hasGap = (name) => ledger.some((entry) => entry.name === name && REASONS[entry.reason].gap);

    for (const name of log.shown) {
      expect(
        ledger.filter((entry) => entry.name === name && !isRepeat(entry)),
        name,
      ).toHaveLength(1);
      const { kind } = app.find((each) => each.name === name) ?? {};
      const isWhole = (log.pressed.get(name) ?? 0) >= (kind === 'wizard' ? STEPS : 1);
      const isGivenUp = ['question', 'hangs', 'freezes'].includes(kind);
      if (kind !== 'disabled' && (!isWhole || isGivenUp)) expect(hasGap(name), name).toBe(true);
    }
    for (const { kind, to, name } of app) {
      if (kind === 'link' && log.pressed.has(name))
        expect(ledger.filter(({ role, address }) => role === 'page' && address === to)).toHaveLength(1);
    }
    expect(new Set(crawlState.findings.map(({ message }) => message))).toEqual(log.raised);
  });
  await fc.assert(property, { seed: 23, numRuns: 300 });
});
