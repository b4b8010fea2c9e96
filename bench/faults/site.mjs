// The fault benchmark's own site: the staff app of a bicycle hire. It has no bugs, and a strict security policy.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const rowsOf = (names, ...rows) => rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));

const BIKES = rowsOf(
  ['id', 'model', 'type', 'station', 'rate', 'mileage', 'serviced'],
  [101, 'Heron City', 'Town', 'Old Harbour', 4.25, 1840, '2024-03-11'],
  [102, 'Kestrel Trail', 'Mountain', 'North Gate', 6.75, 655, '2024-05-02'],
  [103, 'Pelican Cargo', 'Cargo', 'Market Square', 8.95, 2310, '2023-11-20'],
  [104, 'Wren Folding', 'Town', 'North Gate', 3.85, 412, '2024-01-15'],
  [105, 'Swift Electric', 'Town', 'Old Harbour', 9.45, 3975, '2024-04-27'],
);
const RIDERS = rowsOf(
  ['id', 'name', 'email', 'plan', 'rides'],
  [1, 'Imke Dorn', 'imke@example.com', 'Commuter', 214],
  [2, 'Tomas Reyl', 'tomas@example.com', 'Weekender', 38],
  [3, 'Sana Oduya', 'sana@example.com', 'Student', 121],
);
const REPAIRS = rowsOf(
  ['title', 'mechanic', 'state'],
  ['Worn brake pads', 'Jonna', 'open'],
  ['Bent front wheel', 'Pavel', 'open'],
  ['Loose saddle', 'Pavel', 'done'],
  ['Flat rear tyre', 'Marit', 'done'],
);
const TAKINGS = {
  day: { hires: 146, income: 812.35, busiest: 'Old Harbour' },
  week: { hires: 958, income: 5304.15, busiest: 'Market Square' },
  month: { hires: 4127, income: 22918.65, busiest: 'North Gate' },
};

const API = {
  account: () => ({ user: { name: 'Noor Haddad', role: 'Depot manager' }, notice: 'The ferry depot shuts at dusk.' }),
  takings: (query) => TAKINGS[query.get('period')],
  bikes(query) {
    const found = BIKES.filter(({ type }) => !query.get('type') || type === query.get('type'));
    const from = Number(query.get('from'));
    return { total: found.length, bikes: found.slice(from, from + 3) };
  },
  bike: (query) => BIKES.find(({ id }) => id === Number(query.get('id'))),
  riders: (query) => RIDERS.filter(({ name }) => name.toLowerCase().includes(query.get('q')?.toLowerCase() ?? '')),
  repairs: (query) => ({ repairs: REPAIRS.filter(({ state }) => state === query.get('state')) }),
  depot: () => ({ title: 'Quayside depot', phone: '555 0142', terms: 'Helmets are lent with every hire.' }),
};

const PAGES = { '/': 'Takings', '/bikes': 'Bikes', '/riders': 'Riders', '/repairs': 'Repairs', '/depot': 'Depot' };
const SHEETS = ['base', 'layout', 'controls', 'tables'];
const FILES = new Map([['/app.js', 'text/javascript'], ...SHEETS.map((name) => [`/${name}.css`, 'text/css'])]);

const pageOf = (title) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">
${SHEETS.map((name) => `<link rel="stylesheet" href="/${name}.css">`).join('')}
<script type="module" src="/app.js"></script>
</head>
<header>
  <nav>${Object.entries(PAGES)
    .map(([path, name]) => `<a href="${path}">${name}</a>`)
    .join(' ')}</nav>
  <button data-do="toggle" aria-expanded="false">Account</button>
  <div role="menu" aria-label="Account" hidden>
    <button role="menuitem" data-do="profile">Profile</button>
    <button role="menuitem" data-do="notices">Notices</button>
    <button role="menuitem" data-do="theme">Switch theme</button>
  </div>
</header>
<main><h1>${title}</h1><div id="view"></div><p role="status"></p></main>
<dialog aria-labelledby="subject"><h2 id="subject"></h2><div></div><button data-do="close">Close</button></dialog>
</html>`;

function answer(method, { pathname, searchParams }) {
  if (method !== 'GET' && method !== 'HEAD') return [204, 'text/plain', ''];
  if (PAGES[pathname]) return [200, 'text/html', pageOf(PAGES[pathname])];
  if (FILES.has(pathname))
    return [200, FILES.get(pathname), readFileSync(new URL(`public${pathname}`, import.meta.url))];
  const data = API[pathname.replace('/api/', '')]?.(searchParams);
  return data ? [200, 'application/json', JSON.stringify(data)] : [404, 'text/plain', 'Not found'];
}

export async function serveSite() {
  const server = createServer((request, response) => {
    const [status, type, body] = answer(request.method, new URL(`http://localhost${request.url}`));
    const policy = "default-src 'self'; img-src data:";
    response.writeHead(status, { 'content-type': type, 'content-security-policy': policy }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
