// The DevTools commands that set up a new tab.

import { PHONE } from '../model/step.ts';
import type { Session } from './cdp.ts';
import { AUTO_ATTACH } from './child-targets.ts';
import { startCoverage } from './code-coverage.ts';
import { DEVICE_PERMISSIONS, setFakeDevices } from './fake-devices.ts';
import { scriptForPage } from './init-scripts.ts';
import type { PageConfig } from './page/protocol.ts';
import { BINDING } from './page/protocol.ts';

/** A page is laid out for the viewport, but pixels are drawn only for the window. */
const MINIMAL_WINDOW = { width: 16, height: 16 };

export interface TabSetup extends Omit<PageConfig, 'guardOnly'> {
  viewport: { width: number; height: number };
  /** A person or a screenshot will see the page. */
  isWatched: boolean;
  takesCoverage?: boolean;
}

/** The browser attaches to the new page before this resolves. */
export async function openWindow(root: Session, browserContextId: string, setup: TabSetup): Promise<void> {
  root.post('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId });
  root.post('Browser.grantPermissions', {
    permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite', ...DEVICE_PERMISSIONS],
    browserContextId,
  });
  const size = setup.isWatched ? setup.viewport : MINIMAL_WINDOW;
  await root.send('Target.createTarget', { url: 'about:blank', browserContextId, ...size, newWindow: true });
}

/** Sets up a page that is still paused, and resumes it. */
export function setUpPage(page: Session, setup: TabSetup): void {
  const { socketPatterns, hasStubs, scansAllRows } = setup;
  page.post('Page.enable');
  page.post('Runtime.enable');
  // We never read bodies, so the browser need not keep them.
  page.post('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  page.post('Runtime.addBinding', { name: BINDING });
  page.post('Page.addScriptToEvaluateOnNewDocument', {
    source: scriptForPage({ socketPatterns, hasStubs, scansAllRows }),
  });
  page.post('Page.setInterceptFileChooserDialog', { enabled: true });
  fitViewport(page, setup);
  page.post('Emulation.setFocusEmulationEnabled', { enabled: true });
  setFakeDevices(page);
  if (setup.takesCoverage) startCoverage(page);
  page.post('Target.setAutoAttach', AUTO_ATTACH);
  page.post('Runtime.runIfWaitingForDebugger');
}

export async function emulatePhone(page: Session, setup: TabSetup): Promise<void> {
  fitViewport(page, { ...setup, viewport: PHONE });
  await page.send('Emulation.setTouchEmulationEnabled', { enabled: true });
}

/** Undoes the phone, or the device that a step file has asked for. */
export function resetDevice(page: Session, setup: TabSetup): void {
  fitViewport(page, setup);
  page.post('Emulation.setTouchEmulationEnabled', { enabled: false });
}

function fitViewport(page: Session, { viewport, isWatched }: TabSetup): void {
  const metrics = { ...viewport, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: !isWatched };
  page.post('Emulation.setDeviceMetricsOverride', metrics);
}
