import { expect, test } from 'vitest';
import { committingName } from '../../src/safety/committing-urls.ts';
import { RequestPolicy } from '../../src/safety/requests.ts';

const SITE = 'http://localhost:3000';
const RULES = {
  address: `${SITE}/`,
  allowHosts: [],
  allowRequests: [],
  allowWrites: false,
  crossOrigin: false,
  include: [],
  exclude: [],
};
const policy = (rules = {}) => new RequestPolicy({ ...RULES, ...rules });
const decide = (path: string, rules = {}, more = {}) =>
  policy(rules).decide({ method: 'GET', url: SITE + path, ...more });
const list = (text: string) => text.trim().split(/\s+/);

test.each(
  list(`
  /loans/12/approve /loans/12/approve/ /loans/12/approve.json /loans/approve/12 /approve/12 /approve.php?id=12 /%61pprove/12
  /members/ada/disable /members/disable/ada /admin/reject/loan/12 /builds/9f3a77c1/roll-back /builds/9/rollBack /jobs/4:run
  /mailings/send /newsletter/send /sendInvoice?id=3 /send-reminder /sendmail.php /loan_approve.php?id=2 /approveLoan/2
  /cache/flush /flush /flushcache /cache/clear /jobs/run /run-migrations /search/index/rebuild /api/reindex /api/send-digest
  /posts/3/archive /posts/hello-world/archive /posts/archive/3 /archivePost?id=3 /pulls/3/merge /tickets/close/3 /docs/3/publish
  /close_ticket.php?id=3 /todos/3/toggle /users/7/toggle-status /users/7/make-admin /inbox/mark-all-as-read /notes/3/mark/read
  /cart/add/7 /?add-to-cart=7 /invitations/Xk29fLq8Zt/accept /confirm?token=abc /posts/3/like /posts/3/trash /blog/hello/publish
  /a?action=disable /a?do=archive&id=3 /a?op=close&ticket=3 /a?mode=approve&id=3 /a?del=7 /a?rm=7 /a?del_id=7 /a?delid=7
  /a?approve=7 /a?lock=7 /a?archive=7 /loans/3?approve /index.php?r=loan/approve&id=3 /users/7/disable-2fa
  /antraege/3/genehmigen /factures/3/envoyer /pedidos/aprobar/3 /orders/3/承認 /loans/ABC-12/accept`),
)('%s is refused, also with writes allowed, until its own flag is given', async (path) => {
  const refusal = await decide(path, { allowWrites: true });
  expect(refusal).toMatchObject({ why: 'destructive-address' });
  expect(policy().refuseLink(SITE + path)?.reason).toBe('unsafe-address');
  const pattern = /'(.*)'/.exec('flag' in refusal ? `${refusal.flag}` : '')?.[1];
  expect(await decide(path, { allowRequests: [pattern] })).toEqual({ verdict: 'allow' });
});

test.each(
  list(`
  /archive /archive/2024 /blog/archive /posts/archive/2024 /news/2024/archive /invite /invite/Xk29fLq8Zt /share/abc /publish /en/send
  /blog/how-we-publish /blog/publish /blog/2024/05/send-email /docs/deploy /docs/cli/publish /docs/v2/rollback /tags/rollback
  /posts/3 /post/3 /post.php?id=3 /run/4 /block/1200 /transfer/5 /release/3 /actions/runs/4 /pulls/3/merge-status /merge_requests/3
  /projects/3/deploy-keys /projects/3/releases /users/7/followers /users/7/edit /posts/3/reply /loans/approved /loans/3/approvals
  /mailings/send/history /mailings/3/send-log /posts/enable-dark-mode /issues/12-disable-button /products/toggle-switch /users/mark
  /ada/site/src/branch/main/send.go /ada/site/archive/main.zip /password/reset /auth/refresh /onboarding/start /mail/trash
  /settings/sync /checkout/confirm /publish/posts/3 /components/toggle /oauth/authorize?client_id=3 /watch?v=3 /job_run/3
  /a?start=20 /a?run=4 /a?archive=2024-05 /a?retry=1 /a?status=approve /a?q=send /a?action=view&id=3 /a?send=false /a?vote_id=3
  /a?enablejsapi=1 /a?sort=publish_date /a?tab=archive&id=3 /login?next=/loans/3/approve /a?mode=archive /a?publish_date=2024`),
)('%s is opened', async (path) => {
  expect(await decide(path)).toEqual({ verdict: 'allow' });
  expect(policy().refuseLink(SITE + path)).toBeUndefined();
});

test('a hash route commits too, while an allowed POST and a login are not held back', async () => {
  expect(policy().refuseLink(`${SITE}/#/loans/3/approve`)?.detail).toBe('approve');
  expect(await decide('/loans/3/approve', { allowWrites: true }, { method: 'POST' })).toEqual({ verdict: 'allow' });
  const login = policy().forLogin(new Set());
  expect(await login.decide({ method: 'GET', url: `${SITE}/confirm?token=abc` })).toEqual({ verdict: 'allow' });
});

test.each([
  ['Approve', '/x/9fK2mQ7z', true],
  ['Approve', '/go/abc', true],
  ['Send invoice', '/handler.php?n=9', true],
  ['Roll back', '/r?t=abc', true],
  ['Mark as read', '/n/3/r', true],
  ['Archive', '/do?id=3', true],
  ['Genehmigen', '/x/3', true],
  ['Send invoice', '/tasks/3', false],
  ['Enable dark mode', '/t/3', false],
  ['Approve', '/loans/3/edit', false],
  ['Archive', '/archive/2024', false],
  ['Archive', '/archive?page=2', false],
  ['Deploy', '/docs/deploy', false],
  ['Send message', '/contact', false],
  ['duplicate', '/issues?labels=4', false],
  ['Run 4', '/actions/runs/4', false],
  ['Merge requests', '/p/3/mr', false],
])('the link "%s" to %s is refused: %s', (name, path, isRefused) => {
  expect(policy().refuseLink(SITE + path, 'GET', [name])?.reason).toBe(isRefused ? 'unsafe-name' : undefined);
});

test('a name in code counts as an action by its verb', () => {
  const acting = list('flushCache sendWeeklyDigest approve_loan runJob closeTicket markAllRead jobs_run');
  expect(acting.filter((name) => !committingName(name))).toEqual([]);
  const reading = list('runs run runReport archive sendStatus publishDate mergeRequests starCount release block');
  expect(reading.filter(committingName)).toEqual([]);
});

test.each([
  ['/img/delete.svg', 'Image', 'allow'],
  ['/img/3/approve.png', 'Image', 'allow'],
  ['/src/pages/delete/Logout.vue?vue&type=style', 'Script', 'allow'],
  ['/src/help/delete.mdx', 'Script', 'allow'],
  ['/build/DeleteDialog.js.map', 'Script', 'allow'],
  ['/build/DeleteDialog.js', 'Other', 'allow'],
  ['/_next/static/chunks/app/delete/page-1.js', 'Fetch', 'allow'],
  ['/icons/delete.svg', 'XHR', 'allow'],
  ['/build/delete-dialog.3fa9c01b.js', 'Fetch', 'allow'],
  ['/users/7/delete.js', 'XHR', 'refuse'],
  ['/users/7/delete', 'Image', 'refuse'],
  ['/users/7/approve', 'Script', 'refuse'],
  ['/users/7/delete.json', 'Script', 'refuse'],
  ['/a.png?action=delete', 'Image', 'refuse'],
  ['/uploads/delete/a.png', 'Fetch', 'refuse'],
  ['/uploads/delete/a.js', 'XHR', 'refuse'],
  ['/uploads/7/delete.png', 'Document', 'refuse'],
  ['/uploads/delete/icons/a.svg', 'Fetch', 'refuse'],
  ['/assets/delete/a.png', 'Fetch', 'refuse'],
  ['/uploads/delete/a.pdf', 'Other', 'refuse'],
])('%s loaded as %s: %s', async (path, resourceType, verdict) => {
  expect(await decide(path, {}, { resourceType })).toMatchObject({ verdict });
});
