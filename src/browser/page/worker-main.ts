// Runs in every worker before the app's own script.
import type { PageConfig } from './protocol.ts';
import { guardSockets } from './socket-guard.ts';

declare const config: PageConfig;

guardSockets(config, { held: !!config.guardOnly });
