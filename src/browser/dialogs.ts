import type { Session } from './cdp.ts';

/** Leaving is agreed to; whatever else a dialog asks is refused, unless a step file is there to answer. */
export function declineDialogs(page: Session, note?: (dialog: { type: string; message: string }) => void): void {
  page.on('Page.javascriptDialogOpening', ({ type, message }) => {
    note?.({ type, message });
    if (page.listenerCount('Page.javascriptDialogOpening') === 1)
      page.post('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' });
  });
}
