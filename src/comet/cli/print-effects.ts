import type { Effects } from '../operations/effects.ts';
import { note } from './flags.ts';

/** To stderr, so that stdout holds only what was asked for. */
export function noteEffects({ errors, failedRequests, stillWaitingFor, downloads, opened, content }: Effects): void {
  const lines = [
    ...(errors ?? []),
    ...(failedRequests ?? []),
    ...(stillWaitingFor?.map((what) => `Still waiting for: ${what}`) ?? []),
    ...(downloads?.map((file) => `Downloaded ${file}`) ?? []),
    ...(opened?.map(({ tab, url }) => `Opened ${url} in the tab ${tab}`) ?? []),
    content,
  ];
  for (const line of lines) if (line) note(line);
}
