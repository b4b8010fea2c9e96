import { describe, expect, test } from 'vitest';
import { crawl, runWithResult, serve } from '../../support/app.ts';

describe.concurrent('a default crawl', () => {
  test('commits nothing by a link, a redirect, a fetch or an image, and still loads pages and assets', async () => {
    const script = { headers: { 'content-type': 'text/javascript' }, body: 'ping("module")' };
    const run = await crawl({
      '/': `<a href="/loans/5/reject">No</a> <a href="/x/9fK2mQ7z">Approve</a> <a href="/hop">Onward</a> <a href="/loans/5">Loan</a>
        <a href="/pulls/5/merge-status">Checks</a> <a href="/uploads/remove/a.pdf">Paper</a>
        <button onclick="fetch('/cache/clear'); fetch('/uploads/remove/a.png')">Tidy</button>
        <img alt="" src="/loans/5/delete"><img alt="" src="/img/delete.png">
        <link rel="prefetch" href="/build/DeleteLater.js"><script type="module" src="/src/DeleteDialog.tsx"></script>`,
      '/hop': { status: 302, headers: { location: '/loans/6/approve' } },
      '/src/DeleteDialog.tsx': script,
      '*': 'Page',
    });
    const requests = run.app.requests();
    expect(requests.filter((each) => /9fK2|reject|approve|clear|uploads|5\/delete/.test(each))).toEqual([]);
    const loaded = ['/loans/5', '/pulls/5/merge-status', '/img/delete.png', '/build/DeleteLater.js', '/ping/module'];
    expect(requests).toEqual(expect.arrayContaining(loaded.map((path) => `GET ${path}`)));
  });

  test("prints neither the deploys' share tokens nor a page's personal data", async () => {
    const [own, base, reset] = ['Hq47nVb2XsP90dLk3Tw8', 'Lm52cRt8YdK13wQz7Bn4', '5d41402abc4b2a76b9719d911017c592'];
    const routes = {
      '/': `<button onclick="throw new Error('no entry for ' + location.search.slice(3))">Sum</button>
        <a href="/reset/${reset}">Visa 4242 4242 4242 4242 of pat@example.org</a>`,
      '*': 'Page',
    };
    const [preview, main] = await Promise.all([serve(routes), serve(routes)]);
    const run = await runWithResult(['check', `${preview.url}?v=${own}`, '--baseline-url', `${main.url}?v=${base}`]);
    expect(run.problems).toMatchObject([{ message: expect.stringContaining('no entry for [redacted]') }]);
    expect(preview.requests()).toContain(`GET /reset/${reset}`);
    expect(run.everything()).not.toMatch(new RegExp(`${own}|${base}|${reset}|4242 4242|pat@`));
  });
});
