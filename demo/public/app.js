const ZONES = { town: { days: 1 }, isles: { days: 4 } };

const show = (selector, text) => document.querySelector(selector).replaceChildren(text);

async function write(method, path, body) {
  const response = await fetch(path, { method, body }).catch(() => undefined);
  show('#status', response?.ok ? 'Done.' : 'You seem to be offline.');
}

const actions = {
  async showSales(chosen) {
    for (const tab of chosen.parentElement.children) tab.ariaSelected = tab === chosen;
    const response = await fetch(`/api/sales/${chosen.value}`);
    show('#sales', response.ok ? `${(await response.json()).plants} plants sold` : 'No figures');
  },
  async searchPlants(fields) {
    const response = await fetch(`/api/plants?${fields}`);
    show('#status', `Matching plants: ${(await response.json()).matches}`);
  },
  openDialog: () => document.querySelector('dialog').showModal(),
  closeDialog: () => document.querySelector('dialog').close(),
  estimate: ({ value }) => show('output', `Days on the road: ${ZONES[value].days}`),
  deletePlant: ({ value }) => write('DELETE', `/api${value}`),
  saveSettings: (fields) => write('POST', '/api/settings', fields),
};

for (const button of document.querySelectorAll('[data-action]')) {
  button.addEventListener('click', () => actions[button.dataset.action](button));
}

for (const form of document.forms) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    actions[form.dataset.submit](new URLSearchParams(new FormData(form)));
  });
}
