// Routers, virtual lists, framed consent walls, view transitions and media sources.
import { beforeAll, describe, expect, test } from 'vitest';
import { crawl, serve } from '../../support/app.ts';
import { button } from '../../support/cases.ts';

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
      '/grid': virtualGrid(3, 3, '1 1'),
      '/nested-grid': virtualGrid(4, 3, '2 1', true),
      '/strip': virtualGrid(1, 4, '0 2'),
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
    const others = { '/part': { body: button('Details') }, '/unrouted': 'Unrouted', '/passed-on': 'Passed on' };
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

  test('passes a framed wall by a button that the names rule allows', () => {
    expect(run.app.pings()).toEqual(expect.arrayContaining(['agreed', 'figures']));
    expect(run.app.pings()).not.toContain('paid');
  });

  test('uses what a view transition and a media source bring up', () => {
    expect(run.app.pings()).toEqual(expect.arrayContaining(['zoom', 'mute']));
  });

  test('reports an error in the update of a view transition, and nothing else', () => {
    expect(run.problems).toMatchObject([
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
