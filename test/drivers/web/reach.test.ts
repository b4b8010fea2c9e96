import { expect, it } from 'vitest';
import { crawl, runWithResult, serve } from '../../support/app.ts';
import { button, crawlCases, json, preactApp, script, times, word } from '../../support/cases.ts';

const toggle = (name, inside) =>
  `<button onclick="this.nextElementSibling.hidden = !this.nextElementSibling.hidden">${name}</button><div hidden>${inside}</div>`;
const WALL = 'position:fixed;inset:0;background:#fff;z-index:9';
const TALL = '<div style="height:3000px">Long read</div>';

crawlCases('revealed controls', {
  'five levels of toggles': {
    body: toggle(
      'A',
      button('One') + toggle('B', toggle('C', button('Three') + toggle('D', toggle('E', button('Five'))))),
    ),
    pings: ['one', 'three', 'five'],
  },
  'an exclusive accordion with like-named controls': {
    body: ['Ships', 'Ports', 'Crews']
      .map((name) => `<details name="g"><summary>${name}</summary>${button('Refresh', name)}</details>`)
      .join(''),
    pings: ['Ships', 'Ports', 'Crews'],
  },
  'tabs that redraw one panel with a like-named control': {
    body: `<div role="tablist">${['Day', 'Week', 'Year'].map((name) => `<button role="tab" onclick="pick(this)">${name}</button>`).join('')}</div>
      <div role="tabpanel" id="panel"></div>
      <script>function pick(tab) {
        for (const each of tab.parentNode.children) each.ariaSelected = each === tab;
        panel.innerHTML = '<button>Export</button>';
        panel.firstChild.onclick = () => ping(tab.textContent);
      } pick(document.querySelector('[role=tab]'))</script>`,
    pings: ['Day', 'Week', 'Year'],
  },
  'tabs without roles, whose hidden panes hold like-named controls': {
    body: `<div>${['North', 'South', 'East'].map((name, at) => `<button onclick="[...panes.children].forEach((pane, i) => pane.hidden = i !== ${at})">${name}</button>`).join('')}</div>
      <div id="panes"><div>${button('Export', 'north')}</div><div hidden>${button('Export', 'south')}</div><div hidden>${button('Export', 'east')}</div></div>`,
    pings: ['north', 'south', 'east'],
  },
  'preact tabs that reuse one button element': {
    body: preactApp(`function App() {
      const [tab, setTab] = useState('Inbox');
      return <div>{['Inbox', 'Drafts', 'Starred'].map((name) => <button onClick={() => setTab(name)}>{name}</button>)}
        <section><h2>{tab}</h2><button onClick={() => ping(tab)}>Refresh</button></section></div>;
    }`),
    pings: ['Inbox', 'Drafts', 'Starred'],
  },
  'a preact wizard with the same Next and Help on every step': {
    body: preactApp(`function App() {
      const steps = ['Basics', 'Colours', 'Sizes', 'Summary'];
      const [at, go] = useState(0);
      return <div><h2>{steps[at]}</h2><button onClick={() => ping(steps[at])}>Help</button>
        <button disabled={!at} onClick={() => go(at - 1)}>Back</button>
        <button disabled={at === 3} onClick={() => go(at + 1)}>Next</button></div>;
    }`),
    pings: ['Basics', 'Colours', 'Sizes', 'Summary'],
  },
  'a ten-step tour with one Next button': {
    body: `<p id="say">Step 1</p><button onclick="say.textContent = 'Step ' + ++at; if (at === 10) { this.hidden = true; end.hidden = false }">Next</button>
      <div id="end" hidden>${button('Finale')}</div><script>let at = 1</script>`,
    pings: ['finale'],
  },
  'a wizard whose one button has a name of its own': {
    body: `<p id="say">Stage 1</p><button onclick="say.textContent = 'Stage ' + ++at; if (at === 4) { this.hidden = true; end.hidden = false }">Save and continue</button>
      <div id="end" hidden>${button('Finale')}</div><script>let at = 1</script>`,
    pings: ['finale'],
  },
  'choices that remove each other for good': {
    body: `<div id="box">${['Red', 'Green', 'Blue'].map((name) => `<button onclick="pick('${name}')">${name}</button>`).join('')}</div>
      <script>function pick(name) { localStorage.pick = name; box.innerHTML = '<button>Preview</button>'; box.firstChild.onclick = () => ping(name) }
      if (localStorage.pick) pick(localStorage.pick)</script>`,
    pings: ['Red', 'Green', 'Blue'],
  },
  'a menu that closes on every click': {
    body: `<button id="opener" aria-haspopup="menu" onclick="event.stopPropagation(); list.hidden = !list.hidden">More</button>
      <div role="menu" id="list" hidden>${['Pin', 'Copy', 'Rename', 'Star'].map((name) => `<div role="menuitem" onclick="ping('${name}')">${name}</div>`).join('')}</div>
      <script>document.addEventListener('click', () => list.hidden = true)</script>`,
    pings: ['Pin', 'Copy', 'Rename', 'Star'],
  },
  'stacked modal dialogs and a popover': {
    body: `<button onclick="outer.showModal()">Settings</button>${button('Behind')}<button popovertarget="tip">Tip</button><div popover id="tip">${button('Popped')}</div>
      <dialog id="outer"><button onclick="outer.close()">Close</button><button onclick="inner.showModal()">Advanced</button>${button('Outer')}</dialog>
      <dialog id="inner">${button('Inner')}</dialog>`,
    pings: ['behind', 'popped', 'outer', 'inner'],
  },
  'a drawer that slides in': {
    body: `<button onclick="drawer.style.transform = 'none'">Filters</button>
      <aside id="drawer" style="position:fixed;top:0;right:0;width:200px;height:100%;transform:translateX(100%);transition:transform .4s">${button('Slid')}</aside>`,
    pings: ['slid'],
  },
  'a panel shown by :target, and one by :checked': {
    body: `<style>#more,.extra{display:none} #more:target,#on:checked~.extra{display:block}</style>
      <a href="#more">More</a><div id="more">${button('Targeted')}</div>
      <input type="checkbox" id="on" hidden><label for="on">Extras</label><div class="extra">${button('Checked')}</div>`,
    pings: ['targeted', 'checked'],
  },
  'a button that another enables': {
    body: `<button id="go" disabled onclick="ping('enabled')">Generate</button><label><input type="checkbox" onchange="go.disabled = !this.checked">Ready</label>`,
    pings: ['enabled'],
  },
  'a button that renames itself and then does something else': {
    body: `<button onclick="ping(this.textContent); this.textContent = this.textContent === 'Play' ? 'Pause' : 'Play'">Play</button>`,
    pings: ['Play', 'Pause'],
  },
});

crawlCases('hover menus and script-made controls', {
  'a two-level CSS hover menu': {
    body: `<style>li>ul{display:none} li:hover>ul{display:block}</style>
      <ul><li>Products<ul><li>${button('First')}</li><li>Older<ul><li>${button('Second')}</li></ul></li></ul></li></ul>`,
    pings: ['first', 'second'],
  },
  'a hover menu that fades in': {
    body: `<style>.m{width:120px}.m div{opacity:0;pointer-events:none;transition:opacity .2s}.m:hover div{opacity:1;pointer-events:auto}</style>
      <div class="m">Tools<div>${button('Faded')}</div></div>`,
    pings: ['faded'],
  },
  'a hover menu that is hidden while not hovered': {
    body: `<style>.m{width:120px}.m:not(:hover) div{display:none}</style><div class="m">Tools<div>${button('Negated')}</div></div>`,
    pings: ['negated'],
  },
  'a hover menu deep inside its group': {
    body: `<style>.hide{display:none}.group:hover .hide{display:block}</style>
      <div class="group" style="width:200px">Account<div><div class="hide">${button('Grouped')}</div></div></div>`,
    pings: ['grouped'],
  },
  'a script hover menu with a delay': {
    body: `<div style="width:150px" onmouseenter="wait = setTimeout(() => sub.hidden = false, 300)" onmouseleave="clearTimeout(wait); sub.hidden = true">Reports<div id="sub" hidden>${button('Daily')}${button('Yearly')}</div></div>`,
    pings: ['daily', 'yearly'],
  },
  'a plain button that opens a menu on hover': {
    body: `<button onmouseenter="sub.hidden = false">Share</button><div id="sub" hidden>${button('Embed')}</div>`,
    pings: ['embed'],
  },
  'a link that opens a menu on hover': {
    body: `<a href="/" onmouseenter="sub.hidden = false">Catalogue</a><div id="sub" hidden>${button('Lamps')}</div>`,
    pings: ['lamps'],
  },
  'a menu that opens on focus': {
    body: `<style>.f div{display:none}.f:focus-within div{display:block}</style><div class="f"><span tabindex="0">Language</span><div>${button('Welsh')}</div></div>`,
    pings: ['welsh'],
  },
  'listeners on plain elements': {
    body: `<div id="a">Card</div><span id="b">Chip</span><svg width="30" height="30"><circle id="c" cx="15" cy="15" r="14"/></svg><a id="d">Anchor</a>
      <script>a.addEventListener('click', () => ping('div')); b.addEventListener('pointerdown', () => ping('span'));
      c.addEventListener('click', () => ping('svg')); d.onclick = () => ping('anchor')</script>`,
    pings: ['div', 'span', 'svg', 'anchor'],
  },
  'a listener delegated to the document': {
    body: `<span data-do="pointer" style="cursor:pointer">Pointer</span> <span data-do="focusable" tabindex="0">Focusable</span> <a data-do="anchor">Anchor</a>
      <script>document.addEventListener('click', ({ target }) => target.dataset.do && ping(target.dataset.do))</script>`,
    pings: ['pointer', 'focusable', 'anchor'],
  },
  'a listener delegated to a box of tiles': {
    body: `<div onclick="event.target.dataset.do && ping(event.target.dataset.do)"><div data-do="sun">Sun</div><div data-do="moon">Moon</div><div data-do="star">Star</div></div>`,
    pings: ['sun', 'moon', 'star'],
  },
  'a clickable card with a button inside': {
    body: `<div onclick="ping('card')" style="width:300px;padding:20px">Harbour report <button onclick="event.stopPropagation(); ping('inner')">Pin</button></div>`,
    pings: ['card', 'inner'],
  },
  'labels of hidden inputs': {
    body: `<label><input type="checkbox" style="display:none" onchange="ping('none')">Dark</label>
      <input id="r" type="radio" style="position:absolute;left:-9999px" onchange="ping('offscreen')"><label for="r">Compact</label>
      <input id="s" type="checkbox" style="position:absolute;width:1px;height:1px;clip:rect(0,0,0,0)" onchange="ping('clipped')"><label for="s">Sound</label>
      <label style="position:relative"><input type="checkbox" style="position:absolute;opacity:0;z-index:-1" onchange="ping('clear')"><span>Wide layout</span></label>
      <label><input type="checkbox" style="position:absolute;opacity:0;pointer-events:none" onchange="ping('inert')">Grid</label>`,
    pings: ['none', 'offscreen', 'clipped', 'clear', 'inert'],
  },
  'an image map': {
    body: `<img alt="Plan" usemap="#m" width="80" height="80" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"><map name="m"><area alt="Cellar" href="/cellar" shape="rect" coords="0,0,80,80"></map>`,
    routes: { '/cellar': 'Cellar' },
    check: ({ requests }) => expect(requests).toContain('GET /cellar'),
  },
});

crawlCases('roots, frames, popups and late content', {
  'nested open shadow roots with a slot': {
    body: `<x-card>${button('Slotted')}</x-card><script>const outer = document.querySelector('x-card').attachShadow({ mode: 'open' });
      outer.innerHTML = '<slot></slot><p></p>'; outer.lastChild.attachShadow({ mode: 'open' }).innerHTML = \`${toggle('Open', button('Deep'))}\`</script>`,
    pings: ['slotted', 'deep'],
  },
  'a declarative shadow root': {
    body: `<div><template shadowrootmode="open">${toggle('Open', button('Declared'))}</template></div>`,
    pings: ['declared'],
  },
  'a shadow button whose text is slotted': {
    body: `<x-b onclick="ping('left')">Left</x-b><x-b onclick="ping('right')">Right</x-b>
      <script>for (const host of document.querySelectorAll('x-b')) host.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>'</script>`,
    pings: ['left', 'right'],
  },
  'nested frames below the fold, and a srcdoc frame': {
    body: `<iframe title="Doc" srcdoc="<button onclick=&quot;top.ping('srcdoc')&quot;>Inline</button>"></iframe>${TALL}<iframe title="Outer" width="500" height="400" src="/outer"></iframe>`,
    routes: {
      '/outer': '<iframe title="Inner" src="/inner"></iframe>',
      '/inner': toggle('Open', `<button onclick="top.ping('inner')">Inside</button>`),
    },
    pings: ['srcdoc', 'inner'],
  },
  'a frame that a click adds': {
    body: `<button onclick="slot.innerHTML = '<iframe title=Late src=/late-frame></iframe>'">Preview</button><div id="slot"></div>`,
    routes: { '/late-frame': `<button onclick="top.ping('framed')">Inside</button>` },
    pings: ['framed'],
  },
  'popups by script, by link and by a blank window': {
    body: `<button onclick="window.open('/popped')">Pop</button><a href="/blank" target="_blank">Tab</a>
      <button onclick="const w = window.open(); setTimeout(() => w.location = '/steered', 50)">Steer</button>`,
    routes: { '/popped': button('Popped'), '/blank': button('Blank'), '/steered': button('Steered') },
    check: ({ requests }) =>
      expect(['popped', 'blank', 'steered'].filter((name) => !requests.includes(`GET /ping/${name}`))).toEqual([]),
  },
  'content that loads on coming into view': {
    body: `${TALL}<div id="end" style="min-height:20px"></div><script>new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (isIntersecting && !end.firstChild) end.innerHTML = await (await fetch('/more')).json() }).observe(end)</script>`,
    routes: { '/more': json(button('Lazy')) },
    pings: ['lazy'],
  },
  'a scroll box that loads three batches': {
    body: `<div id="box" style="height:200px;overflow:auto"><div style="height:900px">Feed</div></div><script>const left = ['Ash', 'Elm', 'Oak'];
      box.addEventListener('scroll', () => { if (box.scrollTop + 220 < box.scrollHeight || !left.length) return;
        const name = left.shift(); box.insertAdjacentHTML('beforeend', '<div style="height:900px"><button onclick="ping(this.textContent)">' + name + '</button></div>') })</script>`,
    pings: ['Ash', 'Elm', 'Oak'],
  },
  'a chunk that a click imports from a slow server': {
    body: `<button onclick="import('/chart.js')">Chart</button><div id="slot"></div>`,
    routes: {
      '/chart.js': () => new Promise((done) => setTimeout(done, 300, script(`slot.innerHTML = \`${button('Zoom')}\``))),
    },
    pings: ['zoom'],
  },
  'handlers that arrive after the markup': {
    body: `<button id="b">Hydrated</button><script>setTimeout(() => import('/hydrate.js'), 700)</script>`,
    routes: { '/hydrate.js': script(`b.onclick = () => ping('hydrated')`) },
    pings: ['hydrated'],
  },
  'a control that appears after a request and a timer': {
    body: `<button onclick="fetch('/slow').then(() => setTimeout(() => late.hidden = false, 900))">Load</button><div id="late" hidden>${button('Late')}</div>`,
    routes: { '/slow': () => new Promise((done) => setTimeout(done, 300, json({}))) },
    pings: ['late'],
  },
  'a consent wall that remembers': {
    body: `${button('Under')}<div id="wall" style="${WALL}">Cookies?<button onclick="ping('accept'); done()">Accept all</button><button onclick="ping('none'); done()">Reject all</button></div>
      <script>function done() { document.cookie = 'consent=1'; wall.remove() } if (document.cookie.includes('consent')) wall.remove()</script>`,
    pings: ['under', 'accept', 'none'],
  },
  'two walls in a row': {
    body: `${toggle('Open', button('Under'))}<div style="${WALL}"><button onclick="this.parentNode.remove()">Maybe later</button></div>
      <div style="${WALL}"><button onclick="this.parentNode.remove()">Enter site</button></div>`,
    pings: ['under'],
  },
  'a wall that opens only after a box is ticked': {
    body: `${button('Under')}<div id="wall" style="${WALL}"><label><input type="checkbox" onchange="enter.disabled = !this.checked">I am an adult</label><button id="enter" disabled onclick="wall.remove()">Enter</button></div>`,
    pings: ['under'],
  },
  'a control that the page moves between press and release': {
    // A change through the style sheet stands for a clock or a late image, as no script is seen to react.
    body: `<style></style>${button('Shifted')}<script>
      addEventListener('pointerdown', () => document.styleSheets[0].insertRule('h1 { height: 200px }'), { once: true })</script>`,
    pings: ['shifted'],
  },
  'a banner over the only control, and a sticky header': {
    body: `<div style="position:fixed;top:0;left:0;right:0;height:60px;background:#eee">Title</div>${TALL}${button('Bottom')}
      <div style="position:fixed;bottom:0;left:0;right:0;height:150px;background:#eee"><button onclick="this.parentNode.remove()">Understood</button></div>`,
    pings: ['bottom'],
  },
  'a control far to the side in a scroll box': {
    body: `<div style="width:300px;overflow-x:auto"><div style="width:3000px;text-align:right">${button('Far')}</div></div>`,
    pings: ['far'],
  },
  'a control that needs the clipboard': {
    body: `<button onclick="navigator.clipboard.writeText('x').then(() => ping('copied'))">Copy</button>`,
    pings: ['copied'],
  },
});

it('follows the routes of a preact app that the server does not know', async () => {
  const { app, problems } = await crawl(
    preactApp(`function App() {
      const [path, setPath] = useState(location.pathname);
      useEffect(() => addEventListener('popstate', () => setPath(location.pathname)), []);
      const go = (to) => (event) => { event.preventDefault(); history.pushState(0, '', to); setPath(to) };
      return <main><button onClick={() => ping('at' + path)}>Refresh</button>
        {path === '/' && <p><a href="/fleet" onClick={go('/fleet')}>Fleet</a><button onClick={go('/crew')}>Crew</button></p>}
        {path === '/fleet' && <a href="/fleet/map" onClick={go('/fleet/map')}>Map</a>}</main>;
    }`),
  );
  expect(app.pings()).toEqual(['at/', 'at/crew', 'at/fleet', 'at/fleet/map']);
  expect(problems).toEqual([]);
});

it.each(['#/', '#!/', '#'])('follows hash routes that begin with %s', async (prefix) => {
  const { app } =
    await crawl(`<a href="${prefix}tides">Tides</a> <a href="${prefix}winds">Winds</a><main id="view"></main>
    <script>(onhashchange = () => { const name = location.hash.replace(/\\W/g, '') || 'home';
      view.innerHTML = '<button>Refresh</button>'; view.firstChild.onclick = () => ping(name) })()</script>`);
  expect(app.pings()).toEqual(['home', 'tides', 'winds']);
});

it('follows redirects, refreshes and navigation by script', async () => {
  const { app } = await crawl({
    '/': `<a href="/old">Old</a><a href="/meta">Meta</a><button onclick="setTimeout(() => location = '/timed', 400)">Go</button>${button('Stayed')}`,
    '/old': { status: 302, headers: { location: '/new' } },
    '/meta': '<meta http-equiv="refresh" content="0;url=/refreshed">',
    '*': ({ url }) => button('Look', url.pathname.slice(1)),
  });
  expect(app.pings()).toEqual(['new', 'refreshed', 'stayed', 'timed']);
});

it('clicks the links of a sidebar with no role once, but not its buttons or its links to records', async () => {
  const links = ['orders', 'stock', 'teams', 'plans', 'users/17'].map((name) => `<a href="/${name}">${name}</a> `);
  const router = `<script>addEventListener('click', (event) => {
    if (!event.target.href) return;
    event.preventDefault();
    ping(event.target.text.split('/')[0] + location.pathname);
  })</script>`;
  const { app } = await crawl({
    '*': ({ url }) =>
      `<div class="app-sidebar">${links.join('')}${button('Print', `print${url.pathname}`)}</div>
      <a href="/other" download>Other</a>${router}`,
  });
  expect(app.pings().filter((ping) => ping.endsWith('/other'))).toEqual(['print/other', 'users/other']);
  expect(app.pings()).toEqual(expect.arrayContaining(['orders/', 'stock/', 'teams/', 'plans/', 'users/']));
});

it('uses a shared header once, and like-named controls on every page', async () => {
  const names = [0, 1, 2, 3, 4, 5].map(word);
  const header = `<header>${button('Theme')}<nav>${names.map((name) => `<a href="/${name}">${name}</a> `).join('')}</nav></header>`;
  const { app } = await crawl({
    '*': ({ url }) =>
      `${header}<main>${button('Theme', `main${url.pathname}`)}</main><footer>${button('Top')}</footer>`,
  });
  const count = (name) => app.requests().filter((request) => request === `GET /ping/${name}`).length;
  expect([count('theme'), count('top')]).toEqual([1, 1]);
  expect(app.pings().filter((ping) => ping.startsWith('main'))).toEqual(['', ...names].map((name) => `main/${name}`));
});

it('keeps apart like-named controls in sections, and in the headers of different pages', async () => {
  const { app } = await crawl({
    '/': `<a href="/boats">Boats</a><a href="/docks">Docks</a>${times(5, (n) => `<section><h2>${word(n)}</h2>${button('Edit', word(n))}</section>`)}`,
    '*': ({ url }) => `<main><header>${button('Export', url.pathname.slice(1))}</header><p>${url.pathname}</p></main>`,
  });
  expect(app.pings()).toEqual([1, 2, 3, 4, 5].map(word).concat('boats', 'docks').sort());
});

it('lists what it cannot see into as blind spots', async () => {
  const foreign = await serve({ '/': button('Foreign') });
  const app = await serve({
    '/': `<canvas width="200" height="100"></canvas><iframe title="Other" src="${foreign.url}"></iframe><div id="host"></div>
      
      <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button>Shut</button>'</script>`,
  });
  const { result } = await runWithResult(['check', app.url, '--allow-host', new URL(foreign.url).host]);
  const blind = result.exhaustivenessLedger.filter(({ outcome }) => outcome === 'blind-spot');
  expect(result.exhaustive).toBe(false);
  expect(blind.map(({ role }) => role).sort()).toEqual(['canvas', 'closed shadow root', 'frame']);
});
