// The back office of a plant nursery, deployed twice: the base, and a pull request against it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { notFoundPage, PAGES, PLANTS } from './pages.mjs';
import { applyPullRequest } from './pull-request.mjs';

const asset = (name) => readFileSync(new URL(`public/${name}`, import.meta.url), 'utf8');
const json = (status, body) => [status, 'application/json', JSON.stringify(body)];

function answer(method, { pathname, searchParams }) {
  if (method !== 'GET' && method !== 'HEAD') {
    console.error(`The demo app received a write: ${method} ${pathname}`);
    return json(200, { message: 'Done.' });
  }
  switch (pathname) {
    case '/app.js':
      return [200, 'text/javascript', asset('app.js')];
    case '/style.css':
      return [200, 'text/css', asset('style.css')];
    case '/leaf.svg':
      return [200, 'image/svg+xml', asset('leaf.svg')];
    case '/api/plants': {
      const sought = (searchParams.get('name') ?? '').toLowerCase();
      return json(200, { matches: PLANTS.filter(({ name }) => name.toLowerCase().includes(sought)).length });
    }
    case '/api/sales/week':
      return json(200, { plants: 84 });
    case '/api/sales/month':
      return json(200, { plants: 371 });
    case '/api/sales/year':
      return json(200, { plants: 4210 });
    default:
      return PAGES.has(pathname) ? [200, 'text/html', PAGES.get(pathname)] : [404, 'text/html', notFoundPage];
  }
}

async function deploy(edit) {
  const server = createServer((request, response) => {
    const [status, type, body] = answer(request.method, new URL(`http://localhost${request.url}`));
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(edit(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Gives the URL of each deploy. */
export async function startDemo() {
  return { base: await deploy((body) => body), pullRequest: await deploy(applyPullRequest) };
}
