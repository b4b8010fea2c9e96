import type { Result } from '../model/result.ts';
import { changesOf } from './changes.ts';
import { groupOf } from './counts.ts';
import { renderDocument } from './html-document.ts';
import findingsCss from './page/findings.css?raw';
import ledgerCss from './page/ledger.css?raw';
import script from './page/main.tsx?bundle';
import mapCss from './page/map.css?raw';
import operationsCss from './page/operations.css?raw';
import pageCss from './page/page.css?raw';
import { requestsOf } from './requests.ts';
import { verdictOf } from './verdict.ts';
import { ofTarget } from './wording.ts';

const styles = [pageCss, findingsCss, mapCss, operationsCss, ledgerCss].join('');

/** It holds the result as JSON, with only the requests of its large `records`, and the script that draws it. */
export function renderHtml({ records, ...result }: Result): string {
  const { headline, detail } = verdictOf(result);
  const findings = result.findings.map((finding) => {
    const { severity, kind, message } = finding;
    const group = groupOf(finding);
    return `${severity} ${kind}${ofTarget(finding)}${group === 'new' ? '' : ` (${group})`}: ${message}`;
  });
  const changes = changesOf(result).map((change) => `change ${change.kind}${ofTarget(change)}: ${change.message}`);
  return renderDocument({
    title: `${headline} · ${result.target.address}`,
    styles,
    script,
    data: { result, requests: requestsOf({ records }) },
    fallback: { heading: headline, detail, items: [...findings, ...changes] },
  });
}
