// The comparison as a function of records.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packRecords, unpackRecords } from '../../../src/model/stored-records.ts';
import { RecordComparison } from '../../../src/verdict/behaviour/compare-records.ts';
import { noteOnConditions } from '../../../src/verdict/behaviour/conditions.ts';
import { confirmDifferences } from '../../../src/verdict/behaviour/confirm-differences.ts';
import { changesOf, regressionsOf } from '../../../src/verdict/behaviour/fold-differences.ts';
import { Normaliser } from '../../../src/verdict/behaviour/normaliser.ts';

const CONDITIONS = { browser: '150', viewport: '1280x800', isSignedIn: false, allowsWrites: false };
const text = (line, list) => ({ text: line, list });
const button = (name, more) => ({ role: 'button', text: name, ...more });
const rows = (...names) => names.map((name) => text(name, 'Plants'));
const click = (name, effects = {}) => ({
  action: { type: 'click', control: { key: name, role: 'button', name } },
  unit: name,
  ...effects,
});
const post = (fields, more) => ({ method: 'POST', path: '/api/save', fields, ...more });
const MEASURES = { isStyled: true, rules: { '/a.css': 40 }, scripts: { '/a.js': 200 }, serverMs: 20, overflow: 0 };

/** `pages` gives the steps of each path. */
function recordsAt(host, pages, conditions) {
  const visits = Object.entries(pages).map(([path, [opening, ...steps]], index) => ({
    id: `${host} ${index}`,
    follows: `base ${index}`,
    route: [{ type: 'navigate', url: `http://${host}${path}` }],
    address: `http://${host}${path}`,
    branch: '',
    steps: [{ unit: path, ...opening }, ...steps.map((step, at) => ({ ...step, follows: at + 1 }))],
  }));
  return { conditions: { ...CONDITIONS, ...conditions }, visits };
}

function comparisonOf(base, preview, conditions) {
  const [before, after] = [base, preview].map((pages) => (Array.isArray(pages) ? { '/': pages } : pages));
  const normaliser = new Normaliser(['http://base/', 'http://preview/'], []);
  return new RecordComparison(recordsAt('base', before), recordsAt('preview', after, conditions), normaliser);
}

function told(differences) {
  return [
    ...regressionsOf(differences).map(({ kind, message }) => `FAIL ${kind}: ${message}`),
    ...differences.filter(({ raises }) => raises).map(({ kind }) => `RAISED ${kind}`),
    ...changesOf(differences).map(({ kind, message }) => `${kind}: ${message}`),
  ];
}
const compare = (...sides) => told(comparisonOf(...sides).candidates);
const kinds = (...sides) => compare(...sides).map((line) => line.split(':')[0]);

describe('a control', () => {
  const menu = { added: [button('Rye'), button('Spelt')] };

  test('that does nothing is a regression, and what lay behind it is not told again', () => {
    const base = [{}, click('Breads', menu), click('Rye', { added: [text('Rye it is')] })];
    expect(compare(base, [{}, click('Breads'), click('Rye', { problem: 'missing' })])).toEqual([
      'FAIL dead-control: button "Breads" on /: showed button "Rye" and button "Spelt", now does nothing',
    ]);
  });

  test('that has stopped after a dead one is still told', () => {
    const base = [{}, click('Breads', menu), click('Rye'), click('Save', { requests: [post([])] })];
    const preview = [{}, click('Breads'), click('Rye', { problem: 'missing' }), click('Save')];
    expect(kinds(base, preview)).toEqual(['FAIL dead-control', 'changed-effect']);
  });

  test('is dead although a ripple and its tooltip still show', () => {
    const base = [{}, click('Menu', { added: [...menu.added, text('Menu')] })];
    expect(kinds(base, [{}, click('Menu', { added: [text('Menu')], others: ['document'] })])).toEqual([
      'FAIL dead-control',
    ]);
  });

  test('that only a phone shows is judged as any other', () => {
    const action = { type: 'resize', control: { key: 'w', role: 'window', name: 'Phone width' } };
    const narrowed = [menu, { action, isPassive: true, added: [button('Menu')], removed: menu.added }];
    expect(kinds([...narrowed, click('Menu', menu)], [...narrowed, click('Menu')])).toEqual(['FAIL dead-control']);
  });

  test('that moved away between the press and the release is not judged', () => {
    const [lost, opened] = [{ isHalfClicked: true }, menu].map((effects) => [{}, click('Breads', effects)]);
    expect([...compare(lost, opened), ...compare(opened, lost)]).toEqual([]);
  });

  test('that was idle on the base is told only if it brings something new', () => {
    const opening = { added: [{ role: 'link', text: 'Team', path: '/team' }] };
    const leadsTo = (destination) => kinds([opening, click('Go')], [opening, click('Go', { destination })]);
    expect([leadsTo('/team'), leadsTo('/prices')]).toEqual([[], ['changed-link']]);
  });

  test('that only gets its tick is dead, unless a new button may apply it', () => {
    const box = { role: 'checkbox', text: 'In stock' };
    const action = { type: 'click', control: { key: 'k', role: 'checkbox', name: 'In stock' } };
    const ticks = (...added) => ({ action, removed: [box], added: [{ ...box, state: 'checked' }, ...added] });
    const base = [{ added: [box] }, ticks(text('3 plants'))];
    expect(kinds(base, [{ added: [box] }, ticks()])).toEqual(['FAIL dead-control']);
    expect(kinds(base, [{ added: [box, button('Apply')] }, ticks()])).toEqual(['changed-effect', 'control-added']);
  });

  test('that shows one line of two is not dead', () => {
    const shows = (...lines) => [{}, click('Save', { added: lines.map((line) => text(line)) })];
    expect(kinds(shows('Saved', 'Undo it in History'), shows('Saved'))).toEqual(['changed-text']);
  });

  test('is not expected to show a name that is in view anyway', () => {
    const opening = { added: [button('Details')] };
    const { candidates } = comparisonOf(
      [opening, click('More', { added: [button('Details'), text('Fern')] })],
      [opening, click('More')],
    );
    expect(candidates.map(({ expected }) => expected)).toEqual([{ type: 'text', text: 'Fern', isShown: true }]);
  });

  test('may have nothing to do once an earlier one has been taken away', () => {
    const base = [{}, click('Select all'), click('Archive', { requests: [post([])] })];
    expect(kinds(base, [{}, click('Select all', { problem: 'missing' }), click('Archive')])).toEqual([
      'changed-effect',
    ]);
  });

  test('that only pages through rows is idle, and not dead, with other records', () => {
    const next = click('Next', { added: rows('Ivy', 'Oak'), removed: rows('Aloe', 'Fern') });
    expect(kinds([{ added: rows('Aloe', 'Fern') }, next], [{ added: rows('Moss') }, click('Next')])).toEqual([
      'changed-data',
    ]);
  });

  test('is a regression when covered, and a change when a new dialog covers it', () => {
    const [base, covered] = [[{}, click('Totals', menu)], click('Totals', { problem: 'covered' })];
    expect(kinds(base, [{}, covered])).toEqual(['FAIL covered-control']);
    expect(kinds(base, [{ added: [button('I agree')] }, covered])).toEqual(['changed-layout', 'control-added']);
  });

  test('that is now disabled is told', () => {
    const preview = [{ added: [button('Pay', { state: 'disabled' })] }, click('Pay', { problem: 'missing' })];
    expect(compare([{ added: [button('Pay')] }, click('Pay', menu)], preview)).toEqual([
      'control-disabled: On /: button "Pay" is now disabled',
    ]);
  });
});

describe('a form', () => {
  const saves = (effects) => [{}, click('Save', { inForm: true, ...effects })];
  const sent = saves({ requests: [post(['price (number)'])] });

  test('that answers with a message is a regression, and one that asks first is a change', () => {
    expect(kinds(sent, saves({ added: [text('Name is too long')] }))).toEqual(['FAIL form-not-sent']);
    expect(kinds(sent, saves({ added: [text('Are you sure?'), button('Yes')] }))).toEqual(['changed-effect']);
  });

  test('that is refused in the body of a 200 is a regression, unless the base refused it too', () => {
    const [accepted, refused] = [undefined, true].map((isRefused) =>
      saves({ requests: [post([], { status: 200, isRefused })] }),
    );
    expect([kinds(accepted, refused), kinds(refused, refused)]).toEqual([['FAIL request-failed'], []]);
  });

  test('that sends another type is told', () => {
    expect(compare(sent, saves({ requests: [post(['price (string)'])] }))).toEqual([
      'changed-request: button "Save" on /: POST /api/save had price (number), now has price (string)',
    ]);
  });

  test('reads by POST may come in any order', () => {
    const reads = (...shapes) => [{ requests: shapes.map((field) => post([field], { status: 200, isRead: true })) }];
    expect(compare(reads('limit', 'sort'), reads('sort', 'limit'))).toEqual([]);
  });
});

describe('requests', () => {
  const get = (path, status) => ({ method: 'GET', path, status });
  const refused = [{ kind: 'http-4xx', signature: 's' }];
  const base = [{}, click('Stock', { requests: [get('/v1', 200)] })];

  test('a refusal gates if an answer is lost, and not beside those that still come', () => {
    expect(kinds(base, [{}, click('Stock', { requests: [get('/v2', 404)], signals: refused })])).toEqual([
      'RAISED http-4xx',
    ]);
    const probing = click('Stock', { requests: [get('/v1', 200), get('/flags', 404)], signals: refused });
    expect(kinds(base, [{}, probing])).toEqual(['changed-request']);
  });

  test('one that is no longer answered gates', () => {
    const waiting = click('Stock', { requests: [get('/v1', -1)], problem: 'unfinished' });
    expect(kinds(base, [{}, waiting])).toEqual(['FAIL request-unanswered']);
  });
});

describe('an error that the app catches', () => {
  const review = [text('Review'), text('Total £16'), button('Place order')];
  const logs = (isCodeError, added) => [
    {},
    click('Next', { added, signals: [{ kind: 'console-error', signature: 's', isCodeError }] }),
  ];
  const base = [{}, click('Next', { added: review })];

  test('gates if it is an error of the code and content is lost with it', () => {
    expect(kinds(base, logs(true, [text('We hit a snag')]))).toEqual(['RAISED console-error']);
    expect(kinds(base, logs(true, review))).toEqual([]);
    expect(kinds(base, logs(undefined, [text('We hit a snag')]))).not.toContain('RAISED console-error');
  });

  const shows = (line) => ({ added: [text(line)], alerts: [line] });
  const routed = (...alerts) => [{}, click('Reports', { destination: '/reports', alerts })];

  test('gates where a page opens with it in place of content, and not where the base had it', () => {
    const broken = shows('Something went wrong');
    expect(kinds([{ added: review }], [broken])).toEqual(['FAIL error-text']);
    expect([kinds([broken], [broken]), kinds([{}], [broken])]).toEqual([[], ['changed-text']]);
  });

  test('gates where a router leads to it, and is a change in words that may be no error', () => {
    expect(kinds(routed(), routed('An unexpected error occurred.'))).toEqual(['FAIL error-text']);
    expect(kinds(routed(), routed('500'))).toEqual(['FAIL error-text']);
    expect(kinds(routed(), routed('Back soon'))).toEqual(['changed-effect']);
  });

  test('is not put down to a link if the page also shows it on loading', () => {
    const preview = { '/': routed('Closed on Monday'), '/reports': [shows('Closed on Monday')] };
    expect(kinds({ '/': routed(), '/reports': [{}] }, preview)).toEqual(['changed-text']);
  });
});

describe('text', () => {
  const edit = (before, after) => kinds([{ added: [text(before)] }], [{ added: [text(after)] }]);

  test.each([
    ['Updated 3 minutes ago', 'Updated 2 days ago'],
    ['Due 4 Jan 2027', 'Due 17 Feb 2027'],
    ['Built in 12ms', 'Built in 230ms'],
    ['Took 12 milliseconds', 'Took 9 milliseconds'],
    ['Good morning, Ada', 'Good evening, Ada'],
    ['Clone http://base/fern.git', 'Clone http://preview/fern.git'],
    ['Order 3f2a9c1e-0b7d-4e55-9a10-77c2d1e0aa41', 'Order 91b0c7aa-5d3e-4c21-8f00-0e6b2c9d1f37'],
  ])('%s is the same as %s', (before, after) => expect(edit(before, after)).toEqual([]));

  test.each([
    ['Call 555 0142', 'Call undefined'],
    ['Ships in three days', 'Ships in NaN days'],
    ['Paid', 'orders.state.paid'],
    ['Sign out', 'menu.signOut'],
  ])('%s as %s is a regression', (before, after) => expect(edit(before, after)).toEqual(['FAIL placeholder-text']));

  test.each([
    ['Total: $24.00', 'Total: $36.00'],
    ['Our site', 'www.example.com'],
    ['The report', 'report.final.pdf'],
    ['Values may be missing', 'A missing value is undefined in the export'],
  ])('%s as %s is a change', (before, after) => expect(edit(before, after)).toEqual(['changed-text']));

  test('what differs between two loads of the base is chance', () => {
    const [tip, other] = [text('Water weekly'), text('Turn the pot')].map((line) => [{ added: [line] }]);
    const [base, preview] = [
      recordsAt('base', { '/': tip, '/?': other }),
      recordsAt('preview', { '/': [{}], '/?': [{}] }),
    ];
    for (const visit of [...base.visits, ...preview.visits]) visit.route[0].url = visit.route[0].url.replace('?', '');
    expect(new RecordComparison(base, preview, new Normaliser(['http://base/'], [])).candidates).toEqual([]);
  });

  test('a clock that has or has not been drawn yet is no change', () => {
    expect(
      kinds(
        [{}, click('Open', { added: [text('Hours'), text('(time)')] })],
        [{}, click('Open', { added: [text('Hours')] })],
      ),
    ).toEqual([]);
  });

  test('a tooltip that only the baseline saw is no change', () => {
    const opens = (...added) => [
      { added: [button('Manifest')] },
      click('Manifest', { added: [button('Close'), ...added] }),
    ];
    expect(kinds(opens(text('Manifest')), opens())).toEqual([]);
  });

  test('a toast is compared for its wording, and not for whether it was seen', () => {
    const copies = (...added) => [
      {},
      click('Copy', { added, others: ['clipboard'] }),
      click('Next', { removed: added }),
    ];
    expect(kinds(copies(text('Copied!')), copies())).toEqual([]);
    expect(kinds(copies(text('Copied!')), copies(text('Link copied')))).toEqual(['changed-text']);
  });

  test('a footer on many pages is one change', () => {
    const site = (line) => Object.fromEntries(['/a', '/b', '/c'].map((path) => [path, [{ added: [text(line)] }]]));
    expect(compare(site('Made in a shed'), site('Made in a barn'))).toEqual([
      'changed-text: On /a and 2 more pages: "Made in a shed" now reads "Made in a barn"',
    ]);
  });
});

describe('a list', () => {
  const answer = (hasRecords) => [{ method: 'GET', path: '/api/plants', status: 200, hasRecords }];
  const base = [{ added: rows('Aloe', '4 left', 'Fern', '9 left', 'Fig', '2 left'), requests: answer(true) }];

  test('that is empty gates only if its records still arrive', () => {
    expect(kinds(base, [{ requests: answer(true) }])).toEqual(['FAIL data-not-shown']);
    expect(kinds(base, [{ requests: answer() }])).toEqual(['empty-list']);
  });

  test('tells a lost column from a lost record', () => {
    expect(kinds(base, [{ ...base[0], added: rows('Aloe', 'Fern', 'Fig') }])).toEqual(['changed-text']);
    expect(kinds(base, [{ ...base[0], added: rows('Aloe', '4 left') }])).toEqual(['changed-data']);
  });

  test('in another order or other markup is the same', () => {
    expect(kinds(base, [{ ...base[0], added: base[0].added.toReversed().map((row) => text(row.text)) }])).toEqual([]);
  });
});

describe('a page', () => {
  const measured = (changes, conditions) =>
    kinds([{ page: MEASURES }], [{ page: { ...MEASURES, ...changes } }], conditions);

  test.each([
    [{ rules: { '/a.css': 0 } }, ['FAIL styles-lost']],
    [{ rules: { '/a.css': 0, '/b.css': 40 } }, []],
    [{ overflow: 300 }, ['changed-layout']],
    [{ scripts: { '/a.js': 200, '/charts.js': 900 } }, ['heavier-page']],
    [{ scripts: { '/a.js': 240 }, serverMs: 400 }, []],
    [{ serverMs: 2000 }, ['slower-page']],
  ])('with %j gives %j', (changes, expected) => expect(measured(changes)).toEqual(expected));

  test('in another browser is compared for its styles, and not for its layout', () => {
    expect(measured({ overflow: 300 }, { browser: '151' })).toEqual([]);
    expect(measured({ rules: { '/a.css': 0 } }, { browser: '151' })).toEqual(['FAIL styles-lost']);
    expect(noteOnConditions(CONDITIONS, { ...CONDITIONS, browser: '151' })).toMatch(/150 .* 151, so layout/);
  });

  test('with few of its controls left is a lost app, unless the login differs', () => {
    const base = [{ added: [...'abcdefgh'].map((name) => button(name)) }];
    expect(kinds(base, [{ added: [button('a')] }])).toEqual(['FAIL app-lost']);
    expect(kinds(base, [{ added: [button('a')] }], { isSignedIn: true })).toEqual([]);
  });
});

describe('confirmation', () => {
  const shows = (line) => [{ added: [text(line)] }];
  const reader =
    (...lines) =>
    async (requests) =>
      requests.map(() => ({
        visit: lines.length ? recordsAt('preview', { '/': shows(lines.shift()) }).visits[0] : undefined,
      }));
  const confirmed = async (readers) => {
    const { differences, unconfirmed } = await confirmDifferences(
      comparisonOf(shows('Tip one'), shows('Tip two')),
      readers,
    );
    return [differences.length, unconfirmed];
  };
  const steady = () => reader(...Array(4).fill('Tip two'));

  test('keeps what every reading shows, and drops what one does not', async () => {
    expect(await confirmed({ preview: steady() })).toEqual([1, 0]);
    expect(await confirmed({ preview: reader('Tip two', 'Tip two', 'Tip six') })).toEqual([0, 0]);
  });

  test('drops what a live base shows too', async () => {
    expect(await confirmed({ preview: steady(), base: { read: reader('Tip two') } })).toEqual([0, 0]);
  });

  test('counts what could not be read again', async () => {
    expect(await confirmed({ preview: reader() })).toEqual([0, 1]);
  });
});

test('any records are the same as themselves, and as their stored form', () => {
  const item = fc.record(
    {
      text: fc.string(),
      role: fc.constantFrom('button', 'link'),
      list: fc.constant(''),
      state: fc.constant('checked'),
    },
    { requiredKeys: ['text'], noNullPrototype: true },
  );
  const step = fc.record({ added: fc.array(item), removed: fc.array(item) }, { noNullPrototype: true });
  const property = fc.property(step, fc.array(step), (opening, steps) => {
    const pages = [opening, ...steps.map((effects, index) => click(`Go ${index}`, effects))];
    expect(compare(pages, pages)).toEqual([]);
    const records = recordsAt('base', { '/': pages });
    expect(unpackRecords(JSON.parse(JSON.stringify(packRecords(records))))).toEqual(records);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
