// Decides whether a site's code coverage is worth taking, and when a tab takes it.
import { namesSourceMap, stopCoverage, takeCoverage } from '../../browser/code-coverage.ts';
import type { Tab } from '../../browser/tab.ts';
import type { ScriptRanges } from '../../model/changed-code.ts';
import type { Settings } from '../../settings/schema.ts';
import { isLibrary } from '../../sources/source-path.ts';

/** After so many readings with no script file at all, the site is taken to have none. */
const EMPTY_READINGS = 6;
const MIN_INTERVAL_MS = 500;
/** Between two readings a tab works so many times as long as the last one took. */
const WORK_PER_READING = 20;

/** Coverage slows a page, and is of no use without source maps. So `auto` ends it unless the first scripts name one. */
export class CoverageSwitch {
  private emptyReadings = 0;

  constructor(private mode: Settings['codeCoverage']) {}

  get isOn(): boolean {
    return this.mode !== 'off';
  }

  async decide(tab: Tab, scripts: readonly string[]): Promise<void> {
    if (this.mode !== 'auto' || (!scripts.length && ++this.emptyReadings < EMPTY_READINGS)) return;
    const own = scripts.filter((url) => !isLibrary(new URL(url).pathname));
    const named = await Promise.all(own.map((url) => namesSourceMap(tab.session, url)));
    if (this.mode === 'auto') this.mode = named.includes(true) ? 'on' : 'off';
  }
}

/** Reads the coverage of one tab, which was opened while the switch was on. */
export class CoverageCollector {
  private dueAt = performance.now() + MIN_INTERVAL_MS;
  private isStopped = false;

  constructor(
    private readonly tab: Tab,
    private readonly siteSwitch: CoverageSwitch,
    private readonly isOwn: (url: string) => boolean,
  ) {}

  /** The more often it is read, the better it tells which control ran what. A time cap loses what was not read. */
  get isDue(): boolean {
    return performance.now() > this.dueAt;
  }

  /** What has run since the last call. */
  async take(): Promise<ScriptRanges[] | undefined> {
    const { tab, siteSwitch } = this;
    if (this.isStopped) return undefined;
    const began = performance.now();
    const read = async (): Promise<ScriptRanges[]> => {
      const ran = await takeCoverage(tab.session, this.isOwn);
      await siteSwitch.decide(
        tab,
        ran.map(([url]) => url),
      );
      return ran;
    };
    const ran = siteSwitch.isOn ? await tab.withWatchdog(read()).catch(() => undefined) : undefined;
    this.dueAt = performance.now() + Math.max(MIN_INTERVAL_MS, (performance.now() - began) * WORK_PER_READING);
    if (siteSwitch.isOn) return ran;
    this.isStopped = true;
    stopCoverage(tab.session);
    return undefined;
  }
}
