import type { OtherEffect } from '../../model/records.ts';
import { saysFailure } from './failure-in-body.ts';
import type { PendingWork } from './pending-work.ts';
import type { PageEffects } from './protocol.ts';
import { wrap } from './wrap-native.ts';

const MAX_REQUESTS = 100;
const INPUT_EVENT = /^(?:(?:dbl)?click|(?:mouse|pointer|key)(?:down|up)|input|change|submit|contextmenu|drop)$/;
/** A JSON text with a list that is not empty. */
const LIST_IN_JSON = /^\s*(?:\{[\s\S]*?:\s*)?\[\s*[^\s\]]/;

function holdsList(value: unknown, depth = 0): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (!value || typeof value !== 'object' || depth > 4) return false;
  return Object.values(value).some((member) => holdsList(member, depth + 1));
}

/** What the latest action has done in a page and its same-origin frames. Polling and clocks are left out. */
export class EffectLog {
  private others = new Set<OtherEffect>();
  private requests = new Map<string, boolean>();
  private failures = new Set<string>();
  private hasTouchedPage = false;

  constructor(private readonly pendingWork: PendingWork) {}

  private get isCaused(): boolean {
    return this.pendingWork.isCurrent(this.pendingWork.cause());
  }

  beginAction(): void {
    this.others = new Set();
    this.requests = new Map();
    this.failures = new Set();
    this.hasTouchedPage = false;
  }

  note(effect: OtherEffect): void {
    if (this.isCaused) this.others.add(effect);
  }

  noteMutation(): void {
    this.hasTouchedPage ||= this.isCaused;
    // Only a change made while our own input is handled is sure to come again in another run.
    const { event } = window;
    if (event?.isTrusted && INPUT_EVENT.test(event.type)) this.others.add('document');
  }

  noteRequest(url: string): void {
    if (this.requests.size < MAX_REQUESTS && !this.requests.has(url)) this.requests.set(url, false);
  }

  /** `body` is the answer as the page has read it: parsed, or as text. */
  noteAnswer(url: string, body: unknown): void {
    if (this.requests.has(url) && saysFailure(body)) this.failures.add(url);
    if (this.requests.get(url) === false)
      this.requests.set(url, typeof body === 'string' ? LIST_IN_JSON.test(body) : holdsList(body));
  }

  read(): PageEffects {
    return {
      others: [...this.others],
      requests: [...this.requests],
      failures: [...this.failures],
      hasTouchedPage: this.hasTouchedPage,
    };
  }
}

/** Has this window report the effects that show in neither the document nor the network. */
export function watchEffects(log: EffectLog): void {
  function watch<Owner extends object>(owner: Owner | undefined, effect: OtherEffect, ...names: (keyof Owner)[]): void {
    for (const name of names)
      wrap(owner, name, (callNative) => {
        log.note(effect);
        return callNative();
      });
  }
  watch(window as Window, 'dialog', 'alert', 'confirm', 'prompt', 'print');
  watch(window as Window, 'scroll', 'scrollTo', 'scrollBy');
  watch(Element.prototype, 'scroll', 'scrollTo', 'scrollBy', 'scrollIntoView');
  watch(Storage.prototype, 'storage', 'setItem', 'removeItem');
  watch(window.Clipboard?.prototype, 'clipboard', 'write', 'writeText');
  wrap(Document.prototype, 'execCommand', (execute, [command]) => {
    if (command === 'copy') log.note('clipboard');
    return execute();
  });
  wrap(HTMLElement.prototype, 'click', (click, _args, element) => {
    if (element?.hasAttribute?.('download')) log.note('download');
    return click();
  });
  for (const type of ['input', 'change', 'toggle', 'hashchange'])
    addEventListener(type, () => log.noteMutation(), true);
}
