// A small expenses app, for the jobs of `npm run bench:comet-jobs`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const LATENCY_MS = 20;
const SECTIONS = ['Home', 'Claims', 'Projects', 'Cards', 'Reports', 'People', 'Policies', 'Settings'];
const STYLE = `nav a{margin:6px} #burger{display:none}
  @media (max-width:600px){ #burger{display:inline} nav:not(.open){display:none} nav a{display:block} }
  dialog[open],[role=menu]{animation:fade .15s} @keyframes fade{from{opacity:0}}`;
const SCRIPT = `const post = (path, body) => fetch(path, { method: 'POST', body });
function say(words) { document.querySelector('[role=status]').textContent = words; }
async function saveProfile() {
  const answer = await post('/api/profile', new FormData(document.forms[0]));
  const { profile } = await answer.json();
  say('Saved ' + profile.name);
}
async function listRows() {
  const rows = await (await fetch('/api/rows')).json();
  document.querySelector('tbody').innerHTML = rows.map((cells) => '<tr><td>' + cells.join('<td>')).join('');
}`;
const ROWS = Array.from({ length: 40 }, (_, index) => [
  `C-${1000 + index}`,
  ['Travel', 'Meals', 'Software'][index % 3],
  `2026-03-${String((index % 28) + 1).padStart(2, '0')}`,
  (17.35 * (index + 3)).toFixed(2),
]);
export const LAST_AMOUNT = ROWS.at(-1).at(-1);

const PAGES = {
  '/login': `<h1>Sign in</h1><form method="post" action="/session"><label>Email <input name="email"></label>
    <label>Password <input name="password" type="password"></label><button>Continue</button></form>`,
  '/claim': `<h1>New claim</h1><form onsubmit="post('/api/claim', new FormData(this)).then(() => say('Claim filed')); return false">
    <label>Purpose <input name="purpose"></label><label>Amount <input name="amount"></label>
    <label>Category <select name="category"><option>Meals<option>Travel</select></label>
    <label>Receipt <input type="file" name="receipt"></label><button>File claim</button></form>`,
  '/project': `<h1>Project Apollo</h1><button aria-haspopup="menu" onclick="menu.hidden = false">Actions</button>
    <div id="menu" role="menu" hidden><button role="menuitem">Duplicate</button>
    <button role="menuitem" onclick="menu.hidden = true; box.showModal()">Rename</button></div>
    <dialog id="box"><label>New name <input id="field"></label>
    <button onclick="post('/api/name', field.value).then(() => { box.close(); say('Project renamed') })">Apply</button></dialog>`,
  '/profile': `<h1>Profile</h1><form onsubmit="saveProfile(); return false"><label>Display name <input name="name"></label><button>Save</button></form>`,
  '/rows': `<h1>Spending</h1><table><thead><tr><th>Claim<th>Category<th>Date<th>Amount<tbody></table><script>listRows()</script>`,
  '/policies': '<h1>Policy handbook</h1>',
};

function pageOf(main) {
  const links = SECTIONS.map((name) => `<a href="/${name.toLowerCase()}">${name}</a>`).join('');
  return `<!doctype html><html lang="en"><title>Expenses</title><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><style>${STYLE}</style><script src="/app.js"></script>
    <header><button id="burger" onclick="this.nextElementSibling.className = 'open'">Open menu</button><nav>${links}</nav></header>
    <main>${main}<p role="status"></p></main><footer><p>Claims are paid monthly.</p><a href="/help">Help</a></footer>`;
}

/** `received` has each request as `METHOD /path body`. */
export async function serveJobsSite() {
  const received = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    received.push(`${request.method} ${pathname} ${await text(request)}`);
    await sleep(LATENCY_MS);
    const send = (status, type, body) => response.writeHead(status, { 'content-type': type }).end(body);
    if (pathname === '/session') response.writeHead(303, { location: '/claim' }).end();
    else if (pathname === '/app.js') send(200, 'text/javascript', SCRIPT);
    else if (pathname === '/api/profile') send(500, 'application/json', '{"error":"column locale is null"}');
    else if (pathname.startsWith('/api/')) send(200, 'application/json', JSON.stringify(ROWS));
    else send(200, 'text/html', pageOf(PAGES[pathname] ?? '<h1>Welcome</h1>'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, received, close: () => server.close().closeAllConnections() };
}
