import { act } from './act.ts';
import { bootstrap } from './bootstrap.ts';
import { crawl } from './crawl.ts';
import { LIFECYCLE } from './lifecycle.ts';
import { navigate, waitForIdle } from './navigate.ts';
import type { Operations } from './operation.ts';
import { PAGE_COMMANDS } from './page-commands.ts';
import { PERPLEXITY } from './perplexity.ts';
import { readPage } from './read-page.ts';
import { SESSION } from './session.ts';
import { steps } from './steps.ts';
import { tabGroups } from './tab-groups.ts';
import { TASKS } from './tasks.ts';

export const OPERATIONS: Operations = {
  ...SESSION,
  ...LIFECYCLE,
  ...PAGE_COMMANDS,
  ...PERPLEXITY,
  ...TASKS,
  bootstrap,
  crawl,
  tabGroups,
  navigate,
  readPage,
  act,
  waitForIdle,
  steps,
};
