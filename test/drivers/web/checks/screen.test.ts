import { expect, test } from 'vitest';
import { checkScreen } from '../../../../src/drivers/web/checks/screen.ts';
import { APP, evidenceOf, kindsOf, requestOf, viewOf } from '../../../support/evidence.ts';

const blank = viewOf({ blank: true });
const crashed = viewOf({ errorScreen: 'Application error' });
const complains = viewOf({ errorTexts: ['Could not save'] });

test.each([
  ['a page that goes blank', { view: blank }, ['fail blank-screen']],
  ['a page that was blank already', { view: blank, before: blank }, []],
  ['a blank error page', { view: blank, exchanges: [requestOf('/', { isPage: true, status: 404 })] }, []],
  ['a page that was kept from leaving', { view: blank, destination: `${APP}/next` }, []],
  ['an error screen', { view: crashed }, ['fail error-screen']],
  ['an error screen that was there already', { view: crashed, before: crashed }, []],
  ['an error text after an action', { view: complains }, ['warn error-text']],
  ['an error text in a page as it loads', { view: complains, before: undefined }, []],
  ['a download', { view: undefined }, []],
  ['a working page', {}, []],
])('%s', (_, fields, expected) => expect(kindsOf(checkScreen(evidenceOf(fields)))).toEqual(expected));
