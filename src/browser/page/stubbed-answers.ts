import { STUB_BODY } from './protocol.ts';
import { sendNote } from './send-note.ts';
import { wrap, wrapAccessor } from './wrap-native.ts';

/** Ends a loop that follows `next` or `parent`. */
const MAX_DEPTH = 6;
/** A success has none of these, and libraries probe any value for the rest. */
const ABSENT = /^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\$\$typeof|_.*)$/;

/** A value that has whatever field or method is asked of it, and reads as empty. */
function emptyProxy(depth: number, target: object = () => {}): unknown {
  return new Proxy(target, {
    get(_target, name) {
      if (typeof name === 'string' && name in Object.prototype) return Reflect.get(target, name);
      if (name === Symbol.toPrimitive) return () => '';
      if (name !== Symbol.iterator && (typeof name === 'symbol' || ABSENT.test(name))) return undefined;
      if (!depth) sendNote({ type: 'stub-read' });
      if (name === Symbol.iterator) return () => [].values();
      if (name === 'length') return 0;
      return depth < MAX_DEPTH ? emptyProxy(depth + 1) : undefined;
    },
    ownKeys() {
      if (!depth) sendNote({ type: 'stub-read' });
      return Reflect.ownKeys(target);
    },
    apply: () => emptyProxy(depth + 1),
  });
}

/** A stubbed answer lacks the server's data. Code that reads it must not throw for that, or it would pass for the app's fault. */
export function fillStubs(): void {
  wrap(JSON, 'parse', (parse, [text]) => (text === STUB_BODY ? emptyProxy(0, {}) : parse()));
  wrap(Response.prototype, 'json', (_json, _args, response) => response.text().then((text) => JSON.parse(text)));
  wrapAccessor(XMLHttpRequest.prototype, 'response', 'get', (get, _args, request) => {
    const value = get();
    return request.responseType === 'json' && JSON.stringify(value) === '{}' ? emptyProxy(0, {}) : value;
  });
}
