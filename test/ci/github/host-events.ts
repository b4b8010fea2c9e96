// Each host's events in the shapes that it has been recorded to send, for an app on loopback.
import { MAIN } from '../../support/github.mjs';

const RAILWAY = 'https://railway.com/project/5f0c2a9e/service/71be44d0?id=0a9c&environmentId=c3d1';

export const status = (fields) => ['status', { state: 'success', ...fields }];

export const netlify = (sha, url, site = 'shop') => ({
  sha,
  context: `netlify/${site}/deploy-preview`,
  state: 'success',
  description: url ? 'Deploy Preview ready!' : 'Deploy Preview canceled.',
  target_url: url ?? `https://app.netlify.com/projects/${site}/deploys/6afb9e0c`,
});

export const railway = (sha, url) => ({
  sha,
  context: 'acme - shop',
  state: 'success',
  description: `Success - ${new URL(url).host}`,
  target_url: RAILWAY,
});

export function deployment(sha, environment, creator, fields) {
  const deploymentStatus = { state: 'success', ...fields };
  return [
    'deployment_status',
    { deployment: { sha, environment, creator: { login: creator } }, deployment_status: deploymentStatus },
  ];
}

export const render = (sha, url) =>
  deployment(sha, sha === MAIN ? 'main - shop' : 'fix/cart - shop PR #7', 'render[bot]', {
    environment_url: url,
    target_url: 'https://dashboard.render.com/web/srv-d1a2/deploys/dep-d3b4',
  });

export function cloudflare(sha, url) {
  const logs = 'https://dash.cloudflare.com/?to=/5ab7/pages/view/shop/bf877a14';
  const row = (label, link) =>
    `<tr><td><strong>${label}:</strong></td><td>\n<a href='${link}'>${link}</a>\n</td></tr>\n`;
  const summary = `<table>${row('Preview URL', url)}${row('Branch Preview URL', 'https://fix.shop.invalid')}</table>\n\n[View logs](${logs})\n`;
  const check = {
    head_sha: sha,
    name: 'Cloudflare Pages',
    conclusion: 'success',
    details_url: logs,
    output: { summary },
  };
  return ['check_run', { action: 'completed', check_run: check }];
}
