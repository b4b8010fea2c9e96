// Serves a generated API, and counts the operations that were called.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

export const word = (index) => `list${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;

/** One operation breaks its schema. */
export async function serveApi(latencyMs) {
  const seen = { operations: new Set(), requests: 0 };
  const server = createServer(({ url }, response) => {
    const name = url.slice(1);
    seen.requests++;
    if (name) seen.operations.add(name);
    const items = [1, 2, 3].map((id) => ({ id: name === word(7) ? 'wrong' : id, [name]: 'text', tags: ['a'] }));
    const answer = () => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ items }));
    if (latencyMs) setTimeout(answer, latencyMs);
    else answer();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, seen, close: () => server.close().closeAllConnections() };
}

/** Every operation has a schema of its own, so nothing is saved by compiling one twice. */
export function writeSpec(path, count) {
  const paths = Array.from({ length: count }, (_, index) => {
    const name = word(index);
    const properties = {
      id: { type: 'integer' },
      [name]: { type: 'string' },
      tags: { type: 'array', items: { type: 'string' } },
    };
    const item = { type: 'object', required: ['id', name], properties };
    const schema = { type: 'object', properties: { items: { type: 'array', items: item } } };
    return [
      `/${name}`,
      { get: { responses: { 200: { description: '', content: { 'application/json': { schema } } } } } },
    ];
  });
  writeFileSync(
    path,
    JSON.stringify({ openapi: '3.0.3', info: { title: 'Bench', version: '1' }, paths: Object.fromEntries(paths) }),
  );
  return path;
}
