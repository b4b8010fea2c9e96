import type { Control } from '../../model/control.ts';
import { stableHash } from '../../model/hash.ts';
import { isGesture } from '../../model/step.ts';
import { findBrokenContent } from './broken-content.ts';
import { toControlChanges } from './control-changes.ts';
import { describe, type Entry, isPressable } from './describe-controls.ts';
import { isReachable } from './dom.ts';
import { findErrorTexts, SESSION_EXPIRED } from './error-texts.ts';
import type { HitTargetGuard } from './hit-target-guard.ts';
import { findHoverMenus } from './hover-rules.ts';
import { namesLanguage } from './language-switch.ts';
import type { ListenerRegistry } from './listener-registry.ts';
import { findLoginWall } from './login-wall.ts';
import type { PageReading } from './protocol.ts';
import { RowCache } from './row-cache.ts';
import { type RowReading, scan } from './scan.ts';
import { findServerPage } from './server-pages.ts';

type PageSummary = Omit<PageReading, 'url' | 'controls' | 'missed' | 'lead' | 'file' | 'lateTimers'>;

/** Keeps the latest scan of a page, and which of it Node has been sent. */
export class PageScanner {
  entries = new Map<string, Entry>();
  private summary?: PageSummary;
  private lastScan = { version: -1, subjects: [] as Element[], shown: '' };
  private readonly rowCache = new RowCache<RowReading>();
  /** The controls as they were last sent to Node. */
  private sent?: Control[];
  private sentEntries?: Map<string, Entry>;
  private text = '';
  private sentText?: string;
  private translations = 0;

  constructor(
    private readonly registry: ListenerRegistry,
    private readonly hitTarget: Pick<HitTargetGuard, 'pressable'>,
    private readonly scansAllRows: boolean,
  ) {}

  /** The registry's version at the latest scan. */
  get scannedVersion(): number {
    return this.lastScan.version;
  }

  /** Scans the page, unless nothing that could change the result has happened. */
  scanIfChanged(): PageSummary {
    const { registry, lastScan } = this;
    const shown = (subjects: Element[]): string => subjects.map(isReachable).join();
    if (this.summary && lastScan.version === registry.version && lastScan.shown === shown(lastScan.subjects))
      return this.summary;
    let roots = registry.roots();
    const changes = registry.takeChanges();
    const { triggers, subjects } = findHoverMenus(roots);
    this.rowCache.beginScan(changes, triggers);
    const scanned = scan(registry, this.rowCache, triggers, this.scansAllRows);
    const { found, text, wholeText, hasMedia } = scanned;
    this.text = scanned.lines;
    roots = registry.roots();
    const pressable = new Set(found.filter(isPressable).map(({ element }) => element));
    const entries = describe(scanned, pressable);
    if (this.wasTranslated(entries)) this.translations++;
    this.entries = new Map(entries.map((entry) => [entry.control.key, entry]));
    this.hitTarget.pressable = pressable;
    this.lastScan = { version: registry.version, subjects, shown: shown(subjects) };
    const { errorTexts, errorScreen, hasErrorHeading, alerts } = findErrorTexts(roots, wholeText);
    const serverPage = findServerPage(text, found.length);
    this.summary = {
      ...findBrokenContent(roots, text),
      errorTexts,
      hasErrorHeading,
      alerts,
      errorScreen: errorScreen ?? (serverPage?.isError ? serverPage.text : undefined),
      serverPage: serverPage?.isAlone ? serverPage.text : undefined,
      saysSessionExpired: SESSION_EXPIRED.test(text),
      content: stableHash(text + [...this.entries.keys()]),
      language: `${document.documentElement?.lang} ${this.translations}`,
      hasControls: found.length > 0,
      blank: !text && !hasMedia && !found.length,
      loading:
        !found.length &&
        text.length < 200 &&
        (/loading|please wait/i.test(text) ||
          !!document.querySelector('[role=progressbar],[aria-busy=true],[class*=spinner i]')),
      loginForm: findLoginWall(
        entries.filter(({ control }) => !isGesture(control.action)),
        text,
      ),
    };
    return this.summary;
  }

  /** Many apps change their words and leave the document's `lang` as it was. */
  private wasTranslated(entries: readonly Entry[]): boolean {
    if (entries.every(({ control }) => this.entries.has(control.key)) && entries.length === this.entries.size)
      return false;
    const before = new Map(
      [...this.entries.values()]
        .filter(({ found }) => isPressable(found))
        .map(({ found, control }) => [found.element, control]),
    );
    const kept = new Set(entries.map(({ control }) => control.key));
    const renamed = entries.filter(
      ({ found, control }) => isPressable(found) && !kept.has(before.get(found.element)?.key ?? control.key),
    );
    return (
      renamed.length > 1 &&
      [...before.values()].filter(({ name, covered }) => !covered && namesLanguage(name)).length > 1
    );
  }

  changedControls(): PageReading['controls'] {
    if (this.sentEntries === this.entries) return undefined;
    const before = this.sent;
    this.sentEntries = this.entries;
    this.sent = [...this.entries.values()].map(({ control }) => control);
    const changes = toControlChanges(before ?? [], this.sent);
    const isSame = before?.length === this.sent.length && changes.length === 1 && Array.isArray(changes[0]);
    return isSame ? undefined : changes;
  }

  changedText(): string | undefined {
    if (this.text === this.sentText) return undefined;
    this.sentText = this.text;
    return this.text;
  }

  hasLabelsAsSent({ control }: Entry): boolean {
    return namesOf(this.sent?.find(({ key }) => key === control.key)?.labels) === namesOf(control.labels);
  }
}

/** Digits are ignored, so that a ticking clock does not count as a new name. */
function namesOf(labels: string[] | undefined): string | undefined {
  return labels?.join('\n').replace(/\d+/g, '');
}
