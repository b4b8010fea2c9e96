import type { ListenerRegistry } from './listener-registry.ts';

const listen = EventTarget.prototype.addEventListener;

/** Cancels a click on a link that no router has taken, so that the page stays and the URL is crawled as its own task. */
export class LinkInterceptor {
  private link?: Element;
  private lead?: string;

  constructor(private readonly registry: ListenerRegistry) {
    // Turbo adds its listener anew while each click is captured.
    registry.onListener = (target, type) => {
      if (type === 'click' && target === this.view) this.listenLast();
    };
  }

  arm(link: Element | undefined): void {
    this.disarm();
    this.link = link;
    this.listenLast();
  }

  /** Returns the link's URL if its click was cancelled. */
  disarm(): string | undefined {
    const { lead } = this;
    this.view?.removeEventListener('click', this.intercept);
    this.link = undefined;
    this.lead = undefined;
    return lead;
  }

  private get view(): Window | null | undefined {
    return this.link?.ownerDocument.defaultView;
  }

  private listenLast(): void {
    const { view } = this;
    view?.removeEventListener('click', this.intercept);
    if (view) listen.call(view, 'click', this.intercept);
  }

  private readonly intercept = (event: Event): void => {
    const { link, view } = this;
    if (!link || event.defaultPrevented || !event.composedPath().includes(link)) return;
    // A router on the Navigation API decides after the click. If it declines, the request guard holds the page back.
    if (view && this.registry.routesNavigations(view)) return;
    const { href, hash } = URL.parse(link.getAttribute('href') ?? '', link.baseURI) ?? location;
    if (hash && href.split('#')[0] === location.href.split('#')[0]) return;
    event.preventDefault();
    this.lead = href;
  };
}
