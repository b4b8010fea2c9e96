import { createHash } from 'node:crypto';
import type { Result } from '../model/result.ts';
import { changesOf } from './changes.ts';
import { groupOf } from './counts.ts';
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

/** One file that needs no network. It holds the result as JSON, with only the requests of its large `records`, and the script that draws it. */
export function renderHtml({ records, ...result }: Result): string {
  const { headline, detail } = verdictOf(result);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(styles)}`,
    // Screenshots lie beside the report.
    "img-src 'self' file: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const findings = result.findings.map((finding) => {
    const { severity, kind, message } = finding;
    const group = groupOf(finding);
    return `<li>${escapeHtml(`${severity} ${kind}${ofTarget(finding)}${group === 'new' ? '' : ` (${group})`}: ${message}`)}</li>`;
  });
  const changes = changesOf(result).map(
    (change) => `<li>${escapeHtml(`change ${change.kind}${ofTarget(change)}: ${change.message}`)}</li>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${headline} · ${result.target.address} · Comber`)}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<main id="fallback">
<h1>${escapeHtml(headline)}</h1>
<p>${escapeHtml(detail)}</p>
<ul>
${[...findings, ...changes].join('\n')}
</ul>
<p>The full report needs JavaScript. If this viewer blocks it, download the file and open it.</p>
</main>
<script type="application/json" id="result">${jsonInScript(result)}</script>
<script type="application/json" id="requests">${jsonInScript(requestsOf({ records }))}</script>
<script>${script}</script>
</body>
</html>
`;
}

function jsonInScript(data: unknown): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** For text between tags, not for attributes. */
function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
