import { isHeartbeat } from '../../safety/heartbeats.ts';
import { isQueryFrame } from '../../safety/query-frames.ts';
import { HOLD_SOCKETS, type PageConfig } from './protocol.ts';
import { sendNote } from './send-note.ts';
import { wrap } from './wrap-native.ts';

export interface SocketGuardState {
  held: boolean;
  onSent?(socket: WebSocket): void;
}

/**
 * A WebSocket frame may be a write, and nothing in the protocol says so. So only heartbeats and marked queries pass
 * after a page's first action.
 */
export function guardSockets({ socketPatterns }: PageConfig, socketGuard: SocketGuardState): void {
  const allowed = socketPatterns.map((source) => new RegExp(source));
  wrap(globalThis.WebSocket?.prototype, 'send', (send, [frame], socket) => {
    if (isHeartbeat(frame)) return send();
    if (socketGuard.held && !isQueryFrame(frame) && !allowed.some((pattern) => pattern.test(socket.url)))
      return sendNote({ type: 'held-message', url: socket.url });
    socketGuard.onSent?.(socket);
    return send();
  });
  wrap(globalThis.RTCDataChannel?.prototype, 'send', () => sendNote({ type: 'held-message', url: 'webrtc:' }));
  // The request guard cannot inspect these. Apps that use them fall back to WebSocket.
  for (const name of ['WebTransport', 'WebSocketStream']) Reflect.deleteProperty(globalThis, name);
  Object.defineProperty(globalThis, HOLD_SOCKETS, {
    configurable: true,
    value: () => {
      socketGuard.held = true;
    },
  });
}
