import type { Conditions } from '../../model/records.ts';

const NOTES: Record<keyof Conditions, (base: Conditions, now: Conditions) => string> = {
  isSignedIn: (base) =>
    `The baseline was made ${base.isSignedIn ? 'with' : 'without'} a login and this run ${base.isSignedIn ? 'without' : 'with'} one, so only styles were compared.`,
  role: (base, now) =>
    `The baseline was made as the role "${base.role}" and this run as "${now.role}", so answers were not compared.`,
  viewport: (base, now) =>
    `The baseline was made at ${base.viewport} and this run at ${now.viewport}, so controls, text and layout were not compared.`,
  browser: (base, now) =>
    `The baseline was made with browser version ${base.browser} and this run with ${now.browser}, so layout was not compared.`,
  allowsWrites: (base) =>
    `Only ${base.allowsWrites ? 'the baseline' : 'this run'} allowed writes, so nothing after a write was compared.`,
  allowedRequests: () => 'The two runs let other requests through, so nothing after such a request was compared.',
};

export function otherConditionsOf(base: Conditions, now: Conditions): Set<keyof Conditions> {
  const names = Object.keys(NOTES) as (keyof Conditions)[];
  return new Set(
    names.filter((name) => base[name] !== undefined && now[name] !== undefined && base[name] !== now[name]),
  );
}

export function noteOnConditions(base: Conditions, now: Conditions): string | undefined {
  return [...otherConditionsOf(base, now)].map((name) => NOTES[name](base, now)).join(' ') || undefined;
}
