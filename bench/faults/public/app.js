const $ = (selector) => document.querySelector(selector);
const get = async (path) => (await fetch(`/api/${path}`)).json();

/** Like React, it draws nothing for a child that is `undefined`. */
function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child !== undefined));
  return element;
}

const button = (action, label, more) => h('button', { type: 'button', 'data-do': action, ...more }, label);
const field = (label, attributes) => h('label', {}, label, h('input', attributes));
const form = (action, label, ...fields) => h('form', { 'data-send': action }, fields, h('button', {}, label));
const row = (tag, cells) => h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));
const table = (headings, rows) => h('table', {}, row('th', headings), ...rows.map((cells) => row('td', cells)));
const lines = (...texts) => texts.map((text) => h('p', {}, text));
const panel = () => h('section', { id: 'panel' });
const fill = (...children) => $('#panel').replaceChildren(...children);

function tabs(action, labels) {
  const tab = ([value, label], at) => button(action, label, { role: 'tab', value, 'aria-selected': !at });
  return h('div', { role: 'tablist' }, Object.entries(labels).map(tab));
}

function openDialog(subject, ...children) {
  $('#subject').textContent = subject;
  $('dialog div').replaceChildren(...children);
  $('dialog').showModal();
}

async function post(path, body) {
  const response = await fetch(`/api/${path}`, { method: 'POST', body: JSON.stringify(body) }).catch(() => undefined);
  $('dialog').close();
  $('[role=status]').textContent = response?.ok ? 'Saved.' : 'Kept until you are online.';
}

const actions = {
  toggle(control) {
    control.nextElementSibling.hidden = !control.nextElementSibling.hidden;
    control.ariaExpanded = !control.nextElementSibling.hidden;
  },
  close: () => $('dialog').close(),
  theme() {
    localStorage.setItem('dark', document.body.classList.toggle('dark'));
  },
  async profile() {
    const { user } = await get('account');
    openDialog('Your profile', ...lines(`Signed in as ${user.name}`, user.role));
  },
  notices: async () => openDialog('Latest notice', ...lines((await get('account')).notice)),
  async takings({ value }) {
    const { hires, income, busiest } = await get(`takings?period=${value}`);
    fill(...lines(`${hires} hires`, `€${income.toFixed(2)} taken`), h('p', {}, 'Busiest station: ', busiest));
  },
  async bikes({ value: query }) {
    const { total, bikes } = await get(`bikes?${query}`);
    const from = Number(new URLSearchParams(query).get('from'));
    const cells = ({ id, model, station, rate }) => [
      model,
      station,
      `€${rate}`,
      button('bike', 'Details', { value: id }),
    ];
    fill(table(['Model', 'Station', 'An hour', 'More'], bikes.map(cells)), ...lines(`${total} bikes`));
    if (from) $('#panel').append(button('bikes', 'Previous page', { value: `from=${from - 3}` }));
    if (from + 3 < total) $('#panel').append(button('bikes', 'Next page', { value: `from=${from + 3}` }));
  },
  async bike({ value }) {
    const { model, type, mileage, serviced } = await get(`bike?id=${value}`);
    const facts = lines(type, `${mileage} km ridden`, `Serviced ${new Date(serviced).toDateString()}`);
    openDialog(model, ...facts, button('reserve', 'Hold for a rider', { value }));
  },
  reserve: ({ value }) => post('holds', { bike: value }),
  async riders({ q = '' }) {
    const riders = await get(`riders?q=${encodeURIComponent(q)}`);
    const cells = ({ name, email, plan, rides }) => [name, email, plan, rides];
    fill(riders.length ? table(['Name', 'Email', 'Plan', 'Rides'], riders.map(cells)) : 'Nobody has that name.');
  },
  newRider() {
    const fields = [field('Name', { name: 'name', required: '' }), field('Email', { name: 'email', type: 'email' })];
    openDialog('A new rider', form('saveRider', 'Save rider', ...fields));
  },
  saveRider: (fields) => post('riders', fields),
  async repairs({ value }) {
    const { repairs } = await get(`repairs?state=${value}`);
    fill(h('ul', {}, ...repairs.map(({ title, mechanic }) => h('li', {}, h('b', {}, title), ` with ${mechanic}`))));
  },
  newRepair: () => openDialog('A new repair', form('saveRepair', 'Save repair', field('Part', { name: 'part' }))),
  saveRepair: (fields) => post('repairs', fields),
  async depot() {
    const { title, phone, terms } = await get('depot');
    const hours = [
      field('Opens', { name: 'opens', type: 'time' }),
      field('Sundays', { name: 'sun', type: 'checkbox' }),
    ];
    fill(
      h('h2', {}, title),
      ...lines(`Call ${phone}`),
      h('details', {}, h('summary', {}, 'Terms of hire'), ...lines(terms)),
      form('saveHours', 'Save hours', ...hours),
    );
  },
  saveHours: (fields) => post('hours', fields),
};

const PAGES = {
  '/': ['takings', 'day', tabs('takings', { day: 'Day', week: 'Week', month: 'Month' })],
  '/bikes': [
    'bikes',
    '',
    button('toggle', 'Filter', { 'aria-expanded': false }),
    h(
      'div',
      { role: 'menu', 'aria-label': 'Types', hidden: '' },
      ['Town', 'Mountain', 'Cargo'].map((type) => button('bikes', type, { role: 'menuitem', value: `type=${type}` })),
    ),
  ],
  '/riders': ['riders', '', form('riders', 'Search', field('Rider', { name: 'q' })), button('newRider', 'Add a rider')],
  '/repairs': [
    'repairs',
    'open',
    tabs('repairs', { open: 'Waiting', done: 'Done' }),
    button('newRepair', 'Log a repair'),
  ],
  '/depot': ['depot', ''],
};

document.addEventListener('click', ({ target }) => {
  const control = target.closest('[data-do]');
  if (control?.role === 'tab') for (const tab of control.parentElement.children) tab.ariaSelected = tab === control;
  if (control?.role === 'menuitem') actions.toggle(control.parentElement.previousElementSibling);
  if (control) actions[control.dataset.do](control);
});

document.addEventListener('submit', (event) => {
  event.preventDefault();
  actions[event.target.dataset.send](Object.fromEntries(new FormData(event.target)));
});

const [load, value, ...controls] = PAGES[location.pathname];
$('#view').append(...controls, panel());
actions[load]({ value });
