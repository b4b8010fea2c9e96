import type { Protocol } from 'devtools-protocol';
import type { Session } from '../browser/cdp.ts';
import type { AssertedNavigation } from '../model/step-file.ts';
import { Frame } from './frame.ts';
import { RetryableStepError } from './retry.ts';

/** Nonces, tokens and times, which no two runs share. */
const VOLATILE = /^(?=.*\d).{10,}$|^.{20,}$/s;

/** A URL for a message, without the query, which may hold a token. */
export function withoutQuery(urlText: string): string {
  return urlText.replace(/\?[^#]*/g, '').replace(/#(?!!?\/).*/s, '');
}

/** Whether a URL matches the wanted one. It may have more parameters, and other values for those that look random. */
export function isUrlLike(urlText: string, wanted: string): boolean {
  const [actual, expected] = [URL.parse(urlText), URL.parse(wanted)];
  if (!actual || !expected) return false;
  const page = ({ origin, pathname }: URL): string => origin + pathname.replace(/\/$/, '');
  const route = ({ hash }: URL): string => hash.replace(/[?=].*/s, '');
  return (
    page(actual) === page(expected) &&
    (!expected.hash || route(actual) === route(expected)) &&
    [...expected.searchParams].every(([name, value]) =>
      VOLATILE.test(value) ? actual.searchParams.has(name) : actual.searchParams.getAll(name).includes(value),
    )
  );
}

/** Records the URLs that a page and its frames navigate to, from now until `stop`. */
export class NavigationWatch {
  private readonly urls: string[] = [];
  private readonly sessions: Set<Session>;

  constructor(private readonly frame: Frame) {
    this.sessions = new Set([frame.page, frame.session]);
    for (const session of this.sessions)
      session.on('Page.frameNavigated', this.onDocument).on('Page.navigatedWithinDocument', this.onRoute);
  }

  stop(): void {
    for (const session of this.sessions)
      session.off('Page.frameNavigated', this.onDocument).off('Page.navigatedWithinDocument', this.onRoute);
  }

  /** `again` gives the step's frame as it is now. */
  async check({ url, title }: AssertedNavigation, again: () => Promise<Frame>): Promise<void> {
    const wanted = url ? `a navigation to ${withoutQuery(url)}` : 'a navigation';
    if (!this.urls.some((visited) => !url || isUrlLike(visited, url)))
      throw new RetryableStepError(`expected ${wanted}, and ${this.urls.length ? 'went elsewhere' : 'none came'}`);
    if (this.frame.page.detached) return;
    const top = await (await Frame.top(this.frame.page)).ask('pageInfo');
    if (top.state === 'loading')
      throw new RetryableStepError(`expected ${wanted}, and the page did not finish loading`);
    if (!title || top.title === title.trim() || (await (await again()).ask('pageInfo')).title === title.trim()) return;
    throw new RetryableStepError(`expected the title ${JSON.stringify(title)}`);
  }

  private readonly onDocument = ({ frame }: Protocol.Page.FrameNavigatedEvent): void =>
    this.note(frame.id, frame.url + (frame.urlFragment ?? ''));

  private readonly onRoute = ({ frameId, url }: Protocol.Page.NavigatedWithinDocumentEvent): void =>
    this.note(frameId, url);

  private note(frameId: string, url: string): void {
    if (this.frame.isWithin(frameId)) this.urls.push(url);
  }
}
