import { HOSTS } from '../../ci/github/announcements.ts';

/** `job`: the job starts the app. `deployment`: any other host that reports its deploys to GitHub. */
export const HOST_NAMES = [...HOSTS, 'github-pages', 'deploy-step', 'job', 'deployment'] as const;
export type HostName = (typeof HOST_NAMES)[number];
