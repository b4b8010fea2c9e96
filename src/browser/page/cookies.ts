import { sendNote } from './send-note.ts';
import { wrap, wrapAccessor } from './wrap-native.ts';

/** Reports the cookies that scripts set, so that their values can be redacted. */
export function watchCookies(): void {
  wrapAccessor(Document.prototype, 'cookie', 'set', (set, [cookie]) => {
    sendNote({ type: 'cookie', cookie: String(cookie) });
    return set();
  });
  wrap(globalThis.CookieStore?.prototype, 'set', (set, args) => {
    const [first, value] = args as unknown as [string | CookieInit, string?];
    sendNote({
      type: 'cookie',
      cookie: typeof first === 'string' ? `${first}=${value}` : `${first?.name}=${first?.value}`,
    });
    return set();
  });
}
