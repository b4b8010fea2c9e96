import { isHeartbeat } from '../../safety/heartbeats.ts';
import { HOLD_SOCKETS, type PageConfig } from './protocol.ts';
import { sendNote } from './send-note.ts';
import { wrap } from './wrap-native.ts';

export interface SocketGuardState {
  held: boolean;
  onSent?(socket: WebSocket): void;
}

/** A frame can write as well as read, and nothing on the wire says which. So none passes once a page has been acted on. */
export function guardSockets({ socketPatterns }: PageConfig, socketGuard: SocketGuardState): void {
  const allowed = socketPatterns.map((source) => new RegExp(source));
  wrap(globalThis.WebSocket?.prototype, 'send', (send, [frame], socket) => {
    if (isHeartbeat(frame)) return send();
    if (socketGuard.held && !allowed.some((pattern) => pattern.test(socket.url)))
      return sendNote({ type: 'held-message', url: socket.url });
    socketGuard.onSent?.(socket);
    return send();
  });
  wrap(globalThis.RTCDataChannel?.prototype, 'send', () => sendNote({ type: 'held-message', url: 'webrtc:' }));
  // No guard can see into these, and apps that use them fall back to sockets.
  for (const name of ['WebTransport', 'WebSocketStream']) Reflect.deleteProperty(globalThis, name);
  Object.defineProperty(globalThis, HOLD_SOCKETS, {
    configurable: true,
    value: () => {
      socketGuard.held = true;
    },
  });
}
