import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/dialogs.ts
function declineDialogs(page, note) {
  page.on("Page.javascriptDialogOpening", ({ type, message }) => {
    note?.({ type, message });
    if (page.listenerCount("Page.javascriptDialogOpening") === 1)
      page.post("Page.handleJavaScriptDialog", { accept: type === "beforeunload" });
  });
}

export {
  declineDialogs
};
