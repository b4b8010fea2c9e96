import type { Settings } from '../settings/schema.ts';

export const SINK_VARIABLES = ['COMBER_SINK_FILE', 'COMBER_SINK_DIR', 'COMBER_SINK_URL'] as const;

/** Whether a run has to load the code that delivers. */
export function hasDeliveries({ connectors }: Pick<Settings, 'connectors'>, env = process.env): boolean {
  return connectors.length > 0 || SINK_VARIABLES.some((name) => env[name]?.trim());
}
