// Pages whose size is given in the address, as in /controls/5000.
import { once } from 'node:events';
import { createServer } from 'node:http';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const WIDGETS = [
  (name) => `<button id="${name}" onclick="this.dataset.used = 1">${name}</button>`,
  (name) => `<a href="/${name}">${name}</a>`,
  (name) => `<label>${name} <input></label>`,
  (name) => `<input placeholder="${name}">`,
  (name) => `<input type="checkbox" id="${name}"><label for="${name}">${name}</label>`,
];
const row = (y) => `<tr>${times(8, (x) => `<td>Cell ${y}-${x}`).join('')}`;
const PAGES = {
  controls: (count) => times(count, (index) => `<p>${WIDGETS[index % WIDGETS.length](`Control-${index}`)}`).join(''),
  table: (count) => `<table><tr>${times(8, (x) => `<th>Column ${x}`).join('')}${times(count, row).join('')}</table>`,
  article: (count) =>
    times(count, (index) => `<h2>Part ${index}</h2><p>${'Some words about it. '.repeat(40)}`).join(''),
  requests: (count) => `<script>
    let sent = 0;
    for (let lane = 0; lane < 6; lane++) (async () => { while (sent < ${count}) await (await fetch('/data/' + sent++)).text(); })();
  </script>`,
};

export async function serveSizes() {
  const server = createServer(({ url }, response) => {
    const [, name, count] = url.split('/');
    if (!PAGES[name]) return response.writeHead(200, { 'set-cookie': `visit=visit-number-${count}` }).end('{"a":1}');
    const head = '<!doctype html><html lang="en"><title>Sizes</title><link rel="icon" href="data:,">';
    response.writeHead(200, { 'content-type': 'text/html' }).end(head + PAGES[name](Number(count)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
