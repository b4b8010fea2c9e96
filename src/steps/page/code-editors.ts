// Editors such as Monaco, Ace and CodeMirror 5 draw their own text, and take keys in a field that cannot be seen.

const EDITORS = '.monaco-editor[role=code],.ace_editor,.CodeMirror';

export function isCodeEditor(element: Element): boolean {
  return element.matches(EDITORS);
}

/** The unseen field, if the element is an editor. */
export function editorFieldOf(element: Element): HTMLElement | null {
  return isCodeEditor(element) ? element.querySelector('[role=textbox],textarea:not([aria-hidden=true])') : null;
}

/** Only the lines in view are drawn. Monaco's are in no order, and are placed by their style. */
export function editorText(editor: Element): string {
  const lines = [...editor.querySelectorAll<HTMLElement>('.view-line,.ace_line,.CodeMirror-line')];
  const top = (line: Element): number => line.getBoundingClientRect().top;
  return lines
    .sort((a, b) => top(a) - top(b))
    .map(({ textContent }) => textContent?.replaceAll('\u00a0', ' '))
    .join('\n');
}

/** An editor would indent typed text, and close its brackets. */
export function paste(field: Element, text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }));
}
