// The helpers at the end of an exported web test. They are source text, so that the file does not depend on Comber.
import { SERVER_REFERENCE } from '../../browser/server-actions.ts';

/** Each goes into a test whose steps call it. */
export const STEP_HELPERS: Record<string, string> = {
  enter: `/** Ends with a real keystroke, for fields that listen to keys. */
async function enter(field: Locator, value: string) {
  const isTyped = await field.evaluate((element) => !element.matches('[type=range],[type=color],[type^=date],[type=month],[type=week],[type=time]'));
  if (!isTyped) return field.fill(value);
  await field.click();
  await field.fill(value.slice(0, -1));
  await field.press('End');
  await field.pressSequentially(value.slice(-1));
  // Leaving a field would close its suggestions.
  const suggests = await field.evaluate((element) => element.matches('[role=combobox],[aria-autocomplete],[autocomplete=off]'));
  await (suggests ? field.dispatchEvent('change') : field.blur());
}`,
  choose: `async function choose(opener: Locator, file: { name: string; mimeType: string; buffer: Buffer }) {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(file);
}`,
  nudge: `async function nudge(handle: Locator) {
  await handle.hover();
  const { x, y, width, height } = (await handle.boundingBox())!;
  const { mouse } = handle.page();
  await mouse.down();
  await mouse.move(x + width / 2 + 60, y + height / 2, { steps: 5 });
  await mouse.up();
}`,
  scrollThrough: `async function scrollThrough(area: Locator) {
  await area.evaluate(async (box) => {
    const end = box.scrollHeight;
    for (let top = 0; top < end; top += Math.max(box.clientHeight, end / 30)) {
      box.scrollTo({ top, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
    box.scrollTo({ top: end, left: box.scrollWidth, behavior: 'instant' });
  });
}`,
  scrollToOffset: `/** A grid may scroll sideways in an element inside the one that scrolls down. */
async function scrollToOffset(area: Locator, left: number, top: number) {
  await area.evaluate((box, to) => {
    box.scrollTo({ ...to, behavior: 'instant' });
    for (const inner of box.querySelectorAll('*'))
      if (inner.clientHeight > box.scrollHeight * 0.9) inner.scrollTo({ left: to.left, behavior: 'instant' });
  }, { left, top });
}`,
  dismiss: `/** Clicks the backdrop, if one still covers the page. */
async function dismiss(page: Page) {
  const isBackdrop = await page.evaluate(() => {
    const corner = document.elementFromPoint(1, innerHeight - 2);
    return !!corner && !corner.closest('a, button') && corner.clientWidth * corner.clientHeight > 0.4 * innerWidth * innerHeight;
  });
  if (isBackdrop) await page.mouse.click(1, page.viewportSize()!.height - 2);
}`,
};

export const WATCH = String.raw`/** Holds back writes, and records what goes wrong. */
async function watch(page: Page) {
  const context = page.context();
  const app = {
    errors: [] as string[],
    logged: [] as string[],
    crashes: [] as string[],
    failures: [] as { method: string; path: string; status: number }[],
    missingPages: [] as string[],
    requests: [] as { method: string; path: string; body?: string; isAnswered?: boolean }[],
    destinations: [] as string[],
    forget,
    settle,
  };
  const open = new Set<Request>();
  const held = new Set<Request>();
  const sent = new Map<Request, (typeof app.requests)[number]>();
  let lastUrl = '';
  let hasSettled = false;
  function fail(request: Request, status: number) {
    app.failures.push({ method: request.method(), path: new URL(request.url()).pathname, status });
    if (isPage(request)) app.missingPages.push((status || 'No answer from') + ' ' + request.url());
  }

  page.on('crash', () => app.crashes.push(page.url()));
  context.on('weberror', (thrown) => app.errors.push(thrown.error().name + ': ' + thrown.error().message));
  context.on('console', (entry) => entry.type() === 'error' && app.logged.push(entry.text()));
  context.on('request', (request) => /eventsource|media/.test(request.resourceType()) || open.add(request));
  context.on('request', (request) => {
    const entry = { method: request.method(), path: decoded(request.url()).split('?')[0], body: request.postData() ?? '' };
    sent.set(request, entry);
    app.requests.push(entry);
    if (isPage(request)) app.destinations.push(decoded(request.url()));
  });
  page.on('framenavigated', (frame) => !frame.parentFrame() && frame.url() !== lastUrl && app.destinations.push(decoded(frame.url())));
  context.on('requestfinished', (request) => open.delete(request));
  context.on('requestfailed', (request) => {
    open.delete(request);
    if (!held.has(request) && !request.failure()?.errorText.includes('ABORTED')) fail(request, 0);
  });
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    const isHtml = status === 200 && response.headers()['content-type']?.includes('text/html');
    if (status >= 400 || (isHtml && /script|stylesheet|image/.test(request.resourceType()))) fail(request, status);
    Object.assign(sent.get(request) ?? {}, { isAnswered: status < 400 });
  });

  // A Next.js server action is called by an id. The app's scripts give its name.
  const scripts: Promise<string>[] = [];
  context.on('response', (response) => /\/_next\/.*\.js/.test(response.url()) && scripts.push(response.text().catch(() => '')));
  async function isAllowedAction(request: Request) {
    const id = request.url().startsWith(ORIGIN + '/') && request.headers()['next-action'];
    const references = id ? [...(await Promise.all(scripts)).join(';').matchAll(${SERVER_REFERENCE})] : [];
    return references.some(([, each, name]) => each === id && ALLOWED.some((rule) => rule.test('ACTION ' + name)));
  }

  await context.route('**', async (route, request) => {
    const url = new URL(request.url());
    if (!isRead(request) && !isAllowed(request.method(), url) && !(await isAllowedAction(request))) {
      held.add(request);
      return request.isNavigationRequest() ? route.fulfill({ status: 204 }) : route.abort('blockedbyclient');
    }
    const secrets = url.origin === ORIGIN ? previewHeaders() : {};
    if (!Object.keys(secrets).length) return route.continue();
    // Headers given to continue() would follow a redirect to another origin.
    const headers = { ...(await request.allHeaders()), ...secrets };
    await route.fetch({ headers, maxRedirects: 0 }).then((response) => route.fulfill({ response })).catch(() => route.abort().catch(() => {}));
  });
  await context.routeWebSocket(/.*/, (socket) => {
    const server = socket.connectToServer();
    const isOpen = isAllowed('WS', new URL(socket.url().replace(/^ws/, 'http')));
    socket.onMessage((frame) => {
      app.requests.push({ method: 'WS', path: decoded(socket.url()).split('?')[0] });
      if (isOpen || !hasSettled) server.send(frame);
    });
  });

  // Keeps count of the page's timers. One that is set again and again is a clock, and is not waited for.
  await context.addInitScript(() => {
    const timers = new Map<unknown, number>();
    const runs = new Map<string, number>();
    const { setTimeout: set, clearTimeout: clear } = window;
    addEventListener('pointerdown', () => runs.clear(), true);
    Object.assign(window, {
      hasTimers: (longest: number) => [...timers.values()].some((delay) => delay <= longest),
      clearTimeout: (id: number) => void (timers.delete(id), clear(id)),
      setTimeout(callback: TimerHandler, delay = 0, ...rest: unknown[]) {
        const id = set(callback, delay, ...rest);
        const name = delay + String(callback);
        runs.set(name, (runs.get(name) ?? 0) + 1);
        if (runs.get(name)! <= 4) timers.set(id, delay);
        set(() => timers.delete(id), delay);
        return id;
      },
    });
  });

  /** From here on, "requests" and "destinations" hold only what is new. */
  function forget() {
    app.requests = [];
    app.destinations = [];
    lastUrl = page.url();
  }

  /** Waits for open requests, and for timers up to the given length. A long poll is given up on. */
  async function settle(longest = 1000) {
    const deadline = Date.now() + 8000 + longest;
    for (let quietFrames = 0; quietFrames < 3 && Date.now() < deadline; ) {
      const hasTimers = await page
        .evaluate((limit) => new Promise(requestAnimationFrame).then(() => (window as any).hasTimers?.(limit)), longest)
        .catch((error) => (/context was destroyed|navigat/i.test(error.message) ? true : Promise.reject(error)));
      quietFrames = hasTimers || open.size ? 0 : quietFrames + 1;
    }
    open.clear();
    hasSettled = true;
  }
  return app;
}

/** A URL's path, query and hash, without percent escapes. */
function decoded(address: string): string {
  return address.replace(/^\w+:\/\/[^/]*/, '').replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}

function isPage(request: Request): boolean {
  if (!request.isNavigationRequest()) return false;
  try {
    return !request.frame().parentFrame();
  } catch {
    return true; // A popup has no frame yet.
  }
}

function isRead(request: Request): boolean {
  const url = new URL(request.url());
  const words = [...url.pathname.split('/'), ...url.searchParams.values()];
  if (url.searchParams.has('_method') || words.some((word) => HARMFUL.test(word))) return false;
  if (/^(GET|HEAD|OPTIONS)$/.test(request.method())) return !/^\s*mutation\b/.test(url.searchParams.get('query') ?? '');
  try {
    const isQuery = ({ query }: { query: string }) => /^\s*(query\b|fragment\b|\{)/.test(query) && !/\b(mutation|subscription)\b/.test(query);
    const calls = [JSON.parse(request.postData() ?? '')].flat();
    return request.method() === 'POST' && calls.length > 0 && calls.every(isQuery);
  } catch {
    return false;
  }
}

function isAllowed(method: string, url: URL): boolean {
  const line = method + ' ' + (url.origin === ORIGIN ? '' : url.origin) + url.pathname;
  const isHarmful = url.pathname.split('/').some((word) => HARMFUL.test(word)) || method === 'GET';
  return ALLOWED.some((rule) => (rule.test(line) || rule.test(line + url.search)) && (!isHarmful || rule.source.split(/\W+/).some((word) => HARMFUL.test(word))));
}

/** What opens a protected preview. */
function previewHeaders(): Record<string, string> {
  const { COMBER_HEADERS: given = '', COMBER_BASIC_AUTH: login, VERCEL_AUTOMATION_BYPASS_SECRET: bypass } = process.env;
  const lines = [...given.matchAll(/^\s*([\w-]+):\s*(.*)$/gm)].map(([, name, value]) => [name, value]);
  return {
    ...(given.trim().startsWith('{') ? JSON.parse(given) : Object.fromEntries(lines)),
    ...(login && { authorization: 'Basic ' + Buffer.from(login).toString('base64') }),
    ...(bypass && { 'x-vercel-protection-bypass': bypass }),
  };
}`;
