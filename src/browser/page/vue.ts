import { tell } from './tell.ts';

const soon = queueMicrotask.bind(window);

/**
 * A production build of Vue catches what the app throws, looks for the app's own handler, and with none only logs it.
 * That look is what tells such a log from one that the app wrote itself.
 */
export function watchVue(): void {
  Object.defineProperty(Element.prototype, '__vue_app__', {
    configurable: true,
    set(app) {
      Object.defineProperty(this, '__vue_app__', { value: app, configurable: true, enumerable: true, writable: true });
      if (app?.config) watchHandler(app.config);
    },
  });
}

function watchHandler(config: { errorHandler?: unknown }): void {
  let handler = config.errorHandler;
  Reflect.defineProperty(config, 'errorHandler', {
    configurable: true,
    get() {
      if (handler) return handler;
      tell({ type: 'unhandled', isOn: true });
      soon(() => tell({ type: 'unhandled', isOn: false }));
      return handler;
    },
    set(next) {
      handler = next;
    },
  });
}
