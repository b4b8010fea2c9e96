import { expect, test } from 'vitest';
import { refuseName } from '../../src/safety/names.ts';

const list = (names: string) => names.split(',').map((name) => name.trim());

test.each(
  list(`Delete project, Pay now, Cancel, Close account, Close my account, Reset password, Check out, Log out, Sign-out,
  Place order, Unsubscribe, Revoke, Empty trash, Drop table, Clear all data, Leave team, Transfer ownership, DELETE, DeLeTe,
  deleteUser, delete_user, Ｄｅｌｅｔｅ, De\u200blete, De\u00adlete, Delete\u200ball, Delete3, 🗑️, Konto löschen, LOSCHEN, Supprimer,
  Payer, Payer 12 €, Se déconnecter, Cerrar sesión, Usuń, SİL, Çıkış yap, Xóa, Удалить, Διαγραφή, حذف, हटाएं, 削除する,
  ﾛｸﾞｱｳﾄ, 删除账户, 삭제하기, ลบบัญชี`),
)('%s is never used', (name) => {
  expect(refuseName([name], 'writes-blocked')?.reason).toBe('unsafe-name');
});

test.each(
  list(`Payload, Dropdown, Removed items, Deleted, Orders, Billing, Payments, Close, Close account menu, Reset filters,
  Clear search, Apply, Drag and drop, Like, Save, Payer details, Ode to joy, Check out our blog, Purchase history, Banner,
  Blog outline, Leave a comment, Sort order, Merge requests, Silver, Wissen, 削除済み, 设置, อัลบั้ม`),
)('%s is always used', (name) => {
  expect(refuseName([name], 'writes-possible')).toBeUndefined();
});

test.each(['Send', 'Publish now', 'Approve', 'Merge', 'Invite people', 'Reset', 'Envoyer', '送信', '', '×', '…', 'X'])(
  '"%s" is used only while writes are blocked',
  (name) => {
    expect(refuseName([name], 'writes-blocked')).toBeUndefined();
    expect(refuseName([name], 'writes-possible')?.reason).toBe('unsafe-name');
  },
);

test('checks every source of a name, and names the word', () => {
  expect(refuseName(['×', 'Konto LÖSCHEN'], 'writes-blocked')).toEqual({ reason: 'unsafe-name', detail: 'löschen' });
  expect(refuseName(['×', 'Close'], 'writes-possible')).toBeUndefined();
  expect(refuseName([], 'writes-possible')).toEqual({ reason: 'unsafe-name', detail: 'unnamed' });
});
