// Tells from a repository's files where its app is deployed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../model/errors.ts';
import type { HostName } from './host-names.ts';

const FILES: [HostName, string[]][] = [
  ['vercel', ['vercel.json', 'vercel.ts', '.vercel']],
  ['netlify', ['netlify.toml', '.netlify']],
  ['render', ['render.yaml']],
  ['railway', ['railway.json', 'railway.toml', '.railway']],
];
const DEPLOY_STEP =
  /\b(?:(?:vercel|netlify|flyctl|fly|pages|wrangler) deploy|railway up|hosting:channel:deploy)\b|(?:wrangler-action|cloudflare\/pages-action|vercel-action|actions-netlify|action-hosting-deploy|fly-pr-review-apps)@/;
const PAGES_STEP = /(?:deploy-pages|actions-gh-pages|github-pages-deploy-action)@/;

/** Empty if there is none. */
export function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Without comments. */
export function workflowsOf(root: string): string {
  const folder = join(root, '.github/workflows');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return names.map((name) => textOf(join(folder, name)).replace(/(?:^|\s)#.*/gm, '')).join('\n');
}

export function hasScript(name: string): boolean {
  return new RegExp(`"scripts"\\s*:\\s*\\{(?:[^"}]|"(?:[^"\\\\]|\\\\.)*")*?"${name}"\\s*:`).test(
    textOf('package.json'),
  );
}

function hostsIn(folder: string): HostName[] {
  const named = FILES.flatMap(([host, files]) => (files.some((file) => existsSync(join(folder, file))) ? host : []));
  const wrangler = ['toml', 'json', 'jsonc'].map((type) => textOf(join(folder, `wrangler.${type}`))).join();
  return wrangler.includes('pages_build_output_dir') ? [...named, 'cloudflare-pages'] : named;
}

/** The app's own folder counts before the root. A workflow that deploys comes first, as its host then announces nothing. */
export function detectHost(root: string): HostName | undefined {
  const workflows = workflowsOf(root);
  if (DEPLOY_STEP.test(workflows)) return 'deploy-step';
  const [host, ...others] = [hostsIn('.'), hostsIn(root)].find(({ length }) => length) ?? [];
  if (others.length) refuse(`This repository has the files of ${[host, ...others].join(' and ')}. Choose with --host.`);
  if (host) return host;
  if (PAGES_STEP.test(workflows) || ['_config.yml', 'CNAME'].some(existsSync)) return 'github-pages';
  return hasScript('start') ? 'job' : undefined;
}
