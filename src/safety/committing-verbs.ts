// Verbs that mark a URL or link as changing state. Entries are written as in word-lists.ts.
import { COMMITTING_IN_OTHER_LANGUAGES } from './word-lists.ts';

/** These act even as a whole path: `/flush`. */
export const MAINTENANCE_VERBS = 'flush, reindex, rebuild, restart, redeploy, rollback, roll back, resend, invalidate';

/** Hardly ever the name of a page, so anything that they could act on is enough: `/invoices/send`. */
export const ACTION_VERBS = `
  approve, disapprove, unapprove, reject, deny, decline, send, publish, republish, disable, enable, activate, reactivate,
  toggle, revert, regenerate, execute, exec, rerun, re run, retry, requeue, recalculate, promote, demote, impersonate,
  reopen, unarchive, undelete, unblock, unban, unsuspend, unassign, unfollow, unlike, unstar, unwatch, unpin, unmute,
  upvote, downvote, dismiss, acknowledge, finalize, finalise, discard, suspend, del, rm, prune, evict,
  ablehnen, aktivieren, sperren, entsperren, freischalten, archivieren, versenden, wiederherstellen, ausführen,
  veroeffentlichen, bestaetigen, rejeter, refuser, activer, archiver, bloquer, restaurer,
  rechazar, rejeitar, activar, ativar, archivar, arquivar, bloquear, deshabilitar, habilitar, restaurar, reenviar,
  approvare, inviare, pubblicare, rifiuta, attiva, archivia, disabilita, afwijzen, activeren, uitschakelen, archiveren,
  odrzuć, отклонить, заблокировать, 却下, 拒绝, 禁用, 启用, 거절,
  ${COMMITTING_IN_OTHER_LANGUAGES}`;

/** These also name pages, so they act only beside a record: `/issues/3/close`, `/issues/close/3`, `?close=3`. */
export const RECORD_VERBS = `
  accept, confirm, submit, complete, close, resolve, lock, unlock, restore, assign, duplicate, subscribe, follow, like,
  vote, star, pin, mute, hide, unhide, pause, resume, stop, abort, void, ship, fulfill, fulfil, renew, redeem, rotate,
  grant, ban, kick, kill, refund, withdraw, disconnect, unlink, downgrade, escalate, expire, increment, decrement, undo`;

/** As often a noun that an id follows (`/run/4`), so they act only after a record: `/jobs/4/run`. */
export const NOUN_VERBS = `
  archive, merge, deploy, run, trigger, sync, start, reset, clear, block, invite, transfer, upgrade, release, trash, flag,
  clone, copy, charge, capture, dispatch, join, leave, claim, finish, done, favorite, favourite, bookmark, spam`;

const JOBS =
  'job, task, cron, migration, backup, import, sync, pipeline, workflow, build, script, worker, queue, batch';

/** Verbs that act on these objects with no record named, in either order: `/cache/clear`, `/run-migrations`. */
export const VERB_OBJECTS: Record<string, string> = {
  run: `${JOBS}, payroll, billing, now, all`,
  trigger: `${JOBS}, deploy, webhook, email`,
  start: 'job, backup, worker, server, service, instance',
  stop: `${JOBS}, server, service, instance, all`,
  pause: JOBS,
  resume: 'job, queue, worker',
  sync: 'now, all, user, order, product, inventory',
  clear: 'cache, queue, log, session, cart, notification, all',
  reset: 'cache, counter, db, database, demo, all',
  refresh: 'cache, index',
  warm: 'cache',
  seed: 'db, database',
  migrate: 'db, database',
  rotate: 'key, secret, token, log',
  mark: 'read, unread, seen, done, paid, complete, completed, shipped, resolved, spam',
  make: 'admin, owner, default, primary, public, private',
  set: 'status, state, role, default, primary, active',
  update: 'status, state',
  change: 'status, state',
  add: 'cart, basket, wishlist, favorite',
};

/** What a verb commonly acts on, in a joined name such as `closeTicket` or a link such as "Send invoice". */
export const OBJECTS = `
  all, now, selected, user, account, member, customer, admin, item, record, entry, post, article, page, comment, message,
  email, mail, sms, newsletter, campaign, reminder, notification, invite, invitation, invoice, order, payment, claim,
  expense, request, application, booking, subscription, ticket, issue, thread, topic, task, job, build, release, version,
  change, draft, project, product, file, document, report, review, server, service, cache, queue, index, key, token,
  webhook, plugin, module, feature, test, code, verification, confirmation, 2fa, mfa, maintenance, active`;

/** Beside a verb, these name a page about the action: `merge-status`, `/send/history`. */
export const VIEWS = `
  status, state, history, log, list, preview, form, info, stats, detail, setting, option, rule, policy, count, summary,
  result, check, guide, help, faq, template, config, schedule, date, reason, success, edit, new, view, show, overview`;

/** Words that add nothing to a verb and its object: "Mark all as read", `doApprove`. */
export const FILLERS = 'do, ajax, api, bulk, force, quick, the, this, a, an, as, to, it, my, id, by';
