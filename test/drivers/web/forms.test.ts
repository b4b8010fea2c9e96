import { expect } from 'vitest';
import { button, crawlCases, json, preactApp } from '../../support/cases.ts';

/** The browser fires submit only when every constraint holds. */
const accepts = (fields) => ({
  body: `<form onsubmit="event.preventDefault(); ping('valid')">${fields}<button>Look up</button></form>`,
  pings: ['valid'],
});
const field = (attributes, name = 'Value') => `<label>${name}<input required ${attributes}></label>`;

crawlCases('valid values', {
  'every type of input': accepts(
    ['text', 'email', 'url', 'tel', 'number', 'search', 'date', 'time', 'month', 'week', 'datetime-local']
      .map((type) => field(`type="${type}"`, type))
      .join(''),
  ),
  'bounds and steps': accepts(
    field('type="number" min="17" max="40" step="5"', 'Seats') +
      field('type="number" max="-3"', 'Depth') +
      field('type="number" min="0.1" max="0.5" step="0.1"', 'Share') +
      field('type="date" max="2001-02-03"', 'Born') +
      field('type="time" min="13:00" max="14:00"', 'Slot'),
  ),
  lengths: accepts(
    `${field('minlength="20"', 'Long')}${field('maxlength="2"', 'Short')}${field('type="email" maxlength="10"', 'Mail')}<textarea aria-label="Story" required minlength="80"></textarea>`,
  ),
  patterns: accepts(
    field('pattern="[A-Z]{3}-\\d{4}"', 'Code') +
      field('type="email" pattern=".+@harbour\\.test"', 'Work mail') +
      field('pattern="(north|south)"', 'Side'),
  ),
  'a pattern with a least length': accepts(field('pattern="[A-Z]+" minlength="8"')),
  'a pattern with lookaheads': accepts(field('pattern="(?=.*\\d)(?=.*[a-z])(?=.*[A-Z]).{8,}"', 'Phrase')),
  'a pattern with Unicode classes': accepts(field('pattern="\\p{Lu}\\p{Ll}+"')),
  'a required select, radio group and checkbox': accepts(
    `<select aria-label="Size" required><option value="">Choose</option><option>Small</option></select>${field('type="radio" name="r"', 'Sea')}${field('type="radio" name="r"', 'Air')}${field('type="checkbox"', 'Terms')}`,
  ),
  'a first value that is not valid': accepts(field('type="number" min="5" value="0"')),
  'a field that a choice brings up': accepts(
    `<select aria-label="Kind" required onchange="extra.hidden = extra.disabled = false"><option value="">Choose</option><option>Firm</option></select>
      <fieldset id="extra" hidden disabled>${field('', 'Firm name')}</fieldset>`,
  ),
  'two fields that must match': accepts(
    field('type="email" id="one"', 'Email') +
      field(
        `type="email" oninput="this.setCustomValidity(this.value === one.value ? '' : 'No match')"`,
        'Repeat email',
      ),
  ),
  'a reset button before the submit button': accepts(`${field('')}<button type="reset">Start over</button>`),
});

crawlCases('using forms', {
  'a GET form leads to its results': {
    body: `<form action="/results">${field('name="q"')}<button>Search</button></form>`,
    routes: { '/results': ({ url }) => (url.searchParams.get('q') ? button('Sort') : 'Nothing') },
    check: ({ requests }) => expect(requests).toContain('GET /ping/sort'),
  },
  'a form with no button is sent by Enter': {
    body: `<form onsubmit="event.preventDefault(); ping('entered')">${field('type="number"', 'Page')}</form>`,
    pings: ['entered'],
  },
  'each submit button is used, also one outside its form': {
    body: `<form id="f" onsubmit="event.preventDefault(); ping(event.submitter.value); this.reset()">${field('')}<button value="list">List</button><button value="map">Map</button></form>
      <p><button form="f" value="outside">Chart</button></p>`,
    pings: ['list', 'map', 'outside'],
  },
  'a POST form is blocked and is no problem': {
    body: `<form method="post" action="/notes">${field('name="note"')}<button>Add</button></form>${button('After')}`,
    pings: ['after'],
    check: ({ requests, ledger }) => {
      expect(requests).not.toContain('POST /notes');
      expect(ledger.find(({ name }) => name === 'Add').outcome).toBe('blocked');
    },
  },
  'every option of a select, and what one reveals': {
    body: `<select aria-label="View" onchange="ping(this.value); more.hidden = this.value !== 'map'"><option disabled selected>Pick</option><option>list</option><optgroup label="Other"><option>map</option><option>grid</option><option disabled>globe</option></optgroup></select>
      <div id="more" hidden>${button('Zoom')}</div>`,
    pings: ['list', 'map', 'grid', 'zoom'],
  },
  'a select that fills another': {
    body: `<select aria-label="Land" onchange="town.innerHTML = '<option></option><option>' + this.value + 'ton</option>'"><option></option><option>Nor</option><option>Sut</option></select>
      <select aria-label="Town" id="town" onchange="ping(this.value)"></select>`,
    pings: ['Norton', 'Sutton'],
  },
  'debounced suggestions': {
    body: `<input role="combobox" aria-label="Port" oninput="clearTimeout(window.wait); wait = setTimeout(suggest, 400)" onblur="results.innerHTML = ''"><ul role="listbox" aria-label="Ports" id="results"></ul>
      <script>async function suggest() { results.innerHTML = (await (await fetch('/ports')).json()).map((name) => '<li role="option" onmousedown="ping(this.textContent)">' + name + '</li>').join('') }</script>`,
    routes: { '/ports': json(['Oslo', 'Cork']) },
    pings: ['Oslo', 'Cork'],
  },
  'a slider, an editable box and a field that acts on blur': {
    body: `<input type="range" aria-label="Zoom" oninput="ping('range')"><div contenteditable aria-label="Notes" style="min-height:30px" oninput="ping('edited')"></div><input aria-label="Title" onblur="this.value && ping('left')">`,
    pings: ['range', 'edited', 'left'],
  },
  'a preact form whose button waits for valid fields': {
    body: preactApp(`function App() {
      const [mail, setMail] = useState(''); const [age, setAge] = useState(''); const [done, setDone] = useState(false);
      return done ? <button onClick={() => ping('quote')}>Show quote</button> : <div>
        <input aria-label="Email" value={mail} onInput={(event) => setMail(event.target.value)} />
        <input aria-label="Age" type="number" min="18" value={age} onInput={(event) => setAge(event.target.value)} />
        <button disabled={!/.+@.+\\..+/.test(mail) || age < 18} onClick={() => setDone(true)}>Calculate</button></div>;
    }`),
    pings: ['quote'],
  },
  'a preact wizard with a required field on each step': {
    body: preactApp(`function App() {
      const steps = ['Name', 'Street', 'Town']; const [at, go] = useState(0);
      return at === 3 ? <button onClick={() => ping('summary')}>Print</button> :
        <form onSubmit={(event) => { event.preventDefault(); go(at + 1) }}><input key={at} aria-label={steps[at]} required /><button>Next</button></form>;
    }`),
    pings: ['summary'],
  },
  'a form in a dialog, in a shadow root': {
    body: `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = \`<button onclick="this.nextSibling.showModal()">Filter</button><dialog><form method="dialog" onsubmit="ping('applied')">${field('type="email"')}<button>Show</button></form></dialog>\`</script>`,
    pings: ['applied'],
  },
  'a filter does not hide the list from the crawl': {
    body: `<input type="search" aria-label="Filter" oninput="results.hidden = !!this.value; none.hidden = !this.value"><div id="results">${button('Kept')}</div><div id="none" hidden>${button('Widen')}</div>`,
    pings: ['kept', 'widen'],
  },
});
