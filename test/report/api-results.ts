import { ledgerEntry } from '../../src/model/ledger.ts';
import { markedAs } from '../../src/model/merged-targets.ts';
import { routeTo } from '../../src/model/step.ts';
import { baselineWith, busyResult, result } from './results.ts';

const BASE = 'http://api.test/v1';

/** `name` is such as `GET /pets`. */
export function addressOf(name) {
  const [method, ...path] = name.split(' ');
  return `${BASE}${path.join(' ')}#${method}`;
}

export function operation(name, reason = 'opened', detail?) {
  return ledgerEntry({ id: name, address: addressOf(name), role: 'page', name: '' }, { reason, detail });
}

/** `statuses` has each request's status by its label. */
export function visit(name, tag, statuses) {
  const calls = Object.entries(statuses).map(([label, status]) => ({ label, status }));
  return { address: addressOf(name), steps: [{ operation: { key: name, tag, calls } }] };
}

/** A finding or a change of some operations. */
export function at(names, fields) {
  return {
    severity: 'fail',
    status: 'new',
    steps: routeTo(addressOf(names[0])),
    places: names.map((name) => ({ unit: name, address: addressOf(name) })),
    source: null,
    replay: '',
    ...fields,
  };
}

export function apiResult(overrides = {}) {
  const check = { id: 'values', address: addressOf('GET /pets'), role: 'check', name: 'parameter values' };
  return result({
    target: { kind: 'api', address: `${BASE}/`, spec: 'Pet shop (openapi.yaml)' },
    baseline: baselineWith({ compared: 6, recorded: 6 }),
    counts: { pages: 3, states: 3, actions: 3 },
    exhaustivenessLedger: [
      operation('GET /health'),
      operation('GET /pets'),
      ledgerEntry({ ...check, parent: 'GET /pets' }, { reason: 'sampled', detail: '40 of 52' }),
      operation('GET /pets/{id}'),
      operation('DELETE /pets/{id}', 'write', 'DELETE'),
      operation('GET /pets/{id}/photos', 'capped'),
      operation('GET /admin/users', 'login-required', 'answered 401'),
    ],
    findings: [
      at(['GET /pets'], {
        kind: 'http-5xx',
        signature: 'f1',
        message: 'GET /pets with page=2 answered 500',
        confirmation: 'confirmed',
        replay: `curl -i -g '${BASE}/pets?page=2'`,
      }),
      at(['GET /pets', 'GET /pets/{id}'], {
        kind: 'field-removed',
        signature: 'f2',
        message: 'The schema Pet no longer has "age"',
        source: { path: 'openapi.yaml', line: 40 },
        expected: { type: 'operation' },
      }),
    ],
    baselineOnly: [
      at(['GET /toys'], { kind: 'http-5xx', signature: 'f3', message: 'GET /toys answered 500', status: 'gone' }),
    ],
    changes: [
      at(['GET /pets/{id}'], {
        kind: 'spec-addition',
        signature: 'c1',
        message: 'The schema Pet now has "colour"',
        source: { path: 'openapi.yaml', line: 44 },
        before: [],
        after: ['colour'],
      }),
    ],
    extra: { leftBehind: [{ record: '/v1/pets/17', why: 'DELETE answered 409' }] },
    records: [
      {
        contract: { kind: 'graphql', sdl: 'text-of-the-contract' },
        visits: [
          visit('GET /health', undefined, { '': 200 }),
          visit('GET /pets', 'Pets', { '': 200, 'with page=2': 500, 'with sort=name': 200 }),
          visit('GET /pets/{id}', 'Pets', { '': 200, 'without credentials': 401 }),
          visit('DELETE /pets/{id}', 'Pets', {}),
          visit('GET /admin/users', 'Staff', { '': 401 }),
        ],
      },
    ],
    ...overrides,
  });
}

/** A merge of an API and a web app. */
export function mixedResult() {
  const parts = Object.entries({ api: apiResult(), web: busyResult({ baseline: baselineWith(), changes: [] }) });
  const contents = parts.map(([name, part]) => markedAs(name, part));
  const lists = Object.keys(contents[0]).map((list) => [list, contents.flatMap((each) => each[list] ?? [])]);
  const targets = parts.map(([name, { target, baseline, durationMs, exitCode, coverage, counts }]) => {
    return { name, target, baseline, durationMs, exitCode, coverage, counts };
  });
  return apiResult({ ...Object.fromEntries(lists), targets });
}
