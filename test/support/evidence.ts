// Evidence as plain data, for the checks.

export const APP = 'https://app.test';

export const viewOf = (fields = {}) => ({
  url: `${APP}/`,
  content: '',
  errorTexts: [],
  placeholders: [],
  loadingIndicators: [],
  saysSessionExpired: false,
  language: 'en',
  hasControls: true,
  blank: false,
  loading: false,
  ...fields,
});

export function requestOf(path, fields = {}) {
  const url = new URL(path, APP).href;
  return { id: path, method: 'GET', url, firstUrl: url, type: 'Fetch', ...fields };
}

export const reportOf = (source, text, fields = {}) => ({
  source,
  text,
  frames: [{ url: `${APP}/app.js`, functionName: 'saveOrder', line: 3, column: 7 }],
  ...fields,
});

/** By default a click that did nothing. It passes through JSON, as stored evidence would. */
export function evidenceOf(fields = {}) {
  const lists = ['reports', 'refused', 'badImages', 'endless', 'givenUp', 'dismissed', 'leads', 'exchanges', 'typed'];
  const evidence = {
    ...Object.fromEntries(lists.map((name) => [name, []])),
    requests: fields.exchanges ?? [],
    ownErrors: [],
    hosts: { target: `${APP}/`, allowHosts: [], bundleHosts: [] },
    view: viewOf(),
    before: viewOf(),
    moved: false,
    ...fields,
  };
  return JSON.parse(JSON.stringify(evidence));
}

export const kindsOf = (signals) => signals.map(({ severity, kind }) => `${severity} ${kind}`);
