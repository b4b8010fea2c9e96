// A tab's emulated viewport: one that lasts, and another for the time of a screenshot.
import type { Session } from '../../browser/cdp.ts';
import { refuse } from '../errors.ts';

export interface Viewport {
  width: number;
  height: number;
  mobile?: boolean;
}

export const VIEWPORTS: Record<string, Viewport> = {
  desktop: { width: 1920, height: 1080 },
  laptop: { width: 1366, height: 768 },
  tablet: { width: 768, height: 1024, mobile: true },
  mobile: { width: 375, height: 812, mobile: true },
};
export const VIEWPORT_FORMS = `WIDTHxHEIGHT, ${Object.keys(VIEWPORTS).join(', ')}`;

const lasting = new WeakMap<Session, Viewport | undefined>();

export function viewportOf(written: string): Viewport {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^phone$/, 'mobile');
  const [, width, height] = /^([1-9]\d{0,3})x([1-9]\d{0,3})$/.exec(name) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  if (Object.hasOwn(VIEWPORTS, name)) return VIEWPORTS[name] as Viewport;
  return refuse(`The viewport ${JSON.stringify(written)} is not one of ${VIEWPORT_FORMS}.`);
}

/** `window` is the browser's own size. */
export function lastingViewportOf(written: string): Viewport | undefined {
  return written === 'window' ? undefined : viewportOf(written);
}

export function resize(page: Session, viewport: Viewport | undefined): void {
  if (viewport) page.post('Emulation.setDeviceMetricsOverride', { deviceScaleFactor: 1, mobile: false, ...viewport });
  else page.post('Emulation.clearDeviceMetricsOverride');
}

export function applyLastingViewport(page: Session): void {
  resize(page, lasting.get(page));
  page.post('Emulation.setTouchEmulationEnabled', { enabled: !!lasting.get(page)?.mobile });
}

/** A phone or tablet also gets touch, and a user agent that says so. */
export async function setLastingViewport(page: Session, viewport: Viewport | undefined): Promise<void> {
  lasting.set(page, viewport);
  applyLastingViewport(page);
  const { userAgent } = await page.send('Browser.getVersion');
  const onAndroid = userAgent.replace(/\(.*?\)/, '(Linux; Android 10; K)');
  const mobile = viewport && viewport.width < 600 ? onAndroid.replace(' Safari/', ' Mobile Safari/') : onAndroid;
  await page.send('Emulation.setUserAgentOverride', { userAgent: viewport?.mobile ? mobile : '' });
}
