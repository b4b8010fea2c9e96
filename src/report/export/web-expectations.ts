// What the baseline did at a finding's last step, as the lines of an exported test.
import type { Expectation } from '../../model/expectation.ts';
import type { Action } from '../../model/step.ts';
import { CONTROL_STATES, COUNT_CONTROLS, COUNT_RULES, VISIBLE_LINES, WATCH_EFFECTS } from './expectation-helpers.ts';
import { destinationPattern, namePattern, pathPattern, textPattern } from './expectation-patterns.ts';
import { quote } from './test-source.ts';
import { type Checks, LATE } from './web-checks.ts';
import { OWN_ROLES, targetOf } from './web-steps.ts';

interface Context {
  /** Absent if the last step opens the page. */
  last?: Action;
  /** The target's URL. */
  crawled: string;
}

/** Gives nothing for an expectation that this version does not know. */
export function checksOfExpectation(expected: Expectation, { last, crawled }: Context): Checks | undefined {
  switch (expected.type) {
    case 'text':
      return textChecks(expected);
    case 'control':
      return controlChecks(expected, expected.isShown ? ['not.toEqual([])'] : ['toEqual([])']);
    case 'state': {
      const contains = `toContain(${quote(String(expected.state))})`;
      return controlChecks(expected, expected.isOn ? [contains] : [`not.${contains}`, 'not.toEqual([])']);
    }
    case 'request':
      return requestChecks(expected, crawled);
    case 'destination': {
      const reached = last ? 'app.destinations' : '[decoded(page.url())]';
      const pattern = destinationPattern(String(expected.path), crawled);
      return {
        beforeLast: last && ['app.forget();'],
        atEnd: [poll(reached, 'Where the last step led', `toContainEqual(expect.stringMatching(${pattern}))`)],
      };
    }
    case 'any-effect':
      return (
        last && {
          beforeLast: ['const hasEffect = await watchEffects(page);'],
          atEnd: ["await expect.poll(hasEffect, 'The last step does nothing').toBe(true);"],
          helpers: [WATCH_EFFECTS],
        }
      );
    case 'usable': {
      const target = last && 'control' in last && targetOf(last);
      if (!target) return undefined;
      const comment = '// This fails if something lies over the control.';
      return { beforeLast: [comment, `await ${target}.hover({ trial: true, timeout: 2000 });`], atEnd: [] };
    }
    case 'styles':
      return atLeast('countRules(page)', 'The number of style rules', expected.rules, COUNT_RULES);
    case 'controls':
      return atLeast('countControls(page)', 'The number of controls', expected.count, COUNT_CONTROLS);
    default:
      return undefined;
  }
}

function poll(value: string, meaning: string, matcher: string): string {
  return `await expect.poll(() => ${value}, ${quote(meaning)}).${matcher};`;
}

function atLeast(value: string, meaning: string, least: number, helper: string): Checks {
  return { atEnd: [poll(value, meaning, `toBeGreaterThanOrEqual(${Number(least)})`)], helpers: [helper] };
}

function textChecks({ text, isShown }: Extract<Expectation, { type: 'text' }>): Checks {
  const contains = `toContainEqual(expect.stringMatching(${textPattern(String(text))}))`;
  const isAbsent = `expect(await visibleLines(page), 'The text in view').not.${contains};`;
  const atEnd = isShown
    ? [poll('visibleLines(page)', 'The text in view', contains)]
    : ['// It may be a toast that leaves by itself, so this does not retry.', isAbsent, LATE, isAbsent];
  return { atEnd, helpers: [VISIBLE_LINES] };
}

function controlChecks({ role, name }: { role: string; name: string }, matchers: string[]): Checks {
  const states = `controlStates(page, (frame) => ${locatorIn(String(role), String(name))})`;
  const meaning = `The state of each ${role} "${name}" in view`;
  return { atEnd: matchers.map((matcher) => poll(states, meaning, matcher)), helpers: [CONTROL_STATES] };
}

/** Comber's roles and names differ from ARIA's in a few places. */
function locatorIn(role: string, name: string): string {
  const pattern = namePattern(name);
  if (OWN_ROLES.test(role)) return `frame.getByText(${pattern}).or(frame.getByLabel(${pattern}))`;
  const byRole = `frame.getByRole(${quote(role)}, { name: ${pattern} })`;
  if (role === 'button') return `${byRole}.or(frame.locator('summary', { hasText: ${pattern} }))`;
  if (role !== 'option') return byRole;
  const label = namePattern(name.replace(/^.*?: /s, ''));
  return `${byRole}.or(frame.locator('select', { has: frame.locator('option', { hasText: ${label} }) }))`;
}

function requestChecks(
  { method, path, isAnswered }: Extract<Expectation, { type: 'request' }>,
  crawled: string,
): Checks {
  const [route = '', operation] = String(path).split('#');
  const members = [
    `method: ${quote(String(method))}`,
    `path: expect.stringMatching(${pathPattern(route, crawled)})`,
    ...(operation ? [`body: expect.stringContaining(${quote(operation)})`] : []),
    ...(isAnswered ? ['isAnswered: true'] : []),
  ];
  return {
    beforeLast: ['app.forget();'],
    atEnd: [
      `const request = expect.objectContaining({ ${members.join(', ')} });`,
      poll('app.requests', 'The requests of the last step', 'toContainEqual(request)'),
    ],
  };
}
