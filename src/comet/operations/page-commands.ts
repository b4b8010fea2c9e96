import { browse } from './browse.ts';
import { interact } from './interact.ts';
import { keepalive } from './keepalive.ts';
import { measure } from './measure.ts';
import { monitor } from './monitor.ts';
import { network } from './network/network.ts';
import type { Operations } from './operation.ts';
import { pdf } from './pdf.ts';
import { scrape } from './scrape.ts';
import { screenshot } from './screenshot.ts';

export const PAGE_COMMANDS: Operations = {
  browse,
  scrape,
  interact,
  screenshot,
  pdf,
  network,
  monitor,
  keepalive,
  measure,
};
