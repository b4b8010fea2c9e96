// biome-ignore lint/suspicious/noExplicitAny: a wrapper passes on whatever the page gave it
type Method = (...args: any[]) => any;

/** Puts a function between the page and a built-in method. The method keeps its name and still prints as native. */
export function wrap<Owner extends object, Name extends keyof Owner>(
  owner: Owner | undefined,
  name: Name,
  wrapper: (
    callNative: (...args: unknown[]) => ReturnType<Owner[Name] & Method>,
    args: Parameters<Owner[Name] & Method>,
    self: Owner,
  ) => unknown,
): void {
  if (!owner?.[name]) return;
  owner[name] = new Proxy(owner[name] as Owner[Name] & Method, {
    apply: (native, self, args) =>
      wrapper(
        (...changed) => Reflect.apply(native, self, changed.length ? changed : args),
        args as Parameters<Owner[Name] & Method>,
        self,
      ),
  });
}

/** As `wrap`, for the getter or the setter of a built-in property. */
export function wrapAccessor<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  side: 'get' | 'set',
  wrapper: (callNative: () => Owner[Name], args: unknown[], self: Owner) => unknown,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  if (!descriptor) return;
  wrap(descriptor, side, (native, args, self) => wrapper(native, args, self as Owner));
  Object.defineProperty(owner, name, descriptor);
}
