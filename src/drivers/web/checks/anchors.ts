import type { FragmentLink } from '../../../browser/page/protocol.ts';
import type { Signal } from '../../../model/finding.ts';
import { percentDecode, routeTemplate } from '../../../model/route-template.ts';
import { type ActionEvidence, displayUrl } from './action-evidence.ts';

/** Markdown renderers put a prefix on their ids, and scroll to them by script. */
export function hasAnchor(ids: ReadonlySet<string>, url: string): boolean {
  const written = new URL(url).hash.slice(1);
  return [written, percentDecode(written)].some((id) => ids.has(id) || ids.has(`user-content-${id}`));
}

export function missingAnchor({ url, name }: FragmentLink, evidence: Pick<ActionEvidence, 'hosts'>): Signal {
  return {
    kind: 'missing-anchor',
    severity: 'warn',
    message: `The link "${name}" leads to ${displayUrl(url, evidence)}, but that page has no such anchor`,
    identity: `${routeTemplate(url)} ${new URL(url).hash}`,
  };
}
