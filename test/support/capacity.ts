// Servers with limited capacity. Each wraps a route, and keeps a record of the load that it received.
import { setTimeout as sleep } from 'node:timers/promises';

export const word = (index) => index.toString(5).replace(/\d/g, (digit) => 'bcdfg'[digit]);

/** `turnAway` gets the number of requests in flight, this one included, and may give the answer in the route's place. */
function limited(route, serve, turnAway) {
  let open = 0;
  /** For each request: its path, how many were in flight with it, and whether it was served. */
  const log = [];
  const handle = async (call) => {
    const refusal = turnAway?.(open + 1);
    log.push({ path: call.url.pathname, open: open + 1, isServed: !refusal });
    if (refusal === 'reset') return void call.request.socket.resetAndDestroy();
    if (refusal) return { status: refusal, body: 'Busy' };
    open++;
    await serve(call);
    open--;
    return route(call);
  };
  return {
    routes: { '*': handle },
    log,
    served: () => new Set(log.filter(({ isServed }) => isServed).map(({ path }) => path)),
    refusedShare: () => log.filter(({ isServed }) => !isServed).length / log.length,
  };
}

export const unlimited = (route, msOf = () => 20) => limited(route, ({ url }) => sleep(msOf(url.pathname)));

/** `most` may be a function, for a capacity that changes. `refusal` is a status, or 'reset'. */
export const pool = (route, most, refusal, ms = 40) =>
  limited(
    route,
    () => sleep(ms),
    (open) => open > (most.call?.() ?? most) && refusal,
  );

export function rateLimit(route, perSecond) {
  let window = { began: 0, count: 0 };
  return limited(
    route,
    () => sleep(5),
    () => {
      if (Date.now() - window.began >= 1000) window = { began: Date.now(), count: 0 };
      return ++window.count > perSecond && 503;
    },
  );
}

/** Serves one request at a time. */
export function queue(route, ms) {
  let last = Promise.resolve();
  return limited(route, () => (last = last.then(() => sleep(ms))));
}

/** Pages whose buttons each read data, and ask for `/done/NAME` only if that worked. */
export function shop(pages, buttons, broken = {}) {
  const names = Array.from({ length: pages }, (_, index) => `page-${word(index)}`);
  const controls = (name) => Array.from({ length: buttons }, (_, index) => `${name}-${word(index)}`);
  const button = (name) =>
    `<button id="${name}" onclick="fetch('/data/${name}').then((r) => r.ok && fetch('/done/${name}'))">${name}</button>`;
  const images = (name) => ['one', 'two', 'six'].map((each) => `<script src="/${name}/${each}.js"></script>`).join('');
  return {
    done: names.flatMap(controls).flatMap((name) => (broken[`/data/${name}`] ? [] : `/done/${name}`)),
    route({ url: { pathname } }) {
      const name = pathname.slice(1);
      if (broken[pathname]) return { status: broken[pathname], body: 'Broken' };
      if (!name) return names.map((each) => `<a href="/${each}">${each}</a>`).join(' ');
      if (names.includes(name)) return images(name) + controls(name).map(button).join('');
      return { headers: { 'content-type': 'text/javascript' }, body: '{}' };
    },
  };
}
