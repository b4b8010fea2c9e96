import { connect, type Socket } from 'node:net';
import handshake from '@homebridge/dbus-native/lib/handshake.js';
import { type Message, marshall, unmarshalMessages } from '@homebridge/dbus-native/lib/message.js';

const METHOD_CALL = 1;
const SIGNAL = 4;
const SERIAL_OFFSET = 8;
const MAX_WRITTEN = 50_000;
const PROPERTIES = 'org.freedesktop.DBus.Properties';
const DAEMON = { destination: 'org.freedesktop.DBus', path: '/org/freedesktop/DBus' };

/** A program on the bus, and one of its objects. */
export interface DbusObject {
  destination: string;
  path: string;
}

export type DbusSignal = Pick<Message, 'sender' | 'path' | 'member' | 'body'>;

/** Accepts only a Unix socket, since the bus address can come from the app under test. */
export function socketAt(address: string): string | undefined {
  const [, kind, name] = /(?:^|;)unix:(?:[^;]*,)?(path|abstract)=([^,;]+)/.exec(address) ?? [];
  return name && (kind === 'abstract' ? '\0' : '') + decodeURIComponent(name);
}

/** A D-Bus connection on which any number of calls are under way at once. */
export class DbusConnection {
  private readonly waiting = new Map<number, (reply: Pick<Message, 'errorName' | 'body'>) => void>();
  private readonly written = new Map<string, Buffer>();
  private readonly outbox: Buffer[] = [];
  private serial = 0;
  private signalListener?: (signal: DbusSignal) => void;

  private constructor(private readonly socket: Socket) {
    const receive = (message: Message): void =>
      (message.type === SIGNAL ? this.signalListener : this.waiting.get(message.replySerial ?? 0))?.(message);
    unmarshalMessages(socket, receive, {});
    socket.on('close', () => {
      for (const answer of this.waiting.values()) answer({ errorName: 'Disconnected' });
    });
  }

  /** Straight to a program, with no bus between. */
  static toPeer(address: string): Promise<DbusConnection> {
    return new Promise((resolve, reject) => {
      const path = socketAt(address);
      if (!path) throw new Error('The address is not that of a local socket.');
      const socket = connect({ path }).on('error', reject);
      socket.on('close', () => reject(new Error('The connection was refused.')));
      handshake(socket, { authMethods: ['EXTERNAL'] }, (error) =>
        error ? socket.destroy(error) : resolve(new DbusConnection(socket)),
      );
    });
  }

  static async toBus(address: string): Promise<DbusConnection> {
    const connection = await DbusConnection.toPeer(address);
    await connection.call(DAEMON, 'org.freedesktop.DBus', 'Hello');
    return connection;
  }

  /** The first value of the reply. */
  call<Answer>(
    object: DbusObject,
    interfaceName: string,
    member: string,
    signature?: string,
    ...body: unknown[]
  ): Promise<Answer> {
    const { socket, waiting } = this;
    return new Promise((resolve, reject) => {
      if (socket.destroyed) throw new Error(`${member}: Disconnected`);
      const serial = ++this.serial;
      const bytes = this.bytesOf({
        type: METHOD_CALL,
        serial,
        ...object,
        interface: interfaceName,
        member,
        signature,
        body,
      });
      waiting.set(serial, ({ errorName, body: values }) => {
        waiting.delete(serial);
        if (errorName) reject(new Error(`${member}: ${errorName}`));
        else resolve(values?.[0] as Answer);
      });
      // Write all calls of one event-loop turn at once, so that the peer wakes only once.
      if (this.outbox.push(bytes) === 1) setImmediate(() => socket.write(Buffer.concat(this.outbox.splice(0))));
    });
  }

  async get<Value>(object: DbusObject, interfaceName: string, name: string): Promise<Value> {
    const [, [value]] = await this.call<[unknown, [Value]]>(object, PROPERTIES, 'Get', 'ss', interfaceName, name);
    return value;
  }

  set(object: DbusObject, interfaceName: string, name: string, signature: string, value: unknown): Promise<void> {
    return this.call(object, PROPERTIES, 'Set', 'ssv', interfaceName, name, [signature, value]);
  }

  /** Listens to every signal on the bus. */
  onSignal(listener: (signal: DbusSignal) => void): Promise<void> {
    this.signalListener = listener;
    return this.call(DAEMON, DAEMON.destination, 'AddMatch', 's', "type='signal'");
  }

  close(): void {
    this.socket.destroy();
  }

  /** Caches encoded messages: each reading repeats the same calls, and encoding is slower than the app's reply. */
  private bytesOf(message: Message): Buffer {
    const key = JSON.stringify([message.destination, message.path, message.interface, message.member, message.body]);
    if (this.written.size > MAX_WRITTEN) this.written.clear();
    const known = this.written.get(key) ?? marshall(message);
    this.written.set(key, known);
    const bytes = Buffer.from(known);
    bytes.writeUInt32LE(message.serial, SERIAL_OFFSET);
    return bytes;
  }
}
