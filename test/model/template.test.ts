import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldVolatile, looksGenerated, routeTemplate } from '../../src/model/route-template.ts';

describe('routeTemplate', () => {
  test.each([
    ['https://shop.test:8443/orders/17?tab=items', '/orders/*?tab=items'],
    ['http://a.test', '/'],
    ['/about/', '/about'],
    ['/u/3f2b8c1e-aaaa-4bcd-8eef-0123456789ab/edit', '/u/*/edit'],
    ['/commit/9fceb02', '/commit/*'],
    ['/customers/cus_NffrFeUfNV2Hib', '/customers/cus_*'],
    ['/n/V1StGXR8_Z5jdHi6B-myT', '/n/*'],
    ['/r/01ARZ3NDEKTSV4RRFFQ69G5FAV', '/r/*'],
    ['/c/clh3am8x40000qwer1234abcd', '/c/*'],
    ['/blue-shirt-123', '/blue-shirt-*'],
    ['/day/2031-05-17', '/day/*'],
    ['/log?from=2031-05-17T10:00:00.000Z', '/log?from=*'],
    ['/calendar?month=-3', '/calendar?month=*'],
    ['/a/b/a/b/a/b', '/a/b'],
    ['/folder/1/folder/2/file', '/folder/*/file'],
    ['/list?sort=name&page=2&utm_source=mail&gclid=x', '/list?page=*&sort=name'],
    ['/login?redirect_to=settings&from=%2Fa%2Fb', '/login?from=*&redirect_to=*'],
    ['/find?q=red+shoes', '/find?q=*'],
    ['/app#/users/7?b=1&a=x', '/app#/users/*?a=x&b=*'],
    ['/app#!/users/7', '/app#/users/*'],
    ['/docs#install', '/docs'],
    ['/caf%C3%A9/%E0%A4', '/café/%E0%A4'],
  ])('%s gives %s', (address, template) => expect(routeTemplate(address)).toBe(template));

  test.each(['/deadbeef', '/api/v2/oauth2callback', '/i18n', '/s3', '/step2', '/UserSettings', '/ec2-instances'])(
    'keeps the words of %s',
    (path) => expect(routeTemplate(path)).toBe(path),
  );

  test('gives one template for any number or uuid', () => {
    const id = fc.oneof(fc.nat().map(String), fc.uuid());
    const holds = fc.property(id, id, (a, b) => routeTemplate(`/x/${a}?id=${b}`) === '/x/*?id=*');
    fc.assert(holds, { seed: 1 });
  });
});

describe('foldVolatile', () => {
  test.each([
    ['1 item', '1,204 items'],
    ['1 new entry', '3 new entries'],
    ['1 match', '2 matches'],
    ['1 person', '9 people'],
    ['Inbox (3)', 'Inbox (99+)'],
    ['Inbox3', 'Inbox12'],
    ['Stars 980', 'Stars 1.2k'],
    ['Report 900 KB', 'Report 1.1 MB'],
    ['Synced 9:05 AM', 'Synced 12:45:10 PM'],
    ['Due Mon, March 3rd, 2031', 'Due Sat, Dec 21, 2030'],
    ['Due 3 May 2031', 'Due 2030-12-21T10:00:00Z'],
    ['Updated 3 minutes ago', 'Updated just now'],
    ['Updated an hour ago', 'Updated yesterday'],
    ['Ada, 5m ago by mail', 'Ada, a few seconds ago by mail'],
    ['2 days ago by Charles', 'just now by Charles'],
    ['Today at 9:05', 'Yesterday at 17:30'],
    ['Run 9fceb02', 'Run 3f2b8c1e-aaaa-4bcd-8eef-0123456789ab'],
  ])('%s is %s', (a, b) => expect(foldVolatile(a)).toBe(foldVolatile(b)));

  test.each(['Today', 'Last week', 'May', 'Buy now', 'Chicago', 'Orders'])('leaves %s alone', (name) => {
    expect(foldVolatile(name)).toBe(name);
  });

  test('keeps the words around a number apart', () => {
    expect(foldVolatile('3 open issues')).not.toBe(foldVolatile('3 closed issues'));
  });
});

describe('looksGenerated', () => {
  test.each([
    ':r1:',
    ':ra:',
    '«r1»',
    '_r_a_',
    'mui-12',
    'radix-:ra:-trigger',
    'headlessui-menu-button',
    'ember123',
    'row-7-edit',
    'x9fK2bQa',
  ])('%s is generated', (id) => expect(looksGenerated(id)).toBe(true));
  test.each(['save-button', 'userMenu', 'i18n-picker', '2fa-code', 'user_role_select', 'form:email'])(
    '%s is not',
    (id) => {
      expect(looksGenerated(id)).toBe(false);
    },
  );
});
