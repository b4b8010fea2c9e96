import type { Finding } from '../model/finding.ts';
import { coversPage } from '../safety/url-patterns.ts';
import type { IgnoreRule } from '../settings/ignore-rule.ts';

type Ignorable = Pick<Finding, 'signature' | 'aliases' | 'kind' | 'message' | 'places' | 'ignored'>;

function meets({ signature, aliases = [], kind, message, places }: Ignorable, rule: IgnoreRule): boolean {
  const { path } = rule;
  const same = (wanted: string | undefined, actual: string): boolean =>
    !wanted || wanted.trim().toLowerCase() === actual;
  return (
    [signature, ...aliases].some((each) => same(rule.signature, each)) &&
    same(rule.kind, kind) &&
    message.toLowerCase().includes(rule.message?.toLowerCase() ?? '') &&
    (!path || places.every(({ address }) => URL.canParse(address) && coversPage(path, new URL(address))))
  );
}

/** Warns of those that have expired. `today` is YYYY-MM-DD. */
export function rulesInForce(
  rules: readonly IgnoreRule[],
  today: string,
  warn: (message: string) => void,
): IgnoreRule[] {
  const hasExpired = ({ expires = today }: IgnoreRule): boolean => expires < today;
  for (const { reason, expires } of rules.filter(hasExpired)) {
    warn(
      `The ignore rule "${reason}" expired on ${expires} and no longer applies. Remove it, or give it a later date.`,
    );
  }
  return rules.filter((rule) => !hasExpired(rule));
}

/** Marks the findings or changes that a rule covers. */
export function applyIgnores<Entry extends Ignorable>(
  entries: readonly Entry[],
  rules: readonly IgnoreRule[],
): Entry[] {
  return entries.map((entry) => {
    const rule = rules.find((each) => meets(entry, each));
    return rule ? { ...entry, ignored: { reason: rule.reason, expires: rule.expires } } : entry;
  });
}
