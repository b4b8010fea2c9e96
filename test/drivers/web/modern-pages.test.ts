// Routers, modules, virtual lists, framed consent walls, view transitions and media sources.
import { beforeAll, describe, expect, test } from 'vitest';
import { crawl, serve } from '../../support/app.ts';
import { button, script } from '../../support/cases.ts';

const framedWall = (url, style = 'width: 100%; height: 100%') =>
  `<div id="wall" role="dialog" style="position: fixed; inset: 0; background: #fff">
    <iframe title="Consent" src="${url}" style="${style}"></iframe></div>`;

/** Draws only the cells in view, each anew on every scroll. If `isNested`, an inner element scrolls sideways. */
const virtualGrid = (rows, columns, cell, isNested = false) => `
  <div id="box" style="width: 300px; height: 100px; overflow: auto"><div id="inner" style="overflow: ${isNested ? 'auto' : 'visible'}">
    <div id="cells" style="position: relative; width: ${columns * 300}px; height: ${rows * 100}px"></div></div></div>
  <script>
    (box.onscroll = inner.onscroll = () => {
      const [row, column] = [Math.round(box.scrollTop / 100), Math.round((box.scrollLeft + inner.scrollLeft) / 300)];
      cells.innerHTML = '<div style="position: absolute; top: ' + row * 100 + 'px; left: ' + column * 300 + 'px">'
        + 'Cell ' + row + ' ' + column + (row + ' ' + column === '${cell}' ? ${JSON.stringify(button('Inspect', `cell-${rows}`))} : '') + '</div>';
    })();
  </script>`;

describe('one crawl', () => {
  let run: Awaited<ReturnType<typeof crawl>>;
  beforeAll(async () => {
    const vendor = await serve({
      '/': `<button onclick="parent.postMessage('paid', '*')">Accept and pay</button><button>Options</button>
        <button onclick="event.isTrusted && setTimeout(() => parent.postMessage('agreed', '*'), 50)">Alle akzeptieren</button>`,
    });
    // Another site than the app's, so that the frame has a process of its own.
    const vendorUrl = new URL(vendor.url.replace('127.0.0.1', 'localhost'));
    const pages = {
      '/late-router': `<a href="/part">More</a><a href="/unrouted">Other</a><div id="out"></div><script>
        const route = async (event) => {
          if (event.defaultPrevented || event.target.pathname !== '/part') return;
          event.preventDefault();
          out.innerHTML = await (await fetch('/part')).text();
        };
        addEventListener('click', () => { removeEventListener('click', route); addEventListener('click', route) }, true);
        </script>`,
      '/navigation-router': `<a href="?view=all">All</a><a href="/passed-on">Other</a><script>
        navigation.onnavigate = (event) => { if (event.destination.url.includes('?')) event.intercept({ handler: () => ping('intercepted') }) };
        </script>`,
      '/pushing-router': `<a href="/crashes" onclick="history.pushState(0, '', href); return false">Cart</a>`,
      '/grid': virtualGrid(3, 3, '1 1'),
      '/nested-grid': virtualGrid(4, 3, '2 1', true),
      '/strip': virtualGrid(1, 4, '0 2'),
      '/wheel': `<div aria-label="Rows" onwheel=""><p>Ash</p><p>Elm</p><p>Oak</p></div>
        <div aria-label="Dial" onwheel="">7</div><div aria-label="Frame" onwheel=""><div style="overflow: auto">a<br>b<br>c</div></div>`,
      '/own-scrollbar': virtualGrid(5, 1, '3 0').replace('overflow: auto"', 'overflow: hidden" onwheel=""'),
      // As SvelteKit does it: a router on a root with no box, handlers under a symbol, and a chain of imports.
      '/modules': `<div id="root" style="display: contents"><p>Seeds</p><a href="/">Home</a><div id="tile">Sow</div>
        <div aria-live="assertive" style="width: 1px; height: 1px; overflow: hidden">Announced</div></div>
        <label>Where to? <input placeholder="Search beds" oninput="ping('typed-' + value)"></label><ul><li>Kale</li><li>Leek</li></ul>
        <script type="module">
        const events = Symbol('events');
        for (let link = 0; link < 40; link++) await import('/module.js');
        window.__svelte = {};
        tile[events] = { click: () => ping('sown') };
        root.addEventListener('click', ({ target }) => target[events]?.click());
        </script>`,
      '/walled': `<div id="app"></div>${framedWall(vendorUrl, 'margin: 200px')}<script>
        onmessage = ({ data }) => { ping(data); wall.remove(); app.innerHTML = ${JSON.stringify(button('Figures'))} };
        </script>`,
      '/transitions': `<style>::view-transition-group(root) { animation-duration: 30s }</style><p id="out"></p>
        <button id="slow">Grid</button><button id="broken">List</button><button id="play">Play</button><script>
        slow.onclick = () => document.startViewTransition(() => { out.innerHTML = ${JSON.stringify(button('Zoom'))} });
        broken.onclick = () => { document.startViewTransition(() => { throw new Error('in the update') }) };
        play.onclick = () => {
          const source = new MediaSource();
          source.onsourceopen = () => { out.innerHTML = ${JSON.stringify(button('Mute'))} };
          document.body.appendChild(new Audio()).src = URL.createObjectURL(source);
        };
        </script>`,
    };
    const links = Object.keys(pages).map((path) => `<a href="${path}">${path}</a>`);
    const others = {
      '/part': { body: button('Details') },
      '/unrouted': 'Unrouted',
      '/passed-on': 'Passed on',
      '/module.js': script(''),
      '/crashes': { status: 500, body: '<h1>500</h1>' },
    };
    run = await crawl({ '/': links.join(' '), ...pages, ...others }, ['--allow-host', vendorUrl.host]);
  });

  test('lets a router that listens late take a link, and does not open its fragment as a page', () => {
    expect(run.app.pings()).toContain('details');
    const pages = run.result.exhaustivenessLedger.filter(({ role }) => role === 'page');
    expect(pages.map(({ address }) => new URL(address).pathname)).not.toContain('/part');
  });

  test('lets a router on the Navigation API take a link', () => {
    expect(run.app.pings()).toContain('intercepted');
  });

  test('opens the links that a router leaves alone', () => {
    expect(run.app.requests()).toEqual(expect.arrayContaining(['GET /unrouted', 'GET /passed-on']));
  });

  test('uses a control in the middle of a virtual grid, and of a list that scrolls sideways', () => {
    expect(run.app.pings()).toEqual(expect.arrayContaining(['cell-3', 'cell-4', 'cell-1']));
  });

  test('reads a virtual list with a scrollbar of its own, and enters a gap for one that has no offset', () => {
    expect(run.app.pings()).toContain('cell-5');
    const areas = run.result.exhaustivenessLedger.filter(({ role }) => role === 'wheel-scrolled area');
    expect(areas).toMatchObject([{ name: 'Rows', outcome: 'blind-spot' }]);
  });

  test("waits for a chain of imports, finds Svelte's handlers, and does not take the root for a control", () => {
    const found = run.result.exhaustivenessLedger.filter(
      ({ address, role }) => address.endsWith('/modules') && role === 'clickable',
    );
    expect(found).toMatchObject([{ name: 'Sow', outcome: 'exercised' }]);
    expect(run.app.pings()).toContain('sown');
  });

  test("leaves a router's announcement out of the records", () => {
    const lines = run.result.records.flatMap(({ items }) => items.map(({ text }) => text));
    expect(lines).toContain('Seeds');
    expect(lines).not.toContain('Announced');
  });

  test('records the status that an error page has as its heading', () => {
    const visits = run.result.records.flatMap(({ visits }) => visits);
    expect(visits.find(({ address }) => address.endsWith('/crashes')).steps[0].alerts).toEqual(['500']);
  });

  test('gives a word of the page to a field that only its placeholder calls a search', () => {
    expect(run.app.pings()).toContain('typed-Kale');
  });

  test('passes a framed wall by a button that the names rule allows', () => {
    expect(run.app.pings()).toEqual(expect.arrayContaining(['agreed', 'figures']));
    expect(run.app.pings()).not.toContain('paid');
  });

  test('uses what a view transition and a media source bring up', () => {
    expect(run.app.pings()).toEqual(expect.arrayContaining(['zoom', 'mute']));
  });

  test("reports the 5xx of a routed link's page, an error in the update of a view transition, and nothing else", () => {
    expect(run.problems.toSorted((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
      { kind: 'http-5xx', message: 'GET /crashes answered 500' },
      { message: expect.stringContaining('in the update'), places: [{ control: { name: 'List' } }] },
    ]);
  });
});

test('a run that stays behind a wall is incomplete, whatever its coverage', async () => {
  const run = await crawl(`${button('Figures')}<div style="position: fixed; inset: 0; background: #fff">
    ${button('Privacy') + button('Partners')}</div>`);
  expect(run.entry('Figures')).toMatchObject({ reason: 'obscured', detail: 'behind a wall' });
  expect(run.output).toContain('Incomplete');
  expect(run.output).toContain('1 control stayed behind a dialog');
});
