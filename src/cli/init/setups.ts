// What differs between the hosts' workflows, and what is left for the user to do.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasScript, workflowsOf } from './detect-host.ts';
import type { HostName } from './host-names.ts';
import type { Project } from './repository.ts';

/** Its texts are lines of YAML. */
export interface Setup {
  summary: string;
  /** The events that bring a deploy. Without them the job runs on pull requests and pushes, and makes its own. */
  announced?: { on: string; when: string; sha: string };
  permissions?: string[];
  steps?: string[];
  inputs: string[];
  env?: string[];
  todo: string[];
}

export const expression = (text: string): string => `\${{ ${text} }}`;

const READS_STATUSES = 'statuses: read # the deploy';
const READS_DEPLOYMENTS = 'deployments: read # the deploy';
const ON_DEPLOYMENT = {
  on: 'deployment_status:',
  when: "github.event.deployment_status.state == 'success'",
  sha: 'github.event.deployment.sha',
};
const SEVERAL = 'If the repository has several apps there, set "project" in the workflow, with one job for each.';

const onStatus = (test: string): Setup['announced'] => ({
  on: 'status:',
  when: `github.event.state == 'success' && ${test}`,
  sha: 'github.event.sha',
});

function run(command: string, { folder }: Project): string[] {
  return [`- run: ${command}`, ...(folder ? [`  working-directory: ${JSON.stringify(folder)}`] : [])];
}

function buildSteps(project: Project): string[] {
  const has = (file: string): boolean => existsSync(file) || existsSync(join(project.root, file));
  const [manager, install] = has('pnpm-lock.yaml')
    ? ['pnpm', 'corepack enable && pnpm install --frozen-lockfile']
    : has('yarn.lock')
      ? ['yarn', 'corepack enable && yarn install']
      : ['npm', has('package-lock.json') ? 'npm ci' : 'npm install'];
  return run(hasScript('build') ? `${install} && ${manager} run build` : install, project);
}

function githubPages(project: Project): Setup {
  const isJekyll = existsSync('_config.yml');
  const uploaded = /upload-pages-artifact@.{0,200}?\bpath:\s*["']?([\w./-]+)/s.exec(workflowsOf(project.root))?.[1];
  const built = isJekyll ? '_site' : (uploaded ?? join(project.folder, hasScript('build') ? 'dist' : '.'));
  const name = project.remote?.name ?? '';
  const isAtRoot = name.endsWith('.github.io') || ['CNAME', 'public/CNAME'].some(existsSync);
  const jekyll = [
    '- uses: actions/jekyll-build-pages@v1',
    `  with: { source: ${JSON.stringify(project.folder || '.')} }`,
  ];
  const base = isAtRoot || !name ? '' : `${name}/`;
  const copy = `mkdir -p "$RUNNER_TEMP/site/${base}" && cp -r ${built}/. "$RUNNER_TEMP/site/${base}"`;
  return {
    summary: 'GitHub Pages has no previews, so the job builds the site and serves it.',
    steps: [
      ...(isJekyll ? jekyll : hasScript('build') ? buildSteps(project) : []),
      `- run: ${copy}`,
      '- run: npx --yes http-server@14.1.1 "$RUNNER_TEMP/site" -p 3000 > "$RUNNER_TEMP/app.log" 2>&1 &',
    ],
    inputs: [`url: http://localhost:3000/${base}`],
    todo: [`Check that the workflow builds your site into ${built}, and that its links start with /${base}.`],
  };
}

export const SETUPS: Record<HostName, (project: Project) => Setup> = {
  vercel: () => ({
    summary: "Vercel's event runs the default branch's copy of this file, which a fork cannot edit.",
    announced: {
      on: 'repository_dispatch:\n  types: [vercel.deployment.success, vercel.deployment.ignored, vercel.deployment.skipped]',
      when: "github.event_name == 'repository_dispatch'",
      sha: 'github.event.client_payload.git.sha',
    },
    permissions: [READS_DEPLOYMENTS, READS_STATUSES],
    inputs: ['host: vercel'],
    env: [`VERCEL_AUTOMATION_BYPASS_SECRET: ${expression('secrets.VERCEL_AUTOMATION_BYPASS_SECRET')}`],
    todo: [
      'Vercel protects deploys by default. Under Settings > Deployment Protection, create a "Protection Bypass for Automation" secret, and store it as the Actions secret VERCEL_AUTOMATION_BYPASS_SECRET.',
      SEVERAL,
    ],
  }),
  netlify: () => ({
    summary: 'Netlify announces a preview by a commit status. Your live site is the baseline.',
    announced: onStatus("contains(github.event.context, 'netlify')"),
    permissions: [READS_STATUSES],
    inputs: ['host: netlify'],
    todo: [
      'Each run also crawls SITE.netlify.app, with reads only, as its baseline. Set "baseline-url" in the workflow to use another deploy.',
      SEVERAL,
    ],
  }),
  'cloudflare-pages': () => ({
    summary: 'Cloudflare Pages announces a deploy by a check run.',
    announced: {
      on: 'check_run:\n  types: [completed]',
      when: "startsWith(github.event.check_run.name, 'Cloudflare Pages')",
      sha: 'github.event.check_run.head_sha',
    },
    inputs: ['host: cloudflare-pages'],
    todo: [SEVERAL],
  }),
  render: () => ({
    summary: 'Render reports its deploys to GitHub.',
    announced: ON_DEPLOYMENT,
    permissions: [READS_DEPLOYMENTS],
    inputs: ['host: render'],
    todo: ["Turn on pull request previews in the service's settings on Render.", SEVERAL],
  }),
  railway: () => ({
    summary: "Railway's commit status has the app's domain. Its deployments link only to its dashboard.",
    announced: onStatus("contains(github.event.target_url, 'environmentId=')"),
    permissions: [READS_STATUSES],
    inputs: ['host: railway'],
    todo: [
      "Turn on PR environments in the project's settings on Railway, and give the service a Railway domain.",
      SEVERAL,
    ],
  }),
  'github-pages': githubPages,
  'deploy-step': (project) => ({
    summary: "A deploy made with the job's token starts no workflow, so this job deploys and then crawls.",
    steps: [
      '# Replace this with your own deploy. It has to give the URL as its output "url".',
      ...run(`log=$(npm run --silent deploy:preview) && echo "url=\${log##*[[:space:]]}" >> "$GITHUB_OUTPUT"`, project),
      '  id: deploy',
    ],
    inputs: [`url: ${expression('steps.deploy.outputs.url')}`],
    todo: [
      'Put your preview deploy in the workflow\'s step "deploy". It runs for the default branch too, which gives the baseline.',
      "A fork's pull request gets no secrets, and Dependabot's only Dependabot secrets. Add yours there, and push a fork's commit to a branch to test it.",
    ],
  }),
  job: (project) => ({
    summary: 'The job builds the app and starts it.',
    steps: [...buildSteps(project), ...run('PORT=3000 npm start > "$RUNNER_TEMP/app.log" 2>&1 &', project)],
    inputs: ['url: http://localhost:3000'],
    todo: ["Check that the workflow's steps build your app and start it on port 3000."],
  }),
  deployment: () => ({
    summary: 'For a host that reports its deploys to GitHub, with the URL of the app.',
    announced: ON_DEPLOYMENT,
    permissions: [READS_DEPLOYMENTS, READS_STATUSES],
    inputs: ['host: any'],
    todo: [
      "Check that your host's previews are listed under Deployments on GitHub. If not, run this again with --host.",
    ],
  }),
};
