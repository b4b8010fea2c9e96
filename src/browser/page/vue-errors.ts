import { sendNote } from './send-note.ts';

interface Config {
  errorHandler?: unknown;
}

const soon = queueMicrotask.bind(window);
const RETHROWS = 'throwUnhandledErrorInProduction';

/**
 * A production build of Vue catches what the app throws, looks for the app's own handler, and with none only logs it.
 * Watching for that lookup tells such a log from one that the app wrote itself.
 */
export function watchVue(): void {
  Object.defineProperty(Element.prototype, '__vue_app__', {
    configurable: true,
    set(app) {
      assign(this, '__vue_app__', app);
      if (app?.config) watchHandler(app.config);
    },
  });
  // `__vue_app__` is set only after mounting. Before that, Vue 3.5 reveals an unhandled error by reading this unset
  // option.
  Object.defineProperty(Object.prototype, RETHROWS, {
    configurable: true,
    get(this: Config) {
      if (Object.hasOwn(this, 'errorHandler') && !this.errorHandler) expectLog();
      return undefined;
    },
    set(value) {
      assign(this, RETHROWS, value);
    },
  });
}

function assign(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true, enumerable: true, writable: true });
}

function expectLog(): void {
  sendNote({ type: 'unhandled', isOn: true });
  soon(() => sendNote({ type: 'unhandled', isOn: false }));
}

function watchHandler(config: Config): void {
  let handler = config.errorHandler;
  Reflect.defineProperty(config, 'errorHandler', {
    configurable: true,
    get() {
      if (!handler) expectLog();
      return handler;
    },
    set(next) {
      handler = next;
    },
  });
}
