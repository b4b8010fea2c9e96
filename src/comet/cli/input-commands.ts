// The commands that send input to a page: interact and auto.
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { StepResult } from '../../steps/runner.ts';
import { BridgeError } from '../errors.ts';
import type { Effects } from '../operations/effects.ts';
import { callDaemon, print } from './call-daemon.ts';
import { argsOf, note, number, pageCommand, pairOf } from './flags.ts';
import { noteEffects } from './print-effects.ts';

type Step = { type: string; value?: string | { env: string } | { totp: string } } & Record<string, unknown>;

interface StepsResult extends Effects {
  url: string;
  steps: StepResult[];
  dialogs: { type: string; message: string }[];
}

const stepOn = (type: string, more?: object) => (on: string) => ({ type, on, ...more });
const paired = (type: string, fields: (right: string) => object) => (text: string) => {
  const [on, right] = pairOf(text);
  return { type, on, ...fields(right) };
};

function answerOf(word: string): Step {
  if (word !== 'accept' && word !== 'dismiss') throw new InvalidArgumentError('Expected accept or dismiss.');
  return { type: 'dialog', accept: word === 'accept' };
}

const ACTIONS: [flag: string, help: string, stepOf: (text: string) => Step][] = [
  ['--click <selector>', 'CSS, aria/NAME, text/TEXT, xpath/PATH, or a reference such as e7', stepOn('click')],
  ['--dblclick <selector>', 'double-click', stepOn('doubleClick')],
  ['--right-click <selector>', 'click with the right button', stepOn('click', { button: 'secondary' })],
  ['--hover <selector>', 'move the pointer onto it', stepOn('hover')],
  ['--fill <selector=text>', "replace a field's text", paired('change', (value) => ({ value }))],
  ['--fill-env <selector=VARIABLE>', 'fill in a secret', paired('change', (env) => ({ value: { env } }))],
  [
    '--fill-totp <selector=VARIABLE>',
    "fill in a secret's one-time code",
    paired('change', (totp) => ({ value: { totp } })),
  ],
  ['--select <selector=option>', 'choose from a list', paired('select', (value) => ({ value }))],
  ['--check <selector>', 'tick a box', stepOn('check')],
  ['--uncheck <selector>', 'clear a box', stepOn('check', { checked: false })],
  [
    '--upload <selector=file>',
    'give a file to an input, or to a button that asks for one',
    paired('upload', (file) => ({ files: [resolve(file)] })),
  ],
  ['--drag <selector=selector>', 'drag one onto the other', paired('drag', (onto) => ({ onto }))],
  ['--press <key>', 'such as Enter or Control+a', (key) => ({ type: 'press', key })],
  [
    '--scroll <to>',
    'top, bottom, or pixels from the top',
    (to) => ({ type: 'scroll', y: to === 'top' ? 0 : to === 'bottom' ? 1e8 : number(to) }),
  ],
  ['--dialog <answer>', 'accept or dismiss the next dialog (default: dismiss)', answerOf],
  ['--prompt <text>', 'accept the next prompt() with this text', (value) => ({ type: 'dialog', accept: true, value })],
  ['--wait-for <selector>', 'wait until it is in view', stepOn('waitForElement')],
  ['--assert-text <text>', 'fail unless the page comes to show it', (text) => ({ type: 'assertText', text })],
  ['--extract <selector>', 'print its text or value', stepOn('extract')],
  ['--evaluate <script>', 'run script, and print its value', (expression) => ({ type: 'evaluate', expression })],
];

function describeValues({ steps, dialogs, ...effects }: StepsResult): string {
  noteEffects(effects);
  for (const { type, message } of dialogs) note(`The page opened a dialog (${type}): ${message}`);
  const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return steps
    .flatMap(({ name, value }) => (value === undefined ? [] : `${name ? `${name}: ` : ''}${shown(value)}`))
    .join('\n');
}

/** Sends only the variables that the steps name. The daemon reports one that is unset. */
function variablesIn(steps: Step[]): Record<string, string | undefined> {
  const names = steps.flatMap(({ value }) => (typeof value === 'object' ? Object.values(value) : []));
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

function addInteract(program: Command): void {
  const steps: Step[] = [];
  const command = pageCommand(program, 'interact', 'click, fill, scroll or evaluate, in the order given');
  for (const [flag, help, stepOf] of ACTIONS) command.option(flag, help, (text) => steps.push(stepOf(text)));
  command.option('--timeout <ms>', 'how long each waits for its element (default: 10000)', number).action(async () => {
    if (!steps.length) throw new BridgeError('BAD_INPUT', 'Say what to do, as in --click SELECTOR. See --help.');
    const args = { ...argsOf(command), waitFor: undefined, steps, secrets: variablesIn(steps) };
    print(command, await callDaemon<StepsResult>(command, 'interact', args), describeValues);
  });
}

function addAuto(program: Command): void {
  const command = pageCommand(program, 'auto', 'take the steps of a step file')
    .requiredOption('--steps <file>', 'a recording from Chrome DevTools Recorder, or steps written by hand')
    .action(async (_, { steps: name }) => {
      const { packSteps } = await import('../../steps/pack-steps.ts');
      const args = { ...argsOf(command), ...(await packSteps(name, process.env)) };
      const answer = await callDaemon<StepsResult>(command, 'steps', args, ({ index, type, status }) =>
        note(`Step ${Number(index) + 1} (${type}): ${status}`),
      );
      print(command, answer, describeValues);
    });
}

export function addInputCommands(program: Command): void {
  addInteract(program);
  addAuto(program);
}
