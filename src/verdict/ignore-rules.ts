import type { Finding } from '../model/finding.ts';
import { coversPage } from '../safety/url-patterns.ts';
import type { IgnoreRule } from '../settings/ignore-rule.ts';

function meets({ signature, aliases = [], kind, message, places }: Finding, rule: IgnoreRule): boolean {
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

/** Marks the findings that a rule in force covers. `today` is YYYY-MM-DD. */
export function applyIgnores(
  findings: readonly Finding[],
  rules: readonly IgnoreRule[],
  today: string,
  warn: (message: string) => void,
): Finding[] {
  const hasExpired = ({ expires = today }: IgnoreRule): boolean => expires < today;
  for (const { reason, expires } of rules.filter(hasExpired)) {
    warn(
      `The ignore rule "${reason}" expired on ${expires} and no longer applies. Remove it, or give it a later date.`,
    );
  }
  const inForce = rules.filter((rule) => !hasExpired(rule));
  return findings.map((finding) => {
    const rule = inForce.find((each) => meets(finding, each));
    return rule ? { ...finding, ignored: { reason: rule.reason, expires: rule.expires } } : finding;
  });
}
