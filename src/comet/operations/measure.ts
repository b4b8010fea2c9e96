import { keepRendering } from '../browser/keep-rendering.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { toWire } from '../errors.ts';
import type { Vitals } from '../page/web-vitals.ts';
import vitalsScript from '../page/web-vitals.ts?bundle';
import { requireUrl } from './loading.ts';
import { inOwnTab, rethrowIfFinal, urlFor, visit } from './long-running.ts';
import { withCdpSession } from './network/cdp-session.ts';
import { Recording } from './network/recording.ts';
import { integer, type Operation, TAB } from './operation.ts';
import { checkUrl, inPage, PAGE, painted, settle, statusOf } from './page-access.ts';

const [QUIET_MS, SETTLE_MS] = [300, 10_000];
const VIEWPORT = { width: 1280, height: 800 };

export type Load = Vitals & { bytes: number; requests: number };

export interface Measured {
  url: string;
  /** Where it ended, after redirects. */
  landed?: string;
  status?: number;
  error?: string;
  loads: Load[];
}

export interface Measurement {
  address: string;
  viewport: typeof VIEWPORT;
  routes: Measured[];
}

interface Args {
  url?: string;
  routes?: string[];
  loads?: number;
  tab?: string;
}

function routeUrlsOf(routes: string[], base: string): string[] {
  return [...new Set(routes.map((route) => requireUrl(URL.parse(route, base)?.href ?? route)))];
}

async function load(call: Call, tab: GuardedTab, url: string): Promise<Load> {
  const recording = new Recording();
  await visit(tab, 'about:blank');
  const open = async (): Promise<void> => {
    await visit(tab, url);
    await settle(tab, QUIET_MS, SETTLE_MS);
    await painted(tab);
  };
  await withCdpSession(call, tab, { setUp: (session) => recording.listen(session) }, open);
  const vitals = await inPage(tab, async (frame) => {
    await frame.load(vitalsScript);
    return frame.valueFrom<Vitals>('comberVitals');
  });
  // The browser asks for an icon by itself, and only now and then.
  const exchanges = recording.exchanges.filter(
    ({ sent }) => !(sent.type === 'Other' && /icon/i.test(sent.request.url)),
  );
  return { ...vitals, bytes: exchanges.reduce((sum, { bytes }) => sum + bytes, 0), requests: exchanges.length };
}

async function measureAll(call: Call, tab: GuardedTab, urls: string[], loads: number): Promise<Measured[]> {
  await tab.act('emulate', async ({ page }) => {
    // For the tab's whole life: after a page that was not drawn, the next one's first paint can be a second late.
    keepRendering(page);
    await page.send('Network.setBypassServiceWorker', { bypass: true });
    await page.send('Emulation.setDeviceMetricsOverride', { ...VIEWPORT, deviceScaleFactor: 1, mobile: false });
  });
  const routes = urls.map((url): Measured => ({ url, loads: [] }));
  // Routes are interleaved, so that a load spike affects at most one load of each. Round 0 warms the server and is not
  // counted.
  for (let round = 0; round <= loads; round++) {
    call.channel.progress({ round, loads });
    for (const route of routes) {
      try {
        const figures = round ? await load(call, tab, route.url) : void (await visit(tab, route.url));
        if (figures) route.loads.push(figures);
        Object.assign(route, { status: await statusOf(tab), landed: (await tab.readInfo()).url });
      } catch (error) {
        await rethrowIfFinal(call, tab, error);
        route.error = toWire(error).message;
      }
    }
  }
  return routes;
}

export const measure: Operation<Args> = {
  description: 'Load each route a few times, with no cache, in a tab of its own, and give the figures of each load.',
  args: {
    url: PAGE.url,
    routes: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 200 },
    loads: integer('Default: 3', 1, 25),
    ...TAB,
  },
  check(args) {
    checkUrl(args);
    routeUrlsOf(args.routes ?? [], 'http://target/');
  },
  async run(args, call): Promise<Measurement> {
    const address = await urlFor(call, args);
    const urls = routeUrlsOf(args.routes ?? [address], address);
    const routes = await inOwnTab(call, (tab) => measureAll(call, tab, urls, args.loads ?? 3));
    return call.daemon.redactor.deep({ address, viewport: VIEWPORT, routes });
  },
};
