import { dummyFileFor } from '../../model/dummy-file.ts';
import { dispatchInputEvents } from './dom.ts';
import { wrap } from './wrap-native.ts';

const listen = EventTarget.prototype.addEventListener;

/** Stands in for the file dialog, which the browser keeps from opening. */
export class FileChooser {
  /** The input whose dialog is open, and the click that opened it. */
  private asked?: { input: HTMLInputElement; click?: Event };

  watch(): void {
    const note = (target: unknown, click?: Event): void => {
      const input = target as HTMLInputElement;
      if (input?.localName === 'input' && input.type === 'file' && !input.disabled) this.asked = { input, click };
    };
    listen.call(window, 'click', (event) => note(event.composedPath()[0], event), true);
    // A click on a detached input does not reach the window's listener.
    const noting = (open: () => void, _args: unknown, input: HTMLElement): void => {
      note(input);
      open();
    };
    wrap(HTMLElement.prototype, 'click', noting);
    wrap(HTMLInputElement.prototype, 'showPicker', noting);
  }

  forget(): void {
    this.asked = undefined;
  }

  /** Chooses a file, if the page has asked for one, and gives its name. */
  answer(): string | undefined {
    const { input, click } = this.asked ?? {};
    this.forget();
    const file = input && !input.webkitdirectory && !click?.defaultPrevented && dummyFileFor(input.accept);
    if (!file) return undefined;
    // The page may test the file with instanceof, so it comes from the input's own frame.
    const realm = input.ownerDocument.defaultView ?? window;
    const transfer = new realm.DataTransfer();
    const bytes = Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0));
    transfer.items.add(new realm.File([bytes], file.name, { type: file.type }));
    input.files = transfer.files;
    dispatchInputEvents(input);
    return file.name;
  }
}
