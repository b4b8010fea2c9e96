import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';

export type DialogHandler = (
  dialog: Protocol.Page.JavascriptDialogOpeningEvent,
) => Protocol.Page.HandleJavaScriptDialogRequest;

/** For each page, the latest handler last. Only that one answers. */
const handlers = new WeakMap<Session, DialogHandler[]>();

/** Accepts `beforeunload`, so that the page can be left, and dismisses every other dialog. */
export const dismissDialog: DialogHandler = ({ type }) => ({ accept: type === 'beforeunload' });

/** Makes `handler` answer the page's dialogs. The returned function gives them back to the handler before it. */
export function setDialogHandler(page: Session, handler: DialogHandler): () => void {
  const stack = handlers.get(page) ?? listen(page);
  stack.push(handler);
  return () => {
    if (stack.includes(handler)) stack.splice(stack.lastIndexOf(handler), 1);
  };
}

function listen(page: Session): DialogHandler[] {
  const stack: DialogHandler[] = [];
  handlers.set(page, stack);
  page.on('Page.javascriptDialogOpening', (dialog) => {
    const answer = stack.at(-1)?.(dialog);
    if (answer) page.post('Page.handleJavaScriptDialog', answer);
  });
  return stack;
}
