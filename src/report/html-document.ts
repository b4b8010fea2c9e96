import { createHash } from 'node:crypto';

/** Ends the title of every document that Comber writes, and so tells it from another tool's. */
export const HTML_MARK = '· Comber</title>';

export interface HtmlDocument {
  title: string;
  styles: string;
  script: string;
  /** What the script reads, by the id of its element. */
  data: Record<string, unknown>;
  /** Shown where scripts do not run. All of it is plain text. */
  fallback: { heading: string; detail: string; items: string[] };
}

/** One file that needs no network, and may run no script but its own. */
export function renderDocument({ title, styles, script, data, fallback }: HtmlDocument): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(styles)}`,
    // Screenshots lie beside the report.
    "img-src 'self' file: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const blocks = Object.entries(data).map(
    ([id, value]) => `<script type="application/json" id="${id}">${jsonInScript(value)}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} ${HTML_MARK}
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<main id="fallback">
<h1>${escapeHtml(fallback.heading)}</h1>
<p>${escapeHtml(fallback.detail)}</p>
<ul>
${fallback.items.map((item) => `<li>${escapeHtml(item)}</li>`).join('\n')}
</ul>
<p>The full report needs JavaScript. If this viewer blocks it, download the file and open it.</p>
</main>
${blocks.join('\n')}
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
