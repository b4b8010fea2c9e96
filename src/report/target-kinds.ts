// All that reports do differently for each kind of target.
import type { Target } from '../model/result.ts';
import { apiTest } from './export/api-test.ts';
import type { TestExporter } from './export/test-source.ts';
import { webTest } from './export/web-test.ts';
import { API_VOCABULARY, APP_VOCABULARY, type Vocabulary } from './vocabulary.ts';

export type CountName = 'pages' | 'states' | 'actions';

interface KindProfile {
  vocabulary: Vocabulary;
  /** The command that tests it, where that is not `check`. */
  command?: string;
  /** The counts in a one-line summary. */
  counts: CountName[];
  /** The counts at the top of the HTML report, by their labels. */
  figures: Record<string, CountName>;
  /** A replay command needs the flags that launch the app or attach to it. */
  needsAppFlags?: true;
  /** Absent if its findings cannot be exported as tests. */
  exporter?: TestExporter;
}

const CRAWLED: KindProfile = {
  vocabulary: APP_VOCABULARY,
  counts: ['pages', 'states', 'actions'],
  figures: { Pages: 'pages', States: 'states', Actions: 'actions' },
};
const DEVICE: KindProfile = { ...CRAWLED, counts: ['states', 'actions'], needsAppFlags: true };

const PROFILES: Record<Target['kind'], KindProfile> = {
  web: { ...CRAWLED, exporter: webTest },
  api: {
    vocabulary: API_VOCABULARY,
    command: 'api',
    counts: ['pages'],
    figures: { Operations: 'pages' },
    exporter: apiTest,
  },
  native: DEVICE,
  desktop: DEVICE,
};

/** A stored result may name a kind that this version does not know. */
export function profileOf(kind: Target['kind'] = 'web'): KindProfile {
  return Object.hasOwn(PROFILES, kind) ? PROFILES[kind] : CRAWLED;
}
