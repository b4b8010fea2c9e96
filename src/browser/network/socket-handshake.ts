// DevTools cannot intercept a WebSocket's handshake, and its extra headers would go to every origin.
import { once } from 'node:events';
import type { Socket } from 'node:net';

const TLS_RECORD = 0x16;
const END_OF_HEAD = '\r\n\r\n';

async function nextChunk(socket: Socket): Promise<Buffer> {
  for (;;) {
    const chunk = socket.read();
    if (chunk) return chunk;
    if (socket.readableEnded || socket.destroyed) throw new Error('The browser closed the connection');
    await once(socket, 'readable');
  }
}

/** Tells `wss:` from `ws:`, and leaves the bytes unread. */
export async function startsWithTls(client: Socket): Promise<boolean> {
  const first = await nextChunk(client);
  client.unshift(first);
  return first[0] === TLS_RECORD;
}

/** Reads the browser's handshake, and returns it with those of the headers that it lacks. */
export async function handshakeWith(client: Socket, headers: [string, string][]): Promise<Buffer> {
  let text = '';
  while (!text.includes(END_OF_HEAD)) text += (await nextChunk(client)).toString('latin1');
  const end = text.indexOf(END_OF_HEAD);
  const head = text.slice(0, end);
  const added = headers
    .filter(([name]) => !head.toLowerCase().includes(`\r\n${name.toLowerCase()}:`))
    .map(([name, value]) => `\r\n${name}: ${value}`);
  return Buffer.concat([
    Buffer.from(head, 'latin1'),
    Buffer.from(added.join('')),
    Buffer.from(text.slice(end), 'latin1'),
  ]);
}
