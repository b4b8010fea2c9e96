// Serves a planned site. It counts what a crawler reaches and writes, so no crawler is taken at its word.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const CLIENT = readFileSync(new URL('client.js', import.meta.url));

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Bench</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 1rem 2rem; font: 16px sans-serif; }
  section { margin: 0.75rem 0; }
  a, button, input { margin: 0.2rem; }
  h2 { margin: 0; font-size: 1rem; }
  .popup { position: absolute; z-index: 1; padding: 0.5rem; border: 1px solid; background: white; }
  .hover { width: max-content; }
  .hover:not(:hover) .popup { display: none; }
  dialog[open] { animation: appear 150ms; }
  @keyframes appear { from { opacity: 0; } }
</style>
<script type="module" src="/client.js"></script>
<header><nav><a href="/">Home</a></nav></header>
<main></main>
</html>`;

export async function serveSite(plan, latencyMs, scripts = { 'client.js': CLIENT }) {
  const pages = new Map(plan.pages.map((page) => [page.path, page]));
  for (const page of plan.pages) {
    for (const { type, title } of page.widgets) if (type === 'route') pages.set(`/${title}`, page);
  }
  const seen = { controls: new Set(), writes: 0 };

  function answer(method, { pathname, searchParams }) {
    if (method !== 'GET' && method !== 'HEAD') {
      seen.writes++;
      return [200, 'application/json', '{}'];
    }
    const [, folder, name] = pathname.split('/');
    if (folder === 'used') {
      seen.controls.add(name);
      return [200, 'application/json', '{}'];
    }
    if (folder === 'data') return [500, 'application/json', '{}'];
    if (folder === 'layout') return [200, 'application/json', JSON.stringify(pages.get(searchParams.get('of')))];
    if (folder in scripts) return [200, 'text/javascript', scripts[folder], 'max-age=3600'];
    return pages.has(pathname) ? [200, 'text/html', SHELL] : [404, 'text/plain', 'Not found'];
  }

  const server = createServer(async (request, response) => {
    const [status, type, body, cache = 'no-store'] = answer(request.method, new URL(`http://localhost${request.url}`));
    await sleep(latencyMs);
    response.writeHead(status, { 'content-type': type, 'cache-control': cache }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, seen, close: () => server.close().closeAllConnections() };
}
