// One page with a toolbar above a table of any length. Each control changes a small part of the page.
import { once } from 'node:events';
import { createServer } from 'node:http';

const VERBS = ['Show', 'Count', 'Compare', 'Inspect', 'Measure'];
const NOUNS = ['stock', 'prices', 'regions', 'weights', 'orders', 'seasons'];
const SYLLABLES = ['ba', 'do', 'fi', 'gu', 'ka', 'lo', 'mi', 'nu', 'ra', 'so'];
const TOOLS = VERBS.flatMap((verb) => NOUNS.map((noun) => `${verb} ${noun}`));

/** The toolbar, and the default sample of the rows. */
export const TABLE_ACTIONS = TOOLS.length + 3;

const STYLE = `body { font: 14px sans-serif } td { padding: 4px 12px } tr:hover { background: #eee }
  .used, .picked { font-weight: bold } .picked td { background: #def }`;

const SCRIPT = `for (const button of document.querySelectorAll('button'))
  button.addEventListener('click', async () => {
    const row = button.closest('tr');
    const name = row ? row.cells[0].textContent : button.textContent;
    const response = await fetch('/use?' + new URLSearchParams({ name }));
    document.querySelector('#status').textContent = await response.text();
    if (row) row.classList.toggle('picked');
    else button.classList.toggle('used');
  });`;

/** Rows that differ only in numbers would be scanned only in part. */
function nameOf(index) {
  return `Lot ${String(index)
    .padStart(4, '0')
    .replace(/\d/g, (digit) => SYLLABLES[digit])}`;
}

function pageOf(rows) {
  const row = (_, index) => {
    const name = nameOf(index);
    return `<tr><td>${name}</td><td><button>Open ${name}</button></td></tr>`;
  };
  return `<!doctype html><html lang="en"><title>Stock</title><style>${STYLE}</style><main><h1>Stock</h1>
    <div role="toolbar">${TOOLS.map((name) => `<button>${name}</button>`).join('')}</div><p id="status">Ready</p>
    <table><thead><tr><th>Lot</th><th>More</th></tr></thead>
    <tbody>${Array.from({ length: rows }, row).join('')}</tbody></table></main><script>${SCRIPT}</script></html>`;
}

/** `used` gets the name of each control whose request arrives. */
export async function serveTable(rows, latency) {
  const page = pageOf(rows);
  const used = new Set();
  const server = createServer((request, response) => {
    const name = new URL(request.url, 'http://table').searchParams.get('name');
    if (name) used.add(name);
    response.setHeader('content-type', name ? 'text/plain' : 'text/html');
    setTimeout(() => response.end(name ? `Done: ${name}` : page), latency);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, used, close: () => server.close().closeAllConnections() };
}
