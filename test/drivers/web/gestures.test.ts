import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { crawl, runWithResult } from '../../support/app.ts';
import { crawlCases, times, word } from '../../support/cases.ts';

const box = (text, attributes, style = '') =>
  `<div style="width: 200px; padding: 20px; margin: 10px; ${style}" ${attributes}>${text}</div>`;
const zone = (text, name, attributes = '') =>
  box(text, `ondragover="event.preventDefault()" ondrop="event.preventDefault(); ping('${name}')" ${attributes}`);
const card = (text) => box(text, `draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')"`);
const REPORT = `<script>const report = ([file]) => ping([file.name, file.size, file.type.replace('/', '-')].join('_'))</script>`;
const picker = (accept, attributes = 'aria-label="File"', handler = 'report(this.files)') =>
  `<input type="file" accept="${accept}" ${attributes} onchange="${handler}">`;
const FOLLOWS_POINTER = `<script>
  let isHeld = false;
  load.onpointerdown = () => { isHeld = true; window.onPickUp?.() };
  onpointerup = ({ x, y }) => { if (isHeld) ping('on-' + document.elementFromPoint(x, y).id); isHeld = false };
</script>`;

function reactApp(jsx) {
  const contents = `import { createRoot } from 'react-dom/client'; createRoot(document.getElementById('root')).render(${jsx})`;
  const stdin = { contents, loader: 'jsx', resolveDir: import.meta.dirname };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, write: false, jsx: 'automatic' });
  return `<div id="root"></div><script>${outputFiles[0].text}</script>`;
}

crawlCases('files', {
  'an input gets 1 KB of a type that it accepts': {
    body:
      REPORT +
      ['.pdf', 'text/csv', '.JSON, .yaml', '.docx'].map((accept) => picker(accept, `aria-label="${accept}"`)).join(''),
    pings: ['comber.pdf_1024_application-pdf', 'comber.csv_1024_text-csv', 'comber.json_1024_application-json'],
  },
  'the pictures can be drawn, and the JSON read': {
    body:
      ['image/*', '.jpeg', '.webp']
        .map((accept) =>
          picker(
            accept,
            `aria-label="${accept}"`,
            'createImageBitmap(this.files[0]).then(() => ping(this.files[0].name))',
          ),
        )
        .join('') + picker('.json', undefined, 'this.files[0].text().then(JSON.parse).then(({ name }) => ping(name))'),
    pings: ['comber.png', 'comber.jpeg', 'comber.webp', 'comber'],
  },
  'a slow read or decoding is waited for': {
    body: `<button onclick="new Blob([new Uint8Array(4e7)]).arrayBuffer().then((bytes) => Object.assign(new FileReader(), { onload: decode }).readAsArrayBuffer(new Blob([bytes])))">Import</button>
      <script>decode = () => createImageBitmap(new ImageData(2000, 2000), { resizeWidth: 50 }).then(() => ping('read'))</script>`,
    pings: ['read'],
  },
  'behind a label, behind a button, and in no document': {
    body: `${REPORT}<label>Photo${picker('.png', 'hidden')}</label>
      ${picker('.txt', 'hidden id="notes"')}<button onclick="notes.click()">Notes</button>
      <button onclick="Object.assign(document.createElement('input'), { type: 'file', accept: '.pdf', onchange() { report(this.files) } }).click()">Paper</button>`,
    pings: ['comber.png_1024_image-png', 'comber.txt_1024_text-plain', 'comber.pdf_1024_application-pdf'],
  },
  'a drop zone gets a real file': {
    body:
      REPORT +
      box(
        'Drop files here',
        `ondragover="event.preventDefault()" ondrop="event.preventDefault(); event.dataTransfer.items[0].webkitGetAsEntry().file((file) => report([file]))"`,
      ),
    pings: ['comber.png_1024_image-png'],
  },
  'the upload is blocked like any write': {
    body: `${picker('', undefined, "fetch('/store', { method: 'PUT', body: this.files[0] })")}
      <form method="post" action="/store" enctype="multipart/form-data"><input type="file" name="scan" aria-label="Scan" required><button>Go</button></form>`,
    check: ({ requests, ledger }) => {
      expect(requests.filter((request) => request.includes('/store'))).toEqual([]);
      const blocked = ledger.filter(({ reason }) => reason === 'request-blocked');
      expect(blocked.map(({ detail }) => detail).sort()).toEqual(['POST /store', 'PUT /store']);
    },
  },
});

crawlCases('drags, keys and other clicks', {
  'a card is dropped on a column, and on no bin': {
    body: card('Tulips') + zone('Done', 'done') + zone('Trash', 'trash') + zone('', 'bin', 'id="recycle"'),
    pings: ['done'],
    check: ({ ledger }) => expect(ledger.filter(({ reason }) => reason === 'unsafe-name')).toHaveLength(2),
  },
  'nor on a card that lies in the bin': {
    body: `${card('Tulips')}<section><h2>Trash</h2>${zone('Roses', 'roses')}</section>`,
    pings: [],
  },
  'a drag that follows the pointer': {
    body: box('Tulips', 'id="load"', 'cursor: grab') + box('Done', 'id="done" class="dropzone"') + FOLLOWS_POINTER,
    check: ({ sent }) => expect(sent).toContain('on-done'),
  },
  'a bin that appears under the pointer gets nothing': {
    body: `${box('Tulips', 'id="load"', 'cursor: grab')}${box('Done', 'id="done" class="dropzone"')}${FOLLOWS_POINTER}
      <script>onPickUp = () => { done.style.position = 'relative'; done.insertAdjacentHTML('beforeend', '<div id="late" style="position: absolute; inset: 0">Delete</div>') }</script>`,
    pings: ['on-load'],
  },
  'arrows on a slider and a list': {
    body: `${box('', `role="slider" aria-label="Volume" tabindex="0" aria-valuenow="1" onkeydown="ping('slider-' + event.key)"`)}
      <ul role="listbox" aria-label="Fruit" tabindex="0" onkeydown="ping('list-' + event.key)"><li role="option">Fig</li><li role="option">Pear</li></ul>`,
    pings: ['slider-ArrowRight', 'list-ArrowDown', 'list-Enter'],
  },
  'no key may choose a forbidden item': {
    body: `<div role="tablist" onkeydown="ping('tabs-' + event.key)"><b role="tab" tabindex="0">Profile</b> <b role="tab" tabindex="-1">Delete account</b></div>
      <div role="menu" tabindex="0" onkeydown="ping('menu-' + event.key)"><p role="menuitem">Open</p><p role="menuitem">Remove</p></div>
      ${box('Sign out', `tabindex="0" onkeydown="ping('out')"`)}`,
    pings: ['menu-ArrowDown'],
  },
  'Enter and Space where only keys are heard': {
    body:
      box('Keys', `tabindex="0" onkeydown="ping(event.code)"`) +
      box('Both', `tabindex="0" onclick="ping('click')" onkeydown="ping('needless')"`),
    pings: ['Enter', 'Space', 'click'],
  },
  'a right click opens a menu, which is explored': {
    body: `${box('Report', 'oncontextmenu="menu.hidden = false; return false"')}${box('Title', `ondblclick="ping('double')"`)}
      ${box('Delete', `ondblclick="ping('no')" oncontextmenu="ping('no')"`)}
      <div id="menu" hidden><button onclick="ping('rename')">Rename</button><button onclick="ping('no')">Remove</button></div>`,
    pings: ['double', 'rename'],
  },
  'the second click stays off what the first turned into': {
    body: `<button ondblclick="ping('no')" onclick="if (event.detail > 1) ping('no'); if (window.seen) this.textContent = 'Delete'; seen = true">Arm</button>`,
    pings: [],
  },
  "React's handlers count, and its root does not": {
    body: reactApp(`<><p onDoubleClick={() => ping('double')}>Title</p><p onContextMenu={() => ping('right')}>File</p>
      <p tabIndex={0} onKeyDown={({ code }) => ping(code)}>Keys</p><p>Plain</p></>`),
    pings: ['double', 'right', 'Enter', 'Space'],
    check: ({ ledger }) => expect(ledger.filter(({ role }) => role === 'area')).toHaveLength(4),
  },
  'the rows of a long list are sampled': {
    body: `<ul ondblclick="ping(event.target.textContent)">${times(30, (row) => `<li>${word(row)}</li>`)}</ul>`,
    check: ({ sent }) => expect(sent).toHaveLength(3),
  },
});

test('an allowed upload arrives, and a plan repeats every gesture', async () => {
  const upload = picker('.csv', undefined, "fetch('/store', { method: 'PUT', body: this.files[0] })");
  const others = box(
    'Title',
    `tabindex="0" ondblclick="ping('double')" oncontextmenu="ping('right')" onkeyup="ping('key')"`,
  );
  const allow = ['--allow-request', 'PUT /store'];
  const { app, out } = await crawl(
    { '/': upload + card('Tulips') + zone('Later', 'drop') + others, '/store': {} },
    allow,
  );
  app.received.length = 0;
  const { result } = await runWithResult(['replay', join(out, 'plan.json'), ...allow]);
  expect(result.missing).toEqual([]);
  expect(app.pings()).toEqual(['double', 'drop', 'key', 'right']);
  expect(app.received.find(({ method }) => method === 'PUT').body).toMatch(/^name,email,note\n[^\n]{1007}\n$/);
});
