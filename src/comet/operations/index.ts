import { act } from './act.ts';
import { bootstrap } from './bootstrap.ts';
import { browse } from './browse.ts';
import { crawl } from './crawl.ts';
import { interact } from './interact.ts';
import { keepalive } from './keepalive.ts';
import { LIFECYCLE } from './lifecycle.ts';
import { logs } from './logs.ts';
import { measure } from './measure.ts';
import { monitor } from './monitor.ts';
import { navigate, waitForIdle } from './navigate.ts';
import { network } from './network/network.ts';
import type { Operations } from './operation.ts';
import { pdf } from './pdf.ts';
import { PERPLEXITY } from './perplexity.ts';
import { readPage } from './read-page.ts';
import { scrape } from './scrape.ts';
import { screenshot } from './screenshot.ts';
import { SESSION } from './session.ts';
import { steps } from './steps.ts';
import { tabGroups } from './tab-groups.ts';
import { TASKS } from './tasks.ts';

export const OPERATIONS: Operations = {
  ...SESSION,
  ...LIFECYCLE,
  browse,
  scrape,
  interact,
  screenshot,
  pdf,
  network,
  monitor,
  keepalive,
  measure,
  ...PERPLEXITY,
  ...TASKS,
  bootstrap,
  crawl,
  tabGroups,
  navigate,
  readPage,
  act,
  logs,
  waitForIdle,
  steps,
};
