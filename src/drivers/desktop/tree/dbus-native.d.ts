// The two parts of the library that speak the wire format. Its entry would also run programs that an address names.
declare module '@homebridge/dbus-native/lib/handshake.js' {
  import type { Socket } from 'node:net';

  export default function handshake(
    socket: Socket,
    options: { authMethods: string[] },
    done: (error: Error | null) => void,
  ): void;
}

declare module '@homebridge/dbus-native/lib/message.js' {
  import type { Socket } from 'node:net';

  export interface Message {
    type: number;
    serial: number;
    replySerial?: number;
    sender?: string;
    destination?: string;
    path?: string;
    interface?: string;
    member?: string;
    errorName?: string;
    signature?: string;
    body?: unknown[];
  }
  export function marshall(message: Message): Buffer;
  export function unmarshalMessages(socket: Socket, onMessage: (message: Message) => void, options: object): void;
}
