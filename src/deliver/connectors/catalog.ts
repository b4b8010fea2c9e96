import type { Prepare } from './context.ts';

interface BuiltIn {
  description: string;
  /** Its keys in the config, besides `use`, `on` and `timeoutMs`. */
  keys: string[];
  variables: string[];
  load(): Promise<{ prepare: Prepare }>;
}

export const BUILT_INS = new Map<string, BuiltIn>(
  Object.entries({
    slack: {
      description: 'Posts the verdict and the new findings to a Slack channel',
      keys: ['mentionOnFail'],
      variables: ['COMBER_SLACK_WEBHOOK_URL'],
      load: () => import('./slack.ts'),
    },
    discord: {
      description: 'Posts the verdict and the new findings to a Discord channel',
      keys: ['mentionOnFail'],
      variables: ['COMBER_DISCORD_WEBHOOK_URL'],
      load: () => import('./discord.ts'),
    },
    github: {
      description: 'Posts a check run with annotations on the commit',
      keys: ['name', 'repository'],
      variables: ['COMBER_GITHUB_TOKEN', 'GITHUB_TOKEN'],
      load: () => import('./github.ts'),
    },
    junit: {
      description: 'Writes a JUnit report',
      keys: ['outFile'],
      variables: [],
      load: () => import('./junit.ts'),
    },
    linear: {
      description: 'Files one Linear issue for each new finding, once',
      keys: ['teamId', 'projectId', 'labelIds'],
      variables: ['COMBER_LINEAR_API_KEY'],
      load: () => import('./linear.ts'),
    },
    webhook: {
      description: 'Posts the run record as JSON',
      keys: ['url'],
      variables: ['COMBER_WEBHOOK_URL', 'COMBER_WEBHOOK_TOKEN'],
      load: () => import('./webhook.ts'),
    },
  }),
);
