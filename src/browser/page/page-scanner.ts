import { stableHash } from '../../model/hash.ts';
import { isGesture } from '../../model/step.ts';
import { findBrokenContent } from './broken-content.ts';
import { describe, type Entry, isPressable } from './describe-controls.ts';
import { isReachable } from './dom.ts';
import { findErrorTexts, SESSION_EXPIRED } from './error-texts.ts';
import type { HitTargetGuard } from './hit-target-guard.ts';
import { findHoverMenus } from './hover-rules.ts';
import { namesLanguage } from './language-switch.ts';
import type { ListenerRegistry } from './listener-registry.ts';
import { findLoginWall } from './login-wall.ts';
import type { PageReading } from './protocol.ts';
import { scan } from './scan.ts';
import { findServerPage } from './server-pages.ts';

const { stringify } = JSON;

type PageSummary = Omit<PageReading, 'url' | 'controls' | 'missed' | 'lead' | 'file' | 'lateTimers'>;

/** Keeps the latest scan of a page, and which of it Node has been sent. */
export class PageScanner {
  entries = new Map<string, Entry>();
  private summary?: PageSummary;
  private lastScan = { version: -1, subjects: [] as Element[], shown: '' };
  /** Each control's JSON as it was last sent to Node. */
  private sent = new Map<string, string>();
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
    for (const root of roots) registry.noteInline(root);
    const { triggers, subjects } = findHoverMenus(roots);
    const { found, gestureTargets, text, lines, searchWord, hasMedia } = scan(registry, triggers, this.scansAllRows);
    this.text = String(lines);
    roots = registry.roots();
    const entries = describe(found, gestureTargets, searchWord.word);
    if (this.wasTranslated(entries)) this.translations++;
    this.entries = new Map(entries.map((entry) => [entry.control.key, entry]));
    this.hitTarget.pressable = new Set(found.filter(isPressable).map(({ element }) => element));
    this.lastScan = { version: registry.version, subjects, shown: shown(subjects) };
    const { errorTexts, errorScreen, hasErrorHeading, alerts } = findErrorTexts(roots, text);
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
    this.sent = new Map();
    return [...this.entries].map(([key, { control }]) => {
      const json = stringify(control);
      this.sent.set(key, json);
      return before.get(key) === json ? key : control;
    });
  }

  changedText(): string | undefined {
    if (this.text === this.sentText) return undefined;
    this.sentText = this.text;
    return this.text;
  }

  hasLabelsAsSent({ control }: Entry): boolean {
    return namesOf(JSON.parse(this.sent.get(control.key) ?? '{}').labels) === namesOf(control.labels);
  }
}

/** Digits are ignored, so that a ticking clock does not count as a new name. */
function namesOf(labels: string[] | undefined): string | undefined {
  return labels?.join('\n').replace(/\d+/g, '');
}
